{ Follows the hailstone sequence from each start, and reports the longest and the highest. }
program hailstone;
const
  limit = 9000;
var
  start, steps, peak, total: integer;
  longest, longstart, highest, highstart: integer;

procedure follow(n: integer; var steps, peak: integer);
begin
  steps := 0;
  peak := n;
  while n <> 1 do
  begin
    if odd(n) then
    begin
      n := 3 * n + 1;
      if n > peak then peak := n
    end
    else
      n := n div 2;
    steps := steps + 1
  end
end;

begin
  total := 0;
  longest := 0;
  highest := 0;
  for start := 1 to limit do
  begin
    follow(start, steps, peak);
    total := total + steps;
    if steps > longest then
    begin
      longest := steps;
      longstart := start
    end;
    if peak > highest then
    begin
      highest := peak;
      highstart := start
    end
  end;
  writeln('longest ', longest, ' from ', longstart);
  writeln('highest ', highest, ' from ', highstart);
  writeln('average ', total div limit)
end.
