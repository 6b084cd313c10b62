{ The unit math, from the standard functions. }

const
  bad_argument = 23; { a code for XFAULT }

{ floor and ceil, as reals }
function XFLOOR(x: real): real;
begin
  if frac(x) < 0 then XFLOOR := int(x) - 1 else XFLOOR := int(x)
end;

function XCEIL(x: real): real;
begin
  XCEIL := -XFLOOR(-x)
end;

{ By repeated squaring. A negative exponent is only for an x that is larger than 1. }
function XIPOW(x: real; exponent: integer): real;
var product: real; left: integer;
begin
  product := 1;
  left := exponent;
  if exponent < 0 then x := 1 / x;
  while left <> 0 do
  begin
    if odd(left) then product := product * x;
    left := left div 2;
    if left <> 0 then x := x * x
  end;
  XIPOW := product
end;

{ power and intpower. A whole exponent gives an exact result where there is one, and allows a negative x. }
function XPOW(x, exponent: real): real;
begin
  if (frac(exponent) = 0) and (abs(exponent) <= maxint) then
    if (exponent < 0) and (abs(x) <= 1) then XPOW := 1 / XIPOW(x, -trunc(exponent))
    else XPOW := XIPOW(x, trunc(exponent))
  else if (x = 0) and (exponent > 0) then XPOW := 0
  else XPOW := exp(exponent * ln(x))
end;

{ logn. The logarithm of a power of the base is whole, or trunc would often be one short. }
function XLOGN(base, x: real): real;
var near: real;
begin
  XLOGN := ln(x) / ln(base);
  near := XFLOOR(XLOGN + 0.5);
  if (abs(XLOGN - near) < 1e-8) and (abs(near) < 1000) and (XPOW(base, near) = x) then XLOGN := near
end;

function XLOG10(x: real): real;
begin
  XLOG10 := XLOGN(10, x)
end;

function XLOG2(x: real): real;
begin
  XLOG2 := XLOGN(2, x)
end;

function XHYPOT(x, y: real): real;
const scale = 1.0715086071862673e301; { 2 to the 1000th }
begin
  if (abs(x) < 1e150) and (abs(y) < 1e150) then XHYPOT := sqrt(sqr(x) + sqr(y))
  else XHYPOT := sqrt(sqr(x / scale) + sqr(y / scale)) * scale
end;

function XTAN(x: real): real;
begin
  XTAN := sin(x) / cos(x)
end;

function XCOTAN(x: real): real;
begin
  XCOTAN := cos(x) / sin(x)
end;

{ arctan2: the angle of the point (x, y) }
function XANGLE(y, x: real): real;
begin
  if abs(y) > abs(x) then
    if y > 0 then XANGLE := pi / 2 - arctan(x / y) else XANGLE := -pi / 2 - arctan(x / y)
  else if x = 0 then XANGLE := 0
  else if x > 0 then XANGLE := arctan(y / x)
  else if y >= 0 then XANGLE := arctan(y / x) + pi
  else XANGLE := arctan(y / x) - pi
end;

{ The other side of a right triangle whose hypotenuse is 1. }
function XSIDE(x: real): real;
begin
  if abs(x) > 1 then XFAULT(bad_argument, 0);
  XSIDE := sqrt((1 - x) * (1 + x))
end;

function XASIN(x: real): real;
begin
  XASIN := XANGLE(x, XSIDE(x))
end;

function XACOS(x: real): real;
begin
  XACOS := XANGLE(XSIDE(x), x)
end;

{ sinh. Near 0 the two exponentials cancel, so a series takes over. }
function XSINH(x: real): real;
begin
  if abs(x) < 0.1 then XSINH := x * (1 + x * x / 6 * (1 + x * x / 20 * (1 + x * x / 42)))
  else XSINH := (exp(x) - exp(-x)) / 2
end;

function XCOSH(x: real): real;
begin
  XCOSH := (exp(x) + exp(-x)) / 2
end;

function XTANH(x: real): real;
begin
  if abs(x) > 20 then XTANH := x / abs(x) else XTANH := XSINH(x) / XCOSH(x)
end;

{ degtorad and radtodeg }
function XRADS(degrees: real): real;
begin
  XRADS := degrees / 180 * pi
end;

function XDEGS(radians: real): real;
begin
  XDEGS := radians / pi * 180
end;

{ roundto }
function XRNDTO(x: real; power: integer): real;
var factor: real;
begin
  factor := XIPOW(10, abs(power));
  if power < 0 then x := x * factor else x := x / factor;
  XRNDTO := XFLOOR(x + 0.5);
  if (XRNDTO - x = 0.5) and (frac(XRNDTO / 2) <> 0) then XRNDTO := XRNDTO - 1;
  if power < 0 then XRNDTO := XRNDTO / factor else XRNDTO := XRNDTO * factor
end;

{ randomrange, whose bounds may come in either order. A longint is passed as the real that it is. }
function XRANGE(first, last: real): real;
begin
  if first < last then XRANGE := first + int(random * (last - first)) else XRANGE := last + int(random * (first - last))
end;

begin
end.
