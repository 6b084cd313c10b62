{ Finds the anagrams in lists of made-up words by sorting the letters of each word. }
program anagrams;
const
  count = 80;
  lists = 220;
  letters: string[8] = 'aeilnrst';
type
  shortword = string[8];
var
  words, keys: array[1..count] of shortword;
  seed, list, i, j, partners, pairs, lonely: integer;

function rand(n: integer): integer;
begin
  seed := seed * 172 mod 30307;
  rand := seed mod n
end;

procedure invent(var w: shortword);
var
  k: integer;
begin
  w := '';
  for k := 1 to 3 + rand(4) do
    w := w + letters[1 + rand(8)]
end;

function sorted(w: shortword): shortword;
var
  i, j: integer;
  c: char;
begin
  for i := 2 to length(w) do
  begin
    c := w[i];
    j := i - 1;
    while (j >= 1) and (w[j] > c) do
    begin
      w[j + 1] := w[j];
      j := j - 1
    end;
    w[j + 1] := c
  end;
  sorted := w
end;

begin
  seed := 2718;
  pairs := 0;
  lonely := 0;
  for list := 1 to lists do
  begin
    for i := 1 to count do
    begin
      invent(words[i]);
      keys[i] := sorted(words[i])
    end;
    for i := 1 to count do
    begin
      partners := 0;
      for j := i + 1 to count do
        if (keys[i] = keys[j]) and (words[i] <> words[j]) then
          partners := partners + 1;
      pairs := pairs + partners;
      if partners = 0 then lonely := lonely + 1
    end
  end;
  writeln('anagram pairs ', pairs);
  writeln('words with no later partner ', lonely)
end.
