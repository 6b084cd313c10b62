//! The smallest equivalent automaton, by Hopcroft's method.
//!
//! States start out in one group for each thing that they accept. If a symbol takes only some states of a group into
//! another group, the *splitter*, then that symbol tells them apart and the group is split. What is never split can be
//! merged. After a split only the smaller half needs a turn as splitter, which makes the time n log n.

use std::collections::{BTreeMap, BTreeSet};

use super::dfa::{Dfa, DfaState};

impl Dfa {
    /// The automaton with the fewest states that accepts the same strings, each by the same pattern.
    pub fn minimal(&self) -> Dfa {
        let Partition { groups, group_of, .. } = self.equivalent_states();
        let merge = |members: &BTreeSet<usize>| {
            let DfaState { moves, accepts, .. } = &self.states[*members.first().expect("no group is empty")];
            let moves = moves.iter().map(|target| target.map(|target| group_of[target])).collect();
            DfaState { moves, accepts: *accepts, members: members.iter().copied().collect() }
        };
        Dfa { alphabet: self.alphabet.clone(), states: groups.iter().map(merge).collect() }.renumbered(group_of[0])
    }

    fn equivalent_states(&self) -> Partition {
        let sources = self.sources();
        let mut partition =
            Partition { groups: Vec::new(), group_of: vec![0; sources.len()], splitters: BTreeSet::new() };
        for members in
            grouped(self.states.iter().enumerate().map(|(number, state)| (state.accepts, number))).into_values()
        {
            let group = partition.add(members);
            partition.splitters.insert(group);
        }
        while let Some(splitter) = partition.splitters.pop_first() {
            let by_symbol = grouped(partition.groups[splitter].iter().flat_map(|&state| &sources[state]).copied());
            for entering in by_symbol.into_values() {
                for (group, members) in grouped(entering.into_iter().map(|it| (partition.group_of[it], it))) {
                    partition.split(group, members);
                }
            }
        }
        partition
    }
}

fn grouped<K: Ord>(pairs: impl Iterator<Item = (K, usize)>) -> BTreeMap<K, Vec<usize>> {
    let mut groups: BTreeMap<K, Vec<usize>> = BTreeMap::new();
    pairs.for_each(|(key, state)| groups.entry(key).or_default().push(state));
    groups
}

struct Partition {
    groups: Vec<BTreeSet<usize>>,
    group_of: Vec<usize>,
    /// The groups that are still to have their turn.
    splitters: BTreeSet<usize>,
}

impl Partition {
    fn add(&mut self, members: Vec<usize>) -> usize {
        members.iter().for_each(|&state| self.group_of[state] = self.groups.len());
        self.groups.push(members.into_iter().collect());
        self.groups.len() - 1
    }

    /// Moves `members` out of `group` into a new one, unless they are all of it.
    fn split(&mut self, group: usize, members: Vec<usize>) {
        if members.len() == self.groups[group].len() {
            return;
        }
        members.iter().for_each(|state| _ = self.groups[group].remove(state));
        let new = self.add(members);
        let new_is_due = self.splitters.contains(&group) || self.groups[new].len() < self.groups[group].len();
        self.splitters.insert(if new_is_due { new } else { group });
    }
}
