{ Counts the ways to paint maps in four colours so that no neighbours look alike. }
program mapcolour;
const
  countries = 12;
type
  colour = (red, green, blue, yellow);
var
  borders: array[1..countries, 1..countries] of boolean;
  seed, map, ways, total, most, deadends: integer;

function rand(n: integer): integer;
begin
  seed := (seed * 75 + 74) mod 65537;
  rand := seed mod n
end;

procedure drawmap;
var a, b: integer;
begin
  for a := 1 to countries do
  begin
    borders[a, a] := false;
    for b := 1 to a - 1 do
    begin
      borders[a, b] := (b = a - 1) or (rand(100) < 36);
      borders[b, a] := borders[a, b]
    end
  end
end;

procedure solve(var ways: integer);
var
  paint: array[1..countries] of colour;

  function allowed(country: integer; c: colour): boolean;
  var other: integer;
  begin
    other := 1;
    while (other < country) and not (borders[country, other] and (paint[other] = c)) do
      other := other + 1;
    allowed := other = country
  end;

  procedure extend(country: integer; var found: integer);
  var
    c: colour;
    stuck: boolean;
  begin
    if country > countries then
      found := found + 1
    else
    begin
      stuck := true;
      for c := red to yellow do
        if allowed(country, c) then
        begin
          stuck := false;
          paint[country] := c;
          extend(country + 1, found)
        end;
      if stuck then deadends := deadends + 1
    end
  end;

begin
  ways := 0;
  extend(1, ways)
end;

begin
  seed := 1852; total := 0; most := 0; deadends := 0;
  for map := 1 to 10 do
  begin
    drawmap;
    solve(ways);
    total := total + ways;
    if ways > most then most := ways
  end;
  writeln('colourings ', total, ', at most ', most, ', dead ends ', deadends)
end.
