program Streak(output);
{ Finds the most profitable run of days by divide and conquer. }
const days = 1500;
var gain: array[1..days] of integer;
  seed, year, i, net, opening, closing, peak, top, check: integer;
procedure solve(low, high: integer; var sum, front, back, best: integer);
var middle, sum2, front2, back2, best2: integer;
begin
  if low = high then
  begin
    sum := gain[low];
    if sum > 0 then best := sum else best := 0;
    front := best; back := best
  end
  else
  begin
    middle := (low + high) div 2;
    solve(low, middle, sum, front, back, best);
    solve(middle + 1, high, sum2, front2, back2, best2);
    if best2 > best then best := best2;
    if back + front2 > best then best := back + front2;
    if sum + front2 > front then front := sum + front2;
    back := back + sum2;
    if back2 > back then back := back2;
    sum := sum + sum2
  end
end;
begin
  seed := 17; top := 0; check := 0;
  for year := 1 to 90 do
  begin
    for i := 1 to days do
    begin
      seed := (seed * 117 + 4321) mod 65536;
      gain[i] := seed div 512 - 64
    end;
    solve(1, days, net, opening, closing, peak);
    if peak > top then top := peak;
    check := (check * 13 + peak + opening + closing - net) mod 99991
  end;
  writeln(top, ' ', check)
end.
