unit reporting;
interface
uses counting;
procedure report_value(n: amount);
procedure report_total;
implementation
procedure report_value(n: amount); begin writeln('value ', n) end;
procedure report_total; begin report_value(total) end;
begin
  writeln('reporting starts')
end.
