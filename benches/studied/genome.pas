program Genome;
{ Counts how often short motifs occur in a strand of DNA. }
const size = 2000;
var
  strand: array[1..size] of char;
  motif: string;
  seed, trial, i, hits, total, check: integer;
function rnd(limit: integer): integer;
begin
  seed := (seed * 101 + 1237) mod 65536;
  rnd := seed * limit div 65536
end;
function anyBase: char;
begin
  case rnd(4) of
    0: anyBase := 'A';
    1: anyBase := 'C';
    2: anyBase := 'G';
  else anyBase := 'T'
  end
end;
function occurrences(pattern: string): integer;
var start, j, count: integer;
begin
  count := 0;
  for start := 0 to size - length(pattern) do
  begin
    j := 1;
    while (j <= length(pattern)) and (strand[start + j] = pattern[j]) do j := j + 1;
    if j > length(pattern) then count := count + 1
  end;
  occurrences := count
end;
begin
  seed := 1; total := 0; check := 0;
  for i := 1 to size do strand[i] := anyBase;
  for trial := 1 to 500 do
  begin
    motif := '';
    for i := 1 to 3 + rnd(5) do motif := motif + anyBase;
    hits := occurrences(motif);
    total := total + hits;
    check := (check * 19 + hits) mod 10007
  end;
  writeln(total:1, ' ', check:1)
end.
