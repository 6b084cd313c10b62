{ Tries different lengths of green at a crossroads, to find which keeps the cars waiting least. }
program junction;
const
  duration = 3600;
  ambertime = 3;
type
  road = (north, east, south, west);
  phase = (nsgreen, nsamber, ewgreen, ewamber);
const
  traffic: array[road] of integer = (18, 12, 16, 9);
var
  queue: array[road] of integer;
  seed, green, waited, passed, least, bestgreen: integer;

function chance(n: integer): integer;
begin
  seed := (seed * 125 + 3571) mod 65536;
  chance := seed * n div 65536
end;

procedure letgo(r: road);
begin
  if queue[r] > 0 then
  begin
    queue[r] := queue[r] - 1;
    passed := passed + 1
  end
end;

function simulate(green: integer): integer;
var
  light: phase;
  r: road;
  second, timer, total: integer;
begin
  for r := north to west do queue[r] := 0;
  light := nsgreen;
  timer := green;
  total := 0;
  for second := 1 to duration do
  begin
    for r := north to west do
      if chance(100) < traffic[r] then queue[r] := queue[r] + 1;
    if odd(second) then
      case light of
        nsgreen: begin letgo(north); letgo(south) end;
        ewgreen: begin letgo(east); letgo(west) end;
        nsamber, ewamber: ;
      end;
    timer := timer - 1;
    if timer = 0 then
    begin
      if light = ewamber then light := nsgreen else light := succ(light);
      if light in [nsgreen, ewgreen] then timer := green else timer := ambertime
    end;
    for r := north to west do total := total + queue[r]
  end;
  simulate := total
end;

begin
  seed := 1868;
  passed := 0;
  least := maxint;
  bestgreen := 0;
  for green := 5 to 45 do
  begin
    waited := simulate(green);
    if waited < least then
    begin
      least := waited;
      bestgreen := green
    end
  end;
  writeln('cars passed ', passed);
  writeln('best green ', bestgreen, ' s, waiting ', least, ' s')
end.
