program Staircase;
{ Builds magic squares of odd order by the staircase method and checks their rows and columns. }
var
  square: array[1..31, 1..31] of integer;
  seed, trial, order, good, check: integer;
function rnd(limit: integer): integer;
begin
  seed := (seed * 101 + 1237) mod 65536;
  rnd := seed * limit div 65536
end;
procedure build(n: integer);
var row, col, up, right, k: integer;
begin
  for row := 1 to n do
    for col := 1 to n do square[row, col] := 0;
  row := 1; col := n div 2 + 1;
  for k := 1 to n * n do
  begin
    square[row, col] := k;
    if row = 1 then up := n else up := row - 1;
    if col = n then right := 1 else right := col + 1;
    if square[up, right] = 0 then
    begin
      row := up; col := right
    end
    else row := row + 1
  end
end;
function isMagic(n: integer): boolean;
var i, j, across, down, target: integer;
begin
  isMagic := true;
  target := n * (n * n + 1) div 2;
  for i := 1 to n do
  begin
    across := 0; down := 0;
    for j := 1 to n do
    begin
      across := across + square[i, j];
      down := down + square[j, i]
    end;
    if (across <> target) or (down <> target) then isMagic := false
  end
end;
begin
  seed := 1; good := 0; check := 0;
  for trial := 1 to 800 do
  begin
    order := 2 * rnd(15) + 3;
    build(order);
    if isMagic(order) then good := good + 1;
    check := (check * 7 + square[2, order]) mod 10007
  end;
  writeln(good:1, ' ', check:1)
end.
