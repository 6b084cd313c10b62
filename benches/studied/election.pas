program Election(output);
{ Shares out the seats of many districts among the parties by D'Hondt's highest averages. }
const parties = 12; districts = 1200;
type entry = record votes, seats, total, shutout: integer end;
var party: array[1..parties] of entry;
  seed, district, seat, p, winner, highest, average, check: integer;
begin
  seed := 99;
  for p := 1 to parties do
    with party[p] do begin total := 0; shutout := 0 end;
  for district := 1 to districts do
  begin
    for p := 1 to parties do
      with party[p] do
      begin
        seed := (seed * 117 + 4321) mod 65536;
        votes := seed div p + 100;
        seats := 0
      end;
    for seat := 1 to 45 + district mod 32 do
    begin
      highest := 0; winner := 1;
      for p := 1 to parties do
        with party[p] do
        begin
          average := votes div (seats + 1);
          if average > highest then begin highest := average; winner := p end
        end;
      with party[winner] do seats := seats + 1
    end;
    for p := 1 to parties do
      with party[p] do
        if seats = 0 then shutout := shutout + 1 else total := total + seats
  end;
  check := 0;
  for p := 1 to parties do
    with party[p] do check := (check * 29 + total + 3 * shutout) mod 99991;
  writeln(party[1].total, ' ', party[parties].shutout, ' ', check)
end.
