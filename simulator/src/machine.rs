//! The machine: its state, and the ways to look at it and change it.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use sicpas_assembler::intent::Intent;
use sicpas_assembler::{Dialect, float};
use sicpas_base::word::Word;

use crate::fast::Traces;
use crate::memory::{Mark, Memory, SIZE};
use crate::registers::{Cpu, Registers};
use crate::stop::{Fault, Stop};
use crate::surroundings::{FRAME, Surroundings};
use crate::translate::{Clock, Translated, Translator};

/// A SIC/XE computer.
pub struct Machine {
    pub(crate) cpu: Cpu,
    pub(crate) memory: Memory,
    pub(crate) steps: u64,
    /// The exit status, once the program has halted.
    pub(crate) status: Option<i32>,
    pub(crate) translations: Translations,
    pub(crate) intent: Intent,
    pub(crate) surroundings: Surroundings,
    interrupt: Option<Arc<AtomicBool>>,
}

impl Default for Machine {
    fn default() -> Self {
        Self::new()
    }
}

/// Running.
impl Machine {
    /// A machine with zeros everywhere, except that L holds FFFFFF: a jump there ends the program.
    pub fn new() -> Self {
        let cpu = Cpu::new();
        let memory = Memory::new();
        let translations = Translations::default();
        let surroundings = Surroundings::default();
        Self {
            cpu,
            memory,
            steps: 0,
            status: None,
            translations,
            intent: Intent::default(),
            surroundings,
            interrupt: None,
        }
    }

    /// The reason not to start on another instruction, if there is one.
    #[inline]
    pub(crate) fn pause(&self, limit: u64) -> Option<Stop> {
        let is_taken = |flag: &AtomicBool| flag.load(Ordering::Relaxed) && flag.swap(false, Ordering::Relaxed);
        if let Some(status) = self.status {
            Some(Stop::Halted { status })
        } else if self.steps >= limit {
            Some(Stop::StepLimit)
        } else {
            self.interrupt.as_deref().is_some_and(is_taken).then_some(Stop::Interrupted)
        }
    }

    /// The number of instructions executed so far.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// Lets the machine time its translating.
    pub fn set_clock(&mut self, clock: Clock) {
        self.translations.translator.clock = Some(clock);
    }

    /// How much translating the engines have done.
    pub fn translated(&self) -> Translated {
        self.translations.translator.work
    }

    /// The exit status, if the program has halted.
    pub fn status(&self) -> Option<i32> {
        self.status
    }
}

/// Registers and memory.
impl Machine {
    /// The registers.
    #[inline]
    pub fn registers(&self) -> Registers {
        Registers::from(&self.cpu)
    }

    /// Changes the registers. Words are cut to 24 bits, and F is rounded to 48. A new PC revives a halted program.
    pub fn set_registers(&mut self, registers: Registers) {
        if registers.pc != self.cpu.pc {
            self.status = None;
        }
        self.cpu = registers.into();
    }

    /// The address of the instruction to be executed next.
    #[inline]
    pub fn pc(&self) -> u32 {
        self.cpu.pc
    }

    /// Says where to go on, or where to start.
    pub fn set_pc(&mut self, pc: u32) {
        self.set_registers(Registers { pc, ..self.registers() });
    }

    /// All of memory.
    #[inline]
    pub fn memory(&self) -> &[u8] {
        self.memory.bytes()
    }

    /// The signed word at an address, if it is in memory.
    pub fn word(&self, address: u32) -> Option<i32> {
        Some(Word::read(self.memory().get(address as usize..)?.first_chunk()?).signed())
    }

    /// The float at an address, if it is in memory.
    pub fn float(&self, address: u32) -> Option<f64> {
        Some(float::from_bytes(*self.memory().get(address as usize..)?.first_chunk()?))
    }

    /// Copies bytes into memory: to load a program, or to change one between runs. No watch notices.
    ///
    /// # Errors
    /// If they do not all fit. Nothing is written then.
    pub fn write(&mut self, address: u32, bytes: &[u8]) -> Result<(), Fault> {
        if SIZE.checked_sub(address as usize).is_none_or(|room| room < bytes.len()) {
            return Err(Fault::AddressOutOfRange(address));
        }
        self.overwrite(address as usize, bytes);
        Ok(())
    }

    pub(crate) fn overwrite(&mut self, start: usize, bytes: &[u8]) {
        let old = &self.memory()[start..][..bytes.len()];
        let changed = (start as u32..).zip(old.iter().zip(bytes)).filter(|(_, (old, new))| old != new);
        if self.translations.depend_on(&self.memory, changed.map(|(address, _)| address)) {
            self.translations.forget(&mut self.memory);
        }
        self.memory.bytes_mut()[start..][..bytes.len()].copy_from_slice(bytes);
    }

    /// Keeps the translations true after the program has stored into memory.
    #[inline]
    pub(crate) fn notice_store(&mut self, address: u32, length: usize) {
        if self.memory.has(Mark::TRANSLATED, address, length) {
            self.memory.mark(Mark::MODIFIED, address..address + length as u32, true);
            self.translations.forget(&mut self.memory);
        }
    }
}

/// Reasons to stop. None of them slows a run until it applies, and addresses outside memory are ignored.
impl Machine {
    /// Makes a run end with [`Stop::Address`] when PC arrives at `address`, or no longer.
    pub fn set_stop(&mut self, address: u32, on: bool) {
        self.set_mark(Mark::STOP, address..address.saturating_add(1), on);
    }

    /// Makes a run end with [`Stop::Watch`] after any store into `addresses`, or no longer.
    pub fn set_watch(&mut self, addresses: Range<u32>, on: bool) {
        #[cfg(feature = "jit")]
        self.translations.jit.guard_up_to(addresses.end);
        self.set_mark(Mark::WATCHED, addresses, on);
    }

    /// Makes integer overflow a fault in the instructions that start within `addresses`. Elsewhere it wraps.
    pub fn trap_overflow(&mut self, addresses: Range<u32>) {
        self.set_mark(Mark::TRAP, addresses, true);
    }

    /// Makes a run end with [`Stop::Interrupted`] soon after another thread raises `flag`. That lowers it again.
    pub fn set_interrupt(&mut self, flag: Arc<AtomicBool>) {
        self.interrupt = Some(flag);
    }

    /// Translations are made for the marks that there are at the time.
    pub(crate) fn set_mark(&mut self, mark: Mark, addresses: Range<u32>, on: bool) {
        self.memory.mark(mark, addresses, on);
        self.translations.forget(&mut self.memory);
    }
}

/// All that has been worked out from the code in memory.
#[derive(Default)]
pub(crate) struct Translations {
    pub(crate) traces: Traces,
    #[cfg(feature = "jit")]
    pub(crate) jit: crate::jit::Jit,
    pub(crate) translator: Translator,
}

impl Translations {
    /// Whether a change to one of these bytes would put a translation out of date.
    fn depend_on(&self, memory: &Memory, mut addresses: impl Iterator<Item = u32>) -> bool {
        self.translator.reader.extent.is_some() && addresses.any(|address| memory.has(Mark::TRANSLATED, address, 1))
    }

    /// Throws every translation away.
    fn forget(&mut self, memory: &mut Memory) {
        if let Some(extent) = self.translator.reader.extent.take() {
            memory.mark(Mark::TRANSLATED, extent, false);
            self.traces.clear();
            #[cfg(feature = "jit")]
            self.jit.clear(&mut self.translator.reader, memory);
        }
    }
}

/// Its surroundings.
impl Machine {
    /// Says whose rules the instructions follow. It is for a machine that has not run yet.
    pub fn follow(&mut self, dialect: Dialect) {
        self.surround(Surroundings { dialect, ..self.surroundings });
    }

    /// Sets the byte at `address` to 1 after every [`FRAME`] instructions.
    pub fn signal_redraws(&mut self, address: u32) {
        self.surroundings.redrawn = Some(address).filter(|&address| (address as usize) < SIZE);
    }

    pub(crate) fn surround(&mut self, surroundings: Surroundings) {
        self.surroundings = surroundings;
        self.translations.translator.reader.dialect = surroundings.dialect;
    }

    /// Gives any signal that is due before the next instruction, and says at which count the one after it is.
    #[inline]
    pub(crate) fn signal(&mut self) -> u64 {
        let Some(address) = self.surroundings.redrawn else { return u64::MAX };
        if self.steps > 0 && self.steps.is_multiple_of(FRAME) {
            self.overwrite(address as usize, &[1]);
        }
        (self.steps + 1).next_multiple_of(FRAME)
    }
}
