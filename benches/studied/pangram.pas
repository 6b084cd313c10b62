program Pangram;
{ Finds out which letters random sentences lack, and how many sentences use them all. }
type letters = set of 'a'..'z';
var
  sentence: string;
  used: letters;
  seed, trial, pangrams, missing, allVowels: integer;
  c: char;
function rnd(limit: integer): integer;
begin
  seed := (seed * 101 + 1237) mod 65536;
  rnd := seed * limit div 65536
end;
procedure compose(var s: string);
var i, k: integer;
begin
  s := '';
  for i := 1 to 60 + rnd(80) do
  begin
    k := rnd(31);
    if k < 26 then s := s + chr(ord('a') + k) else s := s + ' '
  end
end;
procedure collect(var s: string; var found: letters);
var i: integer;
begin
  found := [];
  for i := 1 to length(s) do
    if s[i] in ['a'..'z'] then found := found + [s[i]]
end;
begin
  seed := 1; pangrams := 0; missing := 0; allVowels := 0;
  for trial := 1 to 3000 do
  begin
    compose(sentence);
    collect(sentence, used);
    if ['a', 'e', 'i', 'o', 'u'] <= used then allVowels := allVowels + 1;
    if used = ['a'..'z'] then pangrams := pangrams + 1
    else
      for c := 'a' to 'z' do
        if not (c in used) then missing := missing + 1
  end;
  writeln(pangrams:1, ' ', allVowels:1, ' ', missing:1)
end.
