program Words(output);
{ Strings and sets: a scanner, and the edit distance between its words. }
type state = (between, inword, innumber);
var
  text, word, previous: string;
  vowels: set of char;
  row, above: array[0..40] of integer;
  seed, pass, i, syllables, digits, distance: integer;
  now: state; c: char;
function least(a, b: integer): integer;
begin if a < b then least := a else least := b end;
function edits(var s, t: string): integer;
var i, j, cost: integer;
begin
  for j := 0 to length(t) do above[j] := j;
  for i := 1 to length(s) do
  begin
    row[0] := i;
    for j := 1 to length(t) do
    begin
      if s[i] = t[j] then cost := 0 else cost := 1;
      row[j] := least(least(row[j - 1], above[j]) + 1, above[j - 1] + cost)
    end;
    for j := 0 to length(t) do above[j] := row[j]
  end;
  edits := above[length(t)]
end;
begin
  seed := 13; vowels := ['a', 'e', 'i', 'o', 'u']; syllables := 0; digits := 0; distance := 0; previous := '';
  for pass := 1 to 150 do
  begin
    text := '';
    for i := 1 to 240 do
    begin
      seed := (seed * 109 + 853) mod 65536;
      if (i mod 30 = 0) or (seed div 64 mod 9 = 0) then text := text + ' '
      else if seed div 64 mod 23 = 1 then text := text + chr(ord('0') + seed mod 10)
      else text := text + chr(ord('a') + seed div 16 mod 26)
    end;
    now := between;
    for i := 1 to length(text) do
    begin
      c := text[i];
      case now of
        between:
          if c in ['a'..'z'] then begin word := c; now := inword end
          else if c in ['0'..'9'] then now := innumber;
        inword:
          if c = ' ' then
          begin
            distance := distance + edits(word, previous); previous := word; now := between
          end
          else
          begin
            word := word + c;
            if c in vowels then syllables := syllables + 1
          end;
        innumber: if c = ' ' then now := between else digits := digits + 1
      end
    end
  end;
  writeln(syllables, ' ', digits, ' ', distance)
end.
