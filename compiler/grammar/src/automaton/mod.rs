//! Finite automata (Beck, section 5.1.2).
//!
//! A regular expression, a state table or the patterns of a LEX file are read into an [`Nfa`]. The subset construction
//! makes a [`Dfa`] of it, and merging the states that no string tells apart makes that minimal. As in the book, a
//! machine has no dead state: it halts when it has no move.

mod alphabet;
mod compare;
mod dfa;
mod lex;
mod minimal;
mod nfa;
mod regex;
mod table;

pub use alphabet::Alphabet;
pub use compare::Difference;
pub use dfa::{Dfa, DfaState, Run};
pub use lex::{LexRule, Lexeme, Scanner, Yield};
pub use nfa::{Nfa, NfaState};

use crate::Error;

/// An automaton as someone wrote it.
pub enum Source {
    /// A regular expression, as Thompson's construction makes it.
    Expression(Nfa),
    /// A state table.
    Table(Nfa),
    /// The patterns of a LEX file.
    Lex(Scanner),
}

impl Source {
    /// Reads a regular expression.
    pub fn expression(text: &str) -> Result<Self, Error> {
        Nfa::thompson(&[regex::read(text)?]).map(Self::Expression)
    }

    /// Reads a file: LEX's rules, a state table, regular definitions or one regular expression, whichever it holds.
    pub fn file(text: &str) -> Result<Self, Error> {
        let lines: Vec<_> = lines(text).collect();
        if lines.iter().any(|line| line.starts_with("%%")) || lines.iter().any(|line| lex::is_rule(line)) {
            Scanner::read(text).map(Self::Lex)
        } else if lines.len() == 1
            || lines.first().is_some_and(|line| regex::definition(line).is_some()) && !table::has_heading(&lines)
        {
            Nfa::thompson(&[regex::read_definitions(text, &lines)?]).map(Self::Expression)
        } else {
            table::read(text, &lines).map(Self::Table)
        }
    }

    /// The automaton.
    pub fn nfa(&self) -> &Nfa {
        match self {
            Self::Expression(nfa) | Self::Table(nfa) => nfa,
            Self::Lex(scanner) => scanner.nfa(),
        }
    }
}

/// The lines that are not blank or remarks.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    let is_remark = |line: &str| ["//", "# ", "```"].iter().any(|mark| line.trim_start().starts_with(mark));
    text.split(['\n', '\r']).filter(move |line| !line.trim().is_empty() && !is_remark(line))
}

/// The bytes that `part`, which is a slice of `text`, takes in it.
fn span_of(text: &str, part: &str) -> std::ops::Range<usize> {
    let start = nom::Offset::offset(text, part);
    start..start + part.len()
}
