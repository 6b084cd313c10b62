//! The `step` engine: fetch, decode, execute, one instruction at a time.
//!
//! It is the reference for the other engines and their safety net. They run only the ordinary course of a program, and
//! stop short of any instruction that faults, halts, arrives at a stop address or stores into code or watched memory.
//! That instruction is then executed here, so all of this is written once.

use std::ops::ControlFlow;

use sicpas_assembler::Dialect;
use sicpas_assembler::isa::{Mode, Opcode, Operands, Register};

use crate::decode::Decoded;
use crate::devices::Devices;
use crate::interpreter::{Effects, Foreknown, Interpreter, Store};
use crate::machine::Machine;
use crate::memory::Mark;
use crate::registers::FIRST_RETURN_ADDRESS;
use crate::semantics::{execute, target_address};
use crate::sictools;
use crate::stop::{Fault, Stop};

/// After a jump to itself, these bytes say that A holds the exit status.
const EXIT_MARK: &[u8] = b"EXIT";

/// What one instruction did. Its changes to the registers are in the machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Executed {
    /// Where it is.
    pub address: u32,
    /// Its operation.
    pub opcode: Opcode,
    /// Its target address, if it has one. For `@m` this is where the pointer is kept.
    pub target: Option<u32>,
    /// How many operands it read from memory: the pointer of `@m` counts, the instruction itself does not.
    pub reads: u8,
    /// What it stored.
    pub store: Option<Store>,
    /// Why a run would end after it: [`Stop::Halted`], [`Stop::Watch`] or [`Stop::Address`], the first that applies.
    pub stop: Option<Stop>,
}

impl Machine {
    /// Executes the instruction at PC, even if that is a stop address.
    ///
    /// # Errors
    /// If nothing was executed: on a fault, when a device refuses, and once the program has halted.
    pub fn step(&mut self, devices: &mut dyn Devices) -> Result<Executed, Stop> {
        self.step_inline(devices)
    }

    /// Runs like [`Machine::run`] on the `step` engine, and shows each instruction to `observer` after executing it.
    /// An observer that breaks ends the run with [`Stop::Interrupted`], unless it was about to end anyway.
    pub fn observe(
        &mut self,
        devices: &mut dyn Devices,
        limit: u64,
        mut observer: impl FnMut(&Self, &Executed) -> ControlFlow<()>,
    ) -> Stop {
        loop {
            if let Some(stop) = self.pause(limit) {
                return stop;
            }
            let executed = match self.step_inline(devices) {
                Ok(executed) => executed,
                Err(stop) => return stop,
            };
            let wish = observer(self, &executed).break_value().map(|()| Stop::Interrupted);
            if let Some(stop) = executed.stop.or(wish) {
                return stop;
            }
        }
    }

    /// Inlined, so that a loop pays only for the parts of the result that it reads.
    #[inline(always)]
    fn step_inline(&mut self, devices: &mut dyn Devices) -> Result<Executed, Stop> {
        if let Some(status) = self.status {
            return Err(Stop::Halted { status });
        }
        if self.surroundings.are_plain() { self.cycle::<false>(devices) } else { self.step_in_surroundings(devices) }
    }

    #[cold]
    #[inline(never)]
    fn step_in_surroundings(&mut self, devices: &mut dyn Devices) -> Result<Executed, Stop> {
        self.signal();
        match self.surroundings.dialect {
            Dialect::Book => self.cycle::<false>(devices),
            Dialect::SicTools => self.cycle::<true>(devices),
        }
    }

    /// Fetch, decode, execute: by the book, or as SicTools does.
    #[inline(always)]
    fn cycle<const SICTOOLS: bool>(&mut self, devices: &mut dyn Devices) -> Result<Executed, Stop> {
        if self.memory.has(Mark::CHECKED, self.cpu.pc, 1) {
            self.check_intent()?;
        }
        let (memory, pc) = (&self.memory, self.cpu.pc);
        let instruction = if SICTOOLS { sictools::fetch(memory, pc)? } else { Decoded::fetch(memory, pc)? };
        let [a, x, l, ..] = self.cpu.words;
        let mut interpreter = Interpreter::<false> {
            a,
            x,
            cpu: &mut self.cpu,
            memory: self.memory.borrow(),
            devices,
            instruction: &instruction,
            foreknown: Foreknown::Nothing,
            effects: Effects::default(),
        };
        let target = target_address(&mut interpreter, &instruction).unsigned();
        if SICTOOLS {
            sictools::execute(&mut interpreter, &instruction)?;
        } else {
            execute(instruction.opcode, &mut interpreter, &instruction)?;
        }
        let Interpreter { a, x, effects: Effects { jump, reads, store }, .. } = interpreter;
        if jump == Some(instruction.address)
            && let Some(fault) = endless(&instruction, l.unsigned())
        {
            self.cpu.words[Register::L as usize] = l;
            return Err(fault.into());
        }
        self.cpu.words[Register::A as usize] = a;
        self.cpu.words[Register::X as usize] = x;
        self.cpu.pc = jump.unwrap_or(instruction.next());
        self.steps += 1;

        if let Some(store) = &store {
            self.notice_store(store.address, store.length());
        }
        let Decoded { address, opcode, .. } = instruction;
        let target = (opcode.operands() == Operands::Memory).then_some(target);
        Ok(Executed { address, opcode, target, reads, store, stop: self.stop_after(&instruction, store) })
    }

    #[inline(always)]
    fn stop_after(&mut self, instruction: &Decoded, store: Option<Store>) -> Option<Stop> {
        if self.cpu.pc == instruction.address || self.cpu.pc == FIRST_RETURN_ADDRESS {
            let is_marked = self.memory()[instruction.next() as usize..].starts_with(EXIT_MARK);
            let status = if is_marked && self.cpu.pc == instruction.address { self.registers().a } else { 0 };
            self.status = Some(status);
            Some(Stop::Halted { status })
        } else if let Some(store) = store.filter(|store| self.memory.has(Mark::WATCHED, store.address, store.length()))
        {
            Some(Stop::Watch { instruction: instruction.address, address: store.address })
        } else {
            self.memory.has(Mark::STOP, self.cpu.pc, 1).then_some(Stop::Address)
        }
    }
}

/// The fault of an instruction that leads to itself, unless it is a halt. `l` is what L held before it.
#[cold]
fn endless(instruction: &Decoded, l: u32) -> Option<Fault> {
    match instruction.opcode {
        Opcode::Jsub => Some(Fault::CallsItself),
        Opcode::Rsub => Some(Fault::ReturnsToItself),
        // The book's `J @RETADR`, where L was saved only after a call.
        _ => (instruction.mode == Mode::Indirect && l == instruction.address).then_some(Fault::ReturnsToItself),
    }
}
