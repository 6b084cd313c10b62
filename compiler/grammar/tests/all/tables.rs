//! Sets and parse tables, against Bison's counts and the textbooks' worked examples.

use pretty_assertions::assert_eq;
use sicpas_grammar::lr::{Automaton, Method};
use sicpas_grammar::precedence::Matrix;
use sicpas_grammar::{Grammar, Sets, Shortest, Terminal, ll1};

fn grammar(text: &str) -> Grammar {
    Grammar::read(text).unwrap()
}

fn names(grammar: &Grammar, terminals: impl IntoIterator<Item = Terminal>) -> String {
    terminals.into_iter().map(|terminal| grammar.name(terminal)).collect::<Vec<_>>().join(" ")
}

/// States, shift/reduce conflicts and reduce/reduce conflicts.
fn counts(text: &str, method: Method) -> [usize; 3] {
    let grammar = grammar(text);
    let automaton = Automaton::new(&grammar, method).unwrap();
    let (shift_reduce, reduce_reduce) = automaton.conflict_counts();
    [automaton.states().len(), shift_reduce, reduce_reduce]
}

#[test]
fn states_and_conflicts_are_those_of_bison() {
    for (text, lalr, lr1) in [
        (include_str!("../grammars/ambig_noprec.y"), [10, 4, 0], [18, 8, 0]),
        (include_str!("../grammars/ambig_prec.y"), [20, 0, 0], [38, 0, 0]),
        (include_str!("../grammars/dangling_else.y"), [9, 1, 0], [16, 1, 0]),
        (include_str!("../grammars/expr.y"), [12, 0, 0], [22, 0, 0]),
        (include_str!("../grammars/expr_ll1.y"), [16, 0, 0], [30, 0, 0]),
        (include_str!("../grammars/json.y"), [26, 0, 0], [56, 0, 0]),
        (include_str!("../grammars/lalr_not_slr.y"), [10, 0, 0], [14, 0, 0]),
        (include_str!("../grammars/lr1_not_lalr.y"), [13, 0, 2], [14, 0, 0]),
    ] {
        assert_eq!([counts(text, Method::Lalr), counts(text, Method::Lr1)], [lalr, lr1], "{text}");
    }
}

/// Bison's LR(1) counts are those with the useless rules deleted from the file. Left in, they throw Bison 3.8.2 off.
#[test]
fn useless_rules_change_no_count() {
    let unproductive = "%token a b c\n%left c\n%%\nS : b S | C C C A | A b a ;\nA : b | C a | S S ;\n\
                        B : a B B ;\nC : B | c a | C B | A a C %prec b ;";
    assert_eq!(counts(unproductive, Method::Lr1), [55, 30, 0]);
    let unreachable = "S -> x y c D | b b x\nA -> S | y D S D | c\nB -> ε | b c S\nD -> B";
    assert_eq!(counts(unreachable, Method::Lr1), [13, 0, 0]);
}

#[test]
fn the_weaker_methods_have_more_conflicts() {
    assert_eq!(counts(include_str!("../grammars/expr.y"), Method::Lr0), [12, 2, 0]);
    assert_eq!(counts(include_str!("../grammars/expr.y"), Method::Slr), [12, 0, 0]);
    assert_eq!(counts(include_str!("../grammars/lalr_not_slr.y"), Method::Slr), [10, 1, 0]);
}

#[test]
fn sets_look_past_what_is_nullable() {
    let grammar = grammar(include_str!("../grammars/expr_ll1.y"));
    let sets = Sets::new(&grammar);
    let rows = grammar.nonterminals().map(|it| {
        let [first, follow] = [&sets.first, &sets.follow].map(|sets| names(&grammar, sets[it].iter()));
        format!("{} {}: {first} / {follow}", grammar.name(it), sets.nullable[it])
    });
    assert_eq!(
        rows.collect::<Vec<_>>(),
        [
            "E false: id ( / ) $",
            "Erest true: + / ) $",
            "T false: id ( / + ) $",
            "Trest true: * / + ) $",
            "F false: id ( / + * ) $"
        ]
    );
    assert_eq!(ll1::Table::new(&grammar).conflicts().count(), 0);
}

#[test]
fn declarations_resolve_the_matrix_unless_a_terminal_has_two_precedences() {
    let conflicts = |text| Matrix::new(&grammar(text)).conflicts().count();
    assert_eq!(conflicts("E -> E + E | E * E | id"), 4);
    assert_eq!(conflicts("%left +\n%left *\nE -> E + E | E * E | id"), 0);
    assert_eq!(conflicts("%left '-'\n%left U\n%%\nE : E '-' E | '-' E %prec U | 'x' ;"), 1);
}

#[test]
fn each_method_finds_a_shortest_way_to_its_conflict() {
    let grammar = grammar("S -> begin begin T | T\nT -> if C then T | if C then T else T | x\nC -> C or c | ( C ) | c");
    let automaton = Automaton::new(&grammar, Method::Lalr).unwrap();
    let state = automaton.conflicts().next().unwrap().state;
    assert_eq!(names(&grammar, Shortest::in_automaton(&grammar, &automaton).to_state(state).unwrap()), "if c then x");
    let shortest = Shortest::in_grammar(&grammar);
    assert_eq!(names(&grammar, shortest.to_nonterminal(grammar.nonterminal("C").unwrap()).unwrap()), "if");
    let (left, right) = Matrix::new(&grammar).conflicts().next().unwrap();
    assert_eq!(names(&grammar, shortest.to_pair(left, right).unwrap()), "if c then x");
}

#[test]
fn rewriting_gives_the_textbooks_answers() {
    let rewritten = |text| grammar(text).rewritten().unwrap().to_text();
    assert_eq!(rewritten("E -> E + T | T\nT -> id"), "E  -> T E'\nE' -> + T E' | ε\nT  -> id\n");
    assert_eq!(
        rewritten("S -> A a | b\nA -> A c | S d | ε"),
        "S  -> A a | b\nA  -> b d A' | A'\nA' -> c A' | a d A' | ε\n"
    );
    assert_eq!(rewritten("S -> i E t S | i E t S e S | a\nE -> b"), "S  -> i E t S S' | a\nS' -> e S | ε\nE  -> b\n");
    assert_eq!(rewritten("<a> ::= <a> '|' | x"), "<a>  ::= \"x\" <a'>\n<a'> ::= \"|\" <a'> | ε\n");
}
