//! Choosing what to compile: the code that can be reached from a hot address and has been seen before.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::ops::Range;

use sicpas_assembler::isa::Opcode;

use super::paths::MAX_UNROLLED;
use super::profile::Site;
use super::shadows::Shadow;
use super::windows::Window;
use crate::decode::Decoded;
use crate::memory::{Mark, Memory};
use crate::translate::{CodeReader, falls_through};

/// The most instructions in a region.
pub(super) const MAX_SIZE: usize = if cfg!(test) { 40 } else { 2000 };

/// A loop or a routine, with what it calls.
#[derive(Default)]
pub(super) struct Region {
    /// The instructions, by address.
    pub(super) code: BTreeMap<u32, Decoded>,
    /// Where the native function can start, and where it looks at its fuel. Every cycle passes through an entry: they
    /// are the roots, the targets of backward jumps and the places that calls return to.
    pub(super) entries: BTreeSet<u32>,
    pub(super) shadows: Vec<Shadow>,
    pub(super) windows: BTreeMap<Site, Window>,
    /// For each routine's address, the places that its calls return to.
    returns: BTreeMap<u32, Vec<u32>>,
}

impl Region {
    /// Searches breadth first, so that a region that is cut short keeps what is nearest to `hot`.
    pub(super) fn around(hot: u32, others: &[u32], reader: &mut CodeReader, memory: &mut Memory) -> Self {
        let mut region = Self::default();
        for &root in [hot].iter().chain(others) {
            let mut queue = VecDeque::from([root]);
            while let Some(address) = queue.pop_front().filter(|_| region.code.len() < MAX_SIZE) {
                // What `fast` has not translated has never run.
                let is_wanted = memory.has(Mark::TRANSLATED, address, 1) && !region.code.contains_key(&address);
                if let Some(instruction) = is_wanted.then(|| reader.read(memory, address)).flatten() {
                    region.add(instruction, &mut queue);
                }
            }
        }
        // `hot` is wherever the program happened to be. An entry there would cut its loop in two.
        region.entries.extend(others);
        if region.entries.is_empty() {
            region.entries.insert(hot);
        }
        region.entries.retain(|entry| region.code.contains_key(entry));
        region
    }

    /// The number of its instructions.
    pub(super) fn size(&self) -> u64 {
        self.code.len() as u64
    }

    /// The most that it executes between two looks at its fuel: an unrolled loop, and then each instruction once.
    pub(super) fn reach(&self) -> u64 {
        MAX_UNROLLED as u64 + self.size()
    }

    /// Whether it could store into one of these bytes without looking at its mark.
    pub(super) fn may_store_into(&self, bytes: &Range<u32>) -> bool {
        let mut open = self.windows.values().filter(|window| window.is_for_store);
        open.any(|window| window.bytes.start < bytes.end && bytes.start < window.bytes.end)
    }

    fn add(&mut self, instruction: Decoded, queue: &mut VecDeque<u32>) {
        self.code.insert(instruction.address, instruction);
        if falls_through(instruction.opcode) {
            queue.push_front(instruction.next());
        }
        let target = instruction.fixed_jump();
        queue.extend(target);
        self.entries.extend(target.filter(|&target| target <= instruction.address));
        if instruction.opcode == Opcode::Jsub {
            queue.push_back(instruction.next());
            self.entries.insert(instruction.next());
            if let Some(routine) = target {
                self.returns.entry(routine).or_default().push(instruction.next());
            }
        }
    }

    /// Where a computed jump at `address` probably goes: back to a caller of the last routine that starts before it.
    pub(super) fn likely_targets(&self, address: u32) -> impl Iterator<Item = u32> {
        let returns = self.returns.range(..=address).next_back().into_iter().flat_map(|(_, returns)| returns);
        returns.copied().filter(move |&target| target != address && self.entries.contains(&target))
    }

    /// The addresses at which control can arrive other than from the instruction that is compiled just before.
    pub(super) fn leaders(&self) -> BTreeSet<u32> {
        let mut leaders = self.entries.clone();
        leaders.extend(self.code.values().filter_map(Decoded::fixed_jump));
        // A jump into the middle of an instruction makes two that overlap, and then neither follows in order.
        for (first, second) in self.code.values().zip(self.code.values().skip(1)) {
            if first.next() != second.address {
                leaders.extend([first.next(), second.address]);
            }
        }
        leaders.retain(|leader| self.code.contains_key(leader));
        leaders
    }
}
