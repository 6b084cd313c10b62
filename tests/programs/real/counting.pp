unit counting;
interface
type amount = longint;
var total: amount; history: array[100..103] of integer;
procedure add(n: integer);
function depth(n: integer): integer;
implementation
uses reporting;
var table: integer;
procedure add(n: integer);
begin inc(table); history[99 + table] := n; total := total + n; report_value(table) end;
function depth(n: integer): integer;
  function below: integer; begin below := depth(n - 1) end;
begin if n = 0 then depth := 0 else depth := below + n end;
initialization
  total := 1000
finalization
  writeln('added ', table, ' times'); flush(output)
end.
