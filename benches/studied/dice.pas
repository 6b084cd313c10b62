program Dice;
{ Plays many games of craps and tallies the wins and the lengths of the games. }
const games = 80000; longest = 15;
var
  tally: array[1..longest] of integer;
  seed, game, wins, throws, i, check: integer;
  won: boolean;
function rnd(limit: integer): integer;
begin
  seed := (seed * 101 + 1237) mod 65536;
  rnd := seed * limit div 65536
end;
function throwDice: integer;
var first, second: integer;
begin
  first := rnd(6) + 1;
  second := rnd(6) + 1;
  throwDice := first + second
end;
procedure play(var won: boolean; var throws: integer);
var point, sum: integer;
begin
  point := throwDice;
  throws := 1;
  case point of
    7, 11: won := true;
    2, 3, 12: won := false;
  else
    repeat
      sum := throwDice;
      throws := throws + 1
    until (sum = point) or (sum = 7);
    won := sum = point
  end
end;
begin
  seed := 1; wins := 0; check := 0;
  for i := 1 to longest do tally[i] := 0;
  for game := 1 to games do
  begin
    play(won, throws);
    if won then wins := wins + 1;
    if throws > longest then throws := longest;
    tally[throws] := tally[throws] + 1
  end;
  for i := 1 to longest do check := (check * 13 + tally[i]) mod 10007;
  writeln(wins:1, ' ', check:1)
end.
