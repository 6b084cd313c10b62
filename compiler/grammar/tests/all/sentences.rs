//! Scanning and parsing sentences.

use pretty_assertions::assert_eq;
use sicpas_base::Span;
use sicpas_grammar::automaton::Scanner;
use sicpas_grammar::lr::{Automaton, Method};
use sicpas_grammar::parse::{self, Cause, Node, Stuck, Token, Tree};
use sicpas_grammar::{Grammar, Terminal};

fn terminals(grammar: &Grammar, sentence: &str) -> Vec<Terminal> {
    parse::scan(grammar, sentence).unwrap().iter().map(|token| token.terminal).collect()
}

fn names(grammar: &Grammar, tokens: &[Token]) -> String {
    tokens.iter().map(|token| grammar.name(token.terminal)).collect::<Vec<_>>().join(" ")
}

fn lalr(grammar: &Grammar, sentence: &str) -> Result<Tree, Stuck> {
    let tables = Automaton::new(grammar, Method::Lalr).unwrap().tables();
    parse::shift_reduce(grammar, &tables, &terminals(grammar, sentence)).result
}

/// The leaves, with brackets round each node that has several children.
fn bracketed(grammar: &Grammar, tree: &Tree) -> String {
    let mut texts: Vec<String> = Vec::new();
    for node in &tree.nodes {
        let parts: Vec<_> = node.children().iter().map(|&child| texts[child].as_str()).collect();
        texts.push(match node {
            Node::Leaf { terminal, .. } => grammar.name(*terminal).into(),
            Node::Inner { .. } if parts.len() == 1 => parts.concat(),
            Node::Inner { .. } => format!("[{}]", parts.join(" ")),
        });
    }
    texts.pop().unwrap()
}

#[test]
fn the_scanner_takes_the_longest_of_keywords_names_and_numbers() {
    for (grammar, sentence, wanted) in [
        ("S -> READ id int := : END. END", "read Reader 12:=:END. end $", "READ id int := : END. END"),
        ("S -> aSb | ε", "aabb", "a a b b"),
        ("S -> 0S | 1", "001", "0 0 1"),
        ("%%\ns : '1' '\\n' ;", "1 \r\n1\\n", r"1 '\n' 1 '\n'"),
        (
            "%token INT NUMBER IDENTIFIER PLUS \"+\"\n%%\ns : ;",
            "int x + 1.5 PLUS 2",
            "INT IDENTIFIER PLUS NUMBER PLUS NUMBER",
        ),
        ("S -> int real string ..", "1..2 3e4 'it''s'", "int .. int real string"),
    ] {
        let grammar = Grammar::read(grammar).unwrap();
        assert_eq!(names(&grammar, &parse::scan(&grammar, sentence).unwrap()), wanted);
    }
    let error = parse::scan(&Grammar::read("S -> id + id").unwrap(), "a + 12").unwrap_err();
    assert_eq!(error.message.to_string(), "`12` is not a terminal of the grammar, and it has none for a number");
    assert_eq!(error.span, Some(Span::new(4..6)));
}

#[test]
fn figure_5_37_scans_and_parses() {
    let lex = r#"
        " "                    ; /* ignore blanks */
        let                    return(LET);
        "*"                    return(MUL);
        "="                    return(ASSIGN);
        [a-zA-Z][a-zA-Z0-9]*   { /* make entries in tables */
                                 return(ID); }"#;
    let yacc = "%token ASSIGN ID LET MUL ...
        statement : LET ID ASSIGN expr  { ... }
        expr : expr MUL expr  { $$ = build(MUL,$1,$3); }
        expr : ID  { ... }";
    let grammar = Grammar::read(yacc).unwrap();
    let tokens = parse::scan_with(&grammar, &Scanner::read(lex).unwrap(), "let x = letter * z").unwrap();
    assert_eq!(names(&grammar, &tokens), "LET ID ASSIGN ID MUL ID");
    assert_eq!(bracketed(&grammar, &lalr(&grammar, &names(&grammar, &tokens)).unwrap()), "[LET ID ASSIGN [ID MUL ID]]");
}

#[test]
fn declarations_decide_the_tree() {
    let grammar = Grammar::read(include_str!("../grammars/ambig_prec.y")).unwrap();
    let tree = lalr(&grammar, "1 - 2 - -3 * 4 ^ 5 ^ 6").unwrap();
    assert_eq!(bracketed(&grammar, &tree), "[[num - num] - [[- num] * [num ^ [num ^ num]]]]");
    assert_eq!(lalr(&grammar, "1 < 2 < 3").unwrap_err().token, 3);
}

#[test]
fn a_repetition_is_flat_in_the_tree() {
    let grammar = Grammar::read("<e> ::= id { + id | - id }").unwrap();
    let tree = parse::top_down(&grammar, &terminals(&grammar, "a + b - c")).result.unwrap();
    assert_eq!(bracketed(&grammar, &tree), "[id + id - id]");
    assert_eq!(lalr(&grammar, "a + b - c"), Ok(tree));
}

#[test]
fn a_handle_must_fit_its_nonterminals_too() {
    let grammar = Grammar::read("S -> READ ( L ) | id := E\nL -> id | L , id\nE -> E + int | id").unwrap();
    let cause = |sentence| parse::precedence(&grammar, &terminals(&grammar, sentence)).result.err().map(|it| it.cause);
    assert_eq!(cause("READ(A, B)"), None);
    assert_eq!(cause("READ()"), Some(Cause::Handle(3)));
}

#[test]
fn parsers_that_would_never_stop_are_stopped() {
    let recursive = Grammar::read("E -> E + id | id").unwrap();
    let stuck = parse::top_down(&recursive, &terminals(&recursive, "a + b")).result.unwrap_err();
    assert_eq!(stuck.cause, Cause::LeftRecursion(recursive.start()));
    let cyclic = Grammar::read("%start S\nB -> A\nS -> A\nA -> B | a").unwrap();
    assert_eq!(lalr(&cyclic, "a").unwrap_err().cause, Cause::Endless);
}

#[test]
fn a_deep_sentence_needs_no_deep_stack() {
    let grammar = Grammar::read("S -> ( S ) | a").unwrap();
    let tokens = terminals(&grammar, &format!("{}a{}", "(".repeat(20_000), ")".repeat(20_000)));
    let tree = parse::precedence(&grammar, &tokens).result.unwrap();
    assert_eq!(tree.nodes.len(), 60_002);
    assert!(parse::top_down(&grammar, &tokens).result == Ok(tree));
}
