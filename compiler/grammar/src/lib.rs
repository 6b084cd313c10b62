//! A compiler-compiler: grammars, parse tables, parsers and automata. It knows no Pascal and does no I/O.
//!
//! [`Grammar::read`] makes a [`Grammar`] of BNF, EBNF, arrow notation or YACC, and [`Sets`] says what its nonterminals
//! can begin with and be followed by. From those, each method of parsing makes its tables:
//!
//! | Module | Method |
//! |---|---|
//! | [`ll1`] | top down, by a table |
//! | [`descent`] | top down, by a procedure for each nonterminal |
//! | [`pratt`] | top down, by the binding powers of operators |
//! | [`precedence`] | operator precedence |
//! | [`lr`] | shift-reduce: LR(0), SLR(1), LALR(1) and LR(1) |
//!
//! The two bottom-up methods have a driver that takes one step at a time, on tables that a build script can write out
//! as Rust. A compiler builds on those. [`parse`] runs any method over a whole sentence, and keeps the steps and the
//! tree; it also has Earley's method, which takes any grammar. [`Shortest`]
//! finds an input that leads to a conflict. [`routines`] gives a tree a meaning. [`automaton`] has what a scanner is made of.
//! [`foreign`] reads the notations of other tools.
//!
//! ```
//! use sicpas_grammar::{Grammar, lr, parse};
//!
//! let grammar = Grammar::read("E -> E + id | id")?;
//! let tables = lr::Automaton::new(&grammar, lr::Method::Lalr)?.tables();
//! let tokens: Vec<_> = parse::scan(&grammar, "a + b")?.iter().map(|token| token.terminal).collect();
//! let steps = parse::shift_reduce(&grammar, &tables, &tokens).steps;
//! let reduced: Vec<_> = steps.iter().filter_map(|step| step.reduced).map(|it| grammar.show(it)).collect();
//! assert_eq!(reduced, ["E -> id", "E -> E + id"]);
//! # Ok::<(), sicpas_base::Diagnostic>(())
//! ```

pub mod automaton;
pub mod descent;
mod errors;
pub mod foreign;
mod grammar;
pub mod ll1;
pub mod lr;
pub mod parse;
mod plain;
pub mod pratt;
pub mod precedence;
mod read;
mod rewrite;
pub mod routines;
mod sets;
mod shortest;
mod write;

use errors::STATE_LIMIT;
pub use grammar::{Grammar, Nonterminal, Production, Rule, Symbol, Terminal};
pub use sets::{Sets, TerminalSet};
pub use shortest::Shortest;

sicpas_base::catalogue!("automata", "descent", "grammars", "notations", "routines");

/// The files of the catalogue that word mistakes, for whoever wants a list of their codes.
pub const MISTAKES: &[&str] = &[
    include_str!("../messages/en/automata.ftl"),
    include_str!("../messages/en/descent.ftl"),
    include_str!("../messages/en/grammars.ftl"),
    include_str!("../messages/en/notations.ftl"),
    include_str!("../messages/en/routines.ftl"),
];

/// An entry of the catalogue, with the names of its arguments in their places.
pub fn wording(entry: &str) -> Option<sicpas_base::Message> {
    CATALOGUE.look_up(entry.to_owned())
}
