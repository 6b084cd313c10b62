{ Two units that use each other, and names that the linker could not tell apart. }
program with_units;
uses counting, reporting;
var total: counting.amount; table: integer;

procedure report_twice(n: integer);
begin report_value(n); reporting.report_value(n) end;

begin
  table := 7; total := 100000000;
  add(3); counting.add(4);
  history[101] := history[100] + table;
  report_twice(history[101]); report_total;
  writeln(total + counting.total, ' ', depth(4));
  halt(0)
end.
