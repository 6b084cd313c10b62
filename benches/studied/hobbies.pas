program Hobbies(output);
{ Compares the hobbies of every two members of a club and counts what they share. }
const members = 450; last = 19;
type hobby = 0..last; pastimes = set of hobby;
var likes: array[1..members] of pastimes; common: pastimes; h: hobby;
  seed, i, j, shared, strangers, covered, friends, total: integer;
begin
  seed := 77; strangers := 0; covered := 0; friends := 0; total := 0;
  for i := 1 to members do
  begin
    likes[i] := [];
    for j := 1 to 3 + i mod 8 do
    begin
      seed := (seed * 117 + 4321) mod 65536;
      likes[i] := likes[i] + [seed div 3277]
    end
  end;
  for i := 2 to members do
    for j := 1 to i - 1 do
    begin
      common := likes[i] * likes[j];
      if common = [] then strangers := strangers + 1
      else
      begin
        if likes[j] <= likes[i] then covered := covered + 1;
        shared := 0;
        for h := 0 to last do
          if h in common then shared := shared + 1;
        if shared >= 3 then friends := friends + 1;
        total := total + shared
      end
    end;
  writeln(strangers, ' ', covered, ' ', friends, ' ', total)
end.
