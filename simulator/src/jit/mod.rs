//! The `jit` engine: translation at run time, to the host's own instructions.
//!
//! Compiling an instruction takes as long as interpreting it thousands of times, so a program starts on the `fast`
//! engine. The time spent there is saved up as *credit*. When the credit would pay for compiling the code around the
//! present PC, that code is evidently hot, and becomes a *region* (`region`): a native function that keeps the
//! machine's registers in the host's (`emit`, `datapath`). A short program thus compiles nothing, and a long one never
//! spends much more on compiling than it has already lost by not doing so.

mod datapath;
mod emit;
mod native;
mod region;

use rustc_hash::FxHashMap;

use self::native::{Frame, Native};
use self::region::{MAX_SIZE, Region};
use crate::fast::Traces;
use crate::memory::{Mark, Memory};
use crate::translate::{self, Exit, Hardware, Translator};

/// Time is measured in instructions of `fast`. This is the time to compile one instruction.
const COMPILE_COST: u64 = 20_000;

/// The time to pass from one engine to another.
const SWITCH_COST: u64 = 30;

/// Setting up for a region takes as long as compiling this many instructions.
const SETUP_SIZE: u64 = 20;

/// The most instructions that native code executes between two looks at the interrupt flag.
const NATIVE_SLICE: u64 = 1 << 20;

/// The most that `fast` executes between two looks for native code, once there is some.
const SHORT_SLICE: u64 = 200;

/// How many of the last places where native code was left are taken into the next region.
const REMEMBERED_EXITS: usize = 64;

/// The native code made so far.
pub(crate) struct Jit {
    natives: Vec<Native>,
    places: FxHashMap<u32, Coverage>,
    /// Where native code has lately been left for want of a translation. Only running finds a computed jump's targets.
    exits: Vec<u32>,
    /// No byte from here on is watched or shadowed.
    guarded_end: u32,
    credit: u64,
    /// The credit at which compiling is next considered.
    price: u64,
    /// [`COMPILE_COST`], except in tests.
    pub(crate) compile_cost: u64,
}

/// What the newest region that holds an instruction offers there.
#[derive(Clone, Copy)]
enum Coverage {
    /// The native function with this index can start here.
    Entry(usize),
    /// It cannot, but single steps will soon come to an entry.
    Inside,
}

impl Default for Jit {
    fn default() -> Self {
        Self {
            natives: Default::default(),
            places: Default::default(),
            exits: Default::default(),
            guarded_end: 0,
            credit: 0,
            price: 0,
            compile_cost: COMPILE_COST,
        }
    }
}

impl Jit {
    pub(crate) fn clear(&mut self) {
        *self = Self { guarded_end: self.guarded_end, compile_cost: self.compile_cost, ..Self::default() };
    }

    pub(crate) fn guard_up_to(&mut self, end: u32) {
        self.guarded_end = self.guarded_end.max(end);
    }

    /// Each region makes the next dearer, so that code too large for one region is not compiled over and over.
    fn price_of(&self, region: &Region) -> u64 {
        (SETUP_SIZE + region.code.len() as u64) * self.compile_cost * (8 + self.natives.len() as u64) / 8
    }

    fn remember_exit(&mut self, pc: u32) {
        if !self.exits.contains(&pc) && self.exits.len() < REMEMBERED_EXITS {
            self.exits.push(pc);
        }
    }

    fn install(&mut self, region: &Region, native: Native) {
        for &address in region.code.keys() {
            self.places.entry(address).or_insert(Coverage::Inside);
        }
        self.places.extend(region.entries.iter().map(|&entry| (entry, Coverage::Entry(self.natives.len()))));
        self.natives.push(native);
        self.guard_up_to(region.shadows.keys().next_back().map_or(0, |last| last + 3));
    }

    /// Executes at most `allowance` instructions, natively if it can.
    pub(crate) fn run(
        &mut self,
        traces: &mut Traces,
        translator: &mut Translator,
        hardware: &mut Hardware,
        allowance: u64,
    ) -> Exit {
        if self.credit > self.price {
            self.consider_compiling(translator, hardware);
        }
        self.credit += SWITCH_COST;
        let before = *hardware.steps;
        let slice = match self.places.get(&hardware.cpu.pc) {
            Some(&Coverage::Entry(index)) => match allowance.min(NATIVE_SLICE).checked_sub(self.natives[index].size) {
                Some(fuel) => return self.run_native(index, translator, hardware, fuel),
                None => allowance,
            },
            Some(Coverage::Inside) if allowance > MAX_SIZE as u64 => return Exit::Unusual,
            _ if self.natives.is_empty() => allowance,
            _ => allowance.min(SHORT_SLICE),
        };
        let exit = traces.run(translator, hardware, slice);
        self.credit += *hardware.steps - before;
        exit
    }

    /// A store through a computed address into a shadowed word is left to `step`. That is slow, and would be every
    /// time.
    #[inline]
    pub(crate) fn notice_computed_store(&mut self, memory: &mut Memory, address: u32, length: usize) {
        if memory.has(Mark::SHADOWED, address, length) {
            memory.mark(Mark::SHADOWED, address..address + length as u32, false);
            memory.mark(Mark::ALIASED, address..address + length as u32, true);
            self.clear();
        }
    }

    fn run_native(&mut self, index: usize, translator: &Translator, hardware: &mut Hardware, fuel: u64) -> Exit {
        let mut frame =
            Frame::new(*hardware.cpu, fuel, self.guarded_end.max(translator.reader.end()), hardware.devices);
        let exit = self.natives[index].run(&mut frame, &mut hardware.memory.0);
        let steps = (fuel as i64 - frame.fuel) as u64;
        *hardware.cpu = frame.cpu;
        *hardware.steps += steps;
        if exit == Exit::Paused && steps <= fuel {
            self.remember_exit(hardware.cpu.pc);
        }
        exit
    }

    fn consider_compiling(&mut self, translator: &mut Translator, hardware: &mut Hardware) {
        let Translator { reader, work, clock } = translator;
        let region = Region::around(hardware.cpu.pc, &self.exits, reader, hardware.memory);
        self.price = self.price_of(&region);
        if self.credit < self.price {
            return;
        }
        self.credit = 0;
        self.exits.clear();
        let started = translate::now(*clock);
        // Where the host or Cranelift will not make native code, `fast` carries on.
        if let Some(native) = (!region.code.is_empty()).then(|| Native::compile(&region)).flatten() {
            work.bytes += native.bytes;
            for &word in region.shadows.keys() {
                hardware.memory.mark(Mark::SHADOWED, word..word + 3, true);
            }
            self.install(&region, native);
        }
        work.time += translate::now(*clock).saturating_sub(started);
    }
}
