//! The control flow of a native function: its entries, its jumps, its exits and the counting of instructions.
//!
//! ```text
//! start:     load the registers from the frame
//! dispatch:  go to the entry for PC, or else leave
//! entry:     leave if the fuel is negative
//!            the instructions (see `datapath`); whatever is unusual leaves before it has any effect
//! leave:     store the registers into the frame
//! ```

use std::cmp::Ordering;
use std::collections::{BTreeMap, VecDeque};
use std::mem::offset_of;

use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::types::{I8, I32, I64};
use cranelift_codegen::ir::{AbiParam, Block, Function, InstBuilder, MemFlagsData, Value};
use cranelift_codegen::isa::TargetFrontendConfig;
use cranelift_frontend::{FunctionBuilder, FunctionBuilderContext, Switch};
use sicpas_assembler::isa::{MEMORY_SIZE, Register};
use sicpas_base::word::Word;

use super::access::Access;
use super::addresses::Base;
use super::native::Frame;
use super::paths::{self, Path};
use super::profile::Profile;
use super::region::Region;
use super::variables::Variables;
use crate::decode::Decoded;
use crate::semantics::{Datapath, execute};

/// How many likely targets a computed jump tries before it goes to the dispatch.
const GUESSES: usize = 4;

/// The flags of an access that cannot fail and need not be aligned.
pub(super) const CHECKED: MemFlagsData = MemFlagsData::new().with_notrap();

/// The state of the translation of one region.
pub(super) struct Emitter<'a> {
    pub(super) builder: FunctionBuilder<'a>,
    pub(super) region: &'a Region,
    pub(super) profile: &'a Profile,
    pub(super) host: TargetFrontendConfig,
    pub(super) frame: Value,
    pub(super) cells: Value,
    pub(super) registers: Variables,
    blocks: BTreeMap<u32, Block>,
    /// Takes a PC.
    dispatch: Block,
    /// Takes a PC, and whether the instruction there is one for `step`.
    leave: Block,
    /// The instruction being translated.
    pub(super) instruction: Decoded,
    /// Those of its references to memory that are still to come.
    pub(super) accesses: VecDeque<Access>,
    /// The instructions before it that have not been taken off the fuel yet.
    uncounted: i64,
    /// The same at each leader. The first way there decides, and only the others have to put the fuel right.
    uncounted_at: BTreeMap<u32, i64>,
    /// Its way out, if it has needed one yet.
    escape: Option<Block>,
    /// Whether this is a loop with no store into memory, so that a word can be read with one load.
    pub(super) only_loads: bool,
    /// The jump that it asks for.
    pub(super) jump: Option<(Option<Ordering>, Value)>,
    /// The shadows in the frame whose values are at hand in this block.
    pub(super) known_shadows: BTreeMap<usize, Value>,
    /// The bases that have been checked in this block, by the values that they are the sum of.
    pub(super) bases: BTreeMap<Vec<Value>, Base>,
}

/// Fills in the function for a region, which must not be empty.
pub(super) fn function(region: &Region, profile: &Profile, function: &mut Function, host: TargetFrontendConfig) {
    function.signature.params = vec![AbiParam::new(host.pointer_type()); 2];
    function.signature.returns = vec![AbiParam::new(I8).uext()];
    let mut context = FunctionBuilderContext::new();
    let paths = paths::choose(region, profile);
    let mut emitter = Emitter::new(FunctionBuilder::new(function, &mut context), region, profile, host);
    emitter.blocks = paths.keys().map(|&leader| (leader, emitter.builder.create_block())).collect();
    emitter.start();
    for (&leader, path) in &paths {
        emitter.follow(leader, path);
    }
    emitter.finish();
}

impl<'a> Emitter<'a> {
    fn new(
        mut builder: FunctionBuilder<'a>,
        region: &'a Region,
        profile: &'a Profile,
        host: TargetFrontendConfig,
    ) -> Self {
        let [start, dispatch, leave] = [(); 3].map(|()| builder.create_block());
        builder.append_block_params_for_function_params(start);
        for (block, ty) in [(dispatch, I32), (leave, I32), (leave, I8)] {
            builder.append_block_param(block, ty);
        }
        builder.switch_to_block(start);
        Self {
            region,
            profile,
            host,
            frame: builder.block_params(start)[0],
            cells: builder.block_params(start)[1],
            registers: Variables::declare(&mut builder, region),
            blocks: BTreeMap::new(),
            dispatch,
            leave,
            instruction: *region.code.values().next().expect("the region is not empty"),
            accesses: VecDeque::new(),
            uncounted: 0,
            uncounted_at: region.entries.iter().map(|&entry| (entry, 0)).collect(),
            escape: None,
            only_loads: false,
            jump: None,
            known_shadows: BTreeMap::new(),
            bases: BTreeMap::new(),
            builder,
        }
    }

    fn start(&mut self) {
        self.registers.load(&mut self.builder, self.frame);
        let pc = self.builder.ins().load(I32, CHECKED, self.frame, offset_of!(Frame, cpu.pc) as i32);
        self.builder.ins().jump(self.dispatch, &[pc.into()]);
    }

    fn finish(mut self) {
        self.builder.switch_to_block(self.dispatch);
        let pc = self.builder.block_params(self.dispatch)[0];
        let elsewhere = self.cold_block();
        let mut switch = Switch::new();
        for entry in &self.region.entries {
            switch.set_entry((*entry).into(), self.blocks[entry]);
        }
        switch.emit(&mut self.builder, pc, elsewhere);
        self.builder.switch_to_block(elsewhere);
        self.leave_at(pc, false);

        self.builder.switch_to_block(self.leave);
        self.builder.set_cold_block(self.leave);
        let [pc, is_unusual] = [0, 1].map(|index| self.builder.block_params(self.leave)[index]);
        self.registers.store(&mut self.builder, self.frame);
        self.builder.ins().store(CHECKED, pc, self.frame, offset_of!(Frame, cpu.pc) as i32);
        self.builder.ins().return_(&[is_unusual]);
        self.builder.seal_all_blocks();
        self.builder.finalize(self.host);
    }

    /// Starts the block of a leader.
    fn begin(&mut self, block: Block, address: u32) {
        self.builder.switch_to_block(block);
        self.known_shadows.clear();
        self.bases.clear();
        self.uncounted = *self.uncounted_at.entry(address).or_insert(0);
        if self.region.entries.contains(&address) {
            let fuel = self.builder.use_var(self.registers.fuel);
            let is_spent = self.compare_with(IntCC::SignedLessThan, fuel, 0);
            let aside = self.cold_block();
            self.branch(is_spent, aside, |it| it.leave_at_address(address, false));
        }
    }

    fn follow(&mut self, leader: u32, path: &Path) {
        self.begin(self.blocks[&leader], leader);
        let stores = |instruction: &Decoded| instruction.accesses().any(|access| access.is_store && !access.is_fixed);
        self.only_loads = path.is_loop && !path.instructions.iter().any(stores);
        for (index, instruction) in path.instructions.iter().enumerate() {
            let following = path.instructions.get(index + 1).map(|following| following.address);
            if !self.translate(instruction, following) {
                break;
            }
        }
    }

    /// Translates an instruction, and says whether the path goes on. `following` is the address of its next one.
    fn translate(&mut self, instruction: &Decoded, following: Option<u32>) -> bool {
        (self.instruction, self.accesses, self.escape) = (*instruction, instruction.accesses().collect(), None);
        let link = self.get(Register::L);
        if execute(instruction.opcode, self, instruction).is_err() {
            self.escape_now();
            return false;
        }
        let next = instruction.next();
        let goes_to_target = following.is_some() && following == instruction.fixed_jump();
        match self.jump.take() {
            Some((Some(condition), target)) => {
                let [taken, onwards] = self.fork(condition);
                self.builder.switch_to_block(if goes_to_target { onwards } else { taken });
                if goes_to_target {
                    self.go_to_address(next, self.uncounted + 1);
                } else {
                    self.go_to(target, link);
                }
                self.builder.switch_to_block(if goes_to_target { taken } else { onwards });
            }
            Some((None, target)) if !goes_to_target => {
                self.go_to(target, link);
                return false;
            }
            _ => {}
        }
        self.uncounted += 1;
        if following.is_none() {
            self.go_to_address(next, self.uncounted);
        }
        following.is_some()
    }

    /// Takes some instructions off the fuel.
    fn count(&mut self, instructions: i64) {
        if instructions != 0 {
            let fuel = self.builder.use_var(self.registers.fuel);
            let spent = self.builder.ins().iconst(I64, instructions);
            let rest = self.builder.ins().isub(fuel, spent);
            self.builder.def_var(self.registers.fuel, rest);
        }
    }

    /// The blocks for a conditional jump that is taken, and for one that is not. Cranelift lays out the second way of a
    /// branch first, so that is the likelier one.
    fn fork(&mut self, condition: Ordering) -> [Block; 2] {
        self.bases.values_mut().for_each(|base| base.check_is_open = false);
        let holds = self.condition_code_is(condition);
        let [taken, onwards] = [(); 2].map(|()| self.builder.create_block());
        if paths::is_likely(&self.instruction, self.profile) {
            let fails = self.compare_with(IntCC::Equal, holds, 0);
            self.builder.ins().brif(fails, onwards, &[], taken, &[]);
        } else {
            self.builder.ins().brif(holds, taken, &[], onwards, &[]);
        }
        self.builder.seal_block(onwards);
        self.builder.seal_block(taken);
        [taken, onwards]
    }

    /// Completes the present instruction, which is a jump. `link` is what L held before it.
    fn go_to(&mut self, target: Value, link: Value) {
        if let Some(address) = self.instruction.fixed_jump() {
            return self.go_to_address(address, self.uncounted + 1);
        }
        for guess in self.region.likely_targets(self.instruction.address).take(GUESSES) {
            let is_wrong = self.compare_with(IntCC::NotEqual, target, Word::new(guess as i32).bits().into());
            let [right, other] = [(); 2].map(|()| self.builder.create_block());
            self.builder.ins().brif(is_wrong, other, &[], right, &[]);
            self.builder.seal_block(right);
            self.builder.seal_block(other);
            self.builder.switch_to_block(right);
            self.go_to_address(guess, self.uncounted + 1);
            self.builder.switch_to_block(other);
        }
        let pc = self.unsigned(target);
        for (relation, bound) in
            [(IntCC::Equal, self.instruction.address), (IntCC::UnsignedGreaterThanOrEqual, MEMORY_SIZE)]
        {
            let is_unusual = self.compare_with(relation, pc, bound.into());
            let aside = self.cold_block();
            self.branch(is_unusual, aside, |it| {
                it.builder.def_var(it.registers.words[Register::L as usize], link);
                it.escape_now();
            });
        }
        self.count(self.uncounted + 1);
        self.builder.ins().jump(self.dispatch, &[pc.into()]);
    }

    fn go_to_address(&mut self, address: u32, uncounted: i64) {
        match self.blocks.get(&address) {
            Some(&block) => {
                let expected = *self.uncounted_at.entry(address).or_insert(uncounted);
                self.count(uncounted - expected);
                self.builder.ins().jump(block, &[]);
            }
            None => {
                self.count(uncounted);
                self.leave_at_address(address, false);
            }
        }
    }

    fn leave_at_address(&mut self, address: u32, is_unusual: bool) {
        let pc = self.builder.ins().iconst(I32, i64::from(address));
        self.leave_at(pc, is_unusual);
    }

    fn leave_at(&mut self, pc: Value, is_unusual: bool) {
        let is_unusual = self.builder.ins().iconst(I8, i64::from(is_unusual));
        self.builder.ins().jump(self.leave, &[pc.into(), is_unusual.into()]);
    }

    /// Leaves the present instruction to `step`.
    fn escape_now(&mut self) {
        self.count(self.uncounted);
        self.leave_at_address(self.instruction.address, true);
    }

    /// Leaves the present instruction to `step` if `condition` is not zero.
    pub(super) fn escape_if(&mut self, condition: Value) {
        match self.escape {
            Some(escape) => self.branch(condition, escape, |_| {}),
            None => {
                let escape = self.cold_block();
                self.escape = Some(escape);
                self.branch(condition, escape, Self::escape_now);
            }
        }
    }

    /// Goes `aside` if `condition` is not zero; `fill` writes that block. Translation goes on with the other way.
    fn branch(&mut self, condition: Value, aside: Block, fill: impl FnOnce(&mut Self)) {
        let onwards = self.builder.create_block();
        self.builder.ins().brif(condition, aside, &[], onwards, &[]);
        self.builder.seal_block(onwards);
        if self.builder.func.layout.first_inst(aside).is_none() {
            self.builder.switch_to_block(aside);
            fill(self);
        }
        self.builder.switch_to_block(onwards);
    }

    fn cold_block(&mut self) -> Block {
        let block = self.builder.create_block();
        self.builder.set_cold_block(block);
        block
    }

    pub(super) fn condition_code_is(&mut self, condition: Ordering) -> Value {
        let [left, right] = self.registers.compared.map(|variable| self.builder.use_var(variable));
        let relation = match condition {
            Ordering::Less => IntCC::SignedLessThan,
            Ordering::Equal => IntCC::Equal,
            Ordering::Greater => IntCC::SignedGreaterThan,
        };
        self.builder.ins().icmp(relation, left, right)
    }
}
