//! The profile: what the program has been seen to do, one instruction at a time.
//!
//! It is only advice. Native code checks whatever it assumes from here, and leaves an instruction that does something
//! else to `step`, which adds that to the profile.

use std::ops::Range;

use rustc_hash::FxHashMap;
use sicpas_assembler::isa::{Mode, Register};
use sicpas_base::word::Word;

use super::access::Part;
use crate::decode::Decoded;
use crate::memory::{Mark, Memory};
use crate::registers::Cpu;

/// A place in the program that reads or writes memory: the address of an instruction, and which of its accesses.
pub(super) type Site = (u32, Part);

#[derive(Default)]
pub(super) struct Profile {
    /// How often each instruction has been seen.
    counts: FxHashMap<u32, u64>,
    /// How often each conditional jump has been seen to be taken.
    taken: FxHashMap<u32, u64>,
    /// From the least to the greatest of the bytes that each site has reached through a computed address.
    pub(super) reached: FxHashMap<Site, Range<u32>>,
}

impl Profile {
    pub(super) fn count(&self, address: u32) -> u64 {
        self.counts.get(&address).copied().unwrap_or(0)
    }

    pub(super) fn taken(&self, address: u32) -> u64 {
        self.taken.get(&address).copied().unwrap_or(0)
    }

    /// Takes note of an instruction that is about to be executed.
    pub(super) fn record(&mut self, instruction: &Decoded, cpu: &Cpu, memory: &mut Memory) {
        *self.counts.entry(instruction.address).or_default() += 1;
        if instruction.condition() == Some(cpu.cc()) {
            *self.taken.entry(instruction.address).or_default() += 1;
        }
        let register =
            |is_added, register: Register| if is_added { cpu.words[register as usize] } else { Word::new(0) };
        let mut address = instruction.value;
        address = address.wrapping_add(register(instruction.based, Register::B));
        address = address.wrapping_add(register(instruction.indexed, Register::X));
        for access in instruction.accesses() {
            let bytes = address.unsigned()..address.unsigned() + access.length;
            if !access.is_fixed {
                memory.mark(Mark::ALIASED, bytes.clone(), true);
                let reached = self.reached.entry((instruction.address, access.part)).or_insert(bytes.clone());
                *reached = reached.start.min(bytes.start)..reached.end.max(bytes.end);
            }
            if instruction.mode == Mode::Indirect {
                let Some(pointer) = memory.at(address) else { return };
                address = Word::read(pointer);
            }
        }
    }
}
