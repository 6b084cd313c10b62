//! Shadows: the program's variables, kept in the host's own form while native code runs.
//!
//! A word of SIC/XE is three bytes, high one first, and takes the host five instructions to load or store. So the words
//! that a region names most often are copied out of memory as it is entered, and back as it is left. That is safe for a
//! word that is only ever reached as a whole and by its name. `windows` sees to it that no computed address reaches one.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use sicpas_assembler::isa::MEMORY_SIZE;
use sicpas_base::word::{BYTES, Word};

use super::profile::Profile;
use crate::decode::Decoded;
use crate::memory::{Mark, Memory};

/// The most shadows of a region.
pub(super) const MAX_SHADOWS: usize = 96;

/// A word that has a shadow.
#[derive(Clone, Copy)]
pub(super) struct Shadow {
    pub(super) address: u32,
    /// Whether the region stores into it, so that memory is out of date meanwhile.
    pub(super) is_stored: bool,
}

impl Shadow {
    pub(super) fn bytes(&self) -> Range<u32> {
        self.address..self.address + BYTES
    }

    /// Whether a computed address has been seen to reach it.
    pub(super) fn is_aliased(&self, memory: &Memory) -> bool {
        memory.has(Mark::ALIASED, self.address, BYTES as usize)
    }
}

/// The words of some code that are to have shadows, the busiest first.
pub(super) fn choose(code: &BTreeMap<u32, Decoded>, profile: &Profile, memory: &Memory) -> Vec<Shadow> {
    let named = || {
        let fixed = |instruction: &Decoded| instruction.accesses().find(|access| access.is_fixed);
        code.values().filter_map(move |instruction| Some((instruction, fixed(instruction)?)))
    };
    let mut words: BTreeMap<u32, (Shadow, u64)> = BTreeMap::new();
    for (instruction, access) in named().filter(|(_, access)| access.length == BYTES) {
        let address = instruction.value.unsigned();
        let (shadow, uses) = words.entry(address).or_insert((Shadow { address, is_stored: false }, 0));
        shadow.is_stored |= access.is_store;
        *uses += 1 + profile.count(instruction.address);
    }
    for (instruction, access) in named() {
        let start = instruction.value.unsigned();
        let overlapping = start.saturating_sub(BYTES - 1)..start + access.length;
        for word in overlapping.filter(|&word| (word, BYTES) != (start, access.length)) {
            words.remove(&word);
        }
    }
    words.retain(|_, (shadow, _)| shadow.bytes().end <= MEMORY_SIZE && !shadow.is_aliased(memory));
    let mut words: Vec<_> = words.into_values().collect();
    words.sort_by_key(|&(_, uses)| Reverse(uses));
    words.into_iter().map(|(shadow, _)| shadow).take(MAX_SHADOWS).collect()
}

/// Copies the words out of memory.
pub(super) fn fill(shadows: &[Shadow], values: &mut [Word], memory: &Memory) {
    for (shadow, value) in shadows.iter().zip(values) {
        if let Some(bytes) = memory.at(Word::new(shadow.address as i32)) {
            *value = Word::read(bytes);
        }
    }
}

/// Copies back those that may have changed.
pub(super) fn write_back(shadows: &[Shadow], values: &[Word], memory: &mut Memory) {
    for (shadow, value) in shadows.iter().zip(values).filter(|(shadow, _)| shadow.is_stored) {
        if let Some(bytes) = memory.at_mut(Word::new(shadow.address as i32)) {
            value.write(bytes);
        }
    }
}
