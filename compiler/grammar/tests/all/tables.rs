//! Parse tables, against counts from Bison and the textbooks.

use pretty_assertions::assert_eq;
use sicpas_grammar::Grammar;
use sicpas_grammar::lr::{Automaton, Method};

/// States, shift/reduce conflicts and reduce/reduce conflicts.
fn counts(text: &str, method: Method) -> [usize; 3] {
    let grammar = Grammar::read(text).unwrap();
    let automaton = Automaton::new(&grammar, method).unwrap();
    let shift_reduce = automaton.conflicts().filter(|conflict| conflict.shift).count();
    [automaton.states().len(), shift_reduce, automaton.conflicts().map(|it| it.reductions.len() - 1).sum()]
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
