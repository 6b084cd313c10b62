{ Hides messages with the rail fence cipher, and checks that they can be read back. }
program railfence;
const
  size = 200;
  messages = 60;
type
  message = packed array[1..size] of char;
var
  plain, secret, back: message;
  rail: array[1..size] of integer;
  seed, m, rails, i, good, unmoved: integer;

function rand(n: integer): integer;
begin
  seed := (seed * 93 + 1237) mod 65536;
  rand := seed * n div 65536
end;

{ Notes on which rail each letter falls. }
procedure zigzag(rails: integer);
var
  i, level: integer;
  down: boolean;
begin
  level := 1;
  down := true;
  for i := 1 to size do
  begin
    rail[i] := level;
    if down then level := level + 1 else level := level - 1;
    if (level = 1) or (level = rails) then down := not down
  end
end;

procedure encode(const source: message; var dest: message; rails: integer);
var
  r, i, n: integer;
begin
  n := 0;
  for r := 1 to rails do
    for i := 1 to size do
      if rail[i] = r then
      begin
        n := n + 1;
        dest[n] := source[i]
      end
end;

procedure decode(const source: message; var dest: message; rails: integer);
var
  r, i, n: integer;
begin
  n := 0;
  for r := 1 to rails do
    for i := 1 to size do
      if rail[i] = r then
      begin
        n := n + 1;
        dest[i] := source[n]
      end
end;

begin
  seed := 1861; good := 0; unmoved := 0;
  for m := 1 to messages do
  begin
    for i := 1 to size do plain[i] := chr(ord('A') + rand(26));
    for rails := 2 to 8 do
    begin
      zigzag(rails);
      encode(plain, secret, rails);
      decode(secret, back, rails);
      if back = plain then good := good + 1;
      for i := 1 to size do
        if secret[i] = plain[i] then unmoved := unmoved + 1
    end
  end;
  writeln('read back ', good, ', letters unchanged ', unmoved)
end.
