//! Each mistake gets one error that explains it, and the checker adds none.

use std::fmt::Write;

use pretty_assertions::assert_eq;
use sicpas_compiler::driver;
use sicpas_compiler::syntax::Scanned;

use super::errors;

const HEADING: &str = "program p;\nvar x, i: integer; a: array[1..5] of integer;\n";

/// The errors of every phase.
fn analyse(source: &str) -> Vec<String> {
    errors(source, &driver::analyse(&Scanned::of(source), &driver::Options::default()).1)
}

/// Each mistake, above its only error.
fn report(mistakes: &[&str], program: impl Fn(&str) -> String) -> String {
    let mut report = String::new();
    for mistake in mistakes {
        let source = program(mistake);
        let (_, diagnostics) = driver::analyse(&Scanned::of(&source), &driver::Options::default());
        let found = errors(&source, &diagnostics);
        assert_eq!(found.len(), 1, "{mistake}: {found:#?}");
        let help = diagnostics.iter().find_map(|it| it.help.as_ref().map(ToString::to_string)).unwrap_or("-".into());
        writeln!(report, "{mistake}\n    {}\n    {help}\n", found[0]).unwrap();
    }
    report
}

#[test]
fn mistakes_in_statements() {
    let mistakes = [
        "x = x + 1;",
        "x : i;",
        "x := 2\n  i := 3;",
        "if x := 1 then i := 2;",
        "if x > 1 then i := 2;\n  else i := 3;",
        "if x > 1 then i := 2; x := 3; else i := 3;",
        "if x > 1 i := 2;",
        "whiel (x < 3) do x := x + 1;",
        "for i := 5 down to 1 do x := i;",
        "for i := 1 to 9 step 2 do x := i;",
        "x := (1 + 2;",
        "x := 2x;",
        "x := 5 +;",
        "x++;",
        "writeln(Hello world);",
        "writeln 'hi';",
        "writeln(\"hi\");",
        "writeln('it's');",
        "writeln（x）；",
        "if x != 1 then x := 2;",
        "{ a comment\n  of two lines\n  x := 2;",
        "var y: integer;\n  y := 2;",
        "while x < 3 do\n  begin\n    x := x + 1;\n  i := 2;",
        "while x < 3 do\n    x := x + 1;\n    i := 2\n  end;",
        "case x of 1: i := 2; x := 3; 2: i := 4 end;",
        "try x := 2 except end;",
        "x := x ** 2;",
    ];
    let report = report(&mistakes, |it| format!("{HEADING}begin\n  x := 1;\n  {it}\n  writeln(x)\nend."));
    insta::assert_snapshot!(report);
}

#[test]
fn mistakes_in_declarations() {
    let mistakes = [
        "var y integer;",
        "const n := 3;",
        "var set: integer;\nprocedure q; begin set := 1; x := set end;",
        "var größe: integer;\nprocedure q; begin größe := 1 end;",
        "var v: array(1..3) of integer;",
        "var v: array[3] of integer;",
        "type t = 1..2;\n  y: t;",
        "procedure q(m: integer, n: integer); begin end;",
        "procedure q(integer m); begin end;",
        "procedur q; begin end;",
        "procedure q; begin end.",
        "uses crt;",
        "var f: file;",
        "type c = class\n  n: integer;\n  procedure m;\nend;",
        "procedure q(n: integer = 3); begin end;",
    ];
    let report = report(&mistakes, |it| format!("{HEADING}{it}\nbegin\n  x := 1\nend."));
    insta::assert_snapshot!(report);
}

#[test]
fn mistakes_of_three_phases_are_found_together() {
    let source = format!("{HEADING}begin\n  x := 1 % 2;\n  if x > 0 i := 1;\n  a[1] := totl\nend.");
    let wanted =
        ["4: `%` is not an operator of Pascal", "5: expected `then` after `0`, found `i`", "6: `totl` is not declared"];
    assert_eq!(analyse(&source), wanted);
}

#[test]
fn a_text_that_stops_short_says_so() {
    assert_eq!(analyse("{ }"), ["1: expected a program, found nothing but blanks and comments"]);
    assert_eq!(analyse("X := A +"), ["1: expected an expression, found the end of the text"]);
    assert_eq!(analyse("program p;\nbegin\nend"), ["3: expected `.` after `end`, found the end of the file"]);
}

#[test]
fn writeln_shows_that_the_heading_lost_its_semicolon() {
    assert_eq!(analyse("program p\nbegin\n  writeln\nend."), ["1: expected `;` after `p`, found `begin`"]);
}

#[test]
fn a_repair_does_not_make_up_for_a_later_mistake() {
    let source = format!("{HEADING}begin\n  for i := 1 to 5\n    begin\n      x := i;\n  writeln(x)\nend.");
    assert_eq!(analyse(&source), ["4: expected `do` after `5`, found `begin`", "8: expected another `end`, found `.`"]);
}

#[test]
fn mistakes_side_by_side_are_both_named() {
    let source = "PROGRAM P\nVAR A, B\nBEGIN\n READ(A)\n B = A + 1\nEND.";
    assert_eq!(analyse(source), ["4: expected `;` after `)`, found `B`", "5: expected `:=`, found `=`"]);
}

#[test]
fn limits_are_named() {
    let brackets = |depth| format!("x := {}1{}", "(".repeat(depth), ")".repeat(depth));
    assert_eq!(analyse(&brackets(1000)), [""; 0]);
    assert_eq!(analyse(&brackets(1001)), ["1: the nesting here is deeper than the limit of 1000 levels"]);
    let chain = format!("x := 1{}", " + 1".repeat(20_000));
    assert_eq!(analyse(&chain), ["1: this chain of operators is longer than the limit of 20000"]);
    assert_eq!(analyse(&" ".repeat(9 << 20)), ["1: the source is larger than the limit of 8 MiB"]);
}
