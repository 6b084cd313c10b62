{ Drives a robot along random routes over a walled field, picking up and dropping beans. }
program Robot(output);
const side = 20; steps = 1000;
var route: array[1..steps] of 0..5;
    beans: array[1..side, 1..side] of integer;
    seed, trip, lap, i, x, y, bag, bumps, check: integer;
begin
  for x := 1 to side do
    for y := 1 to side do beans[x, y] := 2;
  seed := 7; x := 10; y := 10; bag := 0; bumps := 0; check := 0;
  for trip := 1 to 40 do
  begin
    for i := 1 to steps do
    begin
      seed := (seed * 109 + 853) mod 65536;
      route[i] := seed div 10923
    end;
    for lap := 1 to 20 do
    begin
      for i := 1 to steps do
        case route[i] of
          0: if y < side then y := y + 1 else bumps := bumps + 1;
          1: if y > 1 then y := y - 1 else bumps := bumps + 1;
          2: if x < side then x := x + 1 else bumps := bumps + 1;
          3: if x > 1 then x := x - 1 else bumps := bumps + 1;
          4: if beans[x, y] > 0 then
             begin
               beans[x, y] := beans[x, y] - 1; bag := bag + 1
             end;
          5: if bag > 0 then
             begin
               beans[x, y] := beans[x, y] + 1; bag := bag - 1
             end
        end;
      check := (check * 19 + bag + x * y) mod 100003
    end
  end;
  writeln(bumps:1, ' ', bag:1, ' ', check:1)
end.
