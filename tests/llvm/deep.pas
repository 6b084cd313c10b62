{ Recursion nearly as deep as SIC/XE allows, left by a GOTO through a routine parameter; then recursion without end. }
program deep;
label 9;
var count: integer;

procedure down(n: integer; procedure bottom);
begin
  count := count + 1;
  if n = 0 then bottom else down(n - 1, bottom)
end;

procedure twice;
label 1;
var tries: integer;
  procedure back; begin tries := tries + 1; if tries < 3 then goto 1 else goto 9 end;
begin
  tries := 0;
1: down(25000, back)
end;

procedure forever; begin forever; count := 0 end;

begin
  twice;
9: writeln(count);
  forever
end.
