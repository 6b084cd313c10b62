{ Nested blocks as in Fig. 5.31, which call each other as in Fig. 5.32. Try `show scopes` and `show calls`. }
program A;
var
  X, Y, Z: integer;

procedure D; forward;

procedure B;
var
  W, X, Y: real;

  procedure C;
  var
    V, W: integer;
  begin
    W := Z;          { C's own W, and the Z of A }
    X := X + 0.5;    { the X of B }
    Z := Z - 1;
    if Z > 0 then C else D;
    writeln('C leaves with W = ', W)
  end;

begin
  X := Z;
  if Z > 0 then C;
  writeln('B leaves with X = ', X:3:1)
end;

procedure D;
var
  X, Z: char;
begin
  X := 'd';
  Y := Y + 1;        { the Y of A: those of B and C are out of reach }
  B;
  writeln('D leaves with X = ', X)
end;

begin
  X := 7;
  Y := 0;
  Z := 2;
  B;
  writeln('A ends with X = ', X, ', Y = ', Y, ', Z = ', Z)
end.
