program Sparse(output);
{ Keeps sparse vectors as linked lists and takes the dot product of every pair. }
const vectors = 150; width = 400;
type link = ^node;
  node = record index, amount: integer; next: link end;
var vector: array[1..vectors] of link; fresh: link;
  seed, i, j, product, largest, check: integer;
function dot(p, q: link): integer;
var sum: integer;
begin
  sum := 0;
  while (p <> nil) and (q <> nil) do
    if p^.index < q^.index then p := p^.next
    else if p^.index > q^.index then q := q^.next
    else
    begin
      sum := sum + p^.amount * q^.amount;
      p := p^.next; q := q^.next
    end;
  dot := sum
end;
begin
  seed := 29; largest := 0; check := 0;
  for i := 1 to vectors do
  begin
    vector[i] := nil;
    for j := width downto 1 do
    begin
      seed := (seed * 117 + 4321) mod 65536;
      if seed < 10000 then
      begin
        new(fresh);
        fresh^.index := j;
        fresh^.amount := seed div 256 + 1;
        fresh^.next := vector[i];
        vector[i] := fresh
      end
    end
  end;
  for i := 2 to vectors do
    for j := 1 to i - 1 do
    begin
      product := dot(vector[i], vector[j]);
      if product > largest then largest := product;
      check := (check * 7 + product) mod 99991
    end;
  writeln(largest, ' ', check)
end.
