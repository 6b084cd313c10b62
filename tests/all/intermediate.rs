//! Postfix, triples, the graph of a block, dominators and SSA form.

use pretty_assertions::assert_eq;
use serde_json::Value;

use crate::support::{Folder, sicpas};

/// Some columns of the table at this position, with ` | ` between the rows.
fn cells(arguments: &str, table: usize, columns: &[&str]) -> String {
    let page: Value = serde_json::from_str(&sicpas(&format!("show {arguments} --format json")).ok()).unwrap();
    let text = |cell: &Value| match cell {
        Value::Null => None,
        Value::String(text) => Some(text.clone()).filter(|text| !text.is_empty()),
        number => Some(number.to_string()),
    };
    let row = |row: &Value| columns.iter().filter_map(|&column| text(&row[column])).collect::<Vec<_>>().join(" ");
    page["tables"][table]["rows"].as_array().unwrap().iter().map(row).collect::<Vec<_>>().join(" | ")
}

fn postfix(source: &str) -> String {
    cells(&format!("postfix -e '{source}'"), 1, &["postfix"])
}

fn last_action(source: &str) -> String {
    cells(&format!("postfix -e '{source}'"), 0, &["action"]).rsplit(" | ").next().unwrap().to_owned()
}

#[test]
fn postfix_follows_precedence_and_associativity() {
    assert_eq!(postfix("A - B - C * (D - E)"), "A B - C D E - * -");
    assert_eq!(postfix("VAR R: REAL; R := -A / 2"), "R A NEG FLOAT #2.0 / :=");
    assert_eq!(postfix("M : ARRAY[1..3, 1..3] OF INTEGER; M[I, J + 1] := 0"), "M I J #1 + [,] #0 :=");
}

#[test]
fn postfix_has_jumps_for_statements() {
    assert_eq!(postfix("IF A < B THEN X := A ELSE X := B"), "A B < JF(L1) | X A := | J(L2) | L1: X B := | L2:");
    assert_eq!(postfix("WHILE N > 0 DO N := N - 1"), "L1: N #0 > JF(L2) | N N #1 - := | J(L1) | L2:");
    assert_eq!(postfix("REPEAT BREAK UNTIL A = B"), "L1: J(L2) | A B = JF(L1) | L2:");
}

#[test]
fn the_stack_has_values_where_they_are_known() {
    assert_eq!(cells("postfix -e '10 - A - 3' --set A=2", 0, &["stack"]), "10 | 10 2 | 8 | 8 3 | 5");
    assert_eq!(last_action("X := 3; Y := X * X"), "store 9 in Y");
    assert_eq!(last_action("X := 3; READ(X); Y := X"), "store X in Y");
    assert_eq!(last_action("X := 3; IF A > 0 THEN X := 4; Y := X"), "store X in Y");
    let call = "VAR X, Y: INTEGER; FUNCTION F: INTEGER; BEGIN X := 1; F := 0 END; X := 3; Y := X + F";
    assert!(cells(&format!("postfix --routine main -e '{call}'"), 0, &["action"]).ends_with("store (X + F()) in Y"));
}

#[test]
fn only_simple_variables_of_the_main_program_can_be_set() {
    assert!(sicpas("show postfix -e 'A : ARRAY[1..2] OF INTEGER; A[1]' --set A[1]=2").failed(2).contains("simple"));
    assert!(sicpas("show postfix -e 'A + 1' --set B=2").failed(2).contains("`B`"));
    assert!(sicpas("show postfix samples/factorial.pas --routine factorial --set n=2").failed(2).contains("set"));
}

#[test]
fn triples_name_results_by_number() {
    let triples = |arguments| cells(&format!("triples {arguments}"), 0, &["operation", "op1", "op2"]);
    assert_eq!(triples("-e 'X := (A + B) * (A + B)' -O1"), "+ A B | * (1) (1) | := X (2)");
    assert_eq!(
        triples("-e 'A : ARRAY[0..3] OF INTEGER; WHILE I < 3 DO A[I] := A[0]'"),
        ">= I #3 | JT (1) (8) | * I #3 | =[] A #0 | []= A (3) | := (5) (4) | J (1)"
    );
}

#[test]
fn indirect_triples_are_stored_once() {
    let arguments = "indirect-triples -e 'X := (A + B) * C; A := 1; Y := (A + B) * C'";
    assert_eq!(cells(arguments, 0, &["operation", "op1", "op2"]), "+ A B | * (1) C | := X (2) | := A #1 | := Y (2)");
    assert_eq!(cells(arguments, 1, &["triple"]), "(1) | (2) | (3) | (4) | (1) | (2) | (5)");
}

#[test]
fn a_dag_shares_a_value_and_not_a_text() {
    let dag = |source| cells(&format!("dag -O0 --lang quad -e '{source}'"), 0, &["label", "children", "names"]);
    assert_eq!(dag("+ B C A\n- A D B\n+ B C C\n- A D D"), "B | C | + n1 n2 A | D | - n3 n4 B D | + n5 n2 C");
    assert_eq!(dag(":= A[I] X\n:= Y B[J]\n:= A[I] Z").matches("=[]").count(), 1);
    assert_eq!(dag(":= A[I] X\n:= Y A[J]\n:= A[I] Z").matches("=[]").count(), 2);
}

#[test]
fn a_dag_forgets_what_a_var_parameter_may_change() {
    let source = "VAR G, X: INTEGER; PROCEDURE P(VAR V: INTEGER); BEGIN X := G + 1; V := 0; X := G + 1 END; P(G)";
    assert_eq!(cells(&format!("dag --routine P -e '{source}'"), 0, &["label"]).matches('+').count(), 2);
}

#[test]
fn one_block_can_be_drawn() {
    assert_eq!(sicpas("show dag samples/stats.pas --block c -f dot").ok().matches("digraph").count(), 1);
    assert!(sicpas("show dag samples/stats.pas --block Q").failed(2).contains("no basic block called `Q`"));
    assert!(sicpas("show quads samples/stats.pas --block A").failed(2).contains("--block"));
}

#[test]
fn a_cycle_with_two_ways_in_has_no_dominator_of_its_own() {
    let arguments = "dominators --lang quad -e 'JLT A B (3)\n+ A #1 A\nJLT A #9 (2)\n:= A B'";
    assert_eq!(cells(arguments, 0, &["dominators"]), "A | A B | A C | A C D");
    assert_eq!(cells(arguments, 0, &["block", "frontier"]), "A | B C | C B | D");
}

#[test]
fn phi_functions_stand_in_the_iterated_frontier() {
    let arguments = "ssa -e 'WHILE N > 0 DO BEGIN IF N > 5 THEN X := N; N := X END'";
    assert_eq!(cells(arguments, 1, &["name", "phi in"]), "N A | X A D");
    assert_eq!(
        cells(arguments, 0, &["operation", "op1", "op2", "result"]),
        "φ entry: N.0 D: N.2 N.1 | φ entry: X.0 D: X.3 X.1 | JLE N.1 #0 (6) | JLE N.1 #5 (4) | := N.1 X.2 \
         | φ B: X.1 C: X.2 X.3 | := X.3 N.2 | J (1)"
    );
}

#[test]
fn ssa_form_says_what_it_leaves_out() {
    let exposed = "VAR G: INTEGER; PROCEDURE P(VAR V: INTEGER); BEGIN V := 0 END; G := 1; P(G)";
    assert!(sicpas(&format!("show ssa -e '{exposed}'")).ok().contains("has no versions: G."));
    let escaping = "program p; label 9; procedure q; begin goto 9 end; begin q; 9: end.";
    assert!(sicpas(&format!("show ssa -e '{escaping}'")).ok().contains("so it has no SSA form"));
}

#[test]
fn too_large_a_form_is_refused_by_the_view_and_skipped_by_the_pass() {
    let text: String = (0..1100).map(|n| format!(":= #1 V{n}\nJLT A B (2201)\n")).collect();
    let folder = Folder::new().with("wide.quad", text);
    assert!(folder.sicpas("show ssa wide.quad").failed(1).contains("limit"));
    assert_eq!(folder.sicpas("show quads wide.quad --pass sccp").ok(), folder.sicpas("show quads wide.quad").ok());
}

#[test]
fn a_variable_is_live_where_a_var_parameter_may_read_it() {
    let program = "-e 'VAR G, T: INTEGER; PROCEDURE Q(VAR X: INTEGER); BEGIN G := 1; IF T = 0 THEN T := X; G := 2 END; Q(G)' --routine Q";
    assert!(cells(&format!("next-use {program}"), 0, &["next use"]).starts_with("G: live"));
    let only_read = "-e 'VAR G, H: INTEGER; PROCEDURE Q; BEGIN H := G END; Q; WRITE(G)' --routine Q";
    assert!(cells(&format!("next-use {only_read}"), 0, &["next use"]).starts_with("G: live"));
    let live_out = cells(&format!("dataflow {program}"), 0, &["live out"]);
    assert!(live_out.split(" | ").next().unwrap().split(' ').any(|name| name == "G"), "{live_out}");
}

#[test]
fn a_line_runs_as_often_however_many_copies_it_has() {
    let program = "'N := K * 2; WHILE I < N DO BEGIN IF ODD(I) THEN S := S + I ELSE M := M + 1;\nI := I + 1\nEND'";
    for level in ["-O0", "-O1", "-O2"] {
        let times = cells(&format!("profile -e {program} --set K=5 {level}"), 0, &["line", "times"]);
        assert!(times.split(" | ").any(|row| row == "2 10"), "{level}: {times}");
    }
}
