program CarWash;
{ Simulates the queue at a car wash, minute by minute, with a linked list. }
type
  link = ^car;
  car = record arrived, needs: integer; next: link end;
var
  head, tail: link;
  seed, day, minute, busy, waiting, since, washed, waited, refused: integer;
function rnd(limit: integer): integer;
begin
  seed := (seed * 101 + 1237) mod 65536;
  rnd := seed * limit div 65536
end;
procedure join(time, job: integer);
var p: link;
begin
  new(p);
  p^.arrived := time; p^.needs := job; p^.next := nil;
  if head = nil then head := p else tail^.next := p;
  tail := p;
  waiting := waiting + 1
end;
procedure leave(var time, job: integer);
var p: link;
begin
  p := head;
  time := p^.arrived; job := p^.needs;
  head := p^.next;
  dispose(p);
  waiting := waiting - 1
end;
begin
  seed := 1; washed := 0; waited := 0; refused := 0;
  head := nil; tail := nil; waiting := 0;
  for day := 1 to 500 do
  begin
    busy := 0;
    for minute := 1 to 720 do
    begin
      if rnd(100) < 24 then
        if waiting < 8 then join(minute, 2 + rnd(5))
        else refused := refused + 1;
      if busy > 0 then busy := busy - 1;
      if (busy = 0) and (head <> nil) then
      begin
        leave(since, busy);
        washed := washed + 1;
        waited := waited + minute - since
      end
    end;
    while head <> nil do leave(since, busy)
  end;
  writeln(washed:1, ' ', waited:1, ' ', refused:1)
end.
