{ Counts people out of rings of several sizes, held as circular lists, until one is left. }
program Josephus(output);
type link = ^person;
     person = record number: integer; next: link end;
var size, step, winner, check: integer;
function ring(count: integer): link;
var head, tail, p: link; i: integer;
begin
  new(head); head^.number := 1; tail := head;
  for i := 2 to count do
  begin
    new(p); p^.number := i;
    tail^.next := p; tail := p
  end;
  tail^.next := head;
  ring := tail
end;
function survivor(p: link; step: integer): integer;
var gone: link; i: integer;
begin
  while p^.next <> p do
  begin
    for i := 1 to step - 1 do p := p^.next;
    gone := p^.next;
    p^.next := gone^.next;
    dispose(gone)
  end;
  survivor := p^.number;
  dispose(p)
end;
begin
  check := 0;
  for size := 1 to 40 do
    for step := 2 to 25 do
    begin
      winner := survivor(ring(8 * size), step);
      check := (check * 37 + winner) mod 100003
    end;
  writeln(winner:1, ' ', check:1)
end.
