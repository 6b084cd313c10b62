{ The unit sicscreen: the colour screen, the text screen and the keyboard, which are all places in memory.
  XPAINT(byte, address, count) stores there, and XLOOK(address) reads. What falls outside a screen is not drawn. }

const
  pixels = $A000; side = 64;
  redrawn = $B000;
  characters = $B800; columns = 80; rows = 25;
  keyboard = $C000;
  far = 2000; { a line or a circle beyond this is not drawn, so that no sum overflows }

{ rgb. A colour is iirrggbb, and this is the brightest of its four intensities. }
function XRGB(red, green, blue: integer): integer;
begin
  XRGB := 192 + (red and 3) * 16 + (green and 3) * 4 + (blue and 3)
end;

procedure XPIXEL(x, y, colour: integer);
begin
  if (x >= 0) and (x < side) and (y >= 0) and (y < side) then XPAINT(colour, pixels + y * side + x, 1)
end;

{ getpixel }
function XCOLOR(x, y: integer): integer;
begin
  if (x >= 0) and (x < side) and (y >= 0) and (y < side) then XCOLOR := XLOOK(pixels + y * side + x)
  else XCOLOR := 0
end;

{ clearscreen }
procedure XFLOOD(colour: integer);
begin
  XPAINT(colour, pixels, side * side)
end;

procedure XRECT(x, y, width, height, colour: integer);
var row: integer;
begin
  if (width > 0) and (height > 0) and (x < side) and (y < side) then
  begin
    if x < 0 then begin width := width + x; x := 0 end;
    if y < 0 then begin height := height + y; y := 0 end;
    if width > side - x then width := side - x;
    if height > side - y then height := side - y;
    if width > 0 then
      for row := y to y + height - 1 do XPAINT(colour, pixels + row * side + x, width)
  end
end;

function XSANE(x, y: integer): boolean;
begin
  XSANE := (x >= -far) and (x <= far) and (y >= -far) and (y <= far)
end;

{ Bresenham's method: error says how far the latest pixel is from the true line. }
procedure XLINE(x, y, last_x, last_y, colour: integer);
var across, down, step_x, step_y, error, twice: integer;
begin
  if XSANE(x, y) and XSANE(last_x, last_y) then
  begin
    across := abs(last_x - x);
    down := abs(last_y - y);
    if x < last_x then step_x := 1 else step_x := -1;
    if y < last_y then step_y := 1 else step_y := -1;
    error := across - down;
    XPIXEL(x, y, colour);
    while (x <> last_x) or (y <> last_y) do
    begin
      twice := 2 * error;
      if twice >= -down then begin error := error - down; x := x + step_x end;
      if twice <= across then begin error := error + across; y := y + step_y end;
      XPIXEL(x, y, colour)
    end
  end
end;

{ fillcircle, by rows from the middle outwards. }
procedure XDISC(x, y, radius, colour: integer);
var across, down: integer;
begin
  if XSANE(x, y) and (radius <= far) then
  begin
    across := radius;
    for down := 0 to radius do
    begin
      while across * across + down * down > radius * radius + radius do across := across - 1;
      XRECT(x - across, y - down, 2 * across + 1, 1, colour);
      XRECT(x - across, y + down, 2 * across + 1, 1, colour)
    end
  end
end;

{ puttext }
procedure XLABEL(column, row: integer; const s: string);
var i: integer;
begin
  if (row >= 0) and (row < rows) and (column < columns) then
    for i := 1 to length(s) do
    begin
      if (column >= 0) and (column < columns) then XPAINT(ord(s[i]), characters + row * columns + column, 1);
      column := column + 1
    end
end;

{ cleartext }
procedure XWIPE;
begin
  XPAINT(0, characters, rows * columns)
end;

{ getkey. The keyboard only ever sets its byte, so whoever takes a key clears it. }
function XKEY: char;
var key: integer;
begin
  key := XLOOK(keyboard);
  if key <> 0 then XPAINT(0, keyboard, 1);
  XKEY := chr(key)
end;

{ waitframes }
procedure XFRAME(count: integer);
var frame: integer;
begin
  for frame := 1 to count do
  begin
    XPAINT(0, redrawn, 1);
    repeat until XLOOK(redrawn) <> 0
  end
end;

begin
end.
