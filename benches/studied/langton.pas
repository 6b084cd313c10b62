program Langton;
{ Walks Langton's ant over a board whose edges wrap round, and counts the black squares. }
const size = 40;
type heading = (north, east, south, west);
var
  black: array[1..size, 1..size] of boolean;
  ant: record row, col: integer; facing: heading end;
  seed, trial, step, r, c, count, check: integer;
function rnd(limit: integer): integer;
begin
  seed := (seed * 101 + 1237) mod 65536;
  rnd := seed * limit div 65536
end;
procedure advance;
begin
  with ant do
  begin
    if black[row, col] then
      if facing = north then facing := west else facing := pred(facing)
    else
      if facing = west then facing := north else facing := succ(facing);
    black[row, col] := not black[row, col];
    case facing of
      north: if row = 1 then row := size else row := row - 1;
      east: if col = size then col := 1 else col := col + 1;
      south: if row = size then row := 1 else row := row + 1;
      west: if col = 1 then col := size else col := col - 1
    end
  end
end;
begin
  seed := 1; count := 0; check := 0;
  for trial := 1 to 40 do
  begin
    for r := 1 to size do
      for c := 1 to size do black[r, c] := rnd(10) = 0;
    ant.row := size div 2; ant.col := size div 2; ant.facing := north;
    for step := 1 to 15000 do advance;
    for r := 1 to size do
      for c := 1 to size do
        if black[r, c] then count := count + 1;
    check := (check * 23 + ant.row * size + ant.col) mod 10007
  end;
  writeln(count:1, ' ', check:1)
end.
