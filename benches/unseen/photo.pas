{ Finds the edges in noisy grey photographs and makes a histogram of their strength. }
program photo;
const
  rows = 40;
  cols = 60;
  photos = 60;
type
  picture = array[1..rows, 1..cols] of integer;
var
  original, edges: picture;
  histogram: array[0..7] of integer;
  seed, n, band: integer;

function noise(n: integer): integer;
begin
  seed := (seed * 93 + 1237) mod 65536;
  noise := seed * n div 65536
end;

{ A bright disc on a dark ground. }
procedure shoot(var p: picture);
var
  r, c, midrow, midcol: integer;
begin
  midrow := 10 + noise(20);
  midcol := 10 + noise(40);
  for r := 1 to rows do
    for c := 1 to cols do
      if sqr(r - midrow) + sqr(c - midcol) < 150 then
        p[r, c] := 160 + noise(40)
      else
        p[r, c] := 30 + noise(40)
end;

procedure outline(var p, q: picture);
var
  r, c, across, down, strength: integer;
begin
  for r := 2 to rows - 1 do
    for c := 2 to cols - 1 do
    begin
      across := p[r - 1, c + 1] + 2 * p[r, c + 1] + p[r + 1, c + 1]
        - p[r - 1, c - 1] - 2 * p[r, c - 1] - p[r + 1, c - 1];
      down := p[r + 1, c - 1] + 2 * p[r + 1, c] + p[r + 1, c + 1]
        - p[r - 1, c - 1] - 2 * p[r - 1, c] - p[r - 1, c + 1];
      strength := (abs(across) + abs(down)) div 2;
      if strength > 255 then strength := 255;
      q[r, c] := strength
    end
end;

procedure tally(var p: picture);
var
  r, c: integer;
begin
  for r := 2 to rows - 1 do
    for c := 2 to cols - 1 do
      histogram[p[r, c] div 32] := histogram[p[r, c] div 32] + 1
end;

begin
  seed := 1839;
  for band := 0 to 7 do histogram[band] := 0;
  for n := 1 to photos do
  begin
    shoot(original);
    outline(original, edges);
    tally(edges)
  end;
  for band := 0 to 7 do
    writeln('from ', band * 32, ': ', histogram[band])
end.
