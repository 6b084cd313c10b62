//! Deterministic automata, and the subset construction: each state is the set of states that the NFA could be in.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use sicpas_base::{Diagnostic, message};

use super::alphabet::Alphabet;
use super::nfa::{Nfa, WORK_LIMIT, too_much_work};
use crate::STATE_LIMIT;

/// A state of a [`Dfa`]. States refer to each other by their places.
#[derive(Clone, Debug)]
pub struct DfaState {
    /// The next state, for each symbol of the alphabet.
    pub moves: Vec<Option<usize>>,
    /// If it is final, the first pattern that it accepts.
    pub accepts: Option<usize>,
    /// The states that it stands for, in the automaton that this one was made from.
    pub members: Vec<usize>,
}

/// An automaton with at most one move for each state and symbol.
#[derive(Clone, Debug)]
pub struct Dfa {
    /// Its symbols.
    pub alphabet: Alphabet,
    /// Its states, breadth first from the start.
    pub states: Vec<DfaState>,
}

/// What an automaton did with a string.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    /// The start, and the state after each character that it had a move for.
    pub states: Vec<usize>,
    /// Whether it read all of the string and ended in a final state.
    pub accepted: bool,
}

impl Dfa {
    /// The subset construction, without the states from which no final state can be reached.
    pub fn new(nfa: &Nfa) -> Result<Self, Diagnostic> {
        Ok(Self::with_dead_states(nfa)?.without_dead_states())
    }

    /// The subset construction alone. For a deterministic state table it keeps every state that can be reached.
    pub fn with_dead_states(nfa: &Nfa) -> Result<Self, Diagnostic> {
        let mut closure = Closure { nfa, seen: vec![false; nfa.states.len()], work: 0 };
        let mut subsets: IndexSet<Vec<usize>, FxBuildHasher> = IndexSet::default();
        subsets.insert(closure.of(vec![0])?);
        let mut states = Vec::new();
        while let Some(members) = subsets.get_index(states.len()) {
            let accepts = members.iter().filter_map(|&member| nfa.states[member].accepts).min();
            let mut targets = vec![Vec::new(); nfa.alphabet.labels().len()];
            for &(symbol, target) in members.iter().flat_map(|&member| &nfa.states[member].moves) {
                targets[symbol].push(target);
            }
            let mut moves = Vec::with_capacity(targets.len());
            for targets in targets {
                let subset = closure.of(targets)?;
                moves.push((!subset.is_empty()).then(|| subsets.insert_full(subset).0));
            }
            states.push(DfaState { moves, accepts, members: Vec::new() });
            if subsets.len() > STATE_LIMIT {
                return Err(Diagnostic::new(message!("dfa-too-large")));
            }
        }
        states.iter_mut().zip(subsets).for_each(|(state, subset)| state.members = subset);
        Ok(Self { alphabet: nfa.alphabet.clone(), states })
    }

    /// The state after `state` on `character`.
    pub fn next(&self, state: usize, character: char) -> Option<usize> {
        self.states[state].moves[self.alphabet.symbol(character)?]
    }

    /// Reads `text` until it ends or there is no move.
    pub fn run(&self, text: &str) -> Run {
        let mut states = vec![0];
        let mut state = 0;
        for character in text.chars() {
            let Some(next) = self.next(state, character) else { return Run { states, accepted: false } };
            state = next;
            states.push(state);
        }
        Run { states, accepted: self.states[state].accepts.is_some() }
    }

    /// For each state, the symbols and states that lead to it.
    pub(super) fn sources(&self) -> Vec<Vec<(usize, usize)>> {
        let mut sources = vec![Vec::new(); self.states.len()];
        for (source, state) in self.states.iter().enumerate() {
            for (symbol, target) in state.moves.iter().enumerate() {
                if let &Some(target) = target {
                    sources[target].push((symbol, source));
                }
            }
        }
        sources
    }

    fn without_dead_states(mut self) -> Self {
        let sources = self.sources();
        let mut alive = vec![false; self.states.len()];
        let mut pending: Vec<_> = (0..self.states.len()).filter(|&it| self.states[it].accepts.is_some()).collect();
        while let Some(state) = pending.pop() {
            if !std::mem::replace(&mut alive[state], true) {
                pending.extend(sources[state].iter().map(|&(_, source)| source));
            }
        }
        for target in self.states.iter_mut().flat_map(|state| &mut state.moves) {
            target.take_if(|target| !alive[*target]);
        }
        self.renumbered(0)
    }

    /// The states that can be reached from `start`, numbered breadth first with the symbols in order.
    pub(super) fn renumbered(self, start: usize) -> Self {
        let mut order: IndexSet<usize, FxBuildHasher> = IndexSet::from_iter([start]);
        let mut states = Vec::new();
        while let Some(&old) = order.get_index(states.len()) {
            let mut state = self.states[old].clone();
            state.moves.iter_mut().flatten().for_each(|target| *target = order.insert_full(*target).0);
            states.push(state);
        }
        Self { states, ..self }
    }
}

/// Finds ε-closures: all that some states lead to without reading.
struct Closure<'n> {
    nfa: &'n Nfa,
    seen: Vec<bool>,
    work: usize,
}

impl Closure<'_> {
    fn of(&mut self, mut pending: Vec<usize>) -> Result<Vec<usize>, Diagnostic> {
        let mut members = Vec::new();
        self.work += 1;
        while let Some(state) = pending.pop() {
            self.work += 1;
            if !std::mem::replace(&mut self.seen[state], true) {
                members.push(state);
                pending.extend(&self.nfa.states[state].empty_moves);
            }
        }
        members.iter().for_each(|&member| self.seen[member] = false);
        members.sort_unstable();
        if self.work > WORK_LIMIT { Err(too_much_work()) } else { Ok(members) }
    }
}
