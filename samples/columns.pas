{ Copies a column between two matrices, with the subscripts of Fig. 5.27. Try `show quads`, then add `-O2`. }
program columns;
var
  x, y: array[1..10, 1..10] of integer;
  i, j: integer;
begin
  for i := 1 to 10 do
    for j := 1 to 10 do
      y[i, j] := 10 * i + j;
  read(j);
  for i := 1 to 10 do
    x[i, 2 * j - 1] := y[i, 2 * j];
  for i := 1 to 10 do
    write(x[i, 2 * j - 1]:4);
  writeln
end.
