{ Counts how often random motifs occur in a strand of DNA, by the plain search. }
program Motifs(output);
const bases = 3000; longest = 8;
type pattern = packed array[1..longest] of char;
var strand: packed array[1..bases] of char;
    letters: packed array[1..4] of char;
    motif: pattern;
    seed, trial, size, i, found, total, check: integer;
function base: char;
begin
  seed := (seed * 109 + 853) mod 65536;
  base := letters[seed div 16384 + 1]
end;
function occurrences(var wanted: pattern; size: integer): integer;
var start, j, count: integer;
begin
  count := 0;
  for start := 0 to bases - size do
  begin
    j := 1;
    while (j < size) and (strand[start + j] = wanted[j]) do j := j + 1;
    if strand[start + j] = wanted[j] then count := count + 1
  end;
  occurrences := count
end;
begin
  letters := 'ACGT'; seed := 19; total := 0; check := 0;
  for i := 1 to bases do strand[i] := base;
  for trial := 1 to 60 do
    for size := 3 to longest do
    begin
      for i := 1 to size do motif[i] := base;
      found := occurrences(motif, size);
      total := total + found;
      check := (check * 41 + found) mod 100003
    end;
  writeln(total:1, ' ', check:1)
end.
