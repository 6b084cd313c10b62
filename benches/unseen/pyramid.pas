{ Finds the richest way down a pyramid of numbers, and compares it with the greedy way. }
program pyramid;
const
  levels = 30;
  games = 700;
var
  seed, game, richest, greedy, record_score, lost, ties: integer;

function rand(n: integer): integer;
begin
  seed := (seed * 125 + 3571) mod 65536;
  rand := seed * n div 65536
end;

procedure play(var richest, greedy: integer);
var
  stone, best: array[1..levels, 1..levels] of integer;

  procedure build;
  var
    r, c: integer;
  begin
    for r := 1 to levels do
      for c := 1 to r do
        stone[r, c] := rand(100)
  end;

  function larger(a, b: integer): integer;
  begin
    if a > b then larger := a else larger := b
  end;

  procedure climb;
  var
    r, c: integer;
  begin
    for c := 1 to levels do
      best[levels, c] := stone[levels, c];
    for r := levels - 1 downto 1 do
      for c := 1 to r do
        best[r, c] := stone[r, c] + larger(best[r + 1, c], best[r + 1, c + 1])
  end;

  function grab: integer;
  var
    r, c, sum: integer;
  begin
    c := 1;
    sum := stone[1, 1];
    for r := 2 to levels do
    begin
      if stone[r, c + 1] > stone[r, c] then c := c + 1;
      sum := sum + stone[r, c]
    end;
    grab := sum
  end;

begin
  build;
  climb;
  richest := best[1, 1];
  greedy := grab
end;

begin
  seed := 2560;
  record_score := 0; lost := 0; ties := 0;
  for game := 1 to games do
  begin
    play(richest, greedy);
    if richest > record_score then record_score := richest;
    if greedy = richest then ties := ties + 1 else lost := lost + richest - greedy
  end;
  writeln('record ', record_score);
  writeln('greed lost ', lost, ' and tied ', ties, ' times')
end.
