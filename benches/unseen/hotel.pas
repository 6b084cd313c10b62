{ Runs a hotel for some years: guests arrive, stay and leave, and their rooms are cleaned. }
program hotel;
const
  floors = 8;
  perfloor = 20;
  days = 1500;
type
  status = (vacant, occupied, dirty);
  room = record
    state: status;
    nights, earned: integer
  end;
var
  rooms: array[1..floors, 1..perfloor] of room;
  seed, day, guest, f, r, cleaners, unused, refused, best: integer;

function pick(n: integer): integer;
begin
  seed := (seed * 125 + 3571) mod 65536;
  pick := seed * n div 65536
end;

{ Looks for a vacant room on floor f or above. }
function findroom(var f, r: integer): boolean;
var
  found: boolean;
begin
  found := false;
  while (f <= floors) and not found do
  begin
    r := 1;
    while (r <= perfloor) and (rooms[f, r].state <> vacant) do r := r + 1;
    if r <= perfloor then found := true else f := f + 1
  end;
  findroom := found
end;

begin
  seed := 77;
  unused := 0; refused := 0; best := 0;
  for f := 1 to floors do
    for r := 1 to perfloor do
      with rooms[f, r] do
      begin state := vacant; nights := 0; earned := 0 end;
  for day := 1 to days do
  begin
    for guest := 1 to 15 + pick(25) do
    begin
      f := 1 + pick(floors);
      if findroom(f, r) then
        with rooms[f, r] do
        begin state := occupied; nights := 1 + pick(7) end
      else
        refused := refused + 1
    end;
    cleaners := 28;
    for f := 1 to floors do
      for r := 1 to perfloor do
        with rooms[f, r] do
          case state of
            vacant: unused := unused + 1;
            occupied:
              begin
                earned := earned + 40 + 5 * f;
                nights := nights - 1;
                if nights = 0 then state := dirty
              end;
            dirty:
              if cleaners > 0 then
              begin state := vacant; cleaners := cleaners - 1 end
          end
  end;
  for f := 1 to floors do
    for r := 1 to perfloor do
      if rooms[f, r].earned > best then best := rooms[f, r].earned;
  writeln('empty nights ', unused, ', refused ', refused);
  writeln('best room earned ', best)
end.
