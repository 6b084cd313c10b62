{ Strings: counts the words of each line of the input, and tells whether it reads the same backwards. }
program palindromes;
var
  line: string;

function letters(const s: string): string;
var
  i: integer;
begin
  result := '';
  for i := 1 to length(s) do
    if upcase(s[i]) in ['A'..'Z'] then result := result + lowercase(s[i])
end;

function reversed(const s: string): string;
begin
  if s = '' then reversed := ''
  else reversed := reversed(copy(s, 2, length(s))) + s[1]
end;

function words(s: string): integer;
begin
  result := 0;
  s := s + ' ';
  while s <> '' do
  begin
    if s[1] <> ' ' then inc(result);
    delete(s, 1, pos(' ', s))
  end
end;

begin
  while not eof do
  begin
    readln(line);
    write('"', line, '" has ', words(line), ' words');
    if letters(line) = reversed(letters(line)) then write(', and is a palindrome');
    writeln
  end
end.
