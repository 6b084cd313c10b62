{ Shunts goods wagons into sidings by town, heaviest first, and couples them into one train. }
program wagons;
const
  towns = 6;
  trainlength = 150;
type
  link = ^wagon;
  wagon = record
    town, tons: integer;
    next: link
  end;
var
  siding: array[1..towns] of link;
  train, w: link;
  seed, day, i, t, check: integer;

function rand(n: integer): integer;
begin
  seed := (seed * 75 + 74) mod 65537;
  rand := seed mod n
end;

procedure shunt(w: link; var first: link);
var
  p: link;
begin
  if (first = nil) or (first^.tons <= w^.tons) then
  begin w^.next := first; first := w end
  else
  begin
    p := first;
    while (p^.next <> nil) and (p^.next^.tons > w^.tons) do p := p^.next;
    w^.next := p^.next;
    p^.next := w
  end
end;

procedure couple(front: link; var rest: link);
var
  last: link;
begin
  if front <> nil then
  begin
    last := front;
    while last^.next <> nil do last := last^.next;
    last^.next := rest;
    rest := front
  end
end;

begin
  seed := 1825; check := 0; train := nil;
  for i := 1 to trainlength do
  begin
    new(w);
    w^.next := train;
    train := w
  end;
  for day := 1 to 450 do
  begin
    for t := 1 to towns do siding[t] := nil;
    while train <> nil do
    begin
      w := train;
      train := train^.next;
      w^.town := 1 + rand(towns);
      w^.tons := 10 + rand(70);
      shunt(w, siding[w^.town])
    end;
    for t := towns downto 1 do couple(siding[t], train);
    w := train;
    while w <> nil do
    begin
      check := (check * 17 + w^.town * w^.tons) mod 30011;
      w := w^.next
    end
  end;
  writeln('last train starts with ', train^.tons, ' tons, check ', check)
end.
