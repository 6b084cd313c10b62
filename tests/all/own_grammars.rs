//! A student's own grammar, beyond its tables: its procedures, its matrix against another, and its routines.

use pretty_assertions::assert_eq;

use crate::support::{Folder, sicpas};

/// One column of the first table.
fn column(json: &str, key: &str) -> Vec<String> {
    let page: serde_json::Value = serde_json::from_str(json).unwrap();
    let rows = page["tables"][0]["rows"].as_array().unwrap();
    rows.iter().map(|row| row[key].as_str().unwrap_or_default().to_owned()).collect()
}

#[test]
fn the_procedures_test_the_token_codes_of_figure_5_5() {
    let text = sicpas("grammar procedures book-descent --start read").ok();
    let tests: Vec<_> = text.lines().map(str::trim).filter(|line| line.contains("TOKEN =")).collect();
    let wanted = [
        "if TOKEN = 22 {id} then",
        "while (TOKEN = 14 { , }) and (FOUND = TRUE) do",
        "if TOKEN = 22 {id} then",
        "if TOKEN = 8 {READ} then",
        "if TOKEN = 20 { ( } then",
        "if TOKEN = 21 { ) } then",
    ];
    assert_eq!(tests, wanted);
}

#[test]
fn alternatives_that_start_alike_share_their_code_and_else_goes_with_the_nearest_if() {
    let folder = Folder::new().with("if.bnf", "<s> ::= IF id THEN <s> | IF id THEN <s> ELSE <s> | int");
    let text = folder.sicpas("grammar procedures if.bnf").ok();
    assert_eq!(text.matches("{THEN}").count(), 1);
    assert!(text.contains("In S, `ELSE` fits more than one alternative"), "{text}");
    let tree = |method| {
        let output = folder.sicpas(&format!("grammar parse if.bnf -m {method} -e 'if a then if b then 1 else 2'")).ok();
        output.split_once("Parse tree").unwrap().1.to_owned()
    };
    assert_eq!(tree("descent"), tree("lalr"));
}

#[test]
fn left_recursion_runs_away_for_a_few_calls() {
    let folder = Folder::new().with("indirect.bnf", "A -> B x | y\nB -> A z");
    for (arguments, calls) in
        [("book --start exp -e 'A + B'", "EXP EXP EXP EXP"), ("indirect.bnf -e y", "A B A B A B A")]
    {
        let run = folder.sicpas(&format!("grammar parse {arguments} -m descent -f json"));
        assert_eq!(column(&run.stdout, "calls").last().unwrap(), calls);
        assert!(run.failed(1).contains("is left-recursive"));
    }
}

#[test]
fn failure_is_passed_back_from_call_to_call() {
    let run = sicpas("grammar parse book-descent --start read -m descent -f json -e 'READ(A,)'");
    let actions = column(&run.stdout, "action");
    assert_eq!(actions[6..8], ["return failure from IDLIST", "return failure from READ"]);
    assert!(run.failed(1).contains("expected `id`, but found `)`"));
}

#[test]
fn procedures_that_nest_too_deeply_are_refused() {
    let folder = Folder::new().with("long.bnf", format!("<s> ::= {}", "a ".repeat(900)));
    assert!(folder.sicpas("grammar procedures long.bnf").failed(1).contains("limit of 100 levels"));
}

#[test]
fn relations_have_dots_for_people_and_none_for_programs() {
    for view in ["show precedence", "show precedence-trace -e 'READ(A)'", "show shift-reduce -e 'x := f(1) / 2'"] {
        for format in ["text", "markdown", "html", "csv", "json"] {
            let output = sicpas(&format!("{view} -f {format}")).ok();
            let for_people = !matches!(format, "csv" | "json");
            assert_eq!(['⋖', '≐', '⋗'].map(|sign| output.contains(sign)), [for_people; 3], "{view} {format}");
        }
        assert!(sicpas(&format!("{view} -f latex")).ok().is_ascii(), "{view}");
    }
}

#[test]
fn the_cells_that_an_extension_adds_are_marked_and_listed() {
    let folder = Folder::new().with("old.bnf", "E -> E + id | id").with("new.bnf", "E -> ( E ) | E + id | id");
    let output = folder.sicpas("grammar table new.bnf --against old.bnf -f json").ok();
    assert_eq!(column(&output, "left"), ["(", ")", "+", "id"]);
    assert_eq!(column(&output, "+"), ["[<]", "[>]", "", ">"]);
    assert!(output.contains("7 cells differ."), "{output}");
    let removed = folder.sicpas("grammar table old.bnf --against new.bnf -f csv").ok();
    assert!(removed.contains("\n(,id,<,\n"), "{removed}");
    folder.sicpas("grammar table new.bnf --against old.bnf -m lalr").failed(2);
    folder.sicpas("grammar sets new.bnf --against old.bnf").failed(2);
}

#[test]
fn a_fragment_has_the_start_symbol_that_show_gives_it() {
    let tree = |output: String| output.split_once("Parse tree").unwrap().1.split_once('\n').unwrap().1.to_owned();
    for text in ["A", "A * B", "A, B", "READ(A)", "A := 1; B := 2", "A : INTEGER", "BEGIN A := 1 END"] {
        let guessed = sicpas(&format!("grammar parse book -e '{text}'"));
        assert!(guessed.stderr.contains("the sentence is no `<prog>`"), "{}", guessed.stderr);
        assert_eq!(tree(guessed.ok()), tree(sicpas(&format!("show parse-tree -e '{text}'")).ok()));
    }
    assert!(sicpas("grammar parse book -e 'A := 1 +'").failed(1).contains("but found the end of the input"));
    assert!(sicpas("grammar parse book --start prog -e A").failed(1).contains("--start '<exp>'"));
}

#[test]
fn the_sample_routines_compute_and_translate() {
    let folder = Folder::new();
    let subtracted = folder.sicpas("grammar run samples/subtract.bnf -e '10-2-3' -f csv").ok();
    assert!(subtracted.ends_with("attribute,value\nvalue,11\n"), "{subtracted}");
    let nested = "WHILE I < 9 DO BEGIN WHILE J > I DO J := J - 1; I := -J END";
    let output = folder.sicpas(&format!("grammar run samples/while.bnf -e '{nested}'")).ok();
    let rows = output.split_once("Quadruples").unwrap().1.lines().skip(4);
    let rows: Vec<_> = rows.map(|row| row.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    let wanted = [
        "1 JGE I #9 (9)",
        "2 JLE J I (6)",
        "3 - J #1 i1",
        "4 := i1 J",
        "5 J (2)",
        "6 - #0 J i2",
        "7 := i2 I",
        "8 J (1)",
    ];
    assert_eq!(rows, wanted);
    for format in ["markdown", "json", "latex", "html", "svg", "dot"] {
        assert!(folder.sicpas(&format!("grammar run samples/subtract.bnf -e 6*7 -f {format}")).ok().contains("42"));
    }
}

#[test]
fn routines_heed_declared_precedence_and_warn_of_a_second_tree() {
    let rules = "E -> E - E {: $$ = $1 - $3 :} | int";
    let folder = Folder::new().with("plain.bnf", rules).with("left.bnf", format!("%left -\n{rules}"));
    let run = |grammar| folder.sicpas(&format!("grammar run {grammar} -e 10-2-3 -f csv"));
    assert!(run("plain.bnf").stderr.contains("more than one tree"));
    assert_eq!(run("left.bnf").stderr, "");
    assert!(run("left.bnf").ok().ends_with("value,5\n"));
    assert!(folder.sicpas("grammar run book -e A").failed(1).contains("no routines"));
}

#[test]
fn a_pratt_parser_finds_the_levels_signs_and_associativity_of_a_grammar() {
    let rules = "E -> E + T | E - T | T\nT -> T * U | U\nU -> - U | P\nP -> F ^ U | F\nF -> F ! | ( E ) | id";
    let folder = Folder::new().with("g.bnf", rules);
    for text in ["a - b - c", "a ^ b ^ c", "- a ^ - b ! * c + d", "(a + b) ! * - - c"] {
        let tree = |method| {
            let output = folder.sicpas(&format!("grammar parse g.bnf -m {method} -e '{text}'")).ok();
            output.split_once("Parse tree").unwrap().1.to_owned()
        };
        assert_eq!(tree("pratt"), tree("lalr"), "{text}");
    }
    let table = folder.sicpas("grammar table g.bnf -m pratt -f csv").ok();
    assert!(table.contains("E,*,infix,20,") && table.contains("E,^,infix,40,"), "{table}");
    assert!(folder.sicpas("grammar parse g.bnf -m pratt -e 'a + * b'").failed(1).contains("but found `*`"));
    assert!(folder.sicpas("grammar table samples/let.y -m pratt").failed(1).contains("no level of precedence"));
    folder.sicpas("grammar conflicts g.bnf -m pratt").failed(2);
}

#[test]
fn the_number_of_a_quadruple_can_be_added_to() {
    let folder =
        Folder::new().with("g.bnf", "<s> ::= id {: quad(\"J\", \"\", \"\", nextquad() + 3); patch(makelist(), 0) :}");
    assert!(folder.sicpas("grammar run g.bnf -e A -f csv").ok().ends_with("1,J,,,(4)\n"));
}

#[test]
fn precedence_is_heeded_although_a_conflict_remains() {
    let grammar = "%left +\n%left *\nS -> E | P\nE -> E + E | E * E | id\nP -> a P a | a a\n";
    let folder = Folder::new().with("g.bnf", grammar);
    assert!(!folder.sicpas("grammar parse g.bnf -e 'x + y * z'").ok().contains("ambiguous"));
    assert!(folder.sicpas("grammar parse g.bnf -e 'a a a a'").stderr.contains("pays no heed"));
}

#[test]
fn a_lone_sign_in_a_guessed_encoding_gets_a_warning() {
    let folder = Folder::new().with("g.bnf", b"S -> a S | \xA6\xC5\n");
    assert!(folder.sicpas("grammar sets g.bnf").stderr.contains("is read as Big5"));
    assert_eq!(folder.sicpas("grammar sets g.bnf --encoding gbk").stderr, "");
}
