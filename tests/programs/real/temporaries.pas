{ Files that have no names, with their buffer variables. }
program temporaries(output);
var
  tapes: array[1..2] of file of integer;
  lines: text;
  i: integer;
  x: real;

function depth(n: integer): integer;
var own: text; kept: integer;
begin
  rewrite(own); writeln(own, n:1);
  if n > 1 then depth := depth(n - 1) else depth := 0;
  reset(own); read(own, kept); write(kept:2)
end;

begin
  rewrite(tapes[1]); rewrite(tapes[2]);
  for i := 1 to 5 do begin tapes[1]^ := i * i; put(tapes[1]) end;
  reset(tapes[1]);
  while not eof(tapes[1]) do
  begin
    if odd(tapes[1]^) then write(tapes[2], tapes[1]^, -tapes[1]^);
    get(tapes[1])
  end;
  reset(tapes[2]);
  while not eof(tapes[2]) do begin read(tapes[2], i); write(i:4) end;
  writeln;
  rewrite(lines); writeln(lines, 2.5:4:1, 'ab':3); write(lines, 'c'); reset(lines);
  read(lines, x); write(x:4:1);
  while not eoln(lines) do begin write('[', lines^, ']'); get(lines) end;
  write('[', lines^, ']'); get(lines); writeln(lines^);
  i := depth(3); writeln
end.
