//! The rules of the grammars as Rust types, which the build script writes.
//!
//! Each nonterminal is an enum with a variant for each production, which has a field for each symbol:
//!
//! ```text
//! <exp> ::= <term>                   enum Exp { Term(Node<Term>),
//!         | <exp> + <term>                      Plus(Node<Exp>, Token, Node<Term>),
//!         | <exp> - <term>                      Minus(Node<Exp>, Token, Node<Term>) }
//! <arm> ::= <range-list> : <stmt>    struct Arm(Node<RangeList>, Token, Node<Stmt>);
//! ```
//!
//! A variant is named by a comment after its production, or else by its keywords (`IfThenElse`), its terminals or its
//! nonterminals; ε is `Empty`. Besides, `Phrase` has a variant for each nonterminal, and `Rule` one without fields for
//! each production (`ExpPlus`). So whoever edits a grammar is shown every `match` that has to follow.

#![allow(
    dead_code,
    unused_variables,
    clippy::enum_variant_names,
    clippy::manual_range_patterns,
    reason = "generated code"
)]

use super::kind::Kind;
use super::parse_tree::{FromNode, List, Node, NodeId, ParseTree};
use super::scanner::Token;

/// From `pascal.bnf`.
pub(super) mod pascal {
    use super::*;
    include!(concat!(env!("OUT_DIR"), "/pascal_rules.rs"));
}

/// From `book.bnf`.
pub(super) mod book {
    use super::*;
    include!(concat!(env!("OUT_DIR"), "/book_rules.rs"));
}

/// From `book.bnf` and `book-extension.bnf`.
pub(crate) mod extended {
    use super::*;
    include!(concat!(env!("OUT_DIR"), "/extended_rules.rs"));
}
