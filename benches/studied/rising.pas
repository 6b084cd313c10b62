program Rising(output);
{ Finds the length of the longest increasing subsequence of random sequences. }
const n = 2000; trials = 50;
var data: array[1..n] of integer; seed, i, trial, found, total, best: integer;
function longest: integer;
var tails: array[1..n] of integer; size, i, k: integer;
  function slot(x: integer): integer;
  var low, high, middle: integer;
  begin
    low := 1; high := size + 1;
    while low < high do
    begin
      middle := (low + high) div 2;
      if tails[middle] < x then low := middle + 1 else high := middle
    end;
    slot := low
  end;
begin
  size := 0;
  for i := 1 to n do
  begin
    k := slot(data[i]);
    tails[k] := data[i];
    if k > size then size := k
  end;
  longest := size
end;
begin
  seed := 11; total := 0; best := 0;
  for trial := 1 to trials do
  begin
    for i := 1 to n do begin seed := (seed * 109 + 853) mod 65536; data[i] := seed end;
    found := longest;
    total := total + found;
    if found > best then best := found
  end;
  writeln(total, ' ', best)
end.
