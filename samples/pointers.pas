{ Pointers: sorts the numbers in the input with a binary tree on the heap. }
program treesort;
type
  tree = ^node;
  node = record
    key: integer;
    left, right: tree
  end;
var
  root: tree;
  n: integer;

procedure add(var t: tree; key: integer);
begin
  if t = nil then
  begin
    new(t);
    t^.key := key;
    t^.left := nil;
    t^.right := nil
  end
  else if key < t^.key then add(t^.left, key)
  else add(t^.right, key)
end;

{ Writes the keys in order, and gives the nodes back. }
procedure empty(var t: tree);
begin
  if t <> nil then
  begin
    empty(t^.left);
    write(t^.key:4);
    empty(t^.right);
    dispose(t);
    t := nil
  end
end;

begin
  root := nil;
  while not eoln do
  begin
    read(n);
    add(root, n)
  end;
  empty(root);
  writeln
end.
