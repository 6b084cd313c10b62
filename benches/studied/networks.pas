{ Lays random cables between towns and finds, by union-find, which towns are connected. }
program Networks(output);
const towns = 256;
var seed, trial, groups, pairs, check: integer;
function connections(cables: integer): integer;
var boss, size: array[1..towns] of integer;
    i, first, total: integer;
  function root(k: integer): integer;
  begin
    while boss[k] <> 0 do k := boss[k];
    root := k
  end;
  procedure join(a, b: integer);
  begin
    a := root(a); b := root(b);
    if a <> b then
    begin
      groups := groups - 1;
      if size[a] < size[b] then
      begin
        boss[a] := b; size[b] := size[b] + size[a]
      end
      else
      begin
        boss[b] := a; size[a] := size[a] + size[b]
      end
    end
  end;
begin
  for i := 1 to towns do
  begin
    boss[i] := 0; size[i] := 1
  end;
  groups := towns;
  for i := 1 to cables do
  begin
    seed := (seed * 109 + 853) mod 65536;
    first := seed div 256 + 1;
    seed := (seed * 109 + 853) mod 65536;
    join(first, seed div 256 + 1)
  end;
  total := 0;
  for i := 1 to towns do total := total + size[root(i)];
  connections := total
end;
begin
  seed := 3; check := 0;
  for trial := 1 to 400 do
  begin
    pairs := connections(100 + trial);
    check := (check * 29 + pairs) mod 100003
  end;
  writeln(groups:1, ' ', check:1)
end.
