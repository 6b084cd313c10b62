program payroll(output);
{ Pays 250 employees weekly for twenty years, with overtime and tax above an allowance. }
const
  size = 250;
type
  employee = record
    rate, allowance, hours, paid, taxed: integer
  end;
var
  staff: array [1..size] of employee;
  i, week, gross, tax, overtime, best, revenue: integer;
begin
  for i := 1 to size do
    with staff[i] do
    begin
      rate := 12 + i * 7 mod 29;
      allowance := 400 + i mod 6 * 100;
      hours := i; paid := 0; taxed := 0
    end;
  overtime := 0;
  for week := 1 to 1040 do
    for i := 1 to size do
      with staff[i] do
      begin
        hours := 28 + (hours * 5 + week) mod 23;
        gross := hours * rate;
        if hours > 40 then
        begin
          gross := gross + (hours - 40) * rate div 2;
          overtime := overtime + 1
        end;
        if gross > allowance then tax := (gross - allowance) div 5 else tax := 0;
        paid := paid + gross - tax;
        taxed := taxed + tax
      end;
  best := 0; revenue := 0;
  for i := 1 to size do
    with staff[i] do
    begin
      if paid > best then best := paid;
      revenue := revenue + taxed div 100
    end;
  writeln(overtime:1, ' ', best:1, ' ', revenue:1)
end.
