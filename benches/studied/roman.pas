program roman(output);
{ Writes numbers as Roman numerals and checks that each reads back correctly. }
var
  numeral: array [1..15] of char;
  len, n, pass, letters, correct: integer;

procedure put(c: char);
begin
  len := len + 1; numeral[len] := c
end;

procedure digit(d: integer; one, five, ten: char);
var i: integer;
begin
  case d of
    0: ;
    1, 2, 3: for i := 1 to d do put(one);
    4: begin put(one); put(five) end;
    5, 6, 7, 8: begin put(five); for i := 6 to d do put(one) end;
    9: begin put(one); put(ten) end
  end
end;

function worth: integer;
var i, v, last, sum: integer;
begin
  sum := 0; last := 1000;
  for i := 1 to len do
  begin
    case numeral[i] of
      'I': v := 1;    'V': v := 5;
      'X': v := 10;   'L': v := 50;
      'C': v := 100;  'D': v := 500;
      'M': v := 1000
    end;
    sum := sum + v;
    if last < v then sum := sum - 2 * last;
    last := v
  end;
  worth := sum
end;

begin
  letters := 0; correct := 0;
  for pass := 1 to 14 do
    for n := pass to 3999 do
    begin
      len := 0;
      digit(n div 1000, 'M', '?', '?');
      digit(n div 100 mod 10, 'C', 'D', 'M');
      digit(n div 10 mod 10, 'X', 'L', 'C');
      digit(n mod 10, 'I', 'V', 'X');
      letters := letters + len;
      if worth = n then correct := correct + 1
    end;
  writeln(letters:1, ' ', correct:1)
end.
