//! What the code generator makes of a few constructs, where any correct code would not do.

use sicpas_compiler::driver::{self, Options};
use sicpas_compiler::optimise::Level;
use sicpas_compiler::syntax::Scanned;

/// The instructions of a program at `-O2` without checks, each with a semicolon after it.
fn code(source: &str) -> String {
    instructions(source, false)
}

fn instructions(source: &str, checks: bool) -> String {
    let mut options = Options::default();
    (options.level, options.checks, options.verify) = (Level::O2, checks, true);
    let (compilation, diagnostics) = driver::compile(&Scanned::of(source), &options);
    let statements = compilation.unwrap_or_else(|| panic!("{diagnostics:?}")).assembly.statements;
    let instructions = statements.iter().filter(|statement| statement.site.is_some());
    instructions.map(|statement| format!("{} {}; ", statement.operation, statement.operand)).collect()
}

#[test]
fn one_comparison_serves_three_ways() {
    let code = code("IF K < N THEN X := 1 ELSE IF K > N THEN X := 2 ELSE X := 3");
    assert_eq!(code.matches("COMP").count(), 1, "{code}");
}

#[test]
fn many_cases_get_a_table_and_few_a_search() {
    let case = |count: u32| {
        let arms: String = (0..count).map(|label| format!("{label}: WRITE(X + {label}); ")).collect();
        code(&format!("CASE K OF {arms}END"))
    };
    assert_eq!((case(40).matches("COMP").count(), case(40).matches("+J L").count()), (2, 40));
    assert_eq!(case(7).matches("+J L").count(), 0);
}

#[test]
fn a_table_for_letters_starts_at_zero_and_so_tests_only_one_end() {
    let arms: String = ('a'..='z').map(|letter| format!("'{letter}': WRITE(X + {}); ", letter as u8)).collect();
    let code = code(&format!("VAR S: ARRAY[1..2] OF CHAR; X: INTEGER; CASE S[1] OF {arms}END"));
    assert_eq!((code.matches("COMP").count(), code.matches("+J L").count()), (1, 123));
}

#[test]
fn a_var_parameter_is_reached_by_indirect_addressing() {
    let code = code(
        "VAR G, H: INTEGER; PROCEDURE P(A, B, C: INTEGER; VAR V: INTEGER); BEGIN WRITE(A); V := V + B + C END; P(G, H, G, G); P(H, G, H, H)",
    );
    assert!(code.contains("@V;"), "{code}");
}

#[test]
fn a_counter_stays_in_a_register_that_the_callee_leaves_alone() {
    let code = code(
        "PROGRAM M; VAR S, I: INTEGER; FUNCTION F(N: INTEGER): INTEGER; BEGIN F := N * N END; BEGIN FOR I := 1 TO 50 DO S := S + F(I); WRITELN(S) END.",
    );
    assert!(code.contains("JSUB F;") && !code.contains(" I;"), "{code}");
}

#[test]
fn an_inner_routine_names_its_parents_array_directly() {
    let source = "PROCEDURE P; VAR A: ARRAY[1..5000] OF INTEGER; PROCEDURE Q(K: INTEGER); BEGIN A[K] := K END; BEGIN Q(1); Q(2); WRITE(A[2]) END; P";
    assert!(!code(source).contains("DISPLAY"), "{}", code(source));
}

const RECORDS: &str = "VAR R: ARRAY[1..50] OF RECORD U, V: INTEGER; F: BOOLEAN END; I, J, N: INTEGER; ";

#[test]
fn a_field_that_was_just_set_is_not_fetched_for_its_test() {
    let code = code(&format!("{RECORDS}WITH R[I] DO BEGIN F := U < V; IF F THEN N := 1 END"));
    assert_eq!((code.matches("LDCH").count(), code.matches("COMP").count()), (0, 1), "{code}");
}

#[test]
fn an_exchange_loads_x_only_three_times() {
    let code = code("VAR A: ARRAY[1..50] OF INTEGER; I, J, T: INTEGER; T := A[I]; A[I] := A[J]; A[J] := T");
    let loads_x = |instruction: &&str| {
        instruction.starts_with("LDX") || instruction.starts_with("RMO") && instruction.ends_with(",X")
    };
    assert_eq!(code.split("; ").filter(loads_x).count(), 3, "{code}");
}

#[test]
fn a_multiple_is_subtracted_without_being_put_aside() {
    assert!(code("X := Y - Z * 3").contains("LDA Z; MUL MINUS3; ADD Y; STA X;"), "{}", code("X := Y - Z * 3"));
}

#[test]
fn an_inner_routine_names_the_one_array_that_its_parent_is_given() {
    let code = code(
        "TYPE V = ARRAY[1..9] OF INTEGER; VAR G: V; N: INTEGER; PROCEDURE P(VAR A: V); PROCEDURE Q(K: INTEGER); BEGIN A[K] := K END; BEGIN Q(N); Q(2) END; P(G)",
    );
    assert!(code.contains(" G-3,X;"), "{code}");
}

#[test]
fn a_second_row_is_followed_from_b() {
    let source = "VAR A: ARRAY[1..9, 1..9] OF INTEGER; I, J, K: INTEGER; FOR J := 1 TO 9 DO A[I, J] := A[K, J] + 1";
    assert!(code(source).contains(" FRAME; "), "{}", code(source));
    let one_row = source.replace("A[K, J]", "A[I, J]");
    assert!(!code(&one_row).contains("FRAME"), "{}", code(&one_row));
}

#[test]
fn the_header_of_a_block_is_reached_without_arithmetic() {
    let source = "TYPE L = ^N; N = RECORD K: INTEGER; NEXT: L END; VAR P, Q: L; S: INTEGER; \
                  DISPOSE(Q); WHILE P^.K > S DO P := P^.NEXT";
    let code = instructions(source, true);
    assert!(code.contains(" FRAME,X; ") && !code.contains("ADD"), "{code}");
}

#[test]
fn a_remainder_that_is_only_tested_for_zero_is_not_computed() {
    assert!(code("IF N MOD 7 = 0 THEN X := 1").contains("LDA N; DIV #7; MUL #7; COMP N; "));
}

#[test]
fn a_fourth_word_is_passed_in_x() {
    let code = code("PROCEDURE P(A, B, C, D: INTEGER); BEGIN WRITE(A + B + C + D) END; P(1, 2, 3, 4); P(5, 6, 7, 8)");
    assert!(code.contains("LDX #4; ") && !code.contains("ARGS"), "{code}");
}

#[test]
fn a_loop_that_is_never_entered_needs_no_record() {
    let code = code(
        "FUNCTION F(N: INTEGER): INTEGER; VAR S: INTEGER;
         BEGIN IF N = 9 THEN F := 1 ELSE BEGIN S := 0; WHILE N > 0 DO BEGIN N := N - 1; S := S + F(N) END; F := S END END;
         READ(X); WRITE(F(X))",
    );
    assert!(code.contains("RSUB ; RMO S,A; RSUB ; "), "{code}");
}

#[test]
fn the_base_case_of_a_recursion_pushes_no_record() {
    let code = instructions(
        "VAR G: INTEGER; PROCEDURE P(N: INTEGER; VAR V: INTEGER); VAR W: INTEGER; \
        BEGIN IF N > 0 THEN BEGIN P(N - 1, W); V := W + N END ELSE V := 1 END; P(G, G); WRITE(G)",
        true,
    );
    let at = |text: &str| code.find(text).unwrap_or_else(|| panic!("{text}: {code}"));
    assert!(["COMP #1; JLT", "STL W+", "LDS #W+", "XLIMIT"].map(at).is_sorted(), "{code}");
}

#[test]
fn a_remainder_that_is_only_tested_is_not_computed() {
    let code = code("FOR N := 1 TO 99 DO FOR D := 2 TO N DO IF N MOD D = 0 THEN S := S + D");
    assert!(code.contains("DIV") && !code.contains("SUB") && !code.contains("COMP #0"), "{code}");
}

#[test]
fn the_offset_that_ends_a_loop_leaves_x_to_a_computed_subscript() {
    let code = code(
        "A, N: ARRAY[1..97] OF INTEGER; FOR J := 1 TO 97 DO BEGIN K := A[J]; IF K > 0 THEN N[K] := N[K] + N[K + 1] END",
    );
    assert!(code.contains("LDB #A") && code.contains("#A+291"), "{code}");
}

#[test]
fn an_element_that_stays_in_place_leaves_x_to_the_one_that_moves() {
    let code =
        code("A: ARRAY[1..99] OF INTEGER; FOR J := 1 TO 99 DO IF A[J] > 0 THEN A[J] := A[J] - A[I]; WRITE(A[I])");
    let inside = &code[code.find("A-3,X").unwrap()..code.rfind("JLT").unwrap()];
    assert!(inside.contains("SUB FRAME") && !inside.contains("LDX") && !inside.contains("RMO"), "{code}");
}

#[test]
fn a_search_compares_each_key_once_whichever_way_round() {
    let code = code("A : ARRAY[1..9] OF INTEGER; IF A[I] = K THEN X := 1 ELSE IF K < A[I] THEN X := 2 ELSE X := 3");
    assert_eq!(code.matches("COMP").count(), 1, "{code}");
}

#[test]
fn labels_that_share_an_arm_are_not_compared_one_by_one() {
    let code = code("CASE K OF 0, 1: X := 5; 2: X := 6; 3, 4: X := 7 END");
    assert!(code.matches("COMP").count() < 5, "{code}");
}

#[test]
fn a_function_that_never_returns_still_has_the_register_of_its_result() {
    let code = code(
        "program p; label 8; var s: integer; function f: integer; begin f := 1; goto 8 end;
         begin read(s); s := s * 2 + f; 8: write(s) end.",
    );
    assert!(code.contains("JSUB f;") && !code.contains("ADDR A,A;"), "{code}");
}

#[test]
fn a_variable_may_be_spelt_like_a_label_of_the_compilers() {
    let code = code("WHILE L1 < L02 DO BEGIN WRITE(L1); READ(L1) END");
    assert!(code.contains("L02;") && code.contains("JLT L2;") && !code.contains("JLT L1;"), "{code}");
}

#[test]
fn a_real_product_is_subtracted_without_being_put_aside() {
    let code = code("X, Y, Z : REAL; X := X - Y * Z");
    assert_eq!((code.matches("STF").count(), code.matches("ADDF X;").count()), (1, 1), "{code}");
}
