//! A compiler-compiler: grammars, parse tables, parsers and automata.
//!
//! A [`Grammar`] is read from text. Each method of parsing has a module that turns it into tables, and a driver that
//! runs on those tables alone: [`lr`] for shift-reduce parsing, [`precedence`] for operator precedence. The tables are
//! plain arrays that a build script can write out as Rust.

pub mod automaton;
mod error;
mod grammar;
pub mod ll1;
pub mod lr;
pub mod parse;
pub mod precedence;
mod read;
mod rewrite;
mod sets;
mod shortest;
mod write;

pub use error::{Error, STATE_LIMIT};
pub use grammar::{Grammar, Nonterminal, Production, Rule, Symbol, Terminal};
pub use sets::{Sets, TerminalSet};
pub use shortest::Shortest;
