{ Finds the area under random cubic curves, doubling the strips until the answer settles. }
program trapezium;
const
  curves = 100;
  tolerance = 0.0001;
var
  coefficient: array[0..3] of real;
  seed, curve, k, strips, moststrips, allstrips: integer;
  right, previous, current, total: real;

function rand(n: integer): integer;
begin
  seed := seed * 171 mod 30269;
  rand := seed mod n
end;

function height(x: real): real;
var
  y: real;
  k: integer;
begin
  y := coefficient[3];
  for k := 2 downto 0 do
    y := y * x + coefficient[k];
  height := y
end;

function area(a, b: real; strips: integer): real;
var
  width, sum: real;
  i: integer;
begin
  width := (b - a) / strips;
  sum := (height(a) + height(b)) / 2;
  for i := 1 to strips - 1 do
    sum := sum + height(a + i * width);
  area := sum * width
end;

begin
  seed := 1743;
  total := 0.0;
  moststrips := 0;
  allstrips := 0;
  for curve := 1 to curves do
  begin
    for k := 0 to 3 do
      coefficient[k] := (1 + rand(40)) / 8;
    right := 3 + rand(4);
    strips := 1;
    current := area(1.0, right, strips);
    repeat
      previous := current;
      strips := 2 * strips;
      current := area(1.0, right, strips)
    until abs(current - previous) < tolerance;
    total := total + current;
    allstrips := allstrips + strips;
    if strips > moststrips then moststrips := strips
  end;
  writeln('total area ', trunc(total));
  writeln('strips ', allstrips, ', at most ', moststrips)
end.
