{ A recursive function, whose calls each get an activation record as in Fig. 5.30. Try `show calls`. }
program factorials;
var
  n: integer;

function factorial(k: integer): integer;
begin
  if k <= 1 then factorial := 1
  else factorial := k * factorial(k - 1)
end;

begin
  read(n);
  writeln(n, '! = ', factorial(n))
end.
