{ Functions of reals, from the four operations that the machine has.

  Each reduces its argument to a short interval, where a few terms of a series reach the 36 bits of a real. Where a
  multiple of pi or ln 2 is subtracted, the constant comes in parts with few bits each, so that the products are exact. }

const
  overflow = 5; real_overflow = 6; bad_sqrt = 7; bad_ln = 8; { codes for XFAULT }
  ln2_head = 45426 / 65536;
  ln2_tail = 1.42860682030941723e-6;

{ int }
function XINT(x: real): real;
var head: real;
begin
  if abs(x) <= maxint then exit(trunc(x));
  if abs(x) >= 34359738368.0 then exit(x); { 2 to the 35th: no bit is left for a fraction }
  head := trunc(x / 65536) * 65536.0;
  XINT := head + trunc(x - head)
end;

{ frac }
function XFRAC(x: real): real;
begin
  XFRAC := x - XINT(x)
end;

{ round. A half goes to the even neighbour, as in Free Pascal. }
function XROUND(x: real): integer;
var whole: integer; rest: real;
begin
  if (x >= 8388607.5) or (x < -8388608.5) then XFAULT(overflow, x);
  whole := trunc(x);
  rest := x - whole;
  if (abs(rest) > 0.5) or (abs(rest) = 0.5) and odd(whole) then
    if rest > 0 then inc(whole) else dec(whole);
  XROUND := whole
end;

{ round, as a real, for a result that may not fit a word. }
function XNEAR(x: real): real;
var rest: real;
begin
  rest := XFRAC(x);
  x := x - rest;
  if (abs(rest) > 0.5) or (abs(rest) = 0.5) and (XFRAC(x / 2) <> 0) then
    if rest > 0 then x := x + 1 else x := x - 1;
  XNEAR := x
end;

{ sqrt, by Newton's method from a straight line through 0.25..1. }
function XSQRT(x: real): real;
var scale, root: real; turn: integer;
begin
  if x < 0 then XFAULT(bad_sqrt, x);
  if x = 0 then exit(0);
  scale := 1;
  while x >= 256 do begin x := x / 256; scale := scale * 16 end;
  while x >= 1 do begin x := x / 4; scale := scale * 2 end;
  while x < 1 / 256 do begin x := x * 256; scale := scale / 16 end;
  while x < 1 / 4 do begin x := x * 4; scale := scale / 2 end;
  root := 0.343 + 0.686 * x;
  for turn := 1 to 3 do root := (root + x / root) / 2;
  XSQRT := root * scale
end;

{ exp: with x = n ln 2 + r, it is 2 to the n times a series in r. }
function XEXP(x: real): real;
var n, term: integer; r, sum: real;
begin
  if x > 709.0895657 then XFAULT(real_overflow, x);
  if x < -709 then exit(0);
  n := XROUND(x / 0.693147180559945);
  r := x - n * ln2_head - n * ln2_tail;
  sum := 1;
  for term := 10 downto 1 do sum := 1 + sum * r / term;
  while n >= 8 do begin sum := sum * 256; n := n - 8 end;
  while n <= -8 do begin sum := sum / 256; n := n + 8 end;
  if n >= 0 then XEXP := sum * (1 shl n) else XEXP := sum / (1 shl -n)
end;

{ ln: with x = m times 2 to the n, it is n ln 2 plus a series in (m - 1) / (m + 1). }
function XLN(x: real): real;
var n, term: integer; z, sum: real;
begin
  if x <= 0 then XFAULT(bad_ln, x);
  n := 0;
  while x >= 256 do begin x := x / 256; n := n + 8 end;
  while x < 1 / 256 do begin x := x * 256; n := n - 8 end;
  while x > 1.42 do begin x := x / 2; inc(n) end;
  while x < 0.71 do begin x := x * 2; dec(n) end;
  z := (x - 1) / (x + 1);
  sum := 0;
  for term := 7 downto 0 do sum := sum * z * z + 2 / (2 * term + 1);
  XLN := n * ln2_head + (n * ln2_tail + sum * z)
end;

{ The sine of x plus some quarter turns. }
function XWAVE(x: real; quarters: integer): real;
const
  first_part = 3217 / 2048;
  second_part = -2391 / 536870912.0;
  third_part = -8.70551569550416590e-10;
var turns, sum: real; term: integer;
begin
  while abs(x) > 0.8 do { once, unless x is so large that the products are no longer exact }
  begin
    turns := XINT(abs(x) / (pi / 2) + 0.5);
    if x < 0 then turns := -turns;
    x := x - turns * first_part - turns * second_part - turns * third_part;
    quarters := quarters + trunc(turns - 4 * XINT(turns / 4))
  end;
  sum := 1;
  if odd(quarters) then
    for term := 6 downto 1 do sum := 1 - sum * x * x / (2 * term * (2 * term - 1))
  else
  begin
    for term := 6 downto 1 do sum := 1 - sum * x * x / (2 * term * (2 * term + 1));
    sum := sum * x
  end;
  if quarters and 2 = 0 then XWAVE := sum else XWAVE := -sum
end;

{ sin }
function XSIN(x: real): real;
begin
  XSIN := XWAVE(x, 0)
end;

{ cos }
function XCOS(x: real): real;
begin
  XCOS := XWAVE(x, 1)
end;

{ arctan, as a series around the nearest of 0, pi / 4 and pi / 2. }
function XATAN(x: real): real;
var z, angle, sum: real; term: integer;
begin
  z := abs(x);
  angle := 0;
  if z > 2.4142 then begin angle := pi / 2; z := -1 / z end
  else if z > 0.4142 then begin angle := pi / 4; z := (z - 1) / (z + 1) end;
  sum := 0;
  for term := 13 downto 0 do sum := 1 / (2 * term + 1) - sum * z * z;
  angle := angle + sum * z;
  if x < 0 then XATAN := -angle else XATAN := angle
end;

{ A real to a whole power, by repeated squaring. }
function XRAISE(x: real; exponent: integer): real;
var product: real;
begin
  if exponent < 0 then x := 1 / x;
  product := 1;
  while exponent <> 0 do
  begin
    if odd(exponent) then product := product * x;
    exponent := exponent div 2;
    if exponent <> 0 then x := x * x
  end;
  XRAISE := product
end;

{ random, by Wichmann and Hill's method, whose products fit a word. randomize stirs the seed into the state. }
function XRAND(stir: boolean): real;
const a: integer = 11491; b: integer = 20707; c: integer = 5323;
var seed: integer; sum: real;
begin
  if stir then
  begin
    seed := XSEED;
    a := (a + (seed and 4095) * 1021) mod 30268 + 1;
    b := (b + (seed shr 12) * 1663) mod 30306 + 1;
    c := (c + abs(seed * seed mod 30011)) mod 30322 + 1
  end;
  a := 171 * a mod 30269;
  b := 172 * b mod 30307;
  c := 170 * c mod 30323;
  sum := a / 30269 + b / 30307 + c / 30323;
  XRAND := sum - trunc(sum)
end;

{ random(limit) }
function XDRAW(limit: integer): integer;
begin
  XDRAW := trunc(XRAND(false) * limit)
end;

begin
end.
