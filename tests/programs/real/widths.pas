{ Integers of 32 and 64 bits: at the ends of their ranges, and across the point where a real no longer holds them. }
program widths;
const
  modulus = 1000 * 1000 * 1000 + 7;
  limits: array[1..4] of int64 = (-9223372036854775807, -68719476737, 68719476736, 9223372036854775807);
type
  large = 20000000..20000003;
var
  l, m: longint;
  c: cardinal;
  x, y: int64;
  q: qword;
  i, code: integer;
  k: large;
  tally: array[large] of char;
  s: string;

function fibonacci(n: longint): int64;
var a, b: int64; i: longint;
begin
  a := 0; b := 1; result := 0;
  for i := 1 to n do begin result := b; b := a + b; a := result end
end;

procedure halve(var n: longint);
begin n := n div 2 end;

function digits(const n: int64): integer;
begin
  if n = 0 then digits := 0 else digits := 1 + digits(n div 10)
end;

begin
  writeln(fibonacci(45), ' ', fibonacci(90), ' ', digits(fibonacci(90)));
  for i := 1 to 4 do writeln(limits[i]:21, limits[i] div 65537:17, limits[i] mod modulus:12, limits[i] > 0:6);
  writeln(1 shl 30, ' ', 1 shl 40, ' ', 3 * 1000 * 1000000);
  l := 2000000000; m := -l;
  writeln(l + l, ' ', l * m, ' ', l * l mod modulus, ' ', l * l - m * m, ' ', l * m < 5);
  c := 3000000000;
  writeln(c shl 1, ' ', not c, ' ', c shr 9, ' ', m shr 1, ' ', longint(c), ' ', cardinal(m), ' ', byte(c + 3));
  q := high(qword); x := low(int64);
  writeln(q, ' ', q div 7, ' ', q mod 10000000000, ' ', x shr 60, ' ', int64(q), ' ', odd(q), ' ', odd(x));
  i := 5000; l := i * i * 3; y := int64(1) shl 40 + l; halve(l);
  writeln(l, ' ', y, ' ', y xor 255, ' ', y / 1e9:0:3, ' ', trunc(y / 1024), ' ', round(2.5e9));
  for x := high(int64) - 1 to high(int64) do write(x, ' ');
  for x := low(int64) + 1 downto low(int64) do write(x, ' ');
  writeln;
  for l := 1 to 3 do
    for m := l * 1000000 downto l * 1000000 - 1 do
      if m mod 2 = 0 then continue else write(m * l, ' ');
  writeln(l, ' ', m);
  for k := low(k) to high(k) do tally[k] := chr(ord('w') + k mod 4);
  writeln(tally[20000000], tally[high(large)]);
  for i := 1 to 4 do
    case limits[i] of
      low(int64)..-1000000000000: write('least ');
      68719476736: write('2^36 ');
    else write('other ')
    end;
  writeln(y in [1..9], ' ', l in [1..9]);
  str(-y:16, s); val(s, x, code); write(s, ' ', x, ' ', code);
  val('12x', x, code); writeln(' ', x, ' ', code);
  read(l, q, i); writeln(l, ' ', q, ' ', i)
end.
