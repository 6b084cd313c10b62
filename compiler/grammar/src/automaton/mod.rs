//! Finite automata (Beck, section 5.1.2).
//!
//! A regular expression, a state table or the patterns of a LEX file are read into an [`Nfa`]. The subset construction
//! makes a [`Dfa`] of it, and merging the states that no string tells apart makes that minimal. As in the book, a
//! machine has no dead state: it halts when it has no move.

mod alphabet;
mod compare;
mod conditions;
mod definitions;
mod dfa;
mod lex;
mod minimal;
mod nfa;
mod regex;
mod table;

pub use alphabet::Alphabet;
pub(crate) use alphabet::CharSet;
pub use compare::Difference;
pub use dfa::{Dfa, DfaState, Run};
pub use lex::{LexRule, Lexeme, Scanner, Yield};
pub use nfa::{Nfa, NfaState};
pub use regex::Regex;
pub(crate) use regex::RegexKind;

use sicpas_base::{Diagnostic, message};

use crate::errors;
use crate::plain::PlainText;

/// An automaton as someone wrote it.
pub enum Source {
    /// What Thompson's construction makes of a regular expression, and that expression.
    Expression(Nfa, Regex),
    /// A state table.
    Table(Nfa),
    /// The patterns of a LEX file.
    Lex(Scanner),
}

impl Source {
    /// Reads a regular expression.
    pub fn expression(text: &str) -> Result<Self, Diagnostic> {
        Self::of_regex(regex::read(text)?)
    }

    fn of_regex(regex: Regex) -> Result<Self, Diagnostic> {
        Ok(Self::Expression(Nfa::thompson(std::slice::from_ref(&regex))?, regex))
    }

    /// Reads a file: LEX's rules, a state table, regular definitions or one regular expression, whichever it holds.
    pub fn file(text: &str) -> Result<Self, Diagnostic> {
        let lines: Vec<_> = lines(text).collect();
        if lines.iter().any(|line| line.starts_with("%%")) || lines.iter().any(|line| lex::is_rule(line)) {
            Scanner::read(text).map(Self::Lex)
        } else if lines.len() == 1
            || lines.first().is_some_and(|line| definitions::definition(line).is_some()) && !table::has_heading(&lines)
        {
            Self::of_regex(definitions::read(text, &lines)?)
        } else {
            let nfa = read_table(text)?;
            if nfa.states.iter().all(|state| state.accepts.is_none()) {
                return Err(Diagnostic::new(message!("no-final-state")).with_help(message!("no-final-state.help")));
            }
            Ok(Self::Table(nfa))
        }
    }

    /// The automaton.
    pub fn nfa(&self) -> &Nfa {
        match self {
            Self::Expression(nfa, _) | Self::Table(nfa) => nfa,
            Self::Lex(scanner) => scanner.nfa(),
        }
    }
}

/// Reads a state table, even one that has no final state.
pub fn read_table(text: &str) -> Result<Nfa, Diagnostic> {
    let plain = PlainText::new(text);
    let lines: Vec<_> = lines(&plain.text).collect();
    table::read(&plain.text, &lines).map_err(|error| plain.restore(error))
}

/// A warning for an expression such as `(0+1)*`, which is valid, but in many textbooks means `(0|1)*`.
pub fn doubt(expression: &str) -> Option<Diagnostic> {
    let is_operand = |it: char| it.is_alphanumeric();
    let is_infix = |&(at, _): &(usize, &str)| {
        let (before, after) = (expression[..at].trim_end(), expression[at + 1..].trim_start());
        let in_group = before.trim_end_matches(is_operand).ends_with('(')
            && after.trim_start_matches(is_operand).trim_start().starts_with([')', '+']);
        in_group && before.ends_with(is_operand) && after.starts_with(is_operand)
    };
    let (at, _) = expression.match_indices('+').find(is_infix).filter(|_| !expression.contains('|'))?;
    Some(errors::at(at..at + 1, message!("plus-is-repetition")).with_help(message!("plus-is-repetition.help")))
}

/// A warning for a file of regular definitions whose last is not made of all the others.
pub fn doubt_definitions(text: &str) -> Option<Diagnostic> {
    let name = definitions::unused(&lines(text).collect::<Vec<_>>())?;
    Some(
        errors::at(span_of(text, name), message!("unused-definition", name))
            .with_help(message!("unused-definition.help")),
    )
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
