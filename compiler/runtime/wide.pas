{ Integers of 64 bits, from the machine's reals, which count exactly up to 2 to the 36th.

  A long is two reals whose sum it is. While the head can hold all of it, the tail is 0. To work on one, it is opened
  into two digits in base 2 to the 32nd: an upper one with the sign, and a lower one that is never negative, just as in
  two's complement. A real has four bits to spare for the carries.

  The compiler does small numbers by itself, and comes here only when one turns out to be large. }

const
  division_by_zero = 4; wide_overflow = 19; wide_range = 20; { codes for XFAULT }
  base = 4294967296.0;
  half = 2147483648.0;

type
  long = record head, tail: real end;
  logic = (both, either, differ);

{ The greatest whole number that is not above x. }
function XLDOWN(x: real): real;
var whole: real;
begin
  if abs(x) <= maxint then whole := trunc(x) else whole := int(x);
  if whole > x then XLDOWN := whole - 1 else XLDOWN := whole
end;

procedure XLOPEN(const a: long; var upper, lower: real);
begin
  upper := XLDOWN(a.head / base);
  lower := a.head - upper * base + a.tail
end;

{ r := upper * base + lower, whatever the sign and the size of lower. }
procedure XLJOIN(var r: long; upper, lower: real);
var carry: real;
begin
  if (lower < 0) or (lower >= base) then
  begin
    carry := XLDOWN(lower / base);
    upper := upper + carry;
    lower := lower - carry * base
  end;
  if abs(upper) < 16 then begin r.head := upper * base + lower; r.tail := 0 end
  else begin r.head := upper * base; r.tail := lower end
end;

{ r := the low 32 or 64 bits of a }
procedure XLCAST(var r: long; const a: long; bits: integer; signed: boolean);
var upper, lower: real;
begin
  XLOPEN(a, upper, lower);
  if bits = 32 then upper := -ord(signed and (lower >= half))
  else
  begin
    upper := upper - XLDOWN(upper / base) * base;
    if signed and (upper >= half) then upper := upper - base
  end;
  XLJOIN(r, upper, lower)
end;

{ Joins a result, which must fit an int64, or else a qword if an operand was one. }
procedure XLKEEP(var r: long; upper, lower: real; unsigned, traps: boolean);
begin
  XLJOIN(r, upper, lower);
  if (r.head < -half * base) or (r.head >= half * base) and (not unsigned or (r.head >= base * base)) then
  begin
    if traps then XFAULT(wide_overflow, 0);
    XLCAST(r, r, 64, not unsigned)
  end
end;

{ Negative, zero or positive, as a is less than b, equal to it or greater. }
function XLCOMP(const a, b: long): integer;
begin
  if a.head <> b.head then XLCOMP := 2 * ord(a.head > b.head) - 1
  else XLCOMP := ord(a.tail > b.tail) - ord(a.tail < b.tail)
end;

{ x, which does not fit the type of 32 bits that is to hold it. }
function XLWRAP(x: real; signed, traps: boolean): real;
begin
  if traps then XFAULT(wide_range, x);
  x := x - XLDOWN(x / base) * base;
  if signed and (x >= half) then XLWRAP := x - base else XLWRAP := x
end;

{ a, for a type of 32 bits with these bounds. }
function XLFIT(const a: long; least, most: real; traps: boolean): real;
begin
  if (a.head >= least) and (a.head <= most) then XLFIT := a.head
  else if traps or (a.tail = 0) then XLFIT := XLWRAP(a.head, most < half, traps)
  else XLFIT := XLWRAP(a.tail, most < half, false)
end;

{ The same for a type of 64 bits. }
procedure XLHOLD(var a: long; const least, most: long; traps: boolean);
begin
  if (XLCOMP(a, least) >= 0) and (XLCOMP(a, most) <= 0) then exit;
  if traps then XFAULT(wide_range, a.head);
  XLCAST(a, a, 64, most.head < half * base)
end;

{ r := trunc(x) }
procedure XLFIX(var r: long; x: real; traps: boolean);
var upper: real;
begin
  if (x >= half * base) or (x < -half * base) then
  begin
    if traps then XFAULT(wide_overflow, 0);
    x := -half * base
  end;
  x := int(x);
  upper := int(x / base);
  XLJOIN(r, upper, x - upper * base)
end;

{ r := a + b }
procedure XLADD(var r: long; const a, b: long; unsigned, traps: boolean);
var a1, a0, b1, b0: real;
begin
  XLOPEN(a, a1, a0);
  XLOPEN(b, b1, b0);
  XLKEEP(r, a1 + b1, a0 + b0, unsigned, traps)
end;

{ r := a - b }
procedure XLSUB(var r: long; const a, b: long; unsigned, traps: boolean);
var a1, a0, b1, b0: real;
begin
  XLOPEN(a, a1, a0);
  XLOPEN(b, b1, b0);
  XLKEEP(r, a1 - b1, a0 - b0, unsigned, traps)
end;

{ r := a, or -a }
procedure XLSIGN(var r: long; const a: long; negates, unsigned, traps: boolean);
var upper, lower: real;
begin
  if not negates and (abs(a.head) < half * base) then begin r := a; exit end;
  XLOPEN(a, upper, lower);
  if negates then XLKEEP(r, -upper, -lower, unsigned, traps) else XLKEEP(r, upper, lower, unsigned, traps)
end;

{ r := abs(a) }
procedure XLABS(var r: long; const a: long; unsigned, traps: boolean);
begin
  XLSIGN(r, a, a.head < 0, unsigned, traps)
end;

{ The product of two digits, by their halves of 16 bits: the result is its lower digit, which may hold a carry. }
function XLTIME(x, y: real; var upper: real): real;
var x1, y1, middle, carry: real;
begin
  x1 := trunc(x / 65536);
  y1 := trunc(y / 65536);
  x := x - x1 * 65536;
  y := y - y1 * 65536;
  middle := x1 * y + x * y1;
  carry := trunc(middle / 65536);
  upper := x1 * y1 + carry;
  XLTIME := x * y + (middle - carry * 65536) * 65536
end;

{ r := a * b. Long multiplication gives the low 64 bits, and the product of the two as reals tells what lies above them. }
procedure XLMUL(var r: long; const a, b: long; unsigned, traps: boolean);
var a1, a0, b1, b0, upper, lower, lost, rough: real;
begin
  rough := (a.head + a.tail) * (b.head + b.tail) / base;
  XLOPEN(a, a1, a0);
  XLOPEN(b, b1, b0);
  lower := XLTIME(a0, b0, upper);
  if a1 < 0 then a1 := a1 + base;
  if b1 < 0 then b1 := b1 + base;
  if a1 <> 0 then upper := upper + XLTIME(a1, b0, lost);
  if b1 <> 0 then upper := upper + XLTIME(a0, b1, lost);
  if abs(rough) > 2 * base then upper := upper + 2 * base
  else upper := upper + XLDOWN((rough - upper) / base + 0.5) * base;
  XLKEEP(r, upper, lower, unsigned, traps)
end;

{ One step of long division: brings down 16 more bits, and gives 16 bits of the quotient. }
function XLSTEP(var rest: real; divisor, piece: real): real;
var digit, top: real;
begin
  digit := trunc((rest * 65536 + piece) / divisor); { rounding may put it out by one }
  top := trunc(divisor / 65536);
  rest := (rest - digit * top) * 65536 + (piece - digit * (divisor - top * 65536));
  if rest < 0 then begin rest := rest + divisor; digit := digit - 1 end
  else if rest >= divisor then begin rest := rest - divisor; digit := digit + 1 end;
  XLSTEP := digit
end;

{ The quotient and the remainder of the magnitudes of a and b. }
procedure XLLONG(var quotient, remainder: long; const a, b: long);
var divisor: long; upper, lower, rest, piece, digits: real;
begin
  if b.head = 0 then XFAULT(division_by_zero, 0);
  XLABS(remainder, a, true, false);
  XLABS(divisor, b, true, false);
  if divisor.head < base then
  begin
    XLOPEN(remainder, rest, lower);
    upper := XLDOWN(rest / divisor.head);
    rest := rest - upper * divisor.head;
    piece := trunc(lower / 65536);
    digits := XLSTEP(rest, divisor.head, piece) * 65536;
    digits := digits + XLSTEP(rest, divisor.head, lower - piece * 65536);
    XLJOIN(quotient, upper, digits);
    remainder.head := rest;
    remainder.tail := 0
  end
  else
  begin { the quotient is one digit, so the reals give it but for the last unit or two }
    digits := XLDOWN((remainder.head + remainder.tail) / (divisor.head + divisor.tail));
    if digits > 0 then digits := digits - 1;
    XLJOIN(quotient, 0, digits);
    XLMUL(quotient, quotient, divisor, true, false);
    XLSUB(remainder, remainder, quotient, true, false);
    while XLCOMP(remainder, divisor) >= 0 do
    begin
      XLSUB(remainder, remainder, divisor, true, false);
      digits := digits + 1
    end;
    XLJOIN(quotient, 0, digits)
  end
end;

{ r := a div b }
procedure XLDIV(var r: long; const a, b: long; unsigned, traps: boolean);
var quotient, remainder: long;
begin
  XLLONG(quotient, remainder, a, b);
  XLSIGN(r, quotient, (a.head < 0) <> (b.head < 0), unsigned, traps)
end;

{ r := a mod b }
procedure XLMOD(var r: long; const a, b: long; unsigned, traps: boolean);
var quotient, remainder: long;
begin
  XLLONG(quotient, remainder, a, b);
  XLSIGN(r, remainder, a.head < 0, unsigned, traps)
end;

{ r := random(limit). One draw has too few bits for a limit of two digits. }
procedure XLDRAW(var r: long; const limit: long);
var upper: real; bits, quotient: long;
begin
  if abs(limit.head) < base then XLJOIN(r, 0, int(random * limit.head))
  else
  begin
    upper := int(random * base);
    XLJOIN(bits, upper, int(random * base));
    XLLONG(quotient, r, bits, limit);
    XLSIGN(r, r, limit.head < 0, true, false)
  end
end;

function XLWORD(x, y: integer; operation: logic): real;
begin
  if operation = both then XLWORD := x and y else if operation = either then XLWORD := x or y else XLWORD := x xor y
end;

{ The operation on two digits, 16 bits at a time. }
function XLHALF(x, y: real; operation: logic): real;
var x1, y1: real;
begin
  x1 := XLDOWN(x / 65536);
  y1 := XLDOWN(y / 65536);
  XLHALF := XLWORD(trunc(x1), trunc(y1), operation) * 65536
    + XLWORD(trunc(x - x1 * 65536), trunc(y - y1 * 65536), operation)
end;

{ r := a and b, a or b, or a xor b }
procedure XLBITS(var r: long; const a, b: long; operation: logic; unsigned: boolean);
var a1, a0, b1, b0: real;
begin
  XLOPEN(a, a1, a0);
  XLOPEN(b, b1, b0);
  XLKEEP(r, XLHALF(a1, b1, operation), XLHALF(a0, b0, operation), unsigned, false)
end;

{ 2 to a power below 64. }
function XLTWOS(count: integer): real;
var power: real;
begin
  power := 1;
  while count > 22 do begin power := power * 4194304; count := count - 22 end;
  XLTWOS := power * (1 shl count)
end;

{ r := a shl count, in a type of so many bits }
procedure XLSHL(var r: long; const a: long; count, bits: integer; signed: boolean);
var factor: long;
begin
  factor.head := XLTWOS(count and (bits - 1));
  factor.tail := 0;
  XLMUL(r, a, factor, true, false);
  XLCAST(r, r, bits, signed)
end;

{ r := a shr count, which brings in zeros }
procedure XLSHR(var r: long; const a: long; count, bits: integer; signed: boolean);
var upper, lower, power, kept: real;
begin
  XLCAST(r, a, bits, false);
  XLOPEN(r, upper, lower);
  count := count and (bits - 1);
  if count >= 32 then begin lower := upper; upper := 0 end;
  power := XLTWOS(count and 31);
  kept := XLDOWN(upper / power);
  XLJOIN(r, kept, (upper - kept * power) * (base / power) + XLDOWN(lower / power));
  if count = 0 then XLCAST(r, r, bits, signed)
end;

{ str, without the width: six digits at a time, from the right. }
procedure XLSTR(var target: string; const a: long);
var rest, quotient, remainder, million: long; piece: string[7];
begin
  million.head := 1000000;
  million.tail := 0;
  rest := a;
  target := '';
  while abs(rest.head) >= 1000000 do
  begin
    XLLONG(quotient, remainder, rest, million);
    str(1000000 + trunc(remainder.head), piece);
    target := copy(piece, 2, 6) + target;
    rest := quotient
  end;
  str(trunc(abs(rest.head)), piece);
  if a.head < 0 then target := '-' + piece + target else target := piece + target
end;

{ write }
procedure XLWRIT(const a: long; width: integer);
var numeral: string;
begin
  if abs(a.head) <= maxint then write(trunc(a.head):width)
  else
  begin
    XLSTR(numeral, a);
    write(numeral:width)
  end
end;

{ val, for a type with these bounds. The result is 0, or the position of the character at fault; r is then 0. }
function XLVAL(var r: long; const source: string; const least, most: long): integer;
var at, radix, digit: integer; negative: boolean; upper, lower, carry: real;
begin
  XLJOIN(r, 0, 0);
  at := 1;
  while (at <= length(source)) and (source[at] in [#9, ' ']) do inc(at);
  negative := (at <= length(source)) and (source[at] = '-');
  if (at <= length(source)) and (source[at] in ['+', '-']) then inc(at);
  if (at < length(source)) and (source[at] = '0') and (source[at + 1] in ['x', 'X']) then inc(at);
  if at > length(source) then exit(at);
  case source[at] of
    '$', 'x', 'X': radix := 16;
    '&': radix := 8;
    '%': radix := 2
  else radix := 10
  end;
  if radix <> 10 then inc(at);
  upper := 0;
  lower := 0;
  repeat
    if at > length(source) then exit(at);
    case source[at] of
      '0'..'9': digit := ord(source[at]) - ord('0');
      'A'..'F', 'a'..'f': digit := ord(source[at]) and 7 + 9
    else exit(at)
    end;
    lower := lower * radix + digit;
    carry := trunc(lower / base);
    lower := lower - carry * base;
    upper := upper * radix + carry;
    if (digit >= radix) or (upper >= base) then exit(at);
    inc(at)
  until at > length(source);
  if negative then XLJOIN(r, -upper, -lower) else XLJOIN(r, upper, lower);
  if (XLCOMP(r, least) >= 0) and (XLCOMP(r, most) <= 0) then exit(0);
  XLJOIN(r, 0, 0);
  XLVAL := length(source)
end;

begin
end.
