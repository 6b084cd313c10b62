program runlength(output);
{ Packs random text into digit-and-letter pairs, unpacks it and compares it with the original. }
const
  size = 900;
var
  plain, back: packed array [1..size] of char;
  code: packed array [1..1800] of char;
  pass, seed, i, j, k, n, run, total, errors: integer;
  c: char;
begin
  seed := 3; total := 0; errors := 0; c := 'a';
  for pass := 1 to 250 do
  begin
    for i := 1 to size do
    begin
      seed := (seed * 117 + 29) mod 32768;
      if seed < 9000 then c := chr(ord('a') + seed mod 26);
      plain[i] := c
    end;
    n := 0; run := 1;
    for i := 2 to size do
      if (plain[i] = plain[i - 1]) and (run < 9) then
        run := run + 1
      else
      begin
        code[n + 1] := chr(ord('0') + run);
        code[n + 2] := plain[i - 1];
        n := n + 2;
        run := 1
      end;
    code[n + 1] := chr(ord('0') + run);
    code[n + 2] := plain[size];
    n := n + 2;
    total := total + n;
    i := 1; k := 0;
    while i < n do
    begin
      for j := 1 to ord(code[i]) - ord('0') do
        back[k + j] := code[i + 1];
      k := k + ord(code[i]) - ord('0');
      i := i + 2
    end;
    for i := 1 to size do
      if back[i] <> plain[i] then errors := errors + 1
  end;
  writeln(total:1, ' ', errors:1)
end.
