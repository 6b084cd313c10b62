program polynomials(output);
{ Multiplies sparse polynomials kept as linked lists in falling order of power. }
type
  link = ^term;
  term = record power, coef: integer; next: link end;
var
  f, g, h, p, q: link;
  trial, i, seed, terms, check: integer;

function empty: link;
var head, tail: link;
begin
  new(head); new(tail);
  tail^.power := -1; head^.next := tail;
  empty := head
end;

procedure add(poly: link; c, e: integer);
var before, here, fresh: link;
begin
  before := poly; here := poly^.next;
  while here^.power > e do
  begin
    before := here; here := here^.next
  end;
  if here^.power = e then here^.coef := (here^.coef + c) mod 1009
  else
  begin
    new(fresh);
    fresh^.power := e; fresh^.coef := c mod 1009;
    fresh^.next := here; before^.next := fresh
  end
end;

begin
  seed := 5; terms := 0; check := 0;
  for trial := 1 to 14 do
  begin
    f := empty; g := empty; h := empty;
    for i := 1 to 80 do
    begin
      seed := (seed * 109 + 853) mod 65536;
      if odd(i) then add(f, i, seed div 512) else add(g, i, seed div 512)
    end;
    p := f^.next;
    while p^.power >= 0 do
    begin
      q := g^.next;
      while q^.power >= 0 do
      begin add(h, p^.coef * q^.coef, p^.power + q^.power); q := q^.next end;
      p := p^.next
    end;
    p := h^.next;
    while p^.power >= 0 do
    begin
      terms := terms + 1; check := (check * 13 + p^.coef) mod 100003; p := p^.next
    end
  end;
  writeln(terms:1, ' ', check:1)
end.
