program craps(output);
{ Plays games of craps and counts the wins and the throws of the dice. }
var game, seed, sum, point, wins, throws: integer;

function roll(sides: integer): integer;
begin
  seed := (seed * 109 + 853) mod 65536;
  roll := seed * sides div 65536 + 1
end;

begin
  seed := 3; wins := 0; throws := 0;
  for game := 1 to 110000 do
  begin
    sum := roll(6) + roll(6);
    throws := throws + 1;
    if (sum = 7) or (sum = 11) then wins := wins + 1
    else if (sum > 3) and (sum < 12) then
    begin
      point := sum;
      repeat
        sum := roll(6) + roll(6);
        throws := throws + 1
      until (sum = point) or (sum = 7);
      if sum = point then wins := wins + 1
    end
  end;
  writeln(wins:1, ' ', throws:1)
end.
