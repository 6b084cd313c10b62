program Spelling(output);
{ Corrects mistyped words to the dictionary word that differs in the fewest letters. }
const entries = 300; letters = 8;
type spelt = array[1..letters] of char;
var known: array[1..entries] of spelt; typed: spelt;
  seed, trial, meant, w, k, differ, fewest, guess, right, errors: integer;
begin
  seed := 61; right := 0; errors := 0;
  for w := 1 to entries do
    for k := 1 to letters do
    begin
      seed := (seed * 117 + 4321) mod 65536;
      known[w][k] := chr(ord('a') + seed div 8192)
    end;
  for trial := 1 to 450 do
  begin
    meant := trial * 7 mod entries + 1;
    for k := 1 to letters do
    begin
      seed := (seed * 117 + 4321) mod 65536;
      if seed < 24000 then typed[k] := chr(ord('a') + seed div 3000)
      else typed[k] := known[meant][k]
    end;
    fewest := letters + 1; guess := 0;
    for w := 1 to entries do
    begin
      differ := 0;
      for k := 1 to letters do
        if typed[k] <> known[w][k] then differ := differ + 1;
      if differ < fewest then begin fewest := differ; guess := w end
    end;
    if guess = meant then right := right + 1;
    errors := errors + fewest
  end;
  writeln(right, ' ', errors)
end.
