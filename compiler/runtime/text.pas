{ Input and output of what is not a number, over the primitives that move one character. }

const
  toolong = 16;

{ eoln }
function XEOLN: boolean;
var next: integer;
begin
  next := XPEEK;
  XEOLN := (next < 0) or (next = 10) or (next = 13)
end;

{ read of a string: the rest of the line, or as much as there is room for. }
procedure XRDSTR(var target: string; room: integer);
var count: integer;
begin
  count := 0;
  while (count < room) and not XEOLN() do
  begin
    inc(count);
    if count > 255 then XFAULT(toolong, 0);
    target[count] := XGET
  end;
  target[0] := chr(count)
end;

{ write of a string }
procedure XWRSTR(const source: string; width: integer);
begin
  XWRTXT(source[1], length(source), width)
end;

{ write of a truth value }
procedure XWRBOO(value: boolean; width: integer);
begin
  if value then write('TRUE':width) else write('FALSE':width)
end;

{ write of a name from an enumeration, which Free Pascal pads on the right. }
procedure XWRNAM(const name: string; width: integer);
begin
  XWRTXT(name[1], length(name), 0);
  if width > length(name) then write(' ':width - length(name))
end;

{ str of such a name }
procedure XSTNAM(var target: string; const name: string; width: integer);
var i: integer;
begin
  target := name;
  if width > 255 then width := 255;
  for i := length(name) + 1 to width do target := target + ' '
end;

begin
end.
