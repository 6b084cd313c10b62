{ Strings that are built in their own target, with every way in which an operand can be that target. }
program strings_in_place;
type
  short = string[5];
  pair = record a: string[8]; n: integer; b: string[8] end;
var
  s, u: string; w: short; both: pair; p: ^pair;
  table: array[1..3] of short; i: integer; c: char;

function twice(x: short): short;
begin twice := x + x end;

procedure mix(var a, b: string);
var own: string;
begin
  own := 'own';
  a := 'x' + b + own; writeln(a);
  own := a + '-' + b; writeln(own);
  a := own + own + a; writeln(a);
  a := copy(b, 2, 3); writeln(a);
  a := 'q' + a; a := c + b; writeln(a)
end;

function reversed(x: string): string;
var i: integer; r: string;
begin
  r := '';
  for i := 1 to length(x) do r := x[i] + r;
  reversed := r + '.' + x
end;

begin
  c := 'c';
  s := 'ab'; s := s + twice('e') + ' ' + c; writeln(s);
  s := 'ab'; s := s + '-' + s + s[1]; writeln(s);
  s := 'ab'; s := s + 'x' + s[length(s)] + chr(48 + length(s)); writeln(s);
  s := 'ab'; s := s + 'x' + copy(s, 2, 9); writeln(s);
  table[1] := 'one'; table[2] := 'two'; w := 'a'; w := w + 'b' + table[length(w)]; writeln(w);

  s := 'hello world';
  for i := 1 to 4 do begin s := copy(s, i, 11 - 2 * i); writeln('[', s, ']') end;
  s := 'abcdefghijklmnopqrstuvwxyz';
  for i := -1 to 7 do begin w := copy(s, i, i); write('[', w, ']') end;
  w := copy(s, 3, 20); writeln(w);

  w := '';
  for c := 'a' to 'g' do begin w := c + w; write(w, ' ') end;
  c := 'y'; w := s + c + s; write(w, ' '); w := c + c + s; writeln(w);
  u := '';
  for i := 1 to 300 do u := chr(97 + i mod 26) + u;
  writeln(length(u), u[1], u[255]);

  with both do begin a := 'aa'; b := 'bb'; a := b + a; b := a + '/' + b; a := a + b + a; writeln(a, ' ', b) end;
  new(p); p^.a := 'pa';
  with p^ do begin b := a + '+' + p^.a; a := 'k' + p^.a + b; writeln(a, ' ', b) end;
  s := 'same'; mix(s, s);
  s := 'one'; u := 'two'; mix(s, u);
  writeln(reversed('stressed'));

  for i := 0 to 28 do
  begin
    s := 'abcdefghijklmnopqrstuvwxyz'; delete(s, i, 1);
    u := s; delete(u, 2, i); insert('<>', u, i); insert(u, u, 3);
    w := 'abc'; insert(s, w, i);
    writeln(s, ' ', u, ' ', w)
  end;
  writeln(pos('c', s), ' ', pos(c, 'abc'), ' ', pos(c, ''), ' ', pos(s[26], s));

  table[1] := ''; table[2] := 'a'; table[3] := 'ab';
  for i := 1 to 3 do
  begin
    u := 'ac'; u := table[i];
    writeln(u = table[1], u = table[2], u = table[3], u < table[2], u > table[2], u + 'c' = table[2] + 'c')
  end
end.
