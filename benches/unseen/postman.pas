{ Plans a postman's rounds by always walking to the nearest house that is still waiting. }
program postman;
const
  houses = 70;
  days = 110;
type
  point = record x, y: integer end;
  house = record
    place: point;
    letters: integer;
    waiting: boolean
  end;
var
  street: array[1..houses] of house;
  office, here: point;
  seed, day, i, next, walked, total, longest, delivered: integer;

function rand(n: integer): integer;
begin
  seed := seed * 171 mod 30269;
  rand := seed mod n
end;

function blocks(a, b: point): integer;
begin
  blocks := abs(a.x - b.x) + abs(a.y - b.y)
end;

{ Gives 0 when no house is waiting. }
function nearest(from: point): integer;
var
  i, best, least, d: integer;
begin
  best := 0;
  least := maxint;
  for i := 1 to houses do
    with street[i] do
      if waiting then
      begin
        d := blocks(from, place);
        if d < least then
        begin least := d; best := i end
      end;
  nearest := best
end;

begin
  seed := 1840; total := 0; longest := 0; delivered := 0;
  office.x := 50; office.y := 50;
  for day := 1 to days do
  begin
    for i := 1 to houses do
      with street[i] do
      begin
        place.x := rand(100);
        place.y := rand(100);
        letters := rand(6);
        waiting := letters > 0
      end;
    here := office;
    walked := 0;
    next := nearest(here);
    while next <> 0 do
    begin
      with street[next] do
      begin
        walked := walked + blocks(here, place);
        delivered := delivered + letters;
        waiting := false;
        here := place
      end;
      next := nearest(here)
    end;
    walked := walked + blocks(here, office);
    total := total + walked;
    if walked > longest then longest := walked
  end;
  writeln('letters ', delivered, ', blocks ', total, ', longest round ', longest)
end.
