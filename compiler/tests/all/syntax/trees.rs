//! What correct text parses as.

use pretty_assertions::assert_eq;
use sicpas_compiler::syntax::tree::{Declaration, Dialect, Expression, ExpressionKind, Form, StatementKind};
use sicpas_compiler::syntax::{self, Class, Options, Parser, Scanned};

use super::{errors, tree};

/// An expression with its structure shown by parentheses.
fn grouped(text: &str) -> String {
    fn show(expression: &Expression) -> String {
        match &expression.kind {
            ExpressionKind::Name(name) => name.text.clone(),
            ExpressionKind::Integer(value) => value.to_string(),
            ExpressionKind::Real(value) => format!("{value:?}"),
            ExpressionKind::Text(bytes) => format!("{:?}", String::from_utf8_lossy(bytes)),
            ExpressionKind::Parenthesised(inner) => show(inner),
            ExpressionKind::Unary(prefix, operand) => format!("({prefix:?} {})", show(operand)),
            ExpressionKind::Binary(operator, _, left, right) => {
                format!("({} {} {})", show(left), operator.spelling(), show(right))
            }
            ExpressionKind::Element(array, subscripts) => format!("{}[{}]", show(array), show(&subscripts[0])),
            ExpressionKind::Field(record, field) => format!("{}.{}", show(record), field.text),
            ExpressionKind::Target(pointer) => format!("{}^", show(pointer)),
            other => panic!("no test needs {other:?}"),
        }
    }
    match &tree(&format!("x := {text}"), &Options::default()).block.statements[0].kind {
        StatementKind::Assign(_, value) => show(value),
        other => panic!("{other:?} is no assignment"),
    }
}

#[test]
fn operators_bind_as_in_free_pascal() {
    assert_eq!(grouped("a - b - c * d div e"), "((a - b) - ((c * d) div e))");
    assert_eq!(grouped("4 * -3 - -a"), "((4 * (Minus 3)) - (Minus a))");
    assert_eq!(grouped("not a and b or c = d"), "((((Not a) and b) or c) = d)");
    assert_eq!(grouped("-2 ** 3 ** -n"), "(Minus (2 ** (3 ** (Minus n))))");
    assert_eq!(grouped("-(p^.next)^.v(.i + 1.) << 2"), "((Minus p^.next^.v[(i + 1)]) shl 2)");
}

#[test]
fn literals_have_their_values() {
    assert_eq!(grouped("$fF + 007 + 1.5e2 + 2E-1 + 3."), "((((255 + 7) + 150.0) + 0.2) + 3.0)");
    assert_eq!(grouped("'it''s'#10#$41'' + '{'"), r#"("it's\nA" + "{")"#);
    assert_eq!(grouped("1 { a { nested } } (* (* b *) } *) // c\n + 2"), "(1 + 2)");
}

#[test]
fn the_form_and_the_dialect_are_guessed() {
    let cases = [
        ("program p; begin end. It's ignored {", Form::Program, Dialect::Standard),
        ("begin end.", Form::Program, Dialect::Standard),
        ("PROGRAM P VAR A, B BEGIN A := 1; END .", Form::Program, Dialect::Book),
        ("ALPHA, BETA", Form::Fragment, Dialect::Book),
        ("X : ARRAY [1..5] INTEGER\nX[1] := 2;", Form::Fragment, Dialect::Book),
        ("D : ARRAY[-1..1] OF INTEGER D[I] := 0", Form::Fragment, Dialect::Book),
        ("write(1); writeln(2)", Form::Fragment, Dialect::Standard),
        ("PROCEDURE A; VAR X : INTEGER; PROCEDURE B; END; END {A};", Form::Outline, Dialect::Book),
        ("PROGRAM M; PROCEDURE B; END; END.", Form::Outline, Dialect::Standard),
    ];
    for (source, form, dialect) in cases {
        let program = tree(source, &Options::default());
        assert_eq!((program.form, program.dialect), (form, dialect), "{source}");
    }
}

#[test]
fn a_fragment_may_declare_and_then_compute() {
    let block = tree("CONST N = 2; TYPE T = 1..N; A, B : T; A * N", &Options::default()).block.clone();
    let declarations = &block.declarations[..];
    assert!(matches!(declarations, [Declaration::Constant(..), Declaration::Types(_), Declaration::Variables(_)]));
    assert!(matches!(block.statements[0].kind, StatementKind::Value(_)));
}

#[test]
fn words_that_only_free_pascal_reserves_are_names() {
    let source = "var class, unit: integer; procedure try; forward; procedure forward; begin end;
        procedure try; begin forward; end; begin class := unit; try end.";
    assert_eq!(tree(source, &Options::default()).block.declarations.len(), 4);
}

#[test]
fn the_three_methods_give_the_tree_of_the_full_parser() {
    let sources = [
        include_str!("../../../../samples/stats.pas"),
        "PROGRAM P VAR A, B; C : INTEGER; BEGIN FOR A := 1 TO B - 1 - C DO FOR C := 1 TO 2 DO B := (A + 1) DIV 2 * C; END.",
    ];
    for source in sources {
        for parser in [Parser::Precedence, Parser::ShiftReduce, Parser::Descent, Parser::Pratt] {
            let [alone, usual] =
                [Some(parser), None].map(|parser| tree(source, &Options { parser, ..Options::default() }));
            assert_eq!(alone, usual, "{parser:?}");
        }
    }
}

#[test]
fn strict_and_start_refuse_what_they_do_not_derive() {
    let refusal =
        |source: &str, options: &Options| errors(source, &syntax::parse(&Scanned::of(source), options).1).concat();
    let strict = Options { strict: true, ..Options::default() };
    assert_eq!(refusal("READ(A); A := A * 2", &strict), "");
    assert!(refusal("A := -1", &strict).ends_with("expected `(`, a name or a number, found `-`"));
    assert!(refusal("PROGRAM P VAR A : INTEGER BEGIN A := 1; END.", &strict).ends_with("found `END.`"));
    let start = |name: &str| Options { start: Some(name.into()), ..Options::default() };
    assert_eq!(refusal("A MOD B", &start("term")), "");
    assert!(refusal("A + B", &start("<term>")).starts_with("1: this is no <term>"));
}

#[test]
fn lexemes_cover_any_text() {
    let (lexemes, diagnostics) = syntax::lexemes(&syntax::Scanned::of("read {c} x ? 12 'a' end ."));
    let found: Vec<_> = lexemes.iter().map(|lexeme| (lexeme.class, lexeme.code)).collect();
    let wanted = [
        (Class::Keyword, Some(8)),
        (Class::Comment, None),
        (Class::Name, Some(22)),
        (Class::Illegal, None),
        (Class::Integer(12), Some(23)),
        (Class::Text, Some(25)),
        (Class::Keyword, Some(5)),
    ];
    assert_eq!((&found[..], diagnostics.len()), (&wanted[..], 1));
}
