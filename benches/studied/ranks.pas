program Ranks(output);
{ Ranks the marks of classes of several sizes by comparing every pair of them once. }
const most = 300;
type list = array[1..most] of integer;
var mark, rank: list; seed, size, group, i, check: integer;
procedure order(count: integer);
var i, j: integer;
begin
  for i := 1 to count do rank[i] := 1;
  for i := 2 to count do
    for j := 1 to i - 1 do
      if mark[i] < mark[j] then
        rank[j] := rank[j] + 1
      else
        rank[i] := rank[i] + 1
end;
begin
  seed := 13; check := 0;
  for group := 1 to 50 do
  begin
    size := 100 + 4 * group;
    for i := 1 to size do
    begin
      seed := (seed * 109 + 853) mod 65536;
      mark[i] := seed div 64
    end;
    order(size);
    for i := 1 to size do
      check := (check * 23 + rank[i]) mod 100003
  end;
  writeln(size, ' ', check)
end.
