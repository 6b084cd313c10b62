program HeapSort(output);
{ A nested routine that works on its parent's array. }
const n = 2000;
var seed, pass, check: integer;
procedure sorted(count: integer);
var heap: array[1..n] of integer; i, last, t: integer;
  procedure sift(root: integer);
  var child, value: integer; placed: boolean;
  begin
    value := heap[root]; placed := false;
    while (2 * root <= last) and not placed do
    begin
      child := 2 * root;
      if child < last then
        if heap[child + 1] > heap[child] then child := child + 1;
      if value >= heap[child] then placed := true
      else begin heap[root] := heap[child]; root := child end
    end;
    heap[root] := value
  end;
begin
  for i := 1 to count do begin seed := (seed * 109 + 853) mod 65536; heap[i] := seed end;
  last := count;
  for i := count div 2 downto 1 do sift(i);
  while last > 1 do
  begin
    t := heap[1]; heap[1] := heap[last]; heap[last] := t;
    last := last - 1;
    sift(1)
  end;
  for i := 1 to count do check := (check * 31 + heap[i]) mod 100003
end;
begin
  seed := 5; check := 0;
  for pass := 1 to 12 do sorted(n - pass);
  writeln(check)
end.
