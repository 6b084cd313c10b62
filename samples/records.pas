{ Records with variants: the areas of some shapes, largest first. Try `show layout`. }
program shapes;
type
  form = (circle, rectangle);
  shape = record
    name: string[10];
    case kind: form of
      circle: (radius: real);
      rectangle: (width, height: real)
  end;
const
  count = 4;
var
  drawing: array[1..count] of shape = (
    (name: 'coin'; kind: circle; radius: 1.2),
    (name: 'postcard'; kind: rectangle; width: 14.8; height: 10.5),
    (name: 'plate'; kind: circle; radius: 13),
    (name: 'stamp'; kind: rectangle; width: 2.1; height: 2.4));
  held: shape;
  i, j: integer;

function area(const s: shape): real;
begin
  with s do
    case kind of
      circle: area := pi * sqr(radius);
      rectangle: area := width * height
    end
end;

begin
  for i := 2 to count do
  begin
    held := drawing[i];
    j := i;
    while (j > 1) and (area(drawing[j - 1]) < area(held)) do
    begin
      drawing[j] := drawing[j - 1];
      dec(j)
    end;
    drawing[j] := held
  end;
  for i := 1 to count do
    writeln(drawing[i].name:10, area(drawing[i]):8:2, ' ', drawing[i].kind)
end.
