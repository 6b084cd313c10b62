{ The Mandelbrot set, on the colour screen. Try `show screen`. }
program mandelbrot;
uses sicscreen;
const
  one = 256; { numbers are kept as so many 256ths, which is quick, and runs in SicTools too }
  patience = 24;
var
  shade: array[0..7] of integer;
  column, row, colour, inside: integer;

{ How often z can become z * z + c before it is further than 2 from 0. }
function iterations(cx, cy: integer): integer;
var x, y, xx, yy, n: integer;
begin
  x := 0; y := 0; xx := 0; yy := 0; n := 0;
  while (n < patience) and (xx + yy <= 4 * one) do
  begin
    y := 2 * x * y div one + cy;
    x := xx - yy + cx;
    xx := x * x div one;
    yy := y * y div one;
    n := n + 1
  end;
  iterations := n
end;

function colour_of(n: integer): integer;
begin
  if n = patience then colour_of := black
  else if n < 7 then colour_of := shade[n - 1]
  else if n < 11 then colour_of := shade[6]
  else colour_of := shade[7]
end;

begin
  shade[0] := rgb(0, 0, 1); shade[1] := rgb(0, 0, 2); shade[2] := blue; shade[3] := rgb(0, 1, 3);
  shade[4] := rgb(0, 2, 3); shade[5] := cyan; shade[6] := white; shade[7] := orange;
  { The lower half is the mirror of the upper. }
  for row := 0 to 31 do
    for column := 0 to 63 do
    begin
      colour := colour_of(iterations((column - 49) * 11, (2 * row - 63) * 11 div 2));
      putpixel(column, row, colour);
      putpixel(column, 63 - row, colour);
      if colour = black then inside := inside + 2
    end;
  writeln(inside, ' pixels are in the set.')
end.
