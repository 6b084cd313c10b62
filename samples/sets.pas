{ Sets: the primes below 100 by the sieve of Eratosthenes, and the letters that two words share. }
program sets;
type
  letters = set of 'a'..'z';
var
  sieve: set of 2..99;
  n, multiple: integer;
  first, second: letters;

function letters_of(const word: string): letters;
var
  i: integer;
begin
  result := [];
  for i := 1 to length(word) do
    result := result + [word[i]]
end;

procedure show(const title: string; members: letters);
var
  c: char;
begin
  write(title:12, ' ');
  for c := 'a' to 'z' do
    if c in members then write(c);
  writeln
end;

begin
  sieve := [2..99];
  for n := 2 to 99 do
    if n in sieve then
    begin
      write(n:3);
      for multiple := 2 to 99 div n do
        sieve := sieve - [n * multiple]
    end;
  writeln;
  first := letters_of('compiler');
  second := letters_of('assembler');
  show('in either', first + second);
  show('in both', first * second);
  show('first only', first - second)
end.
