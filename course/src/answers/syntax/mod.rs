//! The checkers of scanning and parsing, of grammars and of automata.

use super::{Checker, OfView, no_checker};
use crate::choice::Choice;
use crate::failure::Outcome;
use crate::session::Session;
use crate::views::{automaton, grammar};

/// The views of a program that can be checked.
pub(super) const VIEWS: &[(&str, OfView)] = &[];

/// The checker of a view of a grammar.
pub(crate) fn of_grammar(question: &grammar::Question, _session: &Session) -> Outcome<Box<dyn Checker>> {
    Err(no_checker(question.view.name(), []))
}

/// The checker of a view of an automaton.
pub(crate) fn of_automaton(question: &automaton::Question, _session: &Session) -> Outcome<Box<dyn Checker>> {
    Err(no_checker(question.view.name(), []))
}
