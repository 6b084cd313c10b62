program reservoirs(output);
{ Follows daily rain through a chain of reservoirs, each of which spills into the next. }
const
  count = 40;
type
  reservoir = record
    level, capacity, area, demand, dry: integer
  end;
var
  lake: array [1..count] of reservoir;
  i, day, seed, rain, flow, floods, stored, worst: integer;
begin
  for i := 1 to count do
    with lake[i] do
    begin
      capacity := 300 + 15 * i;
      level := capacity div 2;
      area := 3 + i mod 5;
      demand := 30 + i mod 4 * 5;
      dry := 0
    end;
  seed := 77; floods := 0;
  for day := 1 to 14600 do
  begin
    seed := (seed * 101 + 37) mod 32768;
    rain := seed div 2048;
    flow := 0;
    for i := 1 to count do
      with lake[i] do
      begin
        level := level + flow + rain * area - demand;
        flow := 0;
        if level > capacity then
        begin
          flow := level - capacity;
          level := capacity
        end
        else if level < 0 then
        begin
          level := 0;
          dry := dry + 1
        end
      end;
    if flow > 0 then floods := floods + 1
  end;
  stored := 0; worst := 0;
  for i := 1 to count do
    with lake[i] do
    begin
      stored := stored + level;
      if dry > worst then worst := dry
    end;
  writeln(floods:1, ' ', stored:1, ' ', worst:1)
end.
