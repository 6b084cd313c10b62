{ Looks for words in all eight directions of a square of random letters. }
program wordsearch;
const
  size = 18;
  wordlength = 4;
  wordcount = 12;
  alphabet: packed array[1..6] of char = 'AELRST';
  rowstep: array[1..8] of integer = (-1, -1, -1, 0, 0, 1, 1, 1);
  colstep: array[1..8] of integer = (-1, 0, 1, -1, 1, -1, 0, 1);
type
  entry = packed array[1..wordlength] of char;
const
  list: array[1..wordcount] of entry = ('STAR', 'TALE', 'REAL', 'EAST', 'SALT', 'TREE',
    'LAST', 'SEAL', 'RATE', 'TELL', 'AREA', 'LESS');
var
  grid: array[1..size, 1..size] of char;
  seed, puzzle, r, c, w, times, total, missing: integer;

function rand(n: integer): integer;
begin
  seed := (seed * 75 + 74) mod 65537;
  rand := seed mod n
end;

function readsat(const target: entry; r, c, direction: integer): boolean;
var
  k: integer;
  same: boolean;
begin
  same := true;
  k := 2;
  while same and (k <= wordlength) do
  begin
    r := r + rowstep[direction];
    c := c + colstep[direction];
    if (r < 1) or (r > size) or (c < 1) or (c > size) then
      same := false
    else
      same := grid[r, c] = target[k];
    k := k + 1
  end;
  readsat := same
end;

function search(const target: entry): integer;
var
  r, c, direction, found: integer;
begin
  found := 0;
  for r := 1 to size do
    for c := 1 to size do
      if grid[r, c] = target[1] then
        for direction := 1 to 8 do
          if readsat(target, r, c, direction) then found := found + 1;
  search := found
end;

begin
  seed := 1968;
  total := 0;
  missing := 0;
  for puzzle := 1 to 45 do
  begin
    for r := 1 to size do
      for c := 1 to size do
        grid[r, c] := alphabet[1 + rand(6)];
    for w := 1 to wordcount do
    begin
      times := search(list[w]);
      total := total + times;
      if times = 0 then missing := missing + 1
    end
  end;
  writeln('found ', total, ', missing ', missing)
end.
