{ Open arrays, for ... in, and the bytes of variables. }
program arrays_as_arguments;
type
  suit = (clubs, hearts, spades);
  cell = record small: byte; signed: smallint; wide: longint; seen: boolean; name: string[3] end;
var
  primes: array[3..7] of integer = (2, 3, 5, 7, 11);
  far: array[1..3] of longint;
  cells: array[1..2] of cell;
  n: integer;
  c: char;
  s: suit;
  word: string;

procedure show(const values: array of integer);
var value: integer;
begin
  for value in values do write(value:3);
  writeln(' (', length(values), ')')
end;

{ Each activation changes a copy of its own. }
procedure wear_down(values: array of integer; times: integer);
begin
  dec(values[times]);
  if times > 0 then wear_down(values, times - 1);
  show(values)
end;

procedure shift(var values: array of integer);
begin
  move(values[0], values[1], high(values) * sizeof(values[0]));
  values[0] := 0
end;

begin
  wear_down(primes, 2); shift(primes); show(primes); show([]); show([primes[7] * 2, 1]);
  for n in primes do
    for c in 'ab' do
      if n > 4 then write(n, c, ' ');
  for s in [spades, clubs] do write(s, ' ');
  for word in ['one', 'two'] do write(word, ' ');
  writeln;
  fillchar(far, sizeof(far), $3F); writeln(far[1], ' ', far[3]);
  fillchar(cells, sizeof(cells), 254);
  with cells[2] do writeln(small, ' ', signed, ' ', wide);
  fillchar(cells, sizeof(cells), 1);
  with cells[1] do writeln(small, ' ', signed, ' ', wide, ' ', seen, ' ', length(name));
  writeln(ord(^A), ' ', length(^M^J'x'))
end.
