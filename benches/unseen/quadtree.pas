{ Splits black and white drawings into quarters until each square is of one colour. }
program quadtree;
const
  side = 64;
  drawings = 90;
var
  ink: array[0..side - 1, 0..side - 1] of boolean;
  seed, n, black, white, squares, most: integer;

function rand(n: integer): integer;
begin
  seed := seed * 172 mod 30307;
  rand := seed mod n
end;

procedure draw;
var
  box, top, left, height, width, r, c: integer;
begin
  for r := 0 to side - 1 do
    for c := 0 to side - 1 do
      ink[r, c] := false;
  for box := 1 to 10 do
  begin
    top := rand(44);
    left := rand(44);
    height := 3 + rand(18);
    width := 3 + rand(18);
    for r := top to top + height - 1 do
      for c := left to left + width - 1 do
        ink[r, c] := true
  end
end;

function plain(top, left, size: integer): boolean;
var
  r, c: integer;
begin
  for r := top to top + size - 1 do
    for c := left to left + size - 1 do
      if ink[r, c] <> ink[top, left] then exit(false);
  plain := true
end;

procedure split(top, left, size: integer; var black, white: integer);
var
  half: integer;
begin
  if plain(top, left, size) then
  begin
    if ink[top, left] then black := black + 1 else white := white + 1
  end
  else
  begin
    half := size div 2;
    split(top, left, half, black, white);
    split(top, left + half, half, black, white);
    split(top + half, left, half, black, white);
    split(top + half, left + half, half, black, white)
  end
end;

begin
  seed := 1974;
  squares := 0;
  most := 0;
  for n := 1 to drawings do
  begin
    draw;
    black := 0;
    white := 0;
    split(0, 0, side, black, white);
    squares := squares + black + white;
    if black > most then most := black
  end;
  writeln('squares ', squares);
  writeln('most black squares ', most)
end.
