//! What the code generator makes of a few constructs, where any correct code would not do.

use sicpas_compiler::driver::{self, Options};
use sicpas_compiler::optimise::Level;
use sicpas_compiler::syntax::Scanned;

/// The instructions of a program at `-O2` without checks, each with a semicolon after it.
fn code(source: &str) -> String {
    let mut options = Options::default();
    (options.level, options.checks, options.verify) = (Level::O2, false, true);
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
