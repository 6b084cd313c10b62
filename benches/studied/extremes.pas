{ Finds the lowest and highest readings in sliding windows, by divide and conquer. }
program Extremes(output);
const readings = 1000;
var reading: array[1..readings] of integer;
    seed, i, width, low, high, widest, check: integer;
procedure bounds(first, last: integer; var least, most: integer);
var middle, small, large: integer;
begin
  if last - first <= 1 then
    if reading[first] < reading[last] then
    begin
      least := reading[first]; most := reading[last]
    end
    else
    begin
      least := reading[last]; most := reading[first]
    end
  else
  begin
    middle := (first + last) div 2;
    bounds(first, middle, least, most);
    bounds(middle + 1, last, small, large);
    if small < least then least := small;
    if large > most then most := large
  end
end;
begin
  seed := 41; widest := 0; check := 0;
  for i := 1 to readings do
  begin
    seed := (seed * 109 + 853) mod 65536;
    reading[i] := seed
  end;
  for width := 1 to 8 do
    for i := 1 to readings - 15 * width do
    begin
      bounds(i, i + 15 * width, low, high);
      if high - low > widest then widest := high - low;
      check := (check * 11 + high + 2 * low) mod 100003
    end;
  writeln(widest:1, ' ', check:1)
end.
