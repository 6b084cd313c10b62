//! What the translating engines share: which instructions may be translated, and when a translation is out of date.
//!
//! A program may store into its own code. So every byte that a translation relies on is marked, translated code leaves
//! a store into such a byte to `step`, and `step` throws all translations away. That is drastic, but it happens at most
//! once for each byte: an instruction that has been modified is never translated again.
//!
//! A store to a fixed address is checked only once, as it is translated. Its bytes count as modified from then on.

use std::ops::Range;
use std::time::Duration;

use sicpas_assembler::Dialect;
use sicpas_assembler::isa::Opcode;

use crate::decode::Decoded;
use crate::devices::Devices;
use crate::memory::{Mark, Memory};
use crate::registers::Cpu;
use crate::sictools;

/// The parts of a machine that translated code runs on.
pub(crate) struct Hardware<'a> {
    pub(crate) cpu: &'a mut Cpu,
    pub(crate) memory: &'a mut Memory,
    pub(crate) steps: &'a mut u64,
    pub(crate) devices: &'a mut dyn Devices,
}

/// What an engine translates with.
#[derive(Default)]
pub(crate) struct Translator {
    pub(crate) reader: CodeReader,
    pub(crate) work: Translated,
    /// What times that work, if anyone has asked.
    pub(crate) clock: Option<Clock>,
}

/// How much translating a machine has done, over all its runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Translated {
    /// The time that it took, if the machine has a clock.
    pub time: Duration,
    /// The size of what it made: threaded code and native code.
    pub bytes: usize,
}

/// The way by which a translator reads instructions.
#[derive(Default)]
pub(crate) struct CodeReader {
    /// Addresses that include every byte marked as translated.
    pub(crate) extent: Option<Range<u32>>,
    /// Where native code stores without looking at the marks, so that nothing there may be translated.
    pub(crate) unguarded: Vec<Range<u32>>,
    pub(crate) dialect: Dialect,
}

impl CodeReader {
    /// The address from which on no byte is marked as translated.
    #[cfg(feature = "jit")]
    pub(crate) fn end(&self) -> u32 {
        self.extent.as_ref().map_or(0, |extent| extent.end)
    }

    /// The instruction at an address, now marked as translated; or nothing, if it has to be left to `step`.
    pub(crate) fn read(&mut self, memory: &mut Memory, address: u32) -> Option<Decoded> {
        if memory.has(Mark::STOP, address, 1) || memory.has(Mark::CHECKED, address, 1) {
            return None;
        }
        let instruction = Decoded::fetch(memory, address).ok()?;
        if self.dialect == Dialect::SicTools && sictools::differs(&instruction) {
            return None;
        }
        let may_end = instruction.fixed_jump().is_some_and(|target| !instruction.is_ordinary_target(target));
        if may_end || memory.has(Mark::MODIFIED, address, instruction.length.into()) {
            return None;
        }
        if self.unguarded.iter().any(|bytes| bytes.start < instruction.next() && address < bytes.end) {
            return None;
        }
        memory.mark(Mark::TRANSLATED, instruction.addresses(), true);
        let Range { start, end } = self.extent.take().unwrap_or(instruction.addresses());
        self.extent = Some(start.min(address)..end.max(instruction.next()));
        if let Some(stored) = instruction.fixed_store() {
            if memory.has(Mark::GUARDED, stored.start, stored.len()) {
                return None;
            }
            memory.mark(Mark::MODIFIED, stored, true);
        }
        Some(instruction)
    }
}

/// Why translated code gave control back. PC says where to go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exit {
    /// It has used up its steps, or has come to code that is not translated yet.
    Paused,
    /// The next instruction is one for `step`.
    Unusual,
    /// This device refused the next instruction, and must not be asked twice.
    Refused(u8),
}

/// Whether the instruction after this one in memory can be the next to be executed.
pub(crate) fn falls_through(opcode: Opcode) -> bool {
    !matches!(opcode, Opcode::J | Opcode::Jsub | Opcode::Rsub)
}

/// The time since some fixed moment.
pub type Clock = fn() -> Duration;

/// Reads a clock. Without one, no time passes.
pub(crate) fn now(clock: Option<Clock>) -> Duration {
    clock.map_or(Duration::ZERO, |clock| clock())
}
