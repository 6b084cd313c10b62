program MergeSort(output);
{ Arrays as VAR parameters. }
const n = 4000;
type vector = array[1..n] of integer;
var data, spare: vector; seed, i, pass, check: integer;
procedure merge(var a, b: vector; low, middle, high: integer);
var i, j, k: integer;
begin
  i := low; j := middle + 1; k := low;
  while (i <= middle) and (j <= high) do
  begin
    if a[i] <= a[j] then begin b[k] := a[i]; i := i + 1 end
    else begin b[k] := a[j]; j := j + 1 end;
    k := k + 1
  end;
  while i <= middle do begin b[k] := a[i]; i := i + 1; k := k + 1 end;
  for i := low to k - 1 do a[i] := b[i]
end;
procedure sort(var a, b: vector; low, high: integer);
var middle: integer;
begin
  if low < high then
  begin
    middle := (low + high) div 2;
    sort(a, b, low, middle); sort(a, b, middle + 1, high);
    merge(a, b, low, middle, high)
  end
end;
begin
  seed := 11; check := 0;
  for pass := 1 to 6 do
  begin
    for i := 1 to n do begin seed := (seed * 109 + 853) mod 65536; data[i] := seed end;
    sort(data, spare, 1, n);
    for i := 1 to n do check := (check * 31 + data[i]) mod 100003
  end;
  writeln(check)
end.
