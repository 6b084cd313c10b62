program LongMul;
{ Multiplies long numbers, kept as arrays of decimal digits, as on paper. }
type
  number = record
    size: integer;
    digit: array[1..100] of integer
  end;
var
  a, b, c: number;
  seed, trial, i, digits, check: integer;
function rnd(limit: integer): integer;
begin
  seed := (seed * 101 + 1237) mod 65536;
  rnd := seed * limit div 65536
end;
procedure invent(var n: number);
var i: integer;
begin
  with n do
  begin
    size := 20 + rnd(30);
    for i := 1 to size - 1 do digit[i] := rnd(10);
    digit[size] := 1 + rnd(9)
  end
end;
procedure multiply(var x, y, z: number);
var i, j, t, carry: integer;
begin
  z.size := x.size + y.size;
  for i := 1 to z.size do z.digit[i] := 0;
  for i := 1 to x.size do
  begin
    carry := 0;
    for j := 1 to y.size do
    begin
      t := z.digit[i + j - 1] + x.digit[i] * y.digit[j] + carry;
      z.digit[i + j - 1] := t mod 10;
      carry := t div 10
    end;
    z.digit[i + y.size] := carry
  end;
  if z.digit[z.size] = 0 then z.size := z.size - 1
end;
begin
  seed := 1; digits := 0; check := 0;
  for trial := 1 to 450 do
  begin
    invent(a);
    invent(b);
    multiply(a, b, c);
    digits := digits + c.size;
    for i := c.size downto 1 do check := (check * 10 + c.digit[i]) mod 10007
  end;
  writeln(digits:1, ' ', check:1)
end.
