program Marathon;
{ Ranks the runners of a race by insertion sort and sums the places of the veterans. }
const entries = 200;
type runner = record bib, age, seconds: integer end;
var
  field: array[1..entries] of runner;
  seed, race, i, places, check: integer;
function rnd(limit: integer): integer;
begin
  seed := (seed * 101 + 1237) mod 65536;
  rnd := seed * limit div 65536
end;
procedure runRace;
var i: integer;
begin
  for i := 1 to entries do
    with field[i] do
    begin
      bib := i;
      age := 18 + rnd(50);
      seconds := 7500 + 20 * age + 60 * rnd(120);
      seconds := seconds + rnd(60)
    end
end;
procedure rank;
var i, j: integer; r: runner;
begin
  for i := 2 to entries do
  begin
    r := field[i];
    j := i - 1;
    while (j >= 1) and (field[j].seconds > r.seconds) do
    begin
      field[j + 1] := field[j];
      j := j - 1
    end;
    field[j + 1] := r
  end
end;
begin
  seed := 1; places := 0; check := 0;
  for race := 1 to 70 do
  begin
    runRace;
    rank;
    for i := 1 to entries do
      with field[i] do
      begin
        if age >= 40 then places := places + i;
        check := (check * 3 + bib) mod 10007
      end
  end;
  writeln(places:1, ' ', check:1)
end.
