program shuffles(output);
{ Counts the perfect riffle shuffles that bring each even-sized deck back into order. }
const
  most = 220;
var
  size, turns, total, longest: integer;

function period(n: integer): integer;
var
  deck: array [1..most] of integer;
  i, count: integer;

  procedure riffle;
  var
    hand: array [1..most] of integer;
    k, half: integer;
  begin
    half := n div 2;
    for k := 1 to half do
    begin
      hand[2 * k - 1] := deck[half + k];
      hand[2 * k] := deck[k]
    end;
    for k := 1 to n do
      deck[k] := hand[k]
  end;

  function misplaced: integer;
  var k, wrong: integer;
  begin
    wrong := 0;
    for k := 1 to n do
      if deck[k] <> k then wrong := wrong + 1;
    misplaced := wrong
  end;

begin
  for i := 1 to n do deck[i] := i;
  count := 0;
  repeat
    riffle;
    count := count + 1
  until misplaced = 0;
  period := count
end;

begin
  total := 0; longest := 0; size := 2;
  while size <= most do
  begin
    turns := period(size);
    total := total + turns;
    if turns > longest then longest := turns;
    size := size + 2
  end;
  writeln(total:1, ' ', longest:1)
end.
