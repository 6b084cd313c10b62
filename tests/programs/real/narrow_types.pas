{ Where the type of a whole number shows: complements, halves, shifts, and text that does not fit. }
program narrow_types;
uses sysutils;
const big = 1000000007;
var a, b: byte; w: word; n: longint; c: cardinal; wide: int64; code: integer; x: real;
begin
  a := 5; b := 3; w := $1234;
  writeln(not (a or b), ' ', not (a and not b), ' ', not (a or w), ' ', not (a and 15), ' ', not (a and 200));
  writeln(hi(w and $FF00), ' ', hi(a or 200), ' ', lo(a or 200));
  wide := $123456789A; c := 5;
  writeln(wide and not $FFFFFFFF, ' ', wide and not $80000000, ' ', c and not $80000000, ' ', big shr 32);
  n := 1023; c := not cardinal(0); writeln(n and not ($80 or $C0), ' ', c);
  w := 65534; n := 16; c := w shl n; writeln(c);
  val('-1', w, code); writeln(w, ' ', code);
  writeln(comparetext('a_b', 'aab'), ' ', strtofloatdef('1.5 ', 9):0:1, ' ', trystrtofloat(' 2 ', x));
  n := -5; writeln(format('%.2f %u', [-0.004, n]))
end.
