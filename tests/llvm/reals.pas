{ Every bit of a real, from the least float to the greatest, through memory and back. It ends in an overflow. }
program reals;
type overlay = record case boolean of true: (value: real); false: (high, low: integer) end;
var x: real; i: integer;

procedure show(r: real);
var bits: overlay;
begin
  bits.value := r;
  writeln(bits.high, ' ', bits.low, ' ', bits.value = r, ' ', r)
end;

begin
  x := -1 / 3;
  while x <> 0 do
  begin
    x := x / 1.7;
    if abs(x) < 1e-300 then show(x)
  end;
  show(-x);
  for i := 1 to 40 do show(sqrt(i) + sin(i) * exp(i / 3) - ln(i) + arctan(i));
  for i := -5 to 5 do writeln(trunc(i * 1677721.45), ' ', round(i / 2));
  x := 1 / 7;
  while true do
  begin
    x := x * -1.7;
    if abs(x) > 1e300 then show(x)
  end
end.
