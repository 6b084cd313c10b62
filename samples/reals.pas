{ Reals: integrates three functions by Simpson's rule, which takes the function as a parameter. }
program integrals;

function integral(function f(x: real): real; low, high: real): real;
const
  strips = 40;
var
  i: integer;
  step, sum: real;
begin
  step := (high - low) / strips;
  sum := f(low) + f(high);
  for i := 1 to strips - 1 do
    if odd(i) then sum := sum + 4 * f(low + i * step)
    else sum := sum + 2 * f(low + i * step);
  integral := sum * step / 3
end;

function wave(x: real): real;
begin
  wave := sin(x)
end;

function bell(x: real): real;
begin
  bell := exp(-sqr(x) / 2) / sqrt(2 * pi)
end;

function slope(x: real): real;
begin
  slope := 1 / x
end;

begin
  writeln('sin x from 0 to pi:  ', integral(wave, 0, pi):9:6);
  writeln('within one sigma:    ', integral(bell, -1, 1):9:6);
  writeln('1 / x from 1 to 2:   ', integral(slope, 1, 2):9:6, ', and ln 2 is', ln(2):9:6)
end.
