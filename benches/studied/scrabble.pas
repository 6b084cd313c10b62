program Scrabble(output);
{ Scores every word of a text by its Scrabble tiles, changing one letter each time. }
const size = 4000;
var tiles: packed array[1..size] of char;
  seed, game, i, k, score, total, best, good, check: integer;
begin
  seed := 7; best := 0; good := 0; check := 0;
  for i := 1 to size do
  begin
    seed := (seed * 117 + 4321) mod 65536;
    k := seed div 2048;
    if k < 26 then tiles[i] := chr(ord('a') + k) else tiles[i] := ' '
  end;
  tiles[size] := ' ';
  for game := 1 to 250 do
  begin
    tiles[game * 15] := chr(ord('a') + game mod 26);
    score := 0; total := 0;
    for i := 1 to size do
      case tiles[i] of
        'a', 'e', 'i', 'l', 'n', 'o', 'r', 's', 't', 'u': score := score + 1;
        'd', 'g': score := score + 2;
        'b', 'c', 'm', 'p': score := score + 3;
        'f', 'h', 'v', 'w', 'y': score := score + 4;
        'k': score := score + 5;
        'j', 'x': score := score + 8;
        'q', 'z': score := score + 10;
        ' ':
          begin
            total := total + score;
            if score >= 30 then good := good + 1;
            if score > best then best := score;
            score := 0
          end
      end;
    check := (check * 19 + total) mod 99991
  end;
  writeln(best, ' ', good, ' ', check)
end.
