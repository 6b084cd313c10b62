program Shellsort(output);
{ Sorts lists of several lengths by Shell's method, one nested pass for each gap. }
const most = 1000;
var seed, check, run: integer;
procedure trial(count: integer);
var a: array[1..most] of integer; gap, i: integer;
  procedure pass(step: integer);
  var i, j, item: integer; moving: boolean;
  begin
    for i := step + 1 to count do
    begin
      item := a[i]; j := i; moving := true;
      while moving and (j > step) do
        if a[j - step] > item then
        begin
          a[j] := a[j - step];
          j := j - step
        end
        else moving := false;
      a[j] := item
    end
  end;
begin
  for i := 1 to count do
  begin
    seed := (seed * 117 + 4321) mod 65536;
    a[i] := seed div 8
  end;
  gap := count div 2;
  while gap > 0 do
  begin
    pass(gap);
    gap := gap div 2
  end;
  for i := 1 to count do check := (check * 37 + a[i]) mod 99991
end;
begin
  seed := 3; check := 0;
  for run := 1 to 60 do trial(700 + 5 * run);
  writeln(check)
end.
