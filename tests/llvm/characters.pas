{ From -O2 a loop may count a character up to 256, and a VAR parameter sets one byte of a word that held anything. }
program characters;
var sum: integer;

procedure litter;
var words: array[1..8] of integer; i: integer;
begin
  for i := 1 to 8 do words[i] := -1;
  sum := sum + words[sum mod 8 + 1]
end;

procedure give(var c: char); begin c := 'x' end;

procedure outer;
var counter, given: char;
  procedure inner; begin give(given); writeln(ord(given)) end;
begin
  inner;
  for counter := chr(0) to chr(255) do sum := sum + ord(counter)
end;

begin
  litter;
  outer;
  writeln(sum)
end.
