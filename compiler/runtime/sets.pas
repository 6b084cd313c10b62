{ Sets. Member m is bit m mod 8 of byte m div 8. The 33 bytes are also 11 words, so that an operation on whole sets
  takes three bytes at a time. }

type
  bytes = array[0..32] of char;
  words = array[0..10] of integer;

{ member in source }
function XSETIN(member: integer; const source: bytes): boolean;
const bit: array[0..7] of char = #1#2#4#8#16#32#64#128;
begin
  XSETIN := (member >= 0) and (member <= 255) and (ord(source[member div 8]) and ord(bit[member and 7]) <> 0)
end;

{ target := target + [member] }
procedure XSETON(var target: bytes; member: integer);
const bit: array[0..7] of char = #1#2#4#8#16#32#64#128;
var at: integer;
begin
  at := member div 8;
  if (member >= 0) and (member <= 255) then target[at] := chr(ord(target[at]) or ord(bit[member and 7]))
end;

{ target := target - [member] }
procedure XSETOF(var target: bytes; member: integer);
const others: array[0..7] of char = #254#253#251#247#239#223#191#127;
var at: integer;
begin
  at := member div 8;
  if (member >= 0) and (member <= 255) then target[at] := chr(ord(target[at]) and ord(others[member and 7]))
end;

{ target := target + [first..last] }
procedure XSETUP(var target: bytes; first, last: integer);
var member: integer;
begin
  if first < 0 then first := 0;
  if last > 255 then last := 255;
  for member := first to last do XSETON(target, member)
end;

{ union := a + b }
procedure XUNION(var union: words; const a, b: words);
var i: integer;
begin
  for i := 0 to 10 do union[i] := a[i] or b[i]
end;

{ common := a * b }
procedure XINTER(var common: words; const a, b: words);
var i: integer;
begin
  for i := 0 to 10 do common[i] := a[i] and b[i]
end;

{ rest := a - b }
procedure XMINUS(var rest: words; const a, b: words);
var i: integer;
begin
  for i := 0 to 10 do rest[i] := a[i] and not b[i]
end;

{ a = b }
function XSETEQ(const a, b: words): boolean;
var i: integer;
begin
  for i := 0 to 10 do
    if a[i] <> b[i] then exit(false);
  XSETEQ := true
end;

{ a <= b }
function XSETLE(const a, b: words): boolean;
var i: integer;
begin
  for i := 0 to 10 do
    if a[i] and b[i] <> a[i] then exit(false);
  XSETLE := true
end;

{ a >= b }
function XSETGE(const a, b: words): boolean;
begin
  XSETGE := XSETLE(b, a)
end;

begin
end.
