program Life(output);
{ Matrices, and a flood fill that is nested in the routine that owns its map. }
const size = 40;
type grid = array[0..size + 1, 0..size + 1] of integer;
var world, next: grid; seed, r, c, generation, check: integer;
procedure step;
var r, c, near: integer;
begin
  for r := 1 to size do
    for c := 1 to size do
    begin
      near := world[r - 1, c - 1] + world[r - 1, c] + world[r - 1, c + 1] + world[r, c - 1] + world[r, c + 1]
        + world[r + 1, c - 1] + world[r + 1, c] + world[r + 1, c + 1];
      if (near = 3) or ((near = 2) and (world[r, c] = 1)) then next[r, c] := 1 else next[r, c] := 0
    end;
  world := next
end;
function islands: integer;
var seen: array[0..size + 1, 0..size + 1] of boolean; r, c, count: integer;
  procedure fill(r, c: integer);
  begin
    if (world[r, c] = 1) and not seen[r, c] then
    begin
      seen[r, c] := true;
      fill(r - 1, c); fill(r + 1, c); fill(r, c - 1); fill(r, c + 1)
    end
  end;
begin
  for r := 0 to size + 1 do for c := 0 to size + 1 do seen[r, c] := false;
  count := 0;
  for r := 1 to size do
    for c := 1 to size do
      if (world[r, c] = 1) and not seen[r, c] then begin count := count + 1; fill(r, c) end;
  islands := count
end;
begin
  seed := 17; check := 0;
  for r := 1 to size do
    for c := 1 to size do begin seed := (seed * 109 + 853) mod 65536; world[r, c] := seed div 256 mod 2 end;
  for generation := 1 to 100 do begin step; check := (check * 7 + islands) mod 100003 end;
  writeln(check)
end.
