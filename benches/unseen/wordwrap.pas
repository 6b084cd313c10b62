{ Breaks a text into lines of several widths, and measures how ragged the right margin is. }
program wordwrap;
const
  size = 3000;
  stories = 4;
var
  story: packed array[1..size] of char;
  line: string[80];
  seed, n, width, lines, ragged, check: integer;

function rand(n: integer): integer;
begin
  seed := (seed * 109 + 853) mod 65536;
  rand := seed div 64 mod n
end;

procedure compose;
var
  i, left: integer;
begin
  left := 1 + rand(9);
  for i := 1 to size do
    if left = 0 then
    begin
      story[i] := ' ';
      left := 1 + rand(9)
    end
    else
    begin
      story[i] := chr(ord('a') + rand(26));
      left := left - 1
    end;
  story[size] := ' '
end;

procedure endline;
begin
  lines := lines + 1;
  ragged := ragged + sqr(width - length(line));
  check := (check * 7 + ord(line[length(line) div 2])) mod 9973;
  line := ''
end;

procedure wrap;
var
  i: integer;
  current: string[20];
begin
  line := '';
  current := '';
  for i := 1 to size do
    if story[i] <> ' ' then
      current := current + story[i]
    else if current <> '' then
    begin
      if length(line) + 1 + length(current) > width then endline;
      if line = '' then line := current else line := line + ' ' + current;
      current := ''
    end
end;

begin
  seed := 1450;
  lines := 0;
  ragged := 0;
  check := 0;
  for n := 1 to stories do
  begin
    compose;
    for width := 30 to 72 do wrap
  end;
  writeln('full lines ', lines, ', raggedness ', ragged);
  writeln('check ', check)
end.
