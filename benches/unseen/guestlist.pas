{ Keeps the guest lists of parties in a hash table, and checks the names given at the door. }
program guestlist;
const
  slots = 503;
  invited = 400;
  callers = 600;
  consonants: packed array[0..4] of char = 'BLMNR';
  vowels: packed array[0..2] of char = 'AIO';
type
  name = packed array[1..6] of char;
  entry = record
    who: name;
    used, arrived: boolean
  end;
var
  table: array[0..slots - 1] of entry;
  caller: name;
  seed, party, i, probes, admitted, twice, strangers: integer;

function rand(n: integer): integer;
begin
  seed := seed * 172 mod 30307;
  rand := seed mod n
end;

procedure invent(var n: name);
var
  k: integer;
begin
  for k := 1 to 6 do
    if odd(k) then n[k] := consonants[rand(5)] else n[k] := vowels[rand(3)]
end;

function hash(const n: name): integer;
var
  k, h: integer;
begin
  h := 0;
  for k := 1 to 6 do
    h := (h * 31 + ord(n[k])) mod slots;
  hash := h
end;

{ Gives the slot that holds the name, or the free one where it belongs. }
function locate(const n: name): integer;
var
  slot: integer;
begin
  slot := hash(n);
  while table[slot].used and (table[slot].who <> n) do
  begin
    slot := (slot + 1) mod slots;
    probes := probes + 1
  end;
  locate := slot
end;

begin
  seed := 1922; probes := 0; admitted := 0; twice := 0; strangers := 0;
  for party := 1 to 45 do
  begin
    for i := 0 to slots - 1 do table[i].used := false;
    for i := 1 to invited do
    begin
      invent(caller);
      with table[locate(caller)] do
      begin who := caller; used := true; arrived := false end
    end;
    for i := 1 to callers do
    begin
      invent(caller);
      with table[locate(caller)] do
        if not used then strangers := strangers + 1
        else if arrived then twice := twice + 1
        else begin arrived := true; admitted := admitted + 1 end
    end
  end;
  writeln('admitted ', admitted, ', twice ', twice, ', strangers ', strangers);
  writeln('extra probes ', probes)
end.
