program magic(output);
{ Builds the odd magic squares up to order 115 by the Siamese method and checks their sums. }
const
  most = 115;
var
  square: array [1..most, 1..most] of integer;
  n, i, j, k, row, col, up, right, target, across, down, good, corners: integer;
begin
  good := 0; corners := 0; n := 3;
  while n <= most do
  begin
    for i := 1 to n do
      for j := 1 to n do
        square[i, j] := 0;
    row := 1;
    col := (n + 1) div 2;
    for k := 1 to n * n do
    begin
      square[row, col] := k;
      if row = 1 then up := n else up := row - 1;
      if col = n then right := 1 else right := col + 1;
      if square[up, right] = 0 then
      begin
        row := up;
        col := right
      end
      else
        row := row + 1
    end;
    target := n * (n * n + 1) div 2;
    for i := 1 to n do
    begin
      across := 0; down := 0;
      for j := 1 to n do
      begin
        across := across + square[i, j];
        down := down + square[j, i]
      end;
      if (across = target) and (down = target) then good := good + 1
    end;
    corners := corners + square[1, 1] + square[n, n];
    n := n + 2
  end;
  writeln(good:1, ' ', corners:1)
end.
