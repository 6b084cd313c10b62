//! Nondeterministic automata, and Thompson's construction of one from regular expressions.
//!
//! Each part of an expression gets a machine with one way in and one way out, and moves on ε join the parts. States are
//! numbered from 0 in the order in which they are drawn, so `(a|b)*abb` has the textbooks' states 0 to 10.

use indexmap::IndexSet;
use sicpas_base::{Diagnostic, message};

use super::alphabet::{Alphabet, CharSet};
use super::regex::{Regex, RegexKind};
use crate::STATE_LIMIT;

/// A state of an [`Nfa`]. States refer to each other by their places.
#[derive(Clone, Debug, Default)]
pub struct NfaState {
    /// Its number, or the name that a state table gives it.
    pub name: String,
    /// A symbol of the alphabet, and a state that it leads to.
    pub moves: Vec<(usize, usize)>,
    /// The states that it leads to without reading anything.
    pub empty_moves: Vec<usize>,
    /// If it is final, the number of the pattern that it accepts. Only a LEX file has patterns other than 0.
    pub accepts: Option<usize>,
}

/// An automaton that may have several moves on a symbol, and moves on none.
#[derive(Clone, Debug)]
pub struct Nfa {
    /// Its symbols.
    pub alphabet: Alphabet,
    /// Its states. The first is the start.
    pub states: Vec<NfaState>,
}

/// A first move that reads no character, and chooses the patterns that may match.
pub(super) struct Entry {
    pub label: String,
    pub patterns: Vec<usize>,
}

impl Nfa {
    /// One machine for all `patterns`, with a final state for each.
    pub(super) fn thompson(patterns: &[Regex]) -> Result<Self, Diagnostic> {
        let mut builder = Builder::default();
        let start = builder.state(&[])?;
        for (number, pattern) in patterns.iter().enumerate() {
            let own_start = if patterns.len() == 1 { start } else { builder.state(&[start])? };
            let end = builder.build(pattern, own_start)?;
            builder.states[end].accepts = Some(number);
        }
        Self::new(builder.states, &builder.sets, &[])
    }

    /// The same, but the start leads to the patterns only by way of the `entries`.
    pub(super) fn with_entries(patterns: &[Regex], entries: &[Entry]) -> Result<Self, Diagnostic> {
        let mut builder = Builder::default();
        let start = builder.state(&[])?;
        let mut own_starts = Vec::new();
        for (number, pattern) in patterns.iter().enumerate() {
            own_starts.push(builder.state(&[])?);
            let end = builder.build(pattern, own_starts[number])?;
            builder.states[end].accepts = Some(number);
        }
        let mut nfa = Self::new(builder.states, &builder.sets, &[])?;
        for entry in entries {
            let symbol = nfa.alphabet.add_entry(&entry.label);
            nfa.states[start].moves.extend(entry.patterns.iter().map(|&pattern| (symbol, own_starts[pattern])));
        }
        Ok(nfa)
    }

    /// Makes an automaton of states whose moves are on the sets of characters that their numbers name.
    pub(crate) fn new(
        mut states: Vec<NfaState>,
        sets: &IndexSet<CharSet>,
        headings: &[&str],
    ) -> Result<Self, Diagnostic> {
        let (alphabet, symbols) = Alphabet::new(sets, headings)?;
        if states.iter().flat_map(|state| &state.moves).map(|&(set, _)| symbols[set].len()).sum::<usize>() > WORK_LIMIT
        {
            return Err(too_much_work());
        }
        for state in &mut states {
            let moves = state.moves.iter().flat_map(|&(set, target)| symbols[set].iter().map(move |&it| (it, target)));
            state.moves = moves.collect();
            state.moves.sort_unstable();
            state.moves.dedup();
        }
        Ok(Self { alphabet, states })
    }
}

/// The most cells and members of subsets in one automaton. It keeps the time short when states are few, but huge.
pub(super) const WORK_LIMIT: usize = 20_000_000;

pub(super) fn too_much_work() -> Diagnostic {
    Diagnostic::new(message!("automaton-too-large"))
}

#[derive(Default)]
struct Builder {
    states: Vec<NfaState>,
    sets: IndexSet<CharSet>,
}

impl Builder {
    /// Adds a state, to which each of `sources` moves on ε.
    fn state(&mut self, sources: &[usize]) -> Result<usize, Diagnostic> {
        let state = self.states.len();
        if state == STATE_LIMIT {
            return Err(Diagnostic::new(message!("nfa-too-large")));
        }
        sources.iter().for_each(|&source| self.states[source].empty_moves.push(state));
        self.states.push(NfaState { name: state.to_string(), ..NfaState::default() });
        Ok(state)
    }

    /// Adds the machine for `regex` from `start` on, and returns its end.
    fn build(&mut self, regex: &Regex, start: usize) -> Result<usize, Diagnostic> {
        match &*regex.kind {
            RegexKind::Set(set) => {
                let end = self.state(&[])?;
                self.states[start].moves.push((self.sets.insert_full(set.clone()).0, end));
                Ok(end)
            }
            RegexKind::Sequence(parts) if parts.is_empty() => self.state(&[start]),
            RegexKind::Sequence(parts) => parts.iter().try_fold(start, |end, part| self.build(part, end)),
            RegexKind::Choice(alternatives) => self.choice(alternatives, start),
            RegexKind::Repeat(part, least, most) => self.repeat(part, *least, *most, start),
        }
    }

    /// The machine for `regex` with a start of its own, to which `fork` moves. Returns that start and the end.
    fn branch(&mut self, regex: &Regex, fork: usize) -> Result<(usize, usize), Diagnostic> {
        let start = self.state(&[fork])?;
        Ok((start, self.build(regex, start)?))
    }

    /// `a|b|c` is `(a|b)|c`: all forks come first, the outermost first, and each is joined in turn.
    fn choice(&mut self, alternatives: &[Regex], start: usize) -> Result<usize, Diagnostic> {
        let mut forks = vec![start];
        while forks.len() < alternatives.len() - 1 {
            forks.push(self.state(&forks[forks.len() - 1..])?);
        }
        let (_, mut end) = self.branch(&alternatives[0], forks[forks.len() - 1])?;
        for (alternative, &fork) in alternatives[1..].iter().zip(forks.iter().rev()) {
            let (_, other_end) = self.branch(alternative, fork)?;
            end = self.state(&[end, other_end])?;
        }
        Ok(end)
    }

    fn repeat(&mut self, part: &Regex, least: usize, most: Option<usize>, start: usize) -> Result<usize, Diagnostic> {
        let plain_copies = if most.is_none() { least.saturating_sub(1) } else { least };
        let mut end = (0..plain_copies).try_fold(start, |end, _| self.build(part, end))?;
        let Some(most) = most else {
            let (inner_start, inner_end) = self.branch(part, end)?;
            self.states[inner_end].empty_moves.push(inner_start);
            return self.state(&[inner_end, end][..if least == 0 { 2 } else { 1 }]);
        };
        // Before each further copy there is a way out.
        let mut exits = Vec::new();
        for _ in least..most {
            exits.push(end);
            end = self.branch(part, end)?.1;
        }
        exits.push(end);
        if least == most && least > 0 { Ok(end) } else { self.state(&exits) }
    }
}
