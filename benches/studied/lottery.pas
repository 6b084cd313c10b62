program lottery(output);
{ Checks 100 tickets of six numbers from 48 against 500 draws, and counts the matches. }
type
  numbers = set of 1..48;
var
  ticket: array [1..100] of numbers;
  drawn, common: numbers;
  tally: array [0..6] of integer;
  seed, week, t, ball, hits: integer;

procedure pick(var chosen: numbers);
var
  count, n: integer;
begin
  chosen := [];
  count := 0;
  while count < 6 do
  begin
    seed := (seed * 121 + 19) mod 65536;
    n := seed div 64 mod 48 + 1;
    if not (n in chosen) then
    begin
      chosen := chosen + [n];
      count := count + 1
    end
  end
end;

begin
  seed := 1994;
  for hits := 0 to 6 do tally[hits] := 0;
  for t := 1 to 100 do pick(ticket[t]);
  for week := 1 to 500 do
  begin
    pick(drawn);
    for t := 1 to 100 do
    begin
      common := ticket[t] * drawn;
      hits := 0;
      if common <> [] then
        for ball := 1 to 48 do
          if ball in common then hits := hits + 1;
      tally[hits] := tally[hits] + 1
    end
  end;
  for hits := 0 to 5 do write(tally[hits]:1, ' ');
  writeln(tally[6]:1)
end.
