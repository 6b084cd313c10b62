{ Adds files to a tree of folders day by day, and adds up the space that each folder takes. }
program folders;
const
  count = 500;
  quota = 20000;
type
  link = ^folder;
  folder = record
    files, kilobytes: integer;
    child, sibling: link
  end;
var
  index: array[1..count] of link;
  seed, day, i, parent, allfiles, allspace, warnings: integer;

function rand(n: integer): integer;
begin
  seed := seed * 172 mod 30307;
  rand := seed mod n
end;

function makefolder(above: link): link;
var
  f: link;
begin
  new(f);
  f^.files := 0;
  f^.kilobytes := 0;
  f^.child := nil;
  f^.sibling := nil;
  if above <> nil then
  begin
    f^.sibling := above^.child;
    above^.child := f
  end;
  makefolder := f
end;

procedure usage(f: link; var files, space: integer);
var
  inner: link;
  innerfiles, innerspace: integer;
begin
  files := f^.files;
  space := f^.kilobytes;
  inner := f^.child;
  while inner <> nil do
  begin
    usage(inner, innerfiles, innerspace);
    files := files + innerfiles;
    space := space + innerspace;
    inner := inner^.sibling
  end;
  if space > quota then warnings := warnings + 1
end;

begin
  seed := 1983;
  warnings := 0;
  index[1] := makefolder(nil);
  for i := 2 to count do
  begin
    parent := 1 + rand(i - 1);
    index[i] := makefolder(index[parent])
  end;
  for day := 1 to 400 do
  begin
    for i := 1 to 100 do
      with index[1 + rand(count)]^ do
      begin
        files := files + 1;
        kilobytes := kilobytes + 1 + rand(90)
      end;
    usage(index[1], allfiles, allspace)
  end;
  writeln(allfiles, ' files in ', allspace, ' kB');
  writeln('quota warnings ', warnings)
end.
