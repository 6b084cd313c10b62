program factorials(output);
{ Works out large factorials digit by digit and adds up their digits. }
var k, total, last: integer;

function digitsum(n: integer): integer;
var
  digit: array [1..900] of integer;
  len, i, sum: integer;

  procedure multiply(factor: integer);
  var j, carry, product: integer;
  begin
    carry := 0;
    for j := 1 to len do
    begin
      product := digit[j] * factor + carry;
      digit[j] := product mod 10;
      carry := product div 10
    end;
    while carry > 0 do
    begin
      len := len + 1;
      digit[len] := carry mod 10;
      carry := carry div 10
    end
  end;

begin
  digit[1] := 1;
  len := 1;
  for i := 2 to n do multiply(i);
  sum := 0;
  for i := 1 to len do sum := sum + digit[i];
  digitsum := sum
end;

begin
  total := 0;
  for k := 1 to 15 do
  begin
    last := digitsum(25 * k);
    total := total + last
  end;
  writeln(last:1, ' ', total:1)
end.
