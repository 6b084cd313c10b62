program Scheduler(output);
{ Runs batches of jobs, always the one with the shortest remaining time, and adds up the waits. }
const jobs = 50;
type task = record arrival, left, waited: integer end;
var job: array[1..jobs] of task;
  seed, batch, i, clock, pick, least, finished, total, longest: integer;
begin
  seed := 5; total := 0; longest := 0;
  for batch := 1 to 45 do
  begin
    for i := 1 to jobs do
      with job[i] do
      begin
        seed := (seed * 117 + 4321) mod 65536;
        arrival := seed div 256;
        seed := (seed * 117 + 4321) mod 65536;
        left := seed div 4096 + 1;
        waited := 0
      end;
    clock := 0; finished := 0;
    repeat
      pick := 0; least := 1000;
      for i := 1 to jobs do
        with job[i] do
          if (left > 0) and (arrival <= clock) then
          begin
            waited := waited + 1;
            if left < least then begin least := left; pick := i end
          end;
      if pick > 0 then
        with job[pick] do
        begin
          left := left - 1;
          waited := waited - 1;
          if left = 0 then
          begin
            finished := finished + 1;
            total := total + waited;
            if waited > longest then longest := waited
          end
        end;
      clock := clock + 1
    until finished = jobs
  end;
  writeln(total, ' ', longest)
end.
