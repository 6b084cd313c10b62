//! The `fast` engine: threaded code with superinstructions.
//!
//! A plain simulator spends most of its time finding out, again and again, what an instruction is. This one finds out
//! once. Code is decoded into *traces*, the paths that it is likely to take (`trace`). Each instruction of a trace gets
//! a *slot* (`slots`) with a *handler*: a function made for its very opcode and addressing mode (`form`), which ends by
//! calling the next handler (`handler`). A common sequence, such as load, add and store, has one for all (`select`).
//! WebAssembly cannot jump from one function to another, so there a single handler loops over the slots instead.
//!
//! Nothing is counted on the way. A slot knows how many instructions come before it in its trace, and the count is
//! brought up to date where the trace is left.

mod form;
mod handler;
mod select;
mod slots;
mod trace;

use self::handler::{Handler, Thread};
use self::slots::{Slot, Store};
use self::trace::Item;
use crate::translate::{self, Exit, Hardware, Translator};

/// The most slots. Past this, translation starts afresh.
const CAPACITY: usize = 1 << 19;

/// The most instructions between two returns to the main loop. A handler's last call is a jump in an optimised build,
/// but Rust does not promise that, so this also bounds the depth of the stack.
const SLICE: u64 = if cfg!(target_family = "wasm") {
    1 << 16
} else if cfg!(debug_assertions) {
    512
} else {
    4096
};

/// Most programs end within this many instructions, before a long trace would have repaid its making. Until then, a
/// trace ends at its first jump that is expected to be taken, or where another begins.
const WARM_UP: u64 = if cfg!(test) { 500 } else { 100_000 };

/// The traces made so far.
#[derive(Default)]
pub(crate) struct Traces {
    store: Store,
    is_warm: bool,
    /// Whether a test is to run as WebAssembly does.
    pub(crate) tries_switch: bool,
}

impl Traces {
    pub(crate) fn clear(&mut self) {
        self.store.clear();
    }

    /// Whether a trace starts at an address.
    pub(crate) fn starts_at(&self, address: u32) -> bool {
        self.store.entry(address).is_some()
    }

    fn add(&mut self, start: u32, mut items: Vec<Item>) {
        if self.store.size > CAPACITY {
            self.clear();
        }
        for item in &mut items {
            let (opcode, pattern) = form::classify(item);
            item.form = form::number(opcode as u8, pattern as usize);
        }
        let has_switch = cfg!(target_family = "wasm") || cfg!(test) && self.tries_switch;
        let handlers =
            if has_switch { vec![handler::switch as Handler; items.len()] } else { select::handlers(&items) };
        self.store.add(start, items, handlers);
    }

    /// Executes at most `allowance` instructions of traces.
    pub(crate) fn run(&mut self, translator: &mut Translator, hardware: &mut Hardware, allowance: u64) -> Exit {
        // A trace is not interrupted, so there must be steps enough for the longest.
        let Some(fuel) = allowance.min(SLICE).checked_sub(trace::MAX_LENGTH.into()) else { return Exit::Unusual };
        if !self.is_warm && *hardware.steps >= WARM_UP {
            self.clear();
            self.is_warm = true;
        }
        if !self.starts_at(hardware.cpu.pc) {
            self.translate(translator, hardware);
        }
        let Some(first) = self.store.entry(hardware.cpu.pc) else { return Exit::Unusual };
        let mut thread = Thread::new(*hardware.cpu, fuel, &self.store, hardware.devices);
        let exit = thread.run(&mut hardware.memory.0, first);
        *hardware.cpu = thread.cpu;
        *hardware.steps += (fuel as i64 - thread.fuel) as u64;
        exit
    }

    /// Makes the trace that starts at PC, unless that instruction is one for `step`.
    fn translate(&mut self, translator: &mut Translator, Hardware { cpu, memory, .. }: &mut Hardware) {
        let Translator { reader, work, clock } = translator;
        let Some(first) = reader.read(memory, cpu.pc) else { return };
        let started = translate::now(*clock);
        let items = trace::follow(first, |last, address| {
            let goes_on = self.is_warm || address == last.next() && !self.starts_at(address);
            goes_on.then(|| reader.read(memory, address)).flatten()
        });
        work.bytes += items.len() * size_of::<Slot>();
        self.add(cpu.pc, items);
        work.time += translate::now(*clock).saturating_sub(started);
    }
}
