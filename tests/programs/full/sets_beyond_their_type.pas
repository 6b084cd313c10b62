{ IN does not find a member above the base type of a set, though an expression may have one.
  Such a member comes and goes alike in every operation. }
program sets_beyond_their_type;
var s: set of 1..9; i: integer;
begin
  s := [1];
  for i := 8 to 11 do s := s + [i];
  for i := 7 to 12 do write(ord(i in s));
  i := 20;
  writeln(' ', i in s + [i], ' ', i in s + [20]);
  i := 10;
  s := [i]; s := s - [i]; write(s = [], ' ');
  s := [i]; exclude(s, i); write(s = [], ' ');
  s := s + [i]; writeln(s = [i], ' ', i in s + s)
end.
