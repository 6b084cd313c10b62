program Tree(output);
{ Records and pointers, and recursion with VAR parameters. }
type link = ^node; node = record key, count: integer; left, right: link end;
var root: link; seed, i, found, check: integer;
procedure insert(var p: link; key: integer);
begin
  if p = nil then
  begin
    new(p); p^.key := key; p^.count := 1; p^.left := nil; p^.right := nil
  end
  else if key < p^.key then insert(p^.left, key)
  else if key > p^.key then insert(p^.right, key)
  else p^.count := p^.count + 1
end;
function has(p: link; key: integer): boolean;
begin
  while (p <> nil) and (p^.key <> key) do
    if key < p^.key then p := p^.left else p := p^.right;
  has := p <> nil
end;
procedure total(p: link; var sum: integer);
begin
  if p <> nil then
  begin
    total(p^.left, sum);
    sum := (sum * 3 + p^.key + p^.count) mod 100003;
    total(p^.right, sum)
  end
end;
procedure fell(p: link);
begin
  if p <> nil then begin fell(p^.left); fell(p^.right); dispose(p) end
end;
begin
  root := nil; seed := 9; found := 0; check := 0;
  for i := 1 to 12000 do begin seed := (seed * 109 + 853) mod 65536; insert(root, seed div 8) end;
  for i := 1 to 30000 do if has(root, i div 3) then found := found + 1;
  for i := 1 to 20 do total(root, check);
  fell(root);
  writeln(found, ' ', check)
end.
