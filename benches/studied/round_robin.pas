program RoundRobin(output);
{ Shares a processor among jobs in turn, each for its own time slice, until all are done. }
const n = 100; batches = 60;
type job = record need, left, slice, turns, finish: integer end;
var jobs: array[1..n] of job; seed, i, batch, clock, check: integer;
procedure schedule;
var i, waiting: integer;
begin
  clock := 0; waiting := n;
  while waiting > 0 do
    for i := 1 to n do
      with jobs[i] do
        if left > 0 then
        begin
          turns := turns + 1;
          if left > slice then
          begin
            clock := clock + slice; left := left - slice
          end
          else
          begin
            clock := clock + left; left := 0;
            finish := clock; waiting := waiting - 1
          end
        end
end;
begin
  seed := 3; check := 0;
  for batch := 1 to batches do
  begin
    for i := 1 to n do
      with jobs[i] do
      begin
        seed := (seed * 109 + 853) mod 65536;
        need := 200 + seed div 128; left := need;
        slice := 4 + seed mod 5; turns := 0
      end;
    schedule;
    for i := 1 to n do
      with jobs[i] do check := (check * 7 + finish - need + turns) mod 100003
  end;
  writeln(clock, ' ', check)
end.
