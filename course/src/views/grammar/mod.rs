//! The views of a grammar: what each method of parsing makes of it.

mod conflicts;
mod extension;
mod items;
mod notations;
mod procedures;
mod question;
mod sentence;
mod start;
mod summary;
mod tables;
mod translation;

use std::sync::Arc;

use sicpas_base::{Message, Phase, Source, message};
use sicpas_grammar::descent::Procedures;
use sicpas_grammar::foreign::Lexicon;
use sicpas_grammar::pratt::{self, Obstacle};
use sicpas_grammar::{Grammar, Symbol, lr};

pub use self::notations::imports;
pub use self::question::{Question, View, built_in};
pub(crate) use self::summary::rewrite;
use crate::choice::{self, Choice, choice};
use crate::failure::{Failure, Outcome};

/// A method of parsing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(missing_docs, reason = "each has its description in the catalogue")]
pub enum Method {
    Ll1,
    Descent,
    Pratt,
    Precedence,
    Lr0,
    Slr,
    #[default]
    Lalr,
    Lr1,
}

choice!(Method {
    Ll1 => "ll1" | "ll" | "ll(1)",
    Descent => "descent" | "recursive-descent",
    Pratt => "pratt",
    Precedence => "precedence" | "operator-precedence",
    Lr0 => "lr0" | "lr(0)",
    Slr => "slr" | "slr1" | "slr(1)",
    Lalr => "lalr" | "lalr1" | "lalr(1)" | "shift-reduce",
    Lr1 => "lr1" | "lr(1)" | "clr" | "clr1",
});

impl Method {
    /// The methods that a summary compares.
    const TABLE_DRIVEN: [Self; 6] = [Self::Ll1, Self::Precedence, Self::Lr0, Self::Slr, Self::Lalr, Self::Lr1];

    pub(crate) fn lr(self) -> Option<lr::Method> {
        match self {
            Self::Ll1 | Self::Descent | Self::Pratt | Self::Precedence => None,
            Self::Lr0 => Some(lr::Method::Lr0),
            Self::Slr => Some(lr::Method::Slr),
            Self::Lalr => Some(lr::Method::Lalr),
            Self::Lr1 => Some(lr::Method::Lr1),
        }
    }

    /// What it is, in a line.
    pub fn about(self) -> Message {
        choice::about("method", self.name())
    }

    /// Its name in a sentence.
    fn title(self) -> Message {
        message!("method-name", method = self.name())
    }
}

/// A grammar, and the text that it was read from.
pub(crate) struct Subject {
    pub(crate) grammar: Grammar,
    pub(crate) source: Source,
    /// What scans its sentences, if its notation says.
    lexicon: Option<Arc<dyn Lexicon>>,
}

impl Subject {
    pub(crate) fn automaton(&self, method: lr::Method) -> Outcome<lr::Automaton<'_>> {
        lr::Automaton::new(&self.grammar, method)
            .map_err(|error| Failure::in_source(&self.source, Phase::Grammar, error))
    }

    fn rewritten(&self) -> Outcome<Grammar> {
        self.grammar.rewritten().map_err(|error| Failure::in_source(&self.source, Phase::Grammar, error))
    }

    fn procedures(&self) -> Outcome<Procedures> {
        Procedures::new(&self.grammar).map_err(|error| Failure::in_source(&self.source, Phase::Grammar, error))
    }

    fn pratt_table(&self) -> Outcome<pratt::Table<'_>> {
        let grammar = &self.grammar;
        let explain = |obstacle| match obstacle {
            Obstacle::Empty(it) => message!("pratt-empty", production = grammar.show(it)),
            Obstacle::NoLevel(it) => message!("pratt-no-level", production = grammar.show(it)),
            Obstacle::Conflict(token, first, second) => message!(
                "pratt-conflict",
                token = grammar.name(token),
                first = grammar.show(first),
                second = grammar.show(second)
            ),
            Obstacle::Cycle(it) => message!("pratt-cycle", nonterminal = grammar.name(it)),
        };
        let help = message!("pratt-unsuitable.help");
        pratt::Table::new(grammar).map_err(|obstacle| Failure::input(explain(obstacle)).with_help(help))
    }

    /// Names with blanks between them.
    fn names<S: Into<Symbol>>(&self, symbols: impl IntoIterator<Item = S>) -> String {
        symbols.into_iter().map(|symbol| self.grammar.name(symbol)).collect::<Vec<_>>().join(" ")
    }

    /// Refuses a table with a row for each of `rows` things and a column for each symbol, if it would be too large.
    fn check_table_size(&self, rows: usize) -> Outcome {
        if rows * (self.grammar.terminals().count() + self.grammar.nonterminals().count()) > 20_000_000 {
            return Err(Failure::input(message!("parse-table-too-large")));
        }
        Ok(())
    }
}
