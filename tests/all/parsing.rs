//! The views of scanning and parsing, and one-pass code.

use pretty_assertions::assert_eq;

use crate::support::{Folder, files, sicpas};

/// The cells of one column of a view's main table, without the empty ones.
fn column(arguments: &str, name: &str) -> Vec<String> {
    let json: serde_json::Value = serde_json::from_str(&sicpas(&format!("show {arguments} -f json")).ok()).unwrap();
    let cells =
        json["tables"][0]["rows"].as_array().unwrap().iter().map(|row| &row[name]).filter(|cell| !cell.is_null());
    let texts = cells.map(|cell| cell.as_str().map_or_else(|| cell.to_string(), str::to_owned));
    texts.filter(|text| !text.is_empty()).collect()
}

#[test]
fn tokens_have_the_codes_of_fig_5_5() {
    let text = "PROGRAM VAR BEGIN END END. INTEGER FOR READ WRITE TO DO ; : , := + - * DIV ( ) A 1 1.5 ?";
    let wanted: Vec<_> = (1..=24).chain([-1]).map(|code| code.to_string()).collect();
    assert_eq!(column(&format!("tokens -e '{text}'"), "code"), wanted);
    assert_eq!(column("tokens -e 'sum := SUM + 010'", "specifier"), ["^sum", "^sum", "#10"]);
}

#[test]
fn the_matrix_of_fig_5_11_needs_no_input() {
    assert_eq!(column("precedence", "left").len(), 22);
    assert_eq!(column("precedence", "DO"), ["=", ">", ">", ">", ">", ">", ">", ">", ">"]);
    assert!(column("precedence -e 'a mod b'", "left").contains(&"MOD".into()));
}

#[test]
fn handles_are_those_of_fig_5_13() {
    let handles = column("precedence-trace -e 'VARIANCE := SUMSQ DIV 100 - MEAN * MEAN'", "handle");
    assert_eq!(handles, ["SUMSQ", "100", "N1 DIV N2", "MEAN", "MEAN", "N4 * N5", "N3 - N6", "VARIANCE := N7"]);
}

#[test]
fn the_start_symbol_is_guessed_or_given() {
    let root = |arguments| column(&format!("derivation {arguments}"), "form").remove(0);
    assert_eq!(root("-e ALPHA"), "<exp>");
    assert_eq!(root("-e ALPHA --start id-list"), "<id-list>");
    assert_eq!(root("-e 'READ(A); B := A;'"), "<stmt-list>");
    assert_eq!(root("-e 'while a do b'"), "<stmt>");
    assert_eq!(root("-e 'a mod b' --start term"), "<term>");
    assert_eq!(root("-e 'I := 1 TO 9' --start index-exp --parser descent"), "<index-exp>");
    assert_eq!(root("-e 'VAR A, B : INTEGER;'"), "<dec>");
    assert!(sicpas("show routines --strict -e 'IF A < B THEN C := 1'").failed(1).contains("this is no <stmt-list>"));
    assert!(sicpas("show -e ALPHA").failed(2).contains("no view"));
    assert!(sicpas("show derivation -e A --start idlist").failed(2).contains("did you mean `id-list`?"));
}

#[test]
fn the_title_says_which_grammar() {
    let title = |text| sicpas(&format!("show shift-reduce -e '{text}'")).ok().lines().next().unwrap().to_owned();
    assert_eq!(title("A := B DIV 2"), "Shift-reduce parse, by the grammar of Fig. 5.2");
    assert_eq!(title("A := B MOD 2"), "Shift-reduce parse, by the full grammar");
}

#[test]
fn a_trace_runs_up_to_the_error() {
    for view in ["precedence-trace", "shift-reduce", "descent", "pratt"] {
        let run = sicpas(&format!("show {view} -e 'A := (B + 1'"));
        assert!(run.stdout.contains("A := ( B + 1 $") && run.stdout.contains("error: "), "{}", run.stdout);
        assert!(run.failed(1).contains("expected `)` after `1`"));
    }
}

#[test]
fn full_pascal_is_traced_by_the_compilers_two_parsers() {
    let actions = column("shift-reduce -e 'if -a then'", "action").join("; ");
    let expression = "hand over to the operator-precedence parser; shift; shift; reduce a to N1; reduce - N1 to N2";
    assert!(actions.contains(&format!("shift; {expression}; hand back <expression>; shift")), "{actions}");
    assert_eq!(column("precedence-trace -e 'x := 1; if a mod 2 then'", "handle"), ["a", "2", "N1 mod N2"]);
    assert!(sicpas("show precedence-trace -e 'repeat until ('").failed(1).contains("error[syntax]"));
    assert!(sicpas("show precedence-trace -e writeln()").ok().contains("no expression"));
}

#[test]
fn no_view_accepts_what_the_compiler_refuses() {
    for text in ["program t; var x, y: integer; begin x : y end.", "A := ?", "I := 1 TO 9", "A := 1 { open"] {
        let error = sicpas(&format!("compile -e '{text}'")).failed(1);
        for view in ["shift-reduce", "precedence-trace", "precedence", "descent", "pratt", "parse-tree", "derivation"] {
            let message = sicpas(&format!("show {view} -e '{text}'")).failed(1);
            assert_eq!(message.lines().next(), error.lines().next(), "{view} {text}");
        }
        let steps = sicpas(&format!("show shift-reduce -e '{text}'")).stdout;
        assert!(steps.contains("error: ") && !steps.contains("accept"), "{steps}");
    }
    sicpas("show parse-tree --start stmt -e 'begin x : y end'").failed(1);
    sicpas("show shift-reduce --start term -e 'a mod b + c'").failed(1);
}

#[test]
fn a_title_above_the_heading_is_one_error() {
    let message = sicpas("compile -e 'Homework 3\nPROGRAM P VAR A : INTEGER BEGIN READ(A) END.'").failed(1);
    assert_eq!(message.matches("error[").count(), 1, "{message}");
}

#[test]
fn one_pass_code_spills_as_in_fig_5_21() {
    let arguments = "routines -e 'VARIANCE := SUMSQ DIV 100 - MEAN * MEAN'";
    let code = column(arguments, "code").join("\n").replace('\n', ", ");
    assert_eq!(code, "LDA SUMSQ, DIV #100, STA T1, LDA MEAN, MUL MEAN, STA T2, LDA T1, SUB T2, STA VARIANCE");
}

#[test]
fn forward_jumps_are_patched_innermost_first() {
    let text = "PROGRAM P VAR I, K : INTEGER BEGIN FOR I := 1 TO 2 DO FOR K := 1 TO I DO WRITE(K) END.";
    let patches = column(&format!("routines -e '{text}'"), "patch");
    assert_eq!(patches, ["0024: JGT L4 (003A)", "0018: JGT L2 (0043)", "0003: J EXADDR (000F)"]);
}

#[test]
fn book_programs_run_the_same_by_every_method() {
    let folder = Folder::new();
    for program in files("tests/programs/book", "pas").into_iter().chain(files("tests/programs/book-typed", "pas")) {
        folder.write("p.pas", std::fs::read(&program).unwrap());
        let input = std::fs::read(program.with_extension("in")).unwrap_or_default();
        let wanted = std::fs::read_to_string(program.with_extension("out")).unwrap();
        for method in
            ["--parser precedence", "--parser shift-reduce", "--parser descent", "--parser pratt", "--codegen one-pass"]
        {
            assert_eq!(folder.feed(&format!("run p.pas {method}"), input.clone()).ok(), wanted, "{program:?} {method}");
        }
    }
}

#[test]
fn one_pass_code_runs_whatever_the_names_constants_and_length() {
    let names = ["T1", "RETADR", "EXADDR", "L1", "C1", "XREAD", "XWRITE", "START", "J", "X", "_a", "A_VERY_LONG_NAME"];
    let statements = (0..400).map(|at| {
        let [target, left, right] = [at, at * 5 + 1, at * 7 + 2].map(|at| names[at % names.len()]);
        format!("{target} := {} - ({left} DIV 9 - {right} DIV (2 + 3))", [7, 2048, 4096, 600_000, 2_000_000][at % 5])
    });
    let (names, statements) = (names.join(", "), statements.collect::<Vec<_>>().join(";\n"));
    let source = format!(
        "PROGRAM XWRITE VAR I, {names} : INTEGER BEGIN FOR I := 1 TO 2 DO BEGIN {statements} END; WRITE({names}) END."
    );
    let folder = Folder::new().with("p.pas", source);
    let wanted = folder.sicpas("run p.pas").ok();
    folder.sicpas("compile p.pas --codegen one-pass -o p.asm").ok();
    assert_eq!(folder.sicpas("run p.asm").ok(), wanted);
}

#[test]
fn a_one_pass_fragment_runs_from_set_values() {
    assert_eq!(sicpas("run --codegen one-pass -e '3 - B * 2' --set b=2").ok(), "-1\n");
    let assignment = "run -e 'T1 := A - B * C' --set A=1 --set B=2 --set C=4";
    assert_eq!(sicpas(&format!("{assignment} --codegen one-pass")).ok(), sicpas(assignment).ok());
    assert!(sicpas("run --codegen one-pass -e 'A := 4000 * 4000'").failed(3).contains("overflow"));
    assert!(sicpas("run --codegen one-pass -e 'A := 7 MOD 2'").failed(1).contains("book's grammar"));
}

/// A statement or two that end, because each level of loops has a counter of its own.
fn random_statement(random: &mut fastrand::Rng, depth: usize) -> String {
    let operand = |random: &mut fastrand::Rng| random.choice(["A", "B", "2", "A - B", "(B + 1) * 2", "5000"]).unwrap();
    let relation = random.choice(["=", "<>", "<", "<=", ">", ">="]).unwrap();
    let condition = format!("{} {relation} {}", operand(random), operand(random));
    if depth == 0 {
        return random.choice(["A := A + 1", "B := A - B DIV 2", "A := B DIV 2", "WRITE(A, B)"]).unwrap().into();
    }
    let first = random_statement(random, depth - 1);
    let second = random_statement(random, depth - 1);
    let counter = format!("K{depth}");
    let count = format!("{counter} := {counter} + 1");
    // The book's grammar has BEGIN only around a body.
    let body = |text: &str| if text.contains(';') { format!("BEGIN {text} END") } else { text.to_owned() };
    match random.u8(..5) {
        0 => format!("IF ({condition}) THEN {}", body(&first)),
        1 => format!("IF {condition} THEN {} ELSE {}", body(&first), body(&second)),
        2 => format!("{counter} := 0; WHILE {counter} < 2 DO BEGIN {count}; {first} END"),
        3 => format!("{counter} := 0; REPEAT {first}; {count}; {second}; UNTIL {counter} >= 2"),
        _ => format!("FOR {counter} := 1 TO 2 DO {}", body(&first)),
    }
}

#[test]
fn one_pass_conditions_and_loops_do_what_quadruples_do() {
    let folder = Folder::new();
    let mut random = fastrand::Rng::with_seed(5);
    for count in [1, 2, 3, 4, 5, 6, 8, 40] {
        let statements: Vec<_> = (0..count).map(|_| random_statement(&mut random, 3)).collect();
        // Two loops start at the program's first instruction.
        let first = "REPEAT WHILE A < 2 DO A := A + 1; B := B + 1 UNTIL B = 2";
        let text =
            format!("PROGRAM P VAR A, B, K1, K2, K3 BEGIN {first}; {}; WRITE(A, B) END.", statements.join(";\n"));
        folder.write("p.pas", &text);
        assert_eq!(folder.sicpas("run p.pas --codegen one-pass").ok(), folder.sicpas("run p.pas").ok(), "{text}");
    }
}

#[test]
fn each_comparison_jumps_when_it_is_false() {
    let relations = ["=", "<>", "<", "<=", ">", ">="];
    let tests = relations.map(|relation| format!("IF A {relation} 2 THEN B := B * 10 + 1 ELSE B := B * 10 + 2"));
    let text = format!("FOR A := 1 TO 3 DO BEGIN B := 0; {}; WRITE(B) END", tests.join("; "));
    assert!(sicpas(&format!("run --codegen one-pass -e '{text}'")).ok().starts_with("211122\n122121\n212211\n"));
}

#[test]
fn the_printed_routine_for_subtraction_is_the_one_that_runs() {
    let texts = sicpas("show routines -f csv").ok();
    let wanted =
        "10,<exp>1 ::= <exp>2 - <term>,\"GETA(<exp>2)\nwrite [SUB S(<term>)]\nS(<exp>1) := rA; REGA := <exp>1\"";
    assert!(texts.contains(wanted), "{texts}");
    assert!(sicpas("show routines -e 'A - B' -f csv").ok().contains("\"LDA A\nSUB B\""));
    sicpas("show routines --strict").failed(2);
}
