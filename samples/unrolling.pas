{ A loop of three turns, and one of a hundred. Try `show passes --pass unroll`. }
program unrolling;
var
  i, cubes, sum: integer;
begin
  for i := 1 to 3 do
    cubes := cubes + i * i * i;
  for i := 1 to 100 do
    sum := sum + i;
  writeln(cubes, ' ', sum)
end.
