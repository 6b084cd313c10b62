//! The mistakes that beginners make in Pascal: the scanner, the parsers, the checker and then a run.

use super::lesson::{Lesson, lesson};

pub(super) const LESSONS: &[Lesson] = &[
    lesson(
        "missing-after",
        "
program demo;
var n: integer;
begin
  n := 1
  writeln(n)
end.",
        "
program demo;
var n: integer;
begin
  n := 1;
  writeln(n)
end.",
    ),
    lesson(
        "missing-before",
        "
program demo;
var n: integer;
  n := 1;
  writeln(n)
end.",
        "
program demo;
var n: integer;
begin
  n := 1;
  writeln(n)
end.",
    ),
    lesson(
        "expected",
        "
program demo;
var n: integer;
begin
  for n := 1 to 3 do
    write(n);
    writeln
  end;
  writeln('done')
end.",
        "
program demo;
var n: integer;
begin
  for n := 1 to 3 do begin
    write(n);
    writeln
  end;
  writeln('done')
end.",
    ),
    lesson(
        "wrong-token",
        "
program demo;
var n: integer;
begin
  n = 1;
  writeln(n)
end.",
        "
program demo;
var n: integer;
begin
  n := 1;
  writeln(n)
end.",
    ),
    lesson(
        "early-semicolon",
        "
program demo;
var n: integer;
begin
  n := 1;
  if n > 0 then writeln('yes');
  else writeln('no')
end.",
        "
program demo;
var n: integer;
begin
  n := 1;
  if n > 0 then writeln('yes')
  else writeln('no')
end.",
    ),
    lesson(
        "misspelt-keyword",
        "
program demo;
var n: integer;
begin
  n := 1;
  if n > 0 thne writeln(n)
end.",
        "
program demo;
var n: integer;
begin
  n := 1;
  if n > 0 then writeln(n)
end.",
    ),
    lesson(
        "reserved-word",
        "
program demo;
var n, to: integer;
begin
  n := 1;
  writeln(n)
end.",
        "
program demo;
var n, limit: integer;
begin
  n := 1;
  writeln(n)
end.",
    ),
    lesson(
        "double-quotes",
        r#"
program demo;
begin
  writeln("hello")
end."#,
        "
program demo;
begin
  writeln('hello')
end.",
    ),
    lesson(
        "curly-quotes",
        "
program demo;
begin
  writeln(‘hello’)
end.",
        "
program demo;
begin
  writeln('hello')
end.",
    ),
    lesson(
        "unclosed-string",
        "
program demo;
begin
  writeln('hello)
end.",
        "
program demo;
begin
  writeln('hello')
end.",
    ),
    lesson(
        "unclosed-comment",
        "
program demo;
begin
  { say hello
  writeln('hello')
end.",
        "
program demo;
begin
  { say hello }
  writeln('hello')
end.",
    ),
    lesson(
        "c-comment",
        "
program demo;
begin
  /* say hello */
  writeln('hello')
end.",
        "
program demo;
begin
  { say hello }
  writeln('hello')
end.",
    ),
    lesson(
        "foreign-operator",
        "
program demo;
var n: integer;
begin
  n := 1;
  if n != 0 then writeln(n)
end.",
        "
program demo;
var n: integer;
begin
  n := 1;
  if n <> 0 then writeln(n)
end.",
    ),
    lesson(
        "full-width-character",
        "
program demo;
var n: integer;
begin
  n := 1；
  writeln(n)
end.",
        "
program demo;
var n: integer;
begin
  n := 1;
  writeln(n)
end.",
    ),
    lesson(
        "stray-character",
        "
program demo;
begin
  writeln('ready')?
end.",
        "
program demo;
begin
  writeln('ready?')
end.",
    ),
    lesson(
        "undeclared-name",
        "
program demo;
begin
  total := 1;
  writeln(total)
end.",
        "
program demo;
var total: integer;
begin
  total := 1;
  writeln(total)
end.",
    ),
    lesson(
        "duplicate-name",
        "
program demo;
var n, N: integer;
begin
  n := 1;
  writeln(n)
end.",
        "
program demo;
var n, m: integer;
begin
  n := 1;
  writeln(n)
end.",
    ),
    lesson(
        "type-mismatch",
        "
program demo;
var n: integer;
begin
  n := 7 / 2;
  writeln(n)
end.",
        "
program demo;
var n: integer;
begin
  n := 7 div 2;
  writeln(n)
end.",
    ),
    lesson(
        "operand-types",
        "
program demo;
var x: real;
begin
  x := 7.5;
  writeln(x mod 2)
end.",
        "
program demo;
var x: real;
begin
  x := 7.5;
  writeln(trunc(x) mod 2)
end.",
    ),
    lesson(
        "comparisons-need-parentheses",
        "
program demo;
var n: integer;
begin
  n := 5;
  if n > 0 and n < 10 then writeln(n)
end.",
        "
program demo;
var n: integer;
begin
  n := 5;
  if (n > 0) and (n < 10) then writeln(n)
end.",
    ),
    lesson(
        "chained-comparison",
        "
program demo;
var n: integer;
begin
  n := 5;
  if 0 < n < 10 then writeln(n)
end.",
        "
program demo;
var n: integer;
begin
  n := 5;
  if (0 < n) and (n < 10) then writeln(n)
end.",
    ),
    lesson(
        "wrong-argument-count",
        "
program demo;
procedure show(a, b: integer);
begin writeln(a + b) end;
begin
  show(1)
end.",
        "
program demo;
procedure show(a, b: integer);
begin writeln(a + b) end;
begin
  show(1, 2)
end.",
    ),
    lesson(
        "not-a-variable",
        "
program demo;
var n: integer;
procedure clear(var x: integer);
begin x := 0 end;
begin
  clear(5)
end.",
        "
program demo;
var n: integer;
procedure clear(var x: integer);
begin x := 0 end;
begin
  clear(n)
end.",
    ),
    lesson(
        "var-argument-type",
        "
program demo;
var n: real;
procedure clear(var x: integer);
begin x := 0 end;
begin
  clear(n)
end.",
        "
program demo;
var n: integer;
procedure clear(var x: integer);
begin x := 0 end;
begin
  clear(n)
end.",
    ),
    lesson(
        "constant-assigned",
        "
program demo;
const n = 1;
begin
  n := n + 1;
  writeln(n)
end.",
        "
program demo;
var n: integer = 1;
begin
  n := n + 1;
  writeln(n)
end.",
    ),
    lesson(
        "not-a-constant",
        "
program demo;
var n: integer;
var a: array[1..n] of integer;
begin
  a[1] := 5;
  writeln(a[1])
end.",
        "
program demo;
const n = 10;
var a: array[1..n] of integer;
begin
  a[1] := 5;
  writeln(a[1])
end.",
    ),
    lesson(
        "array-called",
        "
program demo;
var a: array[1..3] of integer;
begin
  a[1] := 5;
  writeln(a(1))
end.",
        "
program demo;
var a: array[1..3] of integer;
begin
  a[1] := 5;
  writeln(a[1])
end.",
    ),
    lesson(
        "subscript-of-no-array",
        "
program demo;
var a: integer;
begin
  a[1] := 5
end.",
        "
program demo;
var a: array[1..3] of integer;
begin
  a[1] := 5
end.",
    ),
    lesson(
        "unknown-field",
        "
program demo;
var p: record x, y: integer end;
begin
  p.z := 1
end.",
        "
program demo;
var p: record x, y: integer end;
begin
  p.y := 1
end.",
    ),
    lesson(
        "field-of-no-record",
        "
program demo;
type point = record x: integer end;
var p: ^point;
begin
  new(p);
  p.x := 1
end.",
        "
program demo;
type point = record x: integer end;
var p: ^point;
begin
  new(p);
  p^.x := 1
end.",
    ),
    lesson(
        "misused-name",
        "
program demo;
procedure twice(n: integer);
begin writeln(2 * n) end;
begin
  writeln(twice(4))
end.",
        "
program demo;
procedure twice(n: integer);
begin writeln(2 * n) end;
begin
  twice(4)
end.",
    ),
    lesson(
        "no-result-type",
        "
program demo;
function twice(n: integer);
begin twice := 2 * n end;
begin
  writeln(twice(4))
end.",
        "
program demo;
function twice(n: integer): integer;
begin twice := 2 * n end;
begin
  writeln(twice(4))
end.",
    ),
    lesson(
        "result-never-set",
        "
program demo;
function twice(n: integer): integer;
begin n := 2 * n end;
begin
  writeln(twice(4))
end.",
        "
program demo;
function twice(n: integer): integer;
begin twice := 2 * n end;
begin
  writeln(twice(4))
end.",
    ),
    lesson(
        "counter-changed",
        "
program demo;
var i, j: integer;
begin
  for i := 1 to 3 do
    for i := 1 to 3 do writeln('*')
end.",
        "
program demo;
var i, j: integer;
begin
  for i := 1 to 3 do
    for j := 1 to 3 do writeln('*')
end.",
    ),
    lesson(
        "empty-body",
        "
program demo;
var n: integer;
begin
  for n := 1 to 3 do;
    writeln('*')
end.",
        "
program demo;
var n: integer;
begin
  for n := 1 to 3 do
    writeln('*')
end.",
    ),
    lesson(
        "never-set",
        "
program demo;
var n: integer;
begin
  writeln(n)
end.",
        "
program demo;
var n: integer;
begin
  n := 1;
  writeln(n)
end.",
    ),
    lesson(
        "read-before-set",
        "
program demo;
function sum(n: integer): integer;
var i, s: integer;
begin
  for i := 1 to n do s := s + i;
  sum := s
end;
begin
  writeln(sum(3))
end.",
        "
program demo;
function sum(n: integer): integer;
var i, s: integer;
begin
  s := 0;
  for i := 1 to n do s := s + i;
  sum := s
end;
begin
  writeln(sum(3))
end.",
    ),
    lesson(
        "numbers-run-together",
        "
program demo;
var a, b: integer;
begin
  a := 1;
  b := 2;
  writeln(a, b)
end.",
        "
program demo;
var a, b: integer;
begin
  a := 1;
  b := 2;
  writeln(a, ' ', b)
end.",
    ),
    lesson(
        "read-with-prompt",
        "
program demo;
var n: integer;
begin
  readln('How many? ', n)
end.",
        "
program demo;
var n: integer;
begin
  write('How many? ');
  readln(n)
end.",
    )
    .reading("3"),
    lesson(
        "decimals-of-no-real",
        "
program demo;
var n: integer;
begin
  n := 7;
  writeln(n:6:2)
end.",
        "
program demo;
var n: integer;
begin
  n := 7;
  writeln(n:6)
end.",
    ),
    lesson(
        "integer-too-large",
        "
program demo;
var n: integer;
begin
  n := 10000000;
  writeln(n)
end.",
        "
program demo;
var n: longint;
begin
  n := 10000000;
  writeln(n)
end.",
    ),
    lesson(
        "unknown-unit",
        "
program demo;
uses maths;
begin
  writeln(max(1, 2))
end.",
        "
program demo;
uses math;
begin
  writeln(max(1, 2))
end.",
    ),
    lesson(
        "index-out-of-range",
        "
program demo;
var a: array[1..3] of integer;
    i: integer;
begin
  i := 0;
  while i < 3 do begin
    a[i] := i;
    i := i + 1
  end
end.",
        "
program demo;
var a: array[0..2] of integer;
    i: integer;
begin
  i := 0;
  while i < 3 do begin
    a[i] := i;
    i := i + 1
  end
end.",
    ),
    lesson(
        "program-divides-by-zero",
        "
program demo;
var n: integer;
begin
  n := 0;
  writeln(12 div n)
end.",
        "
program demo;
var n: integer;
begin
  n := 0;
  if n <> 0 then writeln(12 div n)
end.",
    ),
    lesson(
        "integer-overflow-to",
        "
program demo;
var f: integer;
    i: integer;
begin
  f := 1;
  for i := 1 to 11 do f := f * i;
  writeln(f)
end.",
        "
program demo;
var f: longint;
    i: integer;
begin
  f := 1;
  for i := 1 to 11 do f := f * i;
  writeln(f)
end.",
    ),
    lesson(
        "nil-pointer",
        "
program demo;
var p: ^integer;
begin
  p := nil;
  p^ := 1
end.",
        "
program demo;
var p: ^integer;
begin
  new(p);
  p^ := 1
end.",
    ),
    lesson(
        "stack-exhausted",
        "
program demo;
procedure down(n: integer);
begin
  down(n - 1)
end;
begin
  down(3)
end.",
        "
program demo;
procedure down(n: integer);
begin
  if n > 0 then down(n - 1)
end;
begin
  down(3)
end.",
    ),
    lesson(
        "input-has-run-out",
        "
program demo;
var n: integer;
begin
  repeat
    readln(n);
    writeln(n)
  until n = 0
end.",
        "
program demo;
var n: integer;
begin
  repeat
    readln(n);
    writeln(n)
  until eof
end.",
    )
    .reading("5"),
    lesson(
        "input-not-a-number",
        "
program demo;
var age: integer;
    initial: char;
begin
  readln(age, initial)
end.",
        "
program demo;
var age: integer;
    initial: char;
begin
  readln(initial, age)
end.",
    )
    .reading("K 19"),
];
