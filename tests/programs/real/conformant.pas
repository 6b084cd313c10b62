{ Conformant arrays. Free Pascal has none, so the output was worked out from ISO 7185. }
program conformant(output);
var
  wide: array[0..1, 'a'..'c'] of integer;
  other: array[0..1, 'a'..'c'] of integer;

function total(row: array[first..last: char] of integer): integer;
var c: char;
begin
  for c := succ(first) to last do row[first] := row[first] + row[c];
  total := row[first]
end;

procedure number(var grid, copy: array[top..bottom: integer] of array[left..right: char] of integer);
var i: integer; c: char;
begin
  for i := top to bottom do
    for c := left to right do grid[i][c] := 10 * i + ord(c) - ord(left);
  copy := grid;
  for i := top to bottom do write(total(copy[i]):3, copy[i, left]:3);
  writeln
end;

procedure quote(words: packed array[one..last: integer] of char);
begin writeln('"', words, '" ', last:1) end;

begin
  number(wide, other); quote('any length')
end.
