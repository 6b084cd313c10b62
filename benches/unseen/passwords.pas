{ Rates random passwords by their length, their kinds of character and their runs. }
program passwords;
type
  kind = (lower, upper, digit, symbol);
  rating = (weak, fair, good, strong);
  password = string[16];
var
  tally: array[rating] of integer;
  attempt: password;
  r: rating;
  seed, n: integer;

function rand(n: integer): integer;
begin
  seed := seed * 170 mod 30323;
  rand := seed mod n
end;

procedure invent(var p: password);
var
  i: integer;
begin
  p := '';
  for i := 1 to 5 + rand(10) do
    if rand(3) > 0 then
      p := p + chr(ord('a') + rand(26))
    else
      p := p + chr(33 + rand(94))
end;

function kindof(c: char): kind;
begin
  if c in ['a'..'z'] then kindof := lower
  else if c in ['A'..'Z'] then kindof := upper
  else if c in ['0'..'9'] then kindof := digit
  else kindof := symbol
end;

function rate(const p: password): rating;
var
  used: set of kind;
  k: kind;
  i, score: integer;
begin
  used := [];
  score := length(p);
  for i := 1 to length(p) do
    used := used + [kindof(p[i])];
  for i := 2 to length(p) do
    if (p[i] = p[i - 1]) or (p[i] = succ(p[i - 1])) then score := score - 2;
  for k := lower to symbol do
    if k in used then score := score + 3;
  if [upper, digit] <= used then score := score + 2;
  case score of
    14..18: rate := fair;
    19..23: rate := good;
    24..30: rate := strong
  else
    rate := weak
  end
end;

begin
  seed := 1961;
  for r := weak to strong do tally[r] := 0;
  for n := 1 to 25000 do
  begin
    invent(attempt);
    r := rate(attempt);
    tally[r] := tally[r] + 1
  end;
  writeln('weak ', tally[weak], ', fair ', tally[fair]);
  writeln('good ', tally[good], ', strong ', tally[strong])
end.
