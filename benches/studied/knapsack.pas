{ Solves random 0/1 knapsack problems with a table, and traces back the items taken. }
program Knapsack(output);
const items = 40; capacity = 300;
var weight, worth: array[1..items] of integer;
    best: array[0..items, 0..capacity] of integer;
    seed, problem, i, room, taken, check: integer;
procedure solve;
var i, c, gain: integer;
begin
  for c := 0 to capacity do best[0, c] := 0;
  for i := 1 to items do
    for c := 0 to capacity do
      if weight[i] > c then
        best[i, c] := best[i - 1, c]
      else
      begin
        gain := best[i - 1, c - weight[i]] + worth[i];
        if gain > best[i - 1, c] then
          best[i, c] := gain
        else
          best[i, c] := best[i - 1, c]
      end
end;
begin
  seed := 23; taken := 0; check := 0;
  for problem := 1 to 80 do
  begin
    for i := 1 to items do
    begin
      seed := (seed * 109 + 853) mod 65536;
      weight[i] := seed div 1024 + 1;
      worth[i] := seed div 4 mod 256 + 1
    end;
    solve;
    room := capacity;
    for i := items downto 1 do
      if best[i, room] <> best[i - 1, room] then
      begin
        taken := taken + 1; room := room - weight[i]
      end;
    check := (check * 43 + best[items, capacity] + room) mod 100003
  end;
  writeln(taken:1, ' ', check:1)
end.
