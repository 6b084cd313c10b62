program MoveToFront(output);
{ Counts keys in a linked list that moves each key to the front when it is used. }
const requests = 20000;
type
  link = ^node;
  node = record key, hits: integer; next: link end;
var head, p: link; seed, i, size, check: integer;
procedure touch(wanted: integer);
var p, before: link; found: boolean;
begin
  p := head; before := nil; found := false;
  while (p <> nil) and not found do
    if p^.key = wanted then found := true
    else begin before := p; p := p^.next end;
  if found then
  begin
    p^.hits := p^.hits + 1;
    if before <> nil then
    begin
      before^.next := p^.next; p^.next := head; head := p
    end
  end
  else
  begin
    new(p);
    p^.key := wanted; p^.hits := 1; p^.next := head;
    head := p; size := size + 1
  end
end;
begin
  head := nil; seed := 5; size := 0; check := 0;
  for i := 1 to requests do
  begin
    seed := (seed * 109 + 853) mod 65536;
    touch(seed div 400)
  end;
  p := head;
  while p <> nil do
  begin
    check := (check * 13 + p^.key * p^.hits) mod 100003;
    p := p^.next
  end;
  writeln(size, ' ', check)
end.
