//! The `jit` engine: translation at run time, to the host's own instructions.
//!
//! Compiling an instruction takes as long as interpreting it thousands of times, so a program starts on the `fast`
//! engine. The time spent there is saved up as *credit*. When the credit would pay for compiling the code around the
//! present PC, that code is evidently hot, and becomes a *region* (`region`): a native function that keeps the
//! machine's registers in the host's (`emit`, `datapath`, `addresses`). A short program thus compiles nothing, and a long
//! one never spends much more on compiling than it has already lost by not doing so.
//!
//! Until then the program is sampled (`profile`), and native code *speculates* that it will go on in the same way
//! (`shadows`, `windows`, `paths`). Where it does not, `step` takes the instruction. A region that has lost too much time by such
//! surprises is thrown away, to be compiled again with more known.

mod access;
mod addresses;
mod datapath;
mod emit;
mod native;
mod paths;
mod profile;
mod region;
mod shadows;
mod variables;
mod windows;

use std::ops::Range;

use rustc_hash::FxHashMap;

use self::native::{Frame, Native};
use self::profile::Profile;
use self::region::{MAX_SIZE, Region};
use crate::decode::Decoded;
use crate::fast::Traces;
use crate::memory::{Mark, Memory};
use crate::translate::{self, CodeReader, Exit, Hardware, Translator};

/// Time is measured in instructions of `fast`. This is the time to compile one instruction.
const COMPILE_COST: u64 = 20_000;

/// The time to pass from one engine to another.
const SWITCH_COST: u64 = 30;

/// Setting up for a region takes as long as compiling this many instructions.
const SETUP_SIZE: u64 = 20;

/// The time that is lost when a region has guessed wrong about an instruction.
const SURPRISE_COST: u64 = 150;

/// The time between two samples.
const SAMPLE_INTERVAL: u64 = if cfg!(test) { 100 } else { 32_000 };

/// The least and the most instructions in a sample. Between them it ends where a trace starts, to spare making one.
const SAMPLE_LENGTH: Range<u32> = if cfg!(test) { 2..8 } else { 16..100 };

/// The most instructions that native code executes between two looks at the interrupt flag.
const NATIVE_SLICE: u64 = 1 << 20;

/// The most that `fast` executes between two looks for native code, once there is some.
const SHORT_SLICE: u64 = 200;

/// How many of the last places where native code was left are taken into the next region.
const REMEMBERED_EXITS: usize = 64;

const LONGEST_INSTRUCTION: u32 = 4;

/// The native code made so far.
pub(crate) struct Jit {
    compiled: Vec<Compiled>,
    places: FxHashMap<u32, Coverage>,
    /// Where native code has lately been left for want of a translation. Only running finds a computed jump's targets.
    exits: Vec<u32>,
    profile: Profile,
    /// The time since the last sample.
    unsampled: u64,
    /// The instructions so far in the present one.
    sampled: u32,
    /// No byte from here on is watched or shadowed.
    guarded_end: u32,
    credit: u64,
    /// The credit at which compiling is next considered.
    price: u64,
    /// How many regions have been compiled, with those that are gone.
    compilations: u64,
    /// [`COMPILE_COST`], except in tests.
    pub(crate) compile_cost: u64,
}

struct Compiled {
    region: Region,
    native: Native,
    /// How much more time it may lose by surprises.
    patience: u64,
}

/// What the newest region that holds an instruction offers there.
#[derive(Clone, Copy)]
enum Coverage {
    /// The region with this index can start here.
    Entry(usize),
    /// It cannot, but single steps will soon come to an entry.
    Inside,
}

impl Default for Jit {
    fn default() -> Self {
        Self {
            compiled: Vec::new(),
            places: FxHashMap::default(),
            exits: Vec::new(),
            profile: Profile::default(),
            unsampled: 0,
            sampled: 0,
            guarded_end: 0,
            credit: 0,
            price: 0,
            compilations: 0,
            compile_cost: COMPILE_COST,
        }
    }
}

/// Running.
impl Jit {
    /// Executes at most `allowance` instructions, natively if it can.
    pub(crate) fn run(
        &mut self,
        traces: &mut Traces,
        translator: &mut Translator,
        hardware: &mut Hardware,
        allowance: u64,
    ) -> Exit {
        if self.unsampled > SAMPLE_INTERVAL {
            let may_end = self.sampled >= SAMPLE_LENGTH.start && traces.starts_at(hardware.cpu.pc);
            if !may_end && self.sampled < SAMPLE_LENGTH.end {
                self.sampled += 1;
                self.record(hardware);
                return Exit::Unusual;
            }
            (self.unsampled, self.sampled) = (0, 0);
        }
        if self.credit > self.price {
            self.consider_compiling(translator, hardware);
        }
        self.lose(SWITCH_COST);
        let before = *hardware.steps;
        let slice = match self.places.get(&hardware.cpu.pc) {
            Some(&Coverage::Entry(index)) => {
                match allowance.min(NATIVE_SLICE).checked_sub(self.compiled[index].region.reach()) {
                    Some(fuel) => return self.run_native(index, translator, hardware, fuel),
                    None => allowance,
                }
            }
            Some(Coverage::Inside) if allowance > MAX_SIZE as u64 => {
                self.record(hardware);
                return Exit::Unusual;
            }
            _ if self.compiled.is_empty() => allowance,
            _ => allowance.min(SHORT_SLICE),
        };
        let exit = traces.run(translator, hardware, slice);
        self.lose(*hardware.steps - before);
        // Code is not translated where a region could store into it unseen.
        let here = hardware.cpu.pc..hardware.cpu.pc + LONGEST_INSTRUCTION;
        if exit == Exit::Unusual
            && let Some(index) = self.compiled.iter().position(|it| it.region.may_store_into(&here))
        {
            self.surprise(index, translator, hardware.memory);
        }
        exit
    }

    fn run_native(&mut self, index: usize, translator: &mut Translator, hardware: &mut Hardware, fuel: u64) -> Exit {
        let Compiled { region, native, .. } = &self.compiled[index];
        let guarded_end = self.guarded_end.max(translator.reader.end());
        let mut frame = Frame::new(*hardware.cpu, fuel, guarded_end, hardware.devices);
        shadows::fill(&region.shadows, &mut frame.shadows, hardware.memory);
        let exit = native.run(&mut frame, &mut hardware.memory.0);
        shadows::write_back(&region.shadows, &frame.shadows, hardware.memory);
        let steps = (fuel as i64 - frame.fuel) as u64;
        *hardware.cpu = frame.cpu;
        *hardware.steps += steps;
        match exit {
            Exit::Paused if steps <= fuel => self.remember_exit(hardware.cpu.pc),
            Exit::Unusual => {
                self.record(hardware);
                self.surprise(index, translator, hardware.memory);
            }
            _ => {}
        }
        exit
    }

    /// Accounts for time that native code would have saved.
    fn lose(&mut self, time: u64) {
        self.credit += time;
        self.unsampled += time;
    }

    fn surprise(&mut self, index: usize, translator: &mut Translator, memory: &mut Memory) {
        self.lose(SURPRISE_COST);
        let patience = &mut self.compiled[index].patience;
        *patience = patience.saturating_sub(SURPRISE_COST);
        self.discard_wrong(&mut translator.reader, memory);
    }

    /// Adds the instruction at PC to the profile.
    fn record(&mut self, Hardware { cpu, memory, .. }: &mut Hardware) {
        if let Ok(instruction) = Decoded::fetch(memory, cpu.pc) {
            self.profile.record(&instruction, cpu, memory);
        }
    }

    fn remember_exit(&mut self, pc: u32) {
        if !self.exits.contains(&pc) && self.exits.len() < REMEMBERED_EXITS {
            self.exits.push(pc);
        }
    }
}

/// Making regions, and throwing them away.
impl Jit {
    pub(crate) fn clear(&mut self, reader: &mut CodeReader, memory: &mut Memory) {
        self.compiled.iter_mut().for_each(|it| it.patience = 0);
        self.discard_wrong(reader, memory);
        *self = Self { guarded_end: self.guarded_end, compile_cost: self.compile_cost, ..Self::default() };
    }

    pub(crate) fn guard_up_to(&mut self, end: u32) {
        self.guarded_end = self.guarded_end.max(end);
    }

    fn consider_compiling(&mut self, translator: &mut Translator, Hardware { cpu, memory, .. }: &mut Hardware) {
        let Translator { reader, work, clock } = translator;
        let mut region = Region::around(cpu.pc, &self.exits, reader, memory);
        // Each region makes the next dearer, so that code too large for one region is not compiled over and over.
        self.price = (SETUP_SIZE + region.size()) * self.compile_cost * (8 + self.compilations) / 8;
        if self.credit < self.price {
            return;
        }
        self.credit = 0;
        self.exits.clear();
        if region.code.is_empty() {
            return;
        }
        let started = translate::now(*clock);
        // The new region would trip over the marks of a shadow that has turned out to have an alias.
        for it in self.compiled.iter_mut().filter(|it| it.region.shadows.iter().any(|it| it.is_aliased(memory))) {
            it.patience = 0;
        }
        self.discard_wrong(reader, memory);

        region.shadows = shadows::choose(&region.code, &self.profile, memory);
        let guarded_end = self.guarded_end.max(reader.end());
        region.windows = windows::choose(&region.code, &region.shadows, &self.profile, memory, guarded_end);
        self.compilations += 1;
        // Where the host or Cranelift will not make native code, `fast` carries on.
        if let Some(native) = Native::compile(&region, &self.profile) {
            work.bytes += native.bytes;
            self.compiled.push(Compiled { region, native, patience: 1 + self.price / 2 });
            self.install(self.compiled.len() - 1, reader, memory);
        }
        work.time += translate::now(*clock).saturating_sub(started);
    }

    fn install(&mut self, index: usize, reader: &mut CodeReader, memory: &mut Memory) {
        let region = &self.compiled[index].region;
        for &address in region.code.keys() {
            self.places.entry(address).or_insert(Coverage::Inside);
        }
        self.places.extend(region.entries.iter().map(|&entry| (entry, Coverage::Entry(index))));
        for shadow in &region.shadows {
            memory.mark(Mark::SHADOWED, shadow.bytes(), true);
            self.guarded_end = self.guarded_end.max(shadow.bytes().end);
        }
        for window in region.windows.values().filter(|window| window.is_for_store) {
            if !reader.unguarded.contains(&window.bytes) {
                reader.unguarded.push(window.bytes.clone());
            }
        }
    }

    /// Throws away the regions that have run out of patience.
    fn discard_wrong(&mut self, reader: &mut CodeReader, memory: &mut Memory) {
        if self.compiled.iter().all(|it| it.patience > 0) {
            return;
        }
        for shadow in self.compiled.iter().flat_map(|it| &it.region.shadows) {
            memory.mark(Mark::SHADOWED, shadow.bytes(), false);
        }
        self.compiled.retain(|it| it.patience > 0);
        self.places.clear();
        reader.unguarded.clear();
        for index in 0..self.compiled.len() {
            self.install(index, reader, memory);
        }
    }
}
