{ Arithmetic that the compiler can do itself. Try `show passes --pass fold`. }
program folding;
const
  hours = 24;
var
  day, weeks: integer;
begin
  read(weeks);
  day := hours * 60 * 60;
  writeln(weeks * (7 * day))
end.
