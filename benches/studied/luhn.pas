program Luhn(output);
{ Counts the account numbers in a range that pass Luhn's check. }
const first = 4000000; last = 4099999;
var number, rest, sum, valid, check: integer; twice: boolean;
function worth(digit: integer; doubled: boolean): integer;
begin
  if not doubled then worth := digit
  else if digit < 5 then worth := 2 * digit
  else worth := 2 * digit - 9
end;
begin
  valid := 0; check := 0;
  for number := first to last do
  begin
    rest := number; sum := 0; twice := false;
    while rest > 0 do
    begin
      sum := sum + worth(rest mod 10, twice);
      twice := not twice;
      rest := rest div 10
    end;
    if sum mod 10 = 0 then
    begin
      valid := valid + 1;
      check := (check * 31 + number) mod 99991
    end
  end;
  writeln(valid, ' ', check)
end.
