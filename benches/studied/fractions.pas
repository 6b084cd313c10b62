program fractions(output);
{ Finds the nth fraction of the Calkin-Wilf tree from its parent, recursively. }
var n, p, q, large, maxden, check: integer;

procedure term(n: integer; var num, den: integer);
var a, b: integer;
begin
  if n = 1 then
  begin
    num := 1; den := 1
  end
  else
  begin
    term(n div 2, a, b);
    if odd(n) then
    begin
      num := a + b; den := b
    end
    else
    begin
      num := a; den := a + b
    end
  end
end;

begin
  large := 0; maxden := 0; check := 0;
  for n := 1 to 40000 do
  begin
    term(n, p, q);
    if p > 3 * q then large := large + 1;
    if q > maxden then maxden := q;
    check := (check * 19 + p) mod 100003
  end;
  writeln(large:1, ' ', maxden:1, ' ', check:1)
end.
