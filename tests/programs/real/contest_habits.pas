program habits;
{ What contest programs take for granted. }
uses math;
var
  small: uint8; middle: uint16; n: integer; l, quotient, remainder: longint; c: cardinal; big, drawn: int64;
  table: array[1..3] of longint; s: string; odds, uppers: integer;

procedure divide(a, b: longint; out q, r: longint; constref title: string); inline;
begin
  q := a div b;
  r := a mod b;
  write(title)
end;

function out(inline: integer): integer; inline;
begin
  result := -inline
end;

begin
  divide(2000000017, 5, quotient, remainder, 'divided ');
  writeln(quotient, ' ', remainder, ' ', out(3));

  small := $AB; middle := $1234; n := -300; l := -2; big := $123456789ABCDEF;
  writeln(lo(small), ' ', hi(small), ' ', lo(middle), ' ', hi(middle), ' ', lo(n), ' ', hi(n));
  writeln(lo(l), ' ', hi(l), ' ', lo(big), ' ', hi(-big), ' ', hi($1234), ' ', hi(100), ' ', hi(70000));

  c := 4000000000;
  writeln(c * c, ' ', (c * 2654435761) and $FFFFFFFF);
  writeln(not (c and 255), ' ', (c and $FFFF) shl 20, ' ', not ($FF00 and c));

  s := 'letters'; l := 2;
  writeln(copy(s, 3, maxlongint), ' ', copy(s, 1, l), ' ', copy(s, 2, l * 1000000000), ' ', copy(s, 1, -l * 1000000000), '.');
  delete(s, 4, maxlongint);
  writeln(s);

  l := $7F7F7F7F;
  fillchar(table, sizeof(table), l);
  writeln(table[3]);

  for n := 1 to 60 do
  begin
    drawn := random(int64(1000000000000000));
    odds := odds + ord(odd(drawn));
    uppers := uppers + ord(drawn >= 500000000000000);
    if (drawn < 0) or (drawn >= 1000000000000000) then writeln('out of range');
    if not (randomrange(5, 2) in [2..4]) or (randomrange(2000000000, 2000000010) div 10 <> 200000000) then writeln('astray')
  end;
  writeln(odds in [10..50], ' ', uppers in [10..50])
end.
