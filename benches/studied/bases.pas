program Bases;
{ Writes numbers in bases from 2 to 16 and reads them back. }
var
  seed, trial, number, base, correct, letters, size: integer;
  numeral: string;
function rnd(limit: integer): integer;
begin
  seed := (seed * 101 + 1237) mod 65536;
  rnd := seed * limit div 65536
end;
procedure toBase(n, base: integer; var s: string);
var d: integer;
begin
  s := '';
  repeat
    d := n mod base;
    if d < 10 then s := chr(ord('0') + d) + s
    else s := chr(ord('A') + d - 10) + s;
    n := n div base
  until n = 0
end;
function fromBase(const s: string; base: integer): integer;
var i, n: integer;
begin
  n := 0;
  for i := 1 to length(s) do
    case s[i] of
      '0'..'9': n := n * base + ord(s[i]) - ord('0');
      'A'..'F':
        begin
          n := n * base + ord(s[i]) - ord('A') + 10;
          letters := letters + 1
        end
    end;
  fromBase := n
end;
begin
  seed := 1; correct := 0; letters := 0; size := 0;
  for trial := 1 to 25000 do
  begin
    base := rnd(15) + 2;
    number := rnd(100) * 100;
    number := number + rnd(100);
    toBase(number, base, numeral);
    size := size + length(numeral);
    if fromBase(numeral, base) = number then correct := correct + 1
  end;
  writeln(correct:1, ' ', letters:1, ' ', size:1)
end.
