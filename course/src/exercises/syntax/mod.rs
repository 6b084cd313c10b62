//! Exercises on scanning and parsing.
//!
//! Some generators draw again until they have what they want, such as a grammar that is LL(1). They ask only about
//! facts of the theory, which no later release can answer otherwise.

mod expressions;
mod grammars;
mod parsing;
mod scanning;
mod tables;
#[cfg(test)]
mod tests;

use sicpas_base::Source;

use super::Kind;
use crate::answers::{self, Checker};
use crate::failure::Outcome;
use crate::session::Session;
use crate::settings::Settings;
use crate::views::grammar::{Method, Question, View};

pub(super) const KINDS: &[Kind] = &[
    Kind { name: "tokens", chapter: 5, generators: &[scanning::tokens] },
    Kind { name: "dfa", chapter: 5, generators: &[scanning::dfa] },
    Kind { name: "tree", chapter: 5, generators: &[parsing::tree] },
    Kind { name: "precedence", chapter: 5, generators: &[parsing::precedence] },
    Kind { name: "precedence-matrix", chapter: 5, generators: &[parsing::precedence_matrix] },
    Kind { name: "shift-reduce", chapter: 5, generators: &[parsing::shift_reduce] },
    Kind { name: "first-follow", chapter: 5, generators: &[tables::first_follow] },
    Kind { name: "ll1", chapter: 5, generators: &[tables::ll1] },
    Kind { name: "lr", chapter: 5, generators: &[tables::lr] },
    Kind { name: "left-recursion", chapter: 5, generators: &[tables::left_recursion] },
];

/// What titles call a generated grammar.
const GRAMMAR_NAME: &str = "G";

/// A question about a grammar or an automaton is about no program.
fn no_program() -> Session {
    Session::new(Vec::new(), Settings::default())
}

fn question(view: View, method: Option<Method>, grammar: &str, sentence: Option<&str>) -> Question {
    Question {
        view,
        grammar: Source::new(GRAMMAR_NAME, grammar),
        imports: Vec::new(),
        method,
        start: None,
        sentence: sentence.map(|text| (Source::new("<exercise>", text), "-e")),
        lex: None,
        against: None,
        states: Vec::new(),
    }
}

fn checker(view: View, method: Option<Method>, grammar: &str, sentence: Option<&str>) -> Outcome<Box<dyn Checker>> {
    answers::syntax::of_grammar(&question(view, method, grammar, sentence), &no_program())
}
