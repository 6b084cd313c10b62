program Cricket(output);
{ Plays many innings of cricket, drawing the outcome of each ball at random. }
const games = 2500; limit = 300;
var seed, game, score, best, total, dots, boundaries: integer;
function innings: integer;
var runs, wickets, balls: integer;
begin
  runs := 0; wickets := 0; balls := 0;
  while (balls < limit) and (wickets < 10) do
  begin
    seed := (seed * 109 + 853) mod 65536;
    balls := balls + 1;
    case seed div 4096 of
      0, 1, 2, 3, 4, 5: dots := dots + 1;
      6, 7, 8, 9: runs := runs + 1;
      10, 11: runs := runs + 2;
      12: begin runs := runs + 4; boundaries := boundaries + 1 end;
      13: begin runs := runs + 6; boundaries := boundaries + 1 end;
      14: begin runs := runs + 1; balls := balls - 1 end;
      15: if seed mod 3 <> 0 then wickets := wickets + 1
    end
  end;
  innings := runs
end;
begin
  seed := 7; best := 0; total := 0; dots := 0; boundaries := 0;
  for game := 1 to games do
  begin
    score := innings;
    total := total + score;
    if score > best then best := score
  end;
  writeln(total, ' ', best, ' ', dots, ' ', boundaries)
end.
