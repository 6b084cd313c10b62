{ Estimates how often two pupils in a class have the same birthday. }
program birthdays;
const
  year = 365;
  trials = 1100;
var
  seed, size, trial, matches: integer;

function rand(n: integer): integer;
begin
  seed := seed * 170 mod 30323;
  rand := seed mod n
end;

function shared(pupils: integer): boolean;
var
  taken: array[1..year] of boolean;
  day, pupil: integer;
  clash: boolean;
begin
  for day := 1 to year do
    taken[day] := false;
  clash := false;
  pupil := 0;
  while (pupil < pupils) and not clash do
  begin
    pupil := pupil + 1;
    day := 1 + rand(year);
    clash := taken[day];
    taken[day] := true
  end;
  shared := clash
end;

begin
  seed := 229;
  size := 10;
  repeat
    matches := 0;
    for trial := 1 to trials do
      if shared(size) then matches := matches + 1;
    writeln(size, ' pupils: ', 100 * matches div trials, ' per cent');
    size := size + 6
  until size > 52
end.
