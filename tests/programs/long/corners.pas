program corners;
{ Small things that Free Pascal does in its own way. }
type
  day = (mon, tuesday, wed);
  name = string[6];
  pair = record a, b: integer end;
  digits = set of 0..9;
const
  root = sqrt(2);
  half = round(2.5) + round(3.5);
  initial = succ('J');
  one: array[1..1] of integer = (7);
  words: array[1..2] of array[1..3] of char = ('abc', 'de');
  odds: digits = [1, 3, 5..5, 7, 9];
var
  d: day; s: string; short: name; x: real; i, calls: integer; b: byte; w: word;
  text5: array[1..5] of char; zero: array[0..4] of char; set1: digits;
  names: array[1..2] of name; p: ^pair; v: array[1..3] of pair;

function next: integer;
begin inc(calls); next := calls end;

procedure grow(var t: string);
begin t := t + '+' + t end;

function grown(var t: string): integer;
begin grow(t); grown := length(t) end;

function swapped(q: pair): pair;
begin swapped.a := q.b; swapped.b := q.a end;

procedure three(a, b, c: integer);
begin write(a:3, b:3, c:3) end;

procedure whole(t: string);
var n, code: integer;
begin val(t, n, code); write(' [', t, ']', n, '/', code) end;

procedure fraction(t: string);
var r: real; code: integer;
begin val(t, r, code); write(' [', t, ']', r:0:2, '/', code) end;

begin
  for d := low(d) to high(d) do write('[', d:5, ']');
  str(wed:5, s); write(s, '|'); str(true:6, s); writeln(s, '|', day(1), integer('A'):3, char(66), boolean(1):5);
  writeln(root:0:8, half:2, initial, one[1], words[1], words[2, 2], ord(words[2][3]):2);
  b := 5; w := 5; i := 300; writeln(not b, ' ', not w, ' ', not i, ' ', byte(i), ' ', 5:-4, 'a':-3);
  text5 := 'ab'; zero := 'ab'; s := text5; write(length(s)); s := zero;
  writeln(length(s):2, zero:4, text5 = 'ab':6, zero = 'ab':6);
  s := 'abcdefgh'; text5 := s; writeln(text5, text5 < s:6, 'abcde' = text5:6, text5 + '!');
  short := 'ab'; grow(short); write(short, ' '); names[2] := 'xy'; calls := 1;
  i := grown(names[next]); writeln(names[2], i:3, calls:2);
  s := 'x'; insert(s, s, 1); s := s + s + s; s := 'a' + s; setlength(short, 3); writeln(s, length(short):2);
  set1 := odds; include(set1, 2); exclude(set1, 9);
  for i := -1 to 10 do if i in set1 then write(i);
  i := 4; writeln(' ', i in [i - 1..i + 1], ' ', 300 in set1, ' ', set1 >= [1, i - 1], ' ', [] = set1 - set1);
  new(p); p^.a := 1; p^.b := 2; p^ := swapped(p^); writeln(p^.a, p^.b:2, assigned(p):6);
  i := 1; with v[i] do begin i := 2; a := 5 end; writeln(v[1].a, v[2].a:2);
  calls := 0; three(next, calls, next); three(calls, 7, next); calls := 0; v[next].b := next; writeln(v[1].b:3);
  x := 10000000; x := x * 100000000 / 20000000; writeln(x:0:1, 25000000 * 0.5:11:1);
  whole('0x1f'); whole('%101'); whole('&17'); whole('-$f'); whole('$'); whole('+-1'); whole('-8388608'); writeln;
  fraction('.5'); fraction('5.'); fraction('1e'); fraction('-'); fraction('1.5x'); fraction('1.e2'); writeln;
  x := -0.004; write(x:0:2, x:5:0); x := 2.675; write(x:6:2); x := 1.005; write(x:6:2); x := 0.125; writeln(x:6:2);
  x := 1 / 3; for i := 8 to 12 do write(x:i, '|');
  x := 0; write(x:10); x := -12345.678; write(x:14); x := 9.9999; writeln(x:10);
  x := 0.1; write(x:0:14, ' '); x := 1e30; write(x:0:1, ' '); x := 1e300; write(x:12:2); x := 1e-300; writeln(x:11);
  x := 1; for i := 1 to 17 do x := x * i;
  write(x:0:0, ' '); x := 1; for i := 1 to 50 do x := x * 2;
  write(x:0:0, ' '); x := 123456789.12; writeln(x:0:2);
  for i := -5 to 5 do write(round(i / 2):3);
  writeln(int(-12345678.9):12:1, frac(-2.25):6:2);
  for i := 1 to 2000 do if sqrt(i * i) <> i then write('inexact root of ', i);
  for i := -3 to 3 do
  begin
    x := i * 37.3;
    writeln(sin(x):12:7, cos(x):12:7, arctan(x / 50):12:8, exp(x / 40):12:7, ln(abs(x) + 0.01):12:8)
  end;
  x := 700; x := exp(x); write(x:15); x := exp(-700); write(x:15); x := 1e-200; write(ln(x):12:6); x := sqrt(x);
  writeln(x:15, abs(cos(pi / 2)):6:2, abs(sin(pi)):6:2)
end.
