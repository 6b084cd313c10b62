//! The tables that the build script computed from `pascal.bnf`.

use sicpas_grammar::{Nonterminal, Terminal, lr, precedence};

use super::kind::Kind;

include!(concat!(env!("OUT_DIR"), "/tables.rs"));

/// The column of a token in either table.
pub(super) fn terminal(kind: Kind) -> Terminal {
    Terminal::new(if kind == Kind::Error { Kind::Identifier } else { kind } as usize)
}
