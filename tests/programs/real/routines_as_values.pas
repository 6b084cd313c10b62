{ Procedural types, and pointers to variables. }
program routines_as_values;
type
  test = function(a, b: integer): boolean;
  namer = function(n: int64): string;
  action = procedure;
  cursor = ^integer;
var
  row: array[1..5] of integer = (4, 9, 1, 7, 3);
  menu: array[1..2] of action;
  choice: record name: namer end;
  i: integer;
  p: cursor;
  any: pointer;

function above(a, b: integer): boolean; begin above := a > b end;
function below(a, b: integer): boolean; begin below := a < b end;
function sign_of(n: int64): string; begin if n < 0 then result := 'minus' else result := 'plus' end;
procedure open; begin write('<') end;
procedure shut; begin writeln('>') end;

function best(better: test): cursor;
var i: integer;
begin
  result := @row[1];
  for i := 2 to 5 do if better(row[i], result^) then result := @row[i]
end;

function counter: cursor;
begin counter := @i end;

begin
  best(@above)^ := 0; p := best(@below); inc(p^, 20);
  for i := 1 to 5 do write(row[i]:3);
  p := counter; i := 1; p^ := p^ + i; any := p;
  writeln(i:3, cursor(any)^:3, any = @i:5);
  menu[1] := @open; menu[2] := @shut; choice.name := @sign_of;
  menu[1]; write(choice.name(-5000000000)); menu[2]();
  writeln(assigned(menu[1]), ' ', menu[1] = menu[2])
end.
