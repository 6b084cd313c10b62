program bezout(output);
{ Solves a * x + b * y = gcd(a, b) by the extended Euclidean algorithm for all pairs up to 270. }
const
  limit = 270;
var
  a, b, g, x, y, coprime, wrong, total: integer;

procedure euclid(m, n: integer; var d, p, q: integer);
begin
  if n = 0 then
  begin
    d := m;
    p := 1;
    q := 0
  end
  else
  begin
    euclid(n, m mod n, d, q, p);
    q := q - m div n * p
  end
end;

begin
  coprime := 0; wrong := 0; total := 0;
  for a := 1 to limit do
    for b := 1 to limit do
    begin
      euclid(a, b, g, x, y);
      if a * x + b * y <> g then wrong := wrong + 1;
      if g = 1 then coprime := coprime + 1;
      total := total + abs(x)
    end;
  writeln(coprime:1, ' ', wrong:1, ' ', total:1)
end.
