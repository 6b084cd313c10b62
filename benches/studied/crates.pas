program Crates(output);
{ Packs parcels into crates, each into the crate that it fills most tightly. }
const most = 400;
var seed, size, crates, wasted: integer;
procedure ship(capacity: integer);
var room: array[1..most] of integer; used, parcel, weight, k: integer;
  function tightest(need: integer): integer;
  var i, found, least: integer;
  begin
    found := 0; least := capacity + 1;
    for i := 1 to used do
      if (room[i] >= need) and (room[i] < least) then
      begin
        least := room[i];
        found := i
      end;
    tightest := found
  end;
begin
  used := 0;
  for parcel := 1 to most do
  begin
    seed := (seed * 117 + 4321) mod 65536;
    weight := seed div 1024 + 10;
    k := tightest(weight);
    if k = 0 then
    begin
      used := used + 1;
      room[used] := capacity - weight
    end
    else room[k] := room[k] - weight
  end;
  crates := crates + used;
  for k := 1 to used do wasted := wasted + room[k]
end;
begin
  seed := 41; crates := 0; wasted := 0;
  for size := 80 to 139 do ship(size);
  writeln(crates, ' ', wasted)
end.
