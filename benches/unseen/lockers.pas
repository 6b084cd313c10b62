{ In several schools, student k opens or shuts every k-th locker; counts what is left open. }
program lockers;
const
  maxlockers = 3000;
  schools = 50;
var
  isopen: array[1..maxlockers] of boolean;
  seed, school, size, present, student, i: integer;
  opened, widest: integer;

function rand(n: integer): integer;
begin
  seed := seed * 171 mod 30269;
  rand := seed mod n
end;

procedure walk(step: integer);
var
  door: integer;
begin
  door := step;
  while door <= size do
  begin
    isopen[door] := not isopen[door];
    door := door + step
  end
end;

procedure survey;
var
  door, shut: integer;
begin
  shut := 0;
  for door := 1 to size do
    if isopen[door] then
    begin
      opened := opened + 1;
      shut := 0
    end
    else
    begin
      shut := shut + 1;
      if shut > widest then widest := shut
    end
end;

begin
  seed := 404;
  opened := 0;
  widest := 0;
  for school := 1 to schools do
  begin
    size := 1000 + rand(2000);
    present := size - rand(300);
    for i := 1 to size do
      isopen[i] := false;
    for student := 1 to present do
      walk(student);
    survey
  end;
  writeln('open lockers ', opened);
  writeln('longest shut row ', widest)
end.
