//! Mistakes and their messages. What correct programs do is tested by running them.

use std::fmt::Write;

use sicpas_base::{Diagnostic, Severity};

use super::typed::{PlaceKind, StatementKind};
use super::{ArrayOrder, Options, check};
use crate::syntax;

const DECLARATIONS: &str = "program p; const limit = 10;
    type colour = (red, green); person = record name: string; age: integer end;
    var a, b: integer; x: real; c: char; s: string; ok: boolean; v: array[1..limit] of integer;
        who: person; link: ^person; hue: colour; digit: 0..9;
    function twice(n: integer): integer; begin twice := 2 * n end;
    procedure swap(var i, j: integer); var held: integer; begin held := i; i := j; j := held end;
    procedure start; begin read(a, b, x, c, s, v[1], who.age); ok := true; new(link); hue := red end;";

fn diagnose(source: &str, options: &Options) -> Vec<Diagnostic> {
    let (tree, mistakes) = syntax::parse(&syntax::Scanned::of(source), &Default::default());
    assert_eq!(mistakes, [], "{source:.200}");
    let super::Checked { is_correct, diagnostics, .. } = check(&tree, options);
    assert_eq!(!is_correct, diagnostics.iter().any(|it| it.severity == Severity::Error), "{source:.200}");
    diagnostics
}

/// Each case with its message, of which there must be exactly one.
fn messages(cases: &[&str], complete: fn(&str) -> String) -> String {
    let mut report = String::new();
    for case in cases {
        let source = complete(case);
        let diagnostics = diagnose(&source, &Options::default());
        let [Diagnostic { severity, span, message, help, .. }] = diagnostics.as_slice() else {
            panic!("{case}: {diagnostics:#?}");
        };
        writeln!(report, "{case}\n    {severity:?} at `{}`: {message}", &source[span.unwrap().range()]).unwrap();
        help.iter().for_each(|help| writeln!(report, "    help: {help}").unwrap());
    }
    report
}

fn in_main(statements: &str) -> String {
    format!("{DECLARATIONS} begin {statements} end.")
}

#[test]
fn names_that_are_missing_or_misused() {
    let report = messages(
        &[
            "a := limt; b := limt",
            "wirteln(a)",
            "printf(a)",
            "a := held",
            "age := 3",
            "who.nmae := s",
            "who.size := 3",
            "clrscr",
            "s := inttostr(a)",
            "a := nowhere + 1",
            "limit := 3",
            "twice := 3",
            "length := 3",
            "a := colour",
            "a",
            "a := swap(a, b)",
            "a := v(1)",
            "goto 10",
        ],
        in_main,
    );
    insta::assert_snapshot!(report);
}

#[test]
fn values_of_the_wrong_type() {
    let report = messages(
        &[
            "a := (a + b) / 2",
            "a := x",
            "a := x div 2",
            "c := 'ab'",
            "c := 'é'",
            "s := 'n = ' + a",
            "a := c + 1",
            "while a do",
            "if a < b and b < 10 then",
            "if c = 'y' or c = 'Y' then",
            "if x > 0 and x < 1 and ok then",
            "if 1 < a < 10 then",
            "if who = who then",
            "a[1] := 0",
            "v[1, 2] := 0",
            "link.age := 1",
            "hue := 1",
            "a := 8388608",
            "x := 1e400",
            "ok := a in ['a'..'z']",
        ],
        in_main,
    );
    insta::assert_snapshot!(report);
}

#[test]
fn statements_and_calls() {
    let report = messages(
        &[
            "a := twice(1, 2)",
            "swap(a, b + 1)",
            "swap(a, x)",
            "a := twice(a:3)",
            "s := copy(s, 1)",
            "writeln(v)",
            "writeln(a:5:2)",
            "readln(ok)",
            "readln('Name', s)",
            "for x := 1 to 10 do",
            "for a := 1 to 3 do for a := 1 to 3 do",
            "case a of 1..5: ; 7, 3: end",
            "case a of b: end",
            "case x of 1: end",
            "with a do unseen := 1",
            "break",
            "exit(1)",
        ],
        in_main,
    );
    insta::assert_snapshot!(report);
}

#[test]
fn declarations() {
    let report = messages(
        &[
            "var n: integer; N: char; begin n := 'a'; n := 1",
            "var n: intger; begin n := n + 1; writeln(n[1].x)",
            "var n: int; begin",
            "var f, g: text; begin f := g",
            "var f: file of integer; begin writeln(f, 1)",
            "var v: array of integer; begin",
            "uses graph; begin circle(1, 2, 3)",
            "procedure q(var a: array of integer); begin end; var v: array[1..2] of real; begin q(v)",
            "type t = procedure; var v: t; procedure q; procedure r; begin end; begin v := @r end; begin",
            "const big = 5000 * 5000; var v: array[1..big] of real; begin v[big] := 0",
            "const c = chr(300); begin",
            "var n: integer; v: array[1..n] of real; begin",
            "type t = 10..1; begin",
            "type t = set of integer; begin",
            "type t = string[300]; begin",
            "type t = record a: integer; A: real end; begin",
            "type t = record next: t end; begin",
            "type t = array[integer] of real; begin",
            "var a, b, c: array[1..200000] of integer; begin",
            "const v: array[1..3] of integer = (1, 2); begin",
            "procedure q; begin n := 1 end; var n: integer; begin",
            "procedure q; begin r end; procedure r; begin end; begin",
            "procedure q; forward; begin q",
            "procedure q(a: integer); forward; procedure q(a: real); begin end; begin",
            "procedure q(const a: integer); begin a := 1 end; begin",
            "procedure q(function f: real); begin end; procedure r; begin end; begin q(r)",
            "label 1; begin goto 1",
            "label 1; var i: integer; begin goto 1; for i := 1 to 2 do 1:",
        ],
        |case| format!("program p; {case} end."),
    );
    insta::assert_snapshot!(report);
}

#[test]
fn an_operation_on_sets_gives_its_target_a_value() {
    let warnings = |statement: &str| {
        let source = format!(
            "program p; type t = set of char; function f(a: t): t; var s: t; begin {statement}; f := s - a end;
            begin writeln('x' in f([])) end."
        );
        diagnose(&source, &Options::default()).len()
    };
    assert_eq!(["s := a + a", "s := a * a", "s := s + a"].map(warnings), [0, 0, 1]);
}

#[test]
fn warnings() {
    let report = messages(
        &[
            "var a, b: integer; begin a := b + b",
            "var r: record x, y: integer end; begin with r do writeln(x)",
            "function f: integer; begin end; begin",
            "function f: integer; begin if eof then f := 1 else f := -f end; begin",
            "procedure q; var sum, i: integer; begin for i := 1 to 3 do sum := sum + i; inc(sum) end; begin",
            "var d: 0..9; begin d := 10",
            "var s: set of 1..9; begin s := [2, 30]",
            "var s: set of 'a'..'f'; begin s := []; include(s, 'g')",
            "var v: array[1..3] of char; begin v[0] := 'a'",
            "begin writeln(1, 2, 3)",
            "var n: integer; begin read(n); if not n = 1 then halt",
            "var n: integer; begin read(n); if n = 1 or 2 then halt",
            "begin while eof do; halt",
            "begin if eof then; halt",
            "begin if eof then halt else; halt",
            "var i: integer; begin for i := 1 to 2 do; halt",
            "var s: string[3]; begin s := 'four'",
            "const s: string[3] = '中文'; begin",
            "type t = string[3]; procedure q(s: t); begin end; begin q('four')",
            "var n: integer; function f: integer; begin inc(n); f := 1 end; begin n += f",
            "var n: integer; procedure q; begin n := 0 end; function f: char; begin q; f := 'a' end;
                procedure r(a: integer; c: char); begin end; begin r(n, f)",
            "var s: string; function f(var t: string): string; begin t := ''; f := t end; begin write(s + f(s))",
            "var n: longint; procedure q(var k: integer); begin k := n end; begin n := 1; q(n)",
            "var v: array[1..4] of longint; begin fillchar(v, 4 * sizeof(integer), 0)",
            "type r = record case boolean of true: (w: word); false: (lo, hi: byte) end; begin",
            "type r = record case boolean of true: (s: string); false: (size: byte) end; begin",
        ],
        |case| format!("program p; {case} end."),
    );
    insta::assert_snapshot!(report);
}

#[test]
fn what_only_looks_like_a_slip_draws_no_message() {
    for source in [
        "var v: array[1..3] of real; begin writeln(high(v), length(v):2) end.",
        "var r: record x: integer end; begin with r do x := 1; writeln(r.x) end.",
        "var v: array[1..2] of record x: integer end; begin with v[1] do x := 1; writeln(v[1].x) end.",
        "function f: integer; begin f := 1; if eof then f := f + 1 end; begin end.",
        "var x: real; begin x := 10000000; x := x / 20000000 - 30000000 end.",
        "label 1; var i: integer; begin for i := 1 to 2 do begin goto 1; 1: end end.",
        "begin if eof then else halt; while eof do begin end; case eof of true: end end.",
        "var n: integer; function f(k: integer): integer; begin inc(n); f := k end;
            begin n := f(n); if (n > 0) and (f(1) > 0) then write(n, ' ', f(2)) end.",
        "var n: integer; function f(var k: integer): integer; begin f := k end; begin n := n + f(n) end.",
        "function f(n: integer): integer; begin dec(n); if n < 0 then f := 1 else f := n * f(n) end; begin end.",
        "var s: set of 1..9; begin s := []; s := [0..99] * s - [10..255]; exclude(s, 10) end.",
        "var n: longint; procedure q(var k: integer); begin k := 1 end; begin q(n); write(n) end.",
        "type r = record case boolean of true: (c: char); false: (b: byte) end; begin end.",
        "AREA := LENGTH * WIDTH; MID := (LOW + HIGH) DIV 2; PI := 3; READ(OUTPUT); WRITE(INPUT)",
    ] {
        assert_eq!(diagnose(source, &Options::default()), [], "{source}");
    }
}

#[test]
fn fragments() {
    insta::assert_snapshot!(messages(&["A[I] := A[J]", "X := A / B"], str::to_owned));
}

#[test]
fn writeln_is_refused_once_where_the_books_style_is_demanded() {
    let options = syntax::Options { dialect: Some(syntax::tree::Dialect::Book), ..Default::default() };
    let (tree, _) = syntax::parse(
        &syntax::Scanned::of("PROGRAM P VAR A : INTEGER BEGIN A := 1; WRITELN(A); WRITELN(A) END."),
        &options,
    );
    let messages: Vec<_> =
        check(&tree, &Options::default()).diagnostics.into_iter().map(|it| it.message.to_string()).collect();
    assert_eq!(messages, ["a program in the book's style has no `WRITELN`, as its WRITE ends the line"]);
}

#[test]
fn static_storage_warns_once_of_each_recursion() {
    let source = "program p; procedure b; forward; procedure leaf; begin end;
        procedure a; begin leaf; b; leaf end; procedure b; begin a; a end;
        procedure apply(procedure q); begin q end; procedure c; begin apply(c) end;
        begin a; leaf; c end.";
    assert_eq!(diagnose(source, &Options::default()), []);
    let warnings = diagnose(source, &Options { static_storage: true, ..Options::default() });
    let names: Vec<_> = warnings
        .iter()
        .map(|warning| warning.message.to_string().split('`').nth(1).unwrap().to_owned().to_owned())
        .collect();
    assert_eq!(names, ["a", "c"]);
}

#[test]
fn the_order_of_an_array_and_the_word_size_set_the_address_arithmetic() {
    let arithmetic = |options| {
        let (tree, _) = syntax::parse(
            &syntax::Scanned::of("E : ARRAY[1..5, 2..11, 0..8] OF INTEGER; E[I, J][K] := 0"),
            &Default::default(),
        );
        let program = check(&tree, &options).program;
        let StatementKind::Assign(target, _) = &program.routines[0].body[0].kind else { panic!("no assignment") };
        let PlaceKind::Element { subscripts, width, .. } = &target.kind else { panic!("no element") };
        (subscripts.iter().map(|subscript| (subscript.low, subscript.stride)).collect::<Vec<_>>(), *width)
    };
    assert_eq!(arithmetic(Options::default()), (vec![(1, 90), (2, 9), (0, 1)], 3));
    let columns = Options { array_order: ArrayOrder::Column, word_size: 4, ..Options::default() };
    assert_eq!(arithmetic(columns), (vec![(0, 50), (2, 5), (1, 1)], 4));
}

#[test]
fn types_and_texts_that_grow_without_bound_meet_a_limit() {
    let chain = |first: &str, next: fn(usize) -> String| {
        let source = format!("program p; {first} {} begin end.", (1..2000).map(next).collect::<String>());
        diagnose(&source, &Options::default())[0].message.to_string()
    };
    let deep = chain("type t0 = char;", |n| format!("t{n} = array[1..1] of t{};", n - 1));
    assert_eq!(deep, "arrays and records are nested more than 1000 deep");
    let wide = chain("type t0 = char;", |n| format!("t{n} = record a, b: t{} end;", n - 1));
    assert_eq!(wide, "this type is too large for the machine's memory of 1 MiB");
    let long = chain("const c0 = 'ab';", |n| format!("c{n} = c{0} + c{0};", n - 1));
    assert_eq!(long, "this text is longer than 4096 characters");
}
