{ The units math and sysutils. }
program utilities;
uses math, sysutils;
var l: longint; q, r: integer;
begin
  l := 50000000;
  writeln(max(l, 3), ' ', min(l * l, 3), ' ', ensurerange(l, 0, 99), ' ', math.max(1.5, 2):0:1, ' ', sign(-l));
  writeln(floor(-0.5), ' ', ceil(l / 0.3), ' ', trunc(log10(1000)), ' ', trunc(log2(4096)), ' ', trunc(power(10, 9)));
  writeln(power(0.5, -3):0:2, ' ', arctan2(-1, -2):0:6, ' ', arccos(-1):0:6, ' ', sinh(0.01):0:8, ' ', roundto(2.678, -2):0:3);
  divmod(17, 5, q, r); writeln(q, ' ', r);
  writeln(floattostr(1e15), ' ', floattostr(-0.00001234), ' ', floattostr(1.25e-7), ' ', floattostr(123456.5));
  writeln(inttostr(l * l), ' ', inttohex(-l, 2), ' ', inttohex(10, 4), ' ', binstr(5, 4), ' ', booltostr(l > 0, true));
  writeln(strtointdef('7up', -1), ' ', strtoint(' 12'), ' ', trystrtoint('2147483647', l), ' ', l);
  writeln(format('[%4s|%-4d|%.3d|%n|%10.3e|%g] 100%%', ['ab', 7, -7, 1234567.891, 0.00123, 2.5]));
  writeln(stringreplace('Aa-aA', 'a', 'xy', [rfreplaceall, rfignorecase]), ' ', stringofchar('=', 3), quotedstr(trim(' '' ')))
end.
