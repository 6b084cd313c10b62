//! A finite automaton, as a state table. It is right if it accepts the right strings, whatever its states are called.

mod read;
mod runs;

use std::collections::HashMap;

use sicpas_base::{Diagnostic, Message, Source, message};
use sicpas_grammar::automaton::{self, Dfa, Difference, Nfa};

pub(super) use self::runs::Runs;
use super::parts;
use crate::answers::verdict::{Mistake, Verdict};
use crate::answers::{Answer, Checker, worksheet};
use crate::failure::Outcome;
use crate::table::Table;
use crate::views::automaton::{View, visible};

/// The score, in hundredths, of an automaton for the right language that is not deterministic, or not minimal.
const NOT_DETERMINISTIC: usize = 25;
const NOT_MINIMAL: usize = 60;
/// The most that an automaton for another language can score.
const WRONG_LANGUAGE: f64 = 60.0;
/// The score of a wrong automaton is taken from the strings up to this length, and so many pairs of states.
const SCORED_LENGTH: usize = 10;
const MOST_PAIRS: usize = 10_000;

pub(super) struct Automaton {
    /// Whether an NFA, a DFA or the minimal DFA is asked for.
    view: View,
    minimal: Dfa,
    key: Table,
}

impl Automaton {
    pub(super) fn new(view: View, minimal: Dfa, table: Table) -> Self {
        Self { view, minimal, key: table.without("subset").without("merges") }
    }

    fn judge(&self, nfa: &Nfa, dfa: &Dfa, difference: Option<Difference>) -> Verdict {
        if let Some(Difference { string, first_accepts }) = difference {
            let shown = visible(&string);
            let reason = match (first_accepts, string.is_empty()) {
                (true, true) => message!("rejects-empty"),
                (false, true) => message!("accepts-empty"),
                (true, false) => message!("rejects-string", shown),
                (false, false) => message!("accepts-string", shown),
            };
            return Verdict::partly(
                (WRONG_LANGUAGE * likeness(&self.minimal, dfa)) as usize,
                100,
                Mistake::new(reason),
            );
        }
        if let Some(reason) = choice(nfa).filter(|_| self.view != View::Nfa) {
            return Verdict::partly(NOT_DETERMINISTIC, 100, Mistake::new(reason));
        }
        match self.spare_state(nfa, dfa).filter(|_| self.view == View::Minimal) {
            Some(reason) => Verdict::partly(NOT_MINIMAL, 100, Mistake::new(reason)),
            None => Verdict::right(),
        }
    }

    /// Why a deterministic table is not minimal. It may have one dead state, from which nothing is accepted.
    fn spare_state(&self, table: &Nfa, live: &Dfa) -> Option<Message> {
        let name = |state: usize| &table.states[live.states[state].members[0]].name;
        if live.states.len() > self.minimal.states.len() {
            let merged = live.minimal().states.into_iter().find(|state| state.members.len() > 1)?.members;
            return Some(message!("states-equivalent", one = name(merged[0]), other = name(merged[1])));
        }
        let mut is_live = vec![false; table.states.len()];
        for &member in live.states.iter().flat_map(|state| &state.members) {
            is_live[member] = true;
        }
        let spare: Vec<_> = table.states.iter().enumerate().filter(|&(place, _)| !is_live[place]).collect();
        let is_dead = |&(place, state): &(usize, &automaton::NfaState)| {
            state.accepts.is_none() && state.moves.iter().all(|&(_, target)| target == place)
        };
        let dead = spare.iter().position(is_dead);
        let (_, (_, state)) = spare.iter().enumerate().find(|&(index, _)| Some(index) != dead)?;
        Some(message!("state-useless", name = state.name))
    }
}

/// Where an automaton has a choice, if it has one.
fn choice(nfa: &Nfa) -> Option<Message> {
    nfa.states.iter().find_map(|state| {
        let name = &state.name;
        if !state.empty_moves.is_empty() {
            return Some(message!("dfa-has-epsilon", name));
        }
        let [(symbol, _), _] = state.moves.array_windows().find(|[one, other]| one.0 == other.0)?;
        Some(message!("dfa-has-choice", name, symbol = nfa.alphabet.labels()[*symbol]))
    })
}

/// Of the strings of one length that either automaton accepts, the share that both do; and the mean of those shares.
fn likeness(one: &Dfa, other: &Dfa) -> f64 {
    let classes: HashMap<_, char> =
        (' '..='~').map(|it| ((one.alphabet.symbol(it), other.alphabet.symbol(it)), it)).collect();
    let accepts = |dfa: &Dfa, state: Option<usize>| state.is_some_and(|state| dfa.states[state].accepts.is_some());
    // How many strings lead to each pair of states.
    let mut counts = HashMap::from([((Some(0), Some(0)), 1_u128)]);
    let mut shares = Vec::new();
    for _ in 0..=SCORED_LENGTH {
        let (mut both, mut either) = (0, 0);
        let mut longer = HashMap::new();
        for (&(first, second), &count) in &counts {
            both += count * u128::from(accepts(one, first) && accepts(other, second));
            either += count * u128::from(accepts(one, first) || accepts(other, second));
            for &character in classes.values() {
                let pair =
                    (first.and_then(|it| one.next(it, character)), second.and_then(|it| other.next(it, character)));
                *longer.entry(pair).or_default() += count;
            }
        }
        if either > 0 {
            shares.push(both as f64 / either as f64);
        }
        if longer.len() > MOST_PAIRS {
            break;
        }
        counts = longer;
    }
    shares.iter().sum::<f64>() / shares.len().max(1) as f64
}

impl Checker for Automaton {
    fn key(&self) -> Table {
        self.key.clone()
    }

    fn blank(&self) -> Table {
        worksheet::empty(self.key())
    }

    fn check(&self, answer: &Answer) -> Outcome<Verdict> {
        let lines = read::lines(answer, &self.key);
        if lines.is_empty() {
            return Ok(Verdict::untouched());
        }
        let source = Source::new("", lines.iter().map(|(_, text)| format!("{text}\n")).collect::<String>());
        let first = parts::first_line(answer).unwrap_or(lines[0].0);
        let unreadable = |error: Diagnostic| {
            let line = error.span.and_then(|span| lines.get(source.line(span) as usize - 1)).map_or(first, |it| it.0);
            error.help.into_iter().fold(answer.unreadable(line, error.message), |failure, help| failure.with_help(help))
        };
        let nfa = automaton::read_table(source.text()).map_err(unreadable)?;
        let dfa = Dfa::new(&nfa).map_err(unreadable)?;
        let difference = self.minimal.difference(&dfa.minimal()).map_err(unreadable)?;
        Ok(self.judge(&nfa, &dfa, difference))
    }
}
