{ IN does not find a member above the base type of a set, though an expression may have one. }
program sets_beyond_their_type;
var s: set of 1..9; i: integer;
begin
  s := [1];
  for i := 8 to 11 do s := s + [i];
  for i := 7 to 12 do write(ord(i in s));
  i := 20;
  writeln(' ', i in s + [i], ' ', i in s + [20])
end.
