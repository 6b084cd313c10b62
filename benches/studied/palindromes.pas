program palindromes(output);
{ Counts the palindromes in random lines by growing each from its centre. }
const size = 200;
var
  line: array [0..201] of char;
  row, i, seed, count, longest: integer;

procedure grow(left, right: integer);
begin
  while line[left] = line[right] do
  begin
    count := count + 1;
    left := left - 1;
    right := right + 1
  end;
  if right - left - 1 > longest then longest := right - left - 1
end;

begin
  seed := 77; count := 0; longest := 0;
  line[0] := '<';
  line[size + 1] := '>';
  for row := 1 to 700 do
  begin
    for i := 1 to size do
    begin
      seed := (seed * 109 + 853) mod 65536;
      if seed < 40000 then line[i] := 'a' else line[i] := 'b'
    end;
    for i := 1 to size do
    begin
      grow(i, i);
      grow(i, i + 1)
    end
  end;
  writeln(count:1, ' ', longest:1)
end.
