{ Two loops that can be one. Try `show passes --pass jam`. }
program jamming;
var
  price, total: array[1..50] of integer;
  i: integer;
begin
  for i := 1 to 50 do
    price[i] := 7 * i;
  for i := 1 to 50 do
    total[i] := price[i] + 5;
  writeln(total[50])
end.
