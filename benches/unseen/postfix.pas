{ Makes up formulas in postfix form and tabulates each of them with a stack calculator. }
program postfix;
const
  modulus = 997;
  operators: string[3] = '+-*';
var
  formula: string;
  seed, n, x, answer, zeros, check: integer;

function rand(n: integer): integer;
begin
  seed := seed * 170 mod 30323;
  rand := seed mod n
end;

procedure compose(var s: string);
var
  depth, operands: integer;
begin
  s := '';
  depth := 0;
  operands := 8 + rand(16);
  while (operands > 0) or (depth > 1) do
    if (operands > 0) and ((depth < 2) or (rand(2) = 0)) then
    begin
      if rand(3) = 0 then s := s + 'x' else s := s + chr(ord('0') + rand(10));
      operands := operands - 1;
      depth := depth + 1
    end
    else
    begin
      s := s + operators[1 + rand(3)];
      depth := depth - 1
    end
end;

function evaluate(const s: string; x: integer): integer;
var
  stack: array[1..30] of integer;
  top, i, a, b: integer;

  procedure push(v: integer);
  begin
    top := top + 1;
    stack[top] := v
  end;

  function pop: integer;
  begin
    pop := stack[top];
    top := top - 1
  end;

begin
  top := 0;
  for i := 1 to length(s) do
    case s[i] of
      '0'..'9': push(ord(s[i]) - ord('0'));
      'x': push(x);
      '+': begin b := pop; a := pop; push((a + b) mod modulus) end;
      '-': begin b := pop; a := pop; push(abs(a - b)) end;
      '*': begin b := pop; a := pop; push(a * b mod modulus) end
    end;
  evaluate := pop
end;

begin
  seed := 31; zeros := 0; check := 0;
  for n := 1 to 500 do
  begin
    compose(formula);
    for x := 0 to 39 do
    begin
      answer := evaluate(formula, x);
      if answer = 0 then zeros := zeros + 1;
      check := (check * 13 + answer) mod 10007
    end
  end;
  writeln('zeros ', zeros, ', check ', check)
end.
