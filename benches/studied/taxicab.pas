{ Finds the nearest neighbour of every house in a town, by distance along the streets. }
program Taxicab(output);
const houses = 250;
var east, north: array[1..houses] of integer;
    seed, town, i, j, d, least, nearest, loneliest, check: integer;
function distance(x1, y1, x2, y2: integer): integer;
begin
  distance := abs(x1 - x2) + abs(y1 - y2)
end;
begin
  seed := 31; loneliest := 0; check := 0;
  for town := 1 to 10 do
  begin
    for i := 1 to houses do
    begin
      seed := (seed * 109 + 853) mod 65536;
      east[i] := seed div 64;
      seed := (seed * 109 + 853) mod 65536;
      north[i] := seed div 64
    end;
    for i := 1 to houses do
    begin
      least := 4000; nearest := 0;
      for j := 1 to houses do
        if j <> i then
        begin
          d := distance(east[i], north[i], east[j], north[j]);
          if d < least then
          begin
            least := d; nearest := j
          end
        end;
      if least > loneliest then loneliest := least;
      check := (check * 47 + least + nearest) mod 100003
    end
  end;
  writeln(loneliest:1, ' ', check:1)
end.
