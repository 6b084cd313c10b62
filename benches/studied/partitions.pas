program Partitions(output);
{ Counts the partitions of a number into distinct parts and into odd parts, which are as many. }
const top = 58;
var n, a, b, wrong, check: integer;
function distinct(total, smallest: integer): integer;
var part, sum: integer;
begin
  if total = 0 then distinct := 1
  else
  begin
    sum := 0;
    for part := smallest to total do sum := sum + distinct(total - part, part + 1);
    distinct := sum
  end
end;
function oddparts(total, smallest: integer): integer;
var part, sum: integer;
begin
  if total = 0 then oddparts := 1
  else
  begin
    sum := 0; part := smallest;
    while part <= total do
    begin
      sum := sum + oddparts(total - part, part);
      part := part + 2
    end;
    oddparts := sum
  end
end;
begin
  wrong := 0; check := 0;
  for n := 1 to top do
  begin
    a := distinct(n, 1); b := oddparts(n, 1);
    if a <> b then wrong := wrong + 1;
    check := (check * 19 + a + b) mod 100003
  end;
  writeln(wrong, ' ', a, ' ', check)
end.
