program edits(output);
{ Finds the edit distance between pairs of random words with a table. }
const size = 40;
var
  a, b: array [1..size] of char;
  d: array [0..size, 0..size] of integer;
  pair, i, j, seed, best, total, closest: integer;
begin
  seed := 29; total := 0; closest := size;
  for pair := 1 to 400 do
  begin
    for i := 1 to size do
    begin
      seed := (seed * 109 + 853) mod 65536;
      a[i] := chr(ord('a') + seed div 16384);
      seed := (seed * 109 + 853) mod 65536;
      b[i] := chr(ord('a') + seed div 16384)
    end;
    for j := 0 to size do d[0, j] := j;
    for i := 1 to size do
    begin
      d[i, 0] := i;
      for j := 1 to size do
        if a[i] = b[j] then d[i, j] := d[i - 1, j - 1]
        else
        begin
          best := d[i, j - 1];
          if d[i - 1, j - 1] < best then best := d[i - 1, j - 1];
          if d[i - 1, j] < best then best := d[i - 1, j];
          d[i, j] := best + 1
        end
    end;
    total := total + d[size, size];
    if d[size, size] < closest then closest := d[size, size]
  end;
  writeln(total:1, ' ', closest:1)
end.
