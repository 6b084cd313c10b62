program StackMachine(output);
{ An interpreter: CASE in a loop, with a program counter and a stack pointer as subscripts. }
const push = 0; load = 1; store = 2; add = 3; sub = 4; mul = 5; modulo = 6; less = 7; jumpz = 8; jump = 9; stop = 10;
var
  code: array[0..99] of integer;
  stack: array[1..20] of integer;
  cell: array[0..3] of integer;
  size, pass: integer;
procedure one(op: integer);
begin code[size] := op; size := size + 1 end;
procedure two(op, operand: integer);
begin one(op); one(operand) end;
procedure run;
var pc, sp, op: integer; running: boolean;
begin
  pc := 0; sp := 0; running := true;
  while running do
  begin
    op := code[pc]; pc := pc + 1;
    case op of
      push: begin sp := sp + 1; stack[sp] := code[pc]; pc := pc + 1 end;
      load: begin sp := sp + 1; stack[sp] := cell[code[pc]]; pc := pc + 1 end;
      store: begin cell[code[pc]] := stack[sp]; sp := sp - 1; pc := pc + 1 end;
      add: begin sp := sp - 1; stack[sp] := stack[sp] + stack[sp + 1] end;
      sub: begin sp := sp - 1; stack[sp] := stack[sp] - stack[sp + 1] end;
      mul: begin sp := sp - 1; stack[sp] := stack[sp] * stack[sp + 1] end;
      modulo: begin sp := sp - 1; stack[sp] := stack[sp] mod stack[sp + 1] end;
      less: begin sp := sp - 1; if stack[sp] < stack[sp + 1] then stack[sp] := 1 else stack[sp] := 0 end;
      jumpz: begin if stack[sp] = 0 then pc := code[pc] else pc := pc + 1; sp := sp - 1 end;
      jump: pc := code[pc];
      stop: running := false
    end
  end
end;
begin
  size := 0;
  two(push, 0); two(store, 0);
  two(load, 0); two(push, 3000); one(less); two(jumpz, 36);
  two(load, 1); two(push, 31); one(mul); two(load, 0); one(add); two(push, 10007); one(modulo); two(store, 1);
  two(load, 0); two(push, -1); one(sub); two(store, 0); two(jump, 4); size := 36; one(stop);
  cell[1] := 1;
  for pass := 1 to 10 do run;
  writeln(cell[1])
end.
