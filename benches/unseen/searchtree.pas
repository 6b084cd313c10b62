{ Grows binary search trees of random keys, looks keys up in them and measures their shape. }
program searchtree;
type
  link = ^node;
  node = record
    key, count: integer;
    left, right: link
  end;
var
  root: link;
  seed, trial, i, hits, height, leaves: integer;

function draw(n: integer): integer;
begin
  seed := (seed * 75 + 74) mod 65537;
  draw := seed mod n
end;

procedure add(var t: link; k: integer);
begin
  if t = nil then
  begin
    new(t);
    t^.key := k; t^.count := 1;
    t^.left := nil; t^.right := nil
  end
  else if k < t^.key then add(t^.left, k)
  else if k > t^.key then add(t^.right, k)
  else t^.count := t^.count + 1
end;

function occurrences(t: link; k: integer): integer;
begin
  while (t <> nil) and (t^.key <> k) do
    if k < t^.key then t := t^.left else t := t^.right;
  if t = nil then occurrences := 0 else occurrences := t^.count
end;

procedure measure(t: link; depth: integer; var height, leaves: integer);
begin
  if t <> nil then
  begin
    if depth > height then height := depth;
    if (t^.left = nil) and (t^.right = nil) then leaves := leaves + 1;
    measure(t^.left, depth + 1, height, leaves);
    measure(t^.right, depth + 1, height, leaves)
  end
end;

procedure clear(var t: link);
begin
  if t <> nil then
  begin
    clear(t^.left);
    clear(t^.right);
    dispose(t);
    t := nil
  end
end;

begin
  seed := 1812;
  root := nil;
  hits := 0; height := 0; leaves := 0;
  for trial := 1 to 60 do
  begin
    for i := 1 to 600 do add(root, draw(1500));
    for i := 1 to 800 do hits := hits + occurrences(root, draw(1500));
    measure(root, 1, height, leaves);
    clear(root)
  end;
  writeln('hits ', hits);
  writeln('tallest ', height, ', leaves ', leaves)
end.
