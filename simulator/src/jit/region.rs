//! Choosing what to compile: the code that can be reached from a hot address and has been seen before.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, VecDeque};

use sicpas_assembler::isa::{MEMORY_SIZE, Mode, Opcode};

use crate::decode::Decoded;
use crate::memory::{Mark, Memory};
use crate::translate::{CodeReader, falls_through};

/// The most instructions in a region.
pub(super) const MAX_SIZE: usize = if cfg!(test) { 40 } else { 2000 };

/// The most shadows of a region. All are filled each time that it is entered.
pub(super) const MAX_SHADOWS: usize = 96;

/// A loop or a routine, with what it calls.
#[derive(Default)]
pub(super) struct Region {
    /// The instructions, by address.
    pub(super) code: BTreeMap<u32, Decoded>,
    /// Where the native function can start, and where it looks at its fuel. Every cycle passes through an entry: they
    /// are the roots, the targets of backward jumps and the places that calls return to.
    pub(super) entries: BTreeSet<u32>,
    /// The variables, by address, that have a *shadow*, and its index. A word of SIC/XE takes the host five
    /// instructions to load, so native code keeps a copy in the host's own form, and stores into both.
    pub(super) shadows: BTreeMap<u32, usize>,
    /// For each routine's address, the places that its calls return to.
    returns: BTreeMap<u32, Vec<u32>>,
}

impl Region {
    /// Searches breadth first, so that a region that is cut short keeps what is nearest to `hot`.
    pub(super) fn around(hot: u32, others: &[u32], reader: &mut CodeReader, memory: &mut Memory) -> Self {
        let mut region = Self::default();
        for &root in [hot].iter().chain(others) {
            region.entries.insert(root);
            let mut queue = VecDeque::from([root]);
            while let Some(address) = queue.pop_front().filter(|_| region.code.len() < MAX_SIZE) {
                // What `fast` has not translated has never run.
                let is_wanted = memory.has(Mark::TRANSLATED, address, 1) && !region.code.contains_key(&address);
                if let Some(instruction) = is_wanted.then(|| reader.read(memory, address)).flatten() {
                    region.add(instruction, &mut queue);
                }
            }
        }
        region.entries.retain(|entry| region.code.contains_key(entry));
        region.choose_shadows(memory);
        region
    }

    /// The words that are most often named, of those that nothing is known to change except as a whole and by name.
    fn choose_shadows(&mut self, memory: &Memory) {
        let mut uses = BTreeMap::new();
        for address in self.code.values().filter_map(fixed_word_loaded) {
            *uses.entry(address).or_insert(0) += 1;
        }
        for stored in self.code.values().filter_map(Decoded::fixed_store) {
            for overlapping in (stored.start.saturating_sub(2)..stored.end).filter(|&word| stored != (word..word + 3)) {
                uses.remove(&overlapping);
            }
        }
        uses.retain(|&word, _| word + 3 <= MEMORY_SIZE && !memory.has(Mark::ALIASED, word, 3));
        let mut words: Vec<u32> = uses.keys().copied().collect();
        words.sort_by_key(|word| Reverse(uses[word]));
        self.shadows = words.into_iter().zip(0..MAX_SHADOWS).collect();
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

/// The address of the word that an instruction reads, as its operand or as its pointer, if that is fixed.
fn fixed_word_loaded(instruction: &Decoded) -> Option<u32> {
    use Opcode::*;
    let takes_word =
        matches!(instruction.opcode, Lda | Ldx | Ldl | Ldb | Lds | Ldt | Add | Sub | Mul | Div | And | Or | Comp | Tix);
    let reads_word = instruction.mode == Mode::Indirect || instruction.mode == Mode::Simple && takes_word;
    (reads_word && !instruction.based && !instruction.indexed).then_some(instruction.value.unsigned())
}
