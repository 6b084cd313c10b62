program calendar(output);
{ Steps through 2000 years by days, counting Fridays the 13th and months that end at a weekend. }
var
  day, month, year, weekday, last, fridays, weekends: integer;
begin
  day := 1; month := 1; year := 1601; weekday := 1;
  fridays := 0; weekends := 0;
  while year <= 3600 do
  begin
    case month of
      1, 3, 5, 7, 8, 10, 12: last := 31;
      4, 6, 9, 11: last := 30;
      2: if (year mod 4 = 0) and ((year mod 100 <> 0) or (year mod 400 = 0)) then
           last := 29
         else
           last := 28
    end;
    if (day = 13) and (weekday = 5) then
      fridays := fridays + 1;
    if day < last then
      day := day + 1
    else
    begin
      if weekday >= 6 then
        weekends := weekends + 1;
      day := 1;
      month := month + 1;
      if month > 12 then
      begin
        month := 1;
        year := year + 1
      end
    end;
    if weekday = 7 then weekday := 1 else weekday := weekday + 1
  end;
  writeln(fridays:1, ' ', weekends:1, ' ', weekday:1)
end.
