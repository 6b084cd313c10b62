{ A calculator that parses each line by recursive descent, with one function for each rule of the grammar.

    <exp>    ::= <term>, then any number of + <term> or - <term>
    <term>   ::= <factor>, then any number of * <factor> or / <factor>
    <factor> ::= number | - <factor> | ( <exp> ) }
program calculator;
var
  line: string;
  at: integer;
  trouble: string;
  answer: real;

{ The next character that is not a blank; a semicolon at the end of the line. }
function next: char;
begin
  while (at <= length(line)) and (line[at] = ' ') do inc(at);
  if at <= length(line) then next := line[at] else next := ';'
end;

function take(c: char): boolean;
begin
  take := next = c;
  if next = c then inc(at)
end;

procedure complain(const what: string);
begin
  if trouble = '' then trouble := what
end;

function expression: real; forward;

function number: real;
var
  start, code: integer;
begin
  start := at;
  while (at <= length(line)) and (line[at] in ['0'..'9', '.']) do inc(at);
  val(copy(line, start, at - start), result, code);
  if code <> 0 then complain('a number is missing')
end;

function factor: real;
begin
  if take('-') then result := -factor()
  else if take('(') then
  begin
    result := expression;
    if not take(')') then complain('a ) is missing')
  end
  else result := number
end;

function term: real;
var
  divisor: real;
begin
  result := factor;
  while next in ['*', '/'] do
    if take('*') then result := result * factor
    else if take('/') then
    begin
      divisor := factor;
      if divisor = 0 then complain('division by zero') else result := result / divisor
    end
end;

function expression: real;
begin
  result := term;
  while next in ['+', '-'] do
    if take('+') then result := result + term
    else if take('-') then result := result - term
end;

begin
  while not eof do
  begin
    readln(line);
    at := 1;
    trouble := '';
    answer := expression;
    if next <> ';' then complain('an operator is missing');
    if trouble = '' then writeln(line, ' = ', answer:0:3) else writeln(line, ': ', trouble)
  end
end.
