program Skislope(output);
{ Finds the smoothest way down a slope, going straight or one step aside in each row. }
const rows = 50; columns = 40; fence = 100000;
var bump: array[1..rows, 1..columns] of integer;
  cost: array[0..rows, 0..41] of integer;
  seed, day, r, c, least, check: integer;
begin
  seed := 53; check := 0;
  for r := 1 to rows do
    for c := 1 to columns do
    begin
      seed := (seed * 117 + 4321) mod 65536;
      bump[r, c] := seed div 1024
    end;
  for r := 0 to rows do
  begin
    cost[r, 0] := fence; cost[r, columns + 1] := fence
  end;
  for c := 1 to columns do cost[0, c] := 0;
  for day := 1 to 350 do
  begin
    for r := 1 to rows do
      for c := 1 to columns do
      begin
        least := cost[r - 1, c];
        if cost[r - 1, c - 1] < least then least := cost[r - 1, c - 1];
        if cost[r - 1, c + 1] < least then least := cost[r - 1, c + 1];
        cost[r, c] := least + bump[r, c]
      end;
    least := fence;
    for c := 1 to columns do
      if cost[rows, c] < least then least := cost[rows, c];
    check := (check * 11 + least) mod 99991;
    c := day mod columns + 1;
    for r := 1 to rows do bump[r, c] := (bump[r, c] + r) mod 64
  end;
  writeln(least, ' ', check)
end.
