{ Sorts numbers into deficient, perfect and abundant, and lists the amicable pairs. }
program amicable;
const
  limit = 11000;
type
  kind = (deficient, perfect, abundant);
var
  tally: array[kind] of integer;
  k: kind;
  n, sum: integer;

function divisorsum(n: integer): integer;
var
  d, total: integer;
begin
  total := 1;
  d := 2;
  while d * d < n do
  begin
    if n mod d = 0 then total := total + d + n div d;
    d := d + 1
  end;
  if d * d = n then total := total + d;
  divisorsum := total
end;

function classify(n, sum: integer): kind;
begin
  if sum < n then classify := deficient
  else if sum = n then classify := perfect
  else classify := abundant
end;

begin
  for k := deficient to abundant do tally[k] := 0;
  for n := 2 to limit do
  begin
    sum := divisorsum(n);
    k := classify(n, sum);
    tally[k] := tally[k] + 1;
    if k = abundant then
      if divisorsum(sum) = n then writeln(n, ' and ', sum)
  end;
  writeln('deficient ', tally[deficient], ', perfect ', tally[perfect], ', abundant ', tally[abundant])
end.
