program Particles(output);
{ WITH on the elements of an array of records. }
const n = 200; wall = 1000;
type particle = record x, y, dx, dy, hits: integer; alive: boolean end;
var swarm: array[1..n] of particle; seed, i, step, check: integer;
function random(limit: integer): integer;
begin seed := (seed * 109 + 853) mod 65536; random := seed mod limit end;
procedure advance(count: integer);
var i: integer;
begin
  for i := 1 to count do
    with swarm[i] do
      if alive then
      begin
        x := x + dx; y := y + dy;
        if (x < 0) or (x > wall) then begin dx := -dx; hits := hits + 1 end;
        if (y < 0) or (y > wall) then begin dy := -dy; hits := hits + 1 end;
        if hits >= 60 then alive := false
      end
end;
begin
  seed := 3;
  for i := 1 to n do
    with swarm[i] do
    begin
      x := random(wall); y := random(wall); dx := random(41) - 20; dy := random(41) - 20; hits := 0; alive := true
    end;
  for step := 1 to 1500 do advance(n - step mod 7);
  check := 0;
  for i := 1 to n do with swarm[i] do check := (check * 7 + x + y + hits + 100) mod 100003;
  writeln(check)
end.
