{ Variables as plain bytes. }

type
  bytes = array[0..maxint div 16] of char;

{ fillchar: so many bytes, from a pattern that is repeated. }
procedure XFILL(var target: bytes; count: integer; const pattern: bytes; size: integer);
var i: integer;
begin
  if size > count then size := count;
  for i := 0 to size - 1 do target[i] := pattern[i];
  for i := size to count - 1 do target[i] := target[i - size]
end;

{ move. If the target lies above the source it starts at the end, so that no byte is changed before it is copied. }
procedure XBMOVE(var target: bytes; const source: bytes; count: integer; is_above: boolean);
var i: integer;
begin
  if is_above then
    for i := count - 1 downto 0 do target[i] := source[i]
  else
    for i := 0 to count - 1 do target[i] := source[i]
end;

begin
end.
