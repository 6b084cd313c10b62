program Stopwatch;
{ Adds up lap times kept as hours, minutes and seconds, and finds the fastest relay team. }
type time = record h, m, s: integer end;
var
  lap, total, best: time;
  seed, team, leg, winner, check: integer;
function rnd(limit: integer): integer;
begin
  seed := (seed * 101 + 1237) mod 65536;
  rnd := seed * limit div 65536
end;
procedure addTime(var t: time; extra: time);
begin
  with t do
  begin
    s := s + extra.s; m := m + extra.m; h := h + extra.h;
    if s >= 60 then
    begin
      s := s - 60; m := m + 1
    end;
    if m >= 60 then
    begin
      m := m - 60; h := h + 1
    end
  end
end;
function faster(a, b: time): boolean;
begin
  if a.h <> b.h then faster := a.h < b.h
  else if a.m <> b.m then faster := a.m < b.m
  else faster := a.s < b.s
end;
begin
  seed := 1; winner := 0; check := 0;
  best.h := 99; best.m := 0; best.s := 0;
  for team := 1 to 20000 do
  begin
    total.h := 0; total.m := 0; total.s := 0;
    for leg := 1 to 9 do
    begin
      lap.h := rnd(2); lap.m := rnd(60); lap.s := rnd(60);
      addTime(total, lap)
    end;
    if faster(total, best) then
    begin
      best := total; winner := team
    end;
    check := (check * 3 + total.h * 3600 + total.m * 60 + total.s) mod 10007
  end;
  writeln(winner:1, ' ', check:1)
end.
