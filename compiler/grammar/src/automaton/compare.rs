//! Whether two automata accept the same strings. They run side by side, breadth first, until only one accepts.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use sicpas_base::{Diagnostic, message};

use super::dfa::Dfa;
use crate::STATE_LIMIT;

/// A string that one automaton accepts and the other does not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    /// No such string is shorter.
    pub string: String,
    /// Whether the first automaton is the one that accepts it.
    pub first_accepts: bool,
}

impl Dfa {
    /// What tells this automaton from `other`, if anything does. Give it minimal automata, or it may pass the limit.
    pub fn difference(&self, other: &Dfa) -> Result<Option<Difference>, Diagnostic> {
        self.alphabet.refuse_start_conditions()?;
        other.alphabet.refuse_start_conditions()?;
        let characters = self.telling_characters(other);
        let accepts = |dfa: &Dfa, state: Option<usize>| state.is_some_and(|it| dfa.states[it].accepts.is_some());
        // Each pair of states, with the pair and the character that first led to it. `None` has halted.
        let mut pairs: IndexMap<_, Option<(usize, char)>, FxBuildHasher> = IndexMap::default();
        pairs.insert((Some(0), Some(0)), None);
        let mut done = 0;
        while let Some((&(first, second), &way)) = pairs.get_index(done) {
            if accepts(self, first) != accepts(other, second) {
                let backwards: Vec<_> = std::iter::successors(way, |&(before, _)| pairs[before]).collect();
                let string = backwards.iter().rev().map(|&(_, character)| character).collect();
                return Ok(Some(Difference { string, first_accepts: accepts(self, first) }));
            }
            for &character in &characters {
                let next = |dfa: &Dfa, state: Option<usize>| dfa.next(state?, character);
                pairs.entry((next(self, first), next(other, second))).or_insert(Some((done, character)));
            }
            done += 1;
            if done > STATE_LIMIT + 1 {
                return Err(Diagnostic::new(message!("comparison-too-large")));
            }
        }
        Ok(None)
    }

    /// A character for each pair of symbols that share any; one that can be typed, where there is a choice.
    fn telling_characters(&self, other: &Dfa) -> Vec<char> {
        let typed = ('0'..='9').chain('A'..='Z').chain('a'..='z').chain(' '..='~');
        let mut characters = IndexMap::new();
        for character in typed.chain(self.alphabet.samples()).chain(other.alphabet.samples()) {
            characters.entry((self.alphabet.symbol(character), other.alphabet.symbol(character))).or_insert(character);
        }
        characters.into_values().collect()
    }
}
