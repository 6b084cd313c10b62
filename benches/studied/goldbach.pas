program Goldbach;
{ Splits even numbers into two primes, testing each candidate by trial division. }
var seed, trial, even, small, large, worst, check: integer;
function rnd(limit: integer): integer;
begin
  seed := (seed * 101 + 1237) mod 65536;
  rnd := seed * limit div 65536
end;
function isPrime(n: integer): boolean;
var d: integer; prime: boolean;
begin
  prime := (n = 2) or ((n > 2) and odd(n));
  d := 3;
  while prime and (d * d <= n) do
  begin
    if n mod d = 0 then prime := false;
    d := d + 2
  end;
  isPrime := prime
end;
procedure split(n: integer; var p, q: integer);
begin
  p := 3;
  while not (isPrime(p) and isPrime(n - p)) do p := p + 2;
  q := n - p
end;
begin
  seed := 1; worst := 0; check := 0;
  for trial := 1 to 7000 do
  begin
    even := 6 + 250 * rnd(120);
    even := even + 2 * rnd(125);
    split(even, small, large);
    if small > worst then worst := small;
    check := (check * 5 + large) mod 10007
  end;
  writeln(worst:1, ' ', check:1)
end.
