program waitlist(output);
{ Keeps appointments in a linked list in order of time; each patient seen books another visit. }
type
  link = ^visit;
  visit = record
    due, patient: integer;
    next: link
  end;
var
  head, first: link;
  i, seed, now, who, check: integer;

procedure book(time, person: integer);
var
  p, fresh: link;
begin
  p := head;
  while p^.next^.due < time do
    p := p^.next;
  new(fresh);
  fresh^.due := time;
  fresh^.patient := person;
  fresh^.next := p^.next;
  p^.next := fresh
end;

begin
  new(head);
  new(head^.next);
  head^.next^.due := 8000000;
  head^.next^.next := nil;
  for i := 1 to 60 do
    book(i * 37 mod 101, i);
  seed := 9; check := 0; now := 0;
  for i := 1 to 40000 do
  begin
    first := head^.next;
    now := first^.due;
    who := first^.patient;
    head^.next := first^.next;
    dispose(first);
    check := (check * 3 + who) mod 10007;
    seed := (seed * 77 + 13) mod 8192;
    book(now + 1 + seed div 16, who)
  end;
  writeln(now:1, ' ', check:1)
end.
