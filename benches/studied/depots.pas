program depots(output);
{ Gives each crossing of a street grid to its nearest depot, and finds the busiest depot. }
const
  count = 30;
  side = 130;
var
  east, north, served: array [1..count] of integer;
  x, y, k, d, best, nearest, total, busiest: integer;

function distance(x1, y1, x2, y2: integer): integer;
begin
  distance := abs(x1 - x2) + abs(y1 - y2)
end;

begin
  for k := 1 to count do
  begin
    east[k] := k * 47 mod side + 1;
    north[k] := k * k * 13 mod 127 + 1;
    served[k] := 0
  end;
  total := 0;
  for x := 1 to side do
    for y := 1 to side do
    begin
      best := 1000;
      nearest := 1;
      for k := 1 to count do
      begin
        d := distance(x, y, east[k], north[k]);
        if d < best then
        begin
          best := d;
          nearest := k
        end
      end;
      served[nearest] := served[nearest] + 1;
      total := total + best
    end;
  busiest := 1;
  for k := 2 to count do
    if served[k] > served[busiest] then busiest := k;
  writeln(total:1, ' ', busiest:1, ' ', served[busiest]:1)
end.
