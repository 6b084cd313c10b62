program Subsets;
{ Counts by backtracking the ways to pick weights that balance a given load. }
const n = 16;
type weights = array[1..n] of integer;
var
  box: weights;
  seed, trial, i, ways, total, check: integer;
function rnd(limit: integer): integer;
begin
  seed := (seed * 101 + 1237) mod 65536;
  rnd := seed * limit div 65536
end;
function balance(var w: weights; load: integer): integer;
var found: integer;
  procedure pick(k, rest: integer);
  begin
    if rest = 0 then found := found + 1
    else if k <= n then
    begin
      if w[k] <= rest then pick(k + 1, rest - w[k]);
      pick(k + 1, rest)
    end
  end;
begin
  found := 0;
  pick(1, load);
  balance := found
end;
begin
  seed := 1; total := 0; check := 0;
  for trial := 1 to 30 do
  begin
    for i := 1 to n do box[i] := 1 + rnd(40);
    ways := balance(box, 80 + rnd(80));
    total := total + ways;
    check := (check * 11 + ways) mod 10007
  end;
  writeln(total:1, ' ', check:1)
end.
