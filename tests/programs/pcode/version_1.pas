{ The source of version_1.pcode, which was saved once and is never made again. It ends with a subscript out of range. }
program stored;
label 9;
type link = ^node; node = record key: integer; mark: char; weight: real; next: link end;
const primes: array[1..5] of integer = (2, 3, 5, 7, 11);
var n, i: integer; x: real; c: char; p: link; copy: node; s: string[10];

procedure each(function f(k: integer): integer; procedure done);
var k: integer; half: real; letter: char;
begin
  for k := n downto 4 do begin half := f(k) / 2; letter := chr(64 + k); write(letter, half:5:1, ' ') end;
  done
end;

function twist(k: integer): integer;
begin twist := abs(-sqr(k)) mod 7 + (k shl 2 or 1) - (k xor 5) * (k and 6) div 3 + k shr 1 end;

procedure leave;
begin writeln; goto 9 end;

begin
  readln(n);
  each(twist, leave);
  writeln('skipped');
9:
  new(p); p^.key := n; p^.mark := 'm'; p^.weight := 2.5; copy := p^;
  x := p^.weight * copy.key; c := p^.mark; s := 'p' + c;
  dispose(p);
  case trunc(x) of 1..9: write('few') else write('many') end;
  writeln(' ', s, ' ', (n <> 1) and not (n < 2) or (n = 3), ' ', n in [5..7], ' ', (n <= 6) = (n >= 7), ' ', x > 1);
  for i := 1 to n do writeln(primes[i])
end.
