program Vigenere(output);
{ Enciphers a text again and again with a changing keyword, and counts doubled characters. }
const n = 3000; keylen = 7; rounds = 120;
type
  message = packed array[1..n] of char;
  keyword = packed array[1..keylen] of char;
var letter: message; key: keyword; seed, i, r, turn, pairs, check: integer;
procedure encipher(var s: message; key: keyword);
var i, k, shift: integer;
begin
  k := 1;
  for i := 1 to n do
    if (s[i] >= 'a') and (s[i] <= 'z') then
    begin
      shift := ord(key[k]) - ord('a');
      s[i] := chr(ord('a') + (ord(s[i]) - ord('a') + shift) mod 26);
      if k = keylen then k := 1 else k := k + 1
    end
end;
function doubles(var s: message): integer;
var i, count: integer;
begin
  count := 0;
  for i := 2 to n do
    if s[i] = s[i - 1] then count := count + 1;
  doubles := count
end;
begin
  seed := 9; key := 'lantern'; pairs := 0; check := 0;
  for i := 1 to n do
  begin
    seed := (seed * 109 + 853) mod 65536;
    r := seed div 2048;
    if r < 26 then letter[i] := chr(ord('a') + r) else letter[i] := ' '
  end;
  for turn := 1 to rounds do
  begin
    encipher(letter, key);
    pairs := pairs + doubles(letter);
    if letter[turn] <> ' ' then key[turn mod keylen + 1] := letter[turn]
  end;
  for i := 1 to n do check := (check * 31 + ord(letter[i])) mod 100003;
  writeln(pairs, ' ', check)
end.
