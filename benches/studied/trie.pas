program Trie;
{ Stores random words in a letter tree, counts the different ones and frees the tree. }
type
  tree = ^node;
  node = record
    isWord: boolean;
    child: array['a'..'f'] of tree
  end;
var root: tree; w: string; seed, pass, k, i, words, nodes: integer;
function rnd(limit: integer): integer;
begin
  seed := (seed * 101 + 1237) mod 65536;
  rnd := seed * limit div 65536
end;
function newNode: tree;
var p: tree; c: char;
begin
  new(p);
  p^.isWord := false;
  for c := 'a' to 'f' do p^.child[c] := nil;
  newNode := p
end;
procedure add(p: tree; var s: string);
var i: integer;
begin
  for i := 1 to length(s) do
  begin
    if p^.child[s[i]] = nil then p^.child[s[i]] := newNode;
    p := p^.child[s[i]]
  end;
  p^.isWord := true
end;
procedure countAndFree(p: tree);
var c: char;
begin
  nodes := nodes + 1;
  if p^.isWord then words := words + 1;
  for c := 'a' to 'f' do
    if p^.child[c] <> nil then countAndFree(p^.child[c]);
  dispose(p)
end;
begin
  seed := 1; words := 0; nodes := 0;
  for pass := 1 to 60 do
  begin
    root := newNode;
    for k := 1 to 600 do
    begin
      w := '';
      for i := 1 to 2 + rnd(5) do w := w + chr(ord('a') + rnd(6));
      add(root, w)
    end;
    countAndFree(root)
  end;
  writeln(words:1, ' ', nodes:1)
end.
