//! The tables that the build script computed from `pascal.bnf`.

use sicpas_grammar::{Nonterminal, Terminal, lr, precedence};

use super::kind::Kind;
use super::rules::pascal::Rule;

include!(concat!(env!("OUT_DIR"), "/tables.rs"));

/// The column of a token in either table.
pub(super) fn terminal(kind: Kind) -> Terminal {
    Terminal::new(if kind == Kind::Error { Kind::Identifier } else { kind } as usize)
}

/// What the shift-reduce parser does next. It departs from its table in one way: in a program that declares no labels,
/// `x :` starts no statement, so that `x : y` is caught as a slip for `x := y`.
pub(super) fn action(state: lr::State, next: Kind, has_labels: bool) -> lr::Action {
    match SHIFT_REDUCE.action(state, terminal(next)) {
        lr::Action::Reduce(production)
            if next == Kind::Colon && !has_labels && production.index() == Rule::LabelIdentifier as usize =>
        {
            lr::Action::Error
        }
        action => action,
    }
}
