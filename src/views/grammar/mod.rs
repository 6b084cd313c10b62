//! The views of a grammar: what each method of parsing makes of it.

mod conflicts;
mod items;
mod sentence;
mod summary;
mod tables;

use clap::ValueEnum;
use sicpas_base::{Phase, Source};
use sicpas_grammar::{Grammar, Symbol, lr};

pub(crate) use conflicts::conflicts;
pub(crate) use items::items;
pub(crate) use sentence::parse;
pub(crate) use summary::{rewrite, sets, summary};
pub(crate) use tables::table;

use crate::failure::{Failure, Outcome};

/// A method of parsing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub(crate) enum Method {
    /// Top down, with one token of lookahead
    #[value(aliases = ["ll", "ll(1)", "descent"])]
    Ll1,
    /// Operator precedence
    #[value(alias = "operator-precedence")]
    Precedence,
    /// Shift-reduce, with no lookahead
    #[value(alias = "lr(0)")]
    Lr0,
    /// Shift-reduce, with FOLLOW sets
    #[value(aliases = ["slr1", "slr(1)"])]
    Slr,
    /// Shift-reduce, as YACC does it
    #[default]
    #[value(aliases = ["lalr1", "lalr(1)", "shift-reduce"])]
    Lalr,
    /// Shift-reduce, with the canonical LR(1) states
    #[value(aliases = ["lr(1)", "clr", "clr1"])]
    Lr1,
}

impl Method {
    pub(crate) fn lr(self) -> Option<lr::Method> {
        match self {
            Self::Ll1 | Self::Precedence => None,
            Self::Lr0 => Some(lr::Method::Lr0),
            Self::Slr => Some(lr::Method::Slr),
            Self::Lalr => Some(lr::Method::Lalr),
            Self::Lr1 => Some(lr::Method::Lr1),
        }
    }

    /// Its name on the command line.
    fn key(self) -> String {
        self.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
    }

    /// Its name in a sentence.
    fn title(self) -> &'static str {
        ["LL(1)", "operator-precedence", "LR(0)", "SLR(1)", "LALR(1)", "LR(1)"][self as usize]
    }
}

/// A grammar, and the text that it was read from.
pub(crate) struct Subject {
    pub(crate) grammar: Grammar,
    pub(crate) source: Source,
}

impl Subject {
    fn automaton(&self, method: lr::Method) -> Outcome<lr::Automaton<'_>> {
        lr::Automaton::new(&self.grammar, method)
            .map_err(|error| Failure::in_source(&self.source, Phase::Grammar, error))
    }

    /// Names with blanks between them.
    fn names<S: Into<Symbol>>(&self, symbols: impl IntoIterator<Item = S>) -> String {
        symbols.into_iter().map(|symbol| self.grammar.name(symbol)).collect::<Vec<_>>().join(" ")
    }

    /// Refuses a table with a row for each of `rows` things and a column for each symbol, if it would be too large.
    fn check_table_size(&self, rows: usize) -> Outcome {
        if rows * (self.grammar.terminals().count() + self.grammar.nonterminals().count()) > 20_000_000 {
            return Err(Failure::input("the parse table would pass the limit of 20,000,000 cells"));
        }
        Ok(())
    }
}
