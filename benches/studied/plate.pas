program Plate(output);
{ Lets heat spread through a plate, whose edges are held steady, until nothing changes. }
const n = 30; edge = 31;
var heat: array[0..edge, 0..edge] of integer; i, j, sweeps, check: integer;
function relax: integer;
var i, j, mean, changed: integer;
begin
  changed := 0;
  for i := 1 to n do
    for j := 1 to n do
    begin
      mean := (heat[i - 1, j] + heat[i + 1, j] + heat[i, j - 1] + heat[i, j + 1]) div 4;
      if mean <> heat[i, j] then
      begin
        heat[i, j] := mean;
        changed := changed + 1
      end
    end;
  relax := changed
end;
begin
  for i := 0 to edge do
    for j := 0 to edge do heat[i, j] := 0;
  for i := 1 to n do
  begin
    heat[0, i] := 90000; heat[i, 0] := 2000 * i
  end;
  sweeps := 0;
  repeat sweeps := sweeps + 1 until relax = 0;
  check := 0;
  for i := 1 to n do
    for j := 1 to n do check := (check * 11 + heat[i, j]) mod 100003;
  writeln(sweeps, ' ', check)
end.
