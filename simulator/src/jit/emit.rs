//! The control flow of a native function: its entries, its jumps, its exits and the counting of instructions.
//!
//! ```text
//! start:     load the registers from the frame, and fill the shadows
//! dispatch:  go to the entry for PC, or else leave
//! entry:     leave if the fuel is negative
//!            the instructions (see `datapath`); whatever is unusual leaves before it has any effect
//! leave:     store the registers into the frame
//! ```
//!
//! The registers are Cranelift variables, which it puts into SSA form and then into registers of the host.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::mem::offset_of;

use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::types::{F64, I8, I32, I64};
use cranelift_codegen::ir::{AbiParam, Block, Function, InstBuilder, MemFlagsData, Type, Value};
use cranelift_codegen::isa::TargetFrontendConfig;
use cranelift_frontend::{FunctionBuilder, FunctionBuilderContext, Switch, Variable};
use sicpas_base::word::Word;

use super::native::Frame;
use super::region::Region;
use crate::decode::Decoded;
use crate::registers::Cpu;
use crate::semantics::execute;

/// How many likely targets a computed jump tries before it goes to the dispatch.
const GUESSES: usize = 4;

/// The flags of an access that cannot fail and need not be aligned.
pub(super) const CHECKED: MemFlagsData = MemFlagsData::new().with_notrap();

/// The state of the translation of one region.
pub(super) struct Emitter<'a> {
    pub(super) builder: FunctionBuilder<'a>,
    pub(super) region: &'a Region,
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
    /// The instructions before it that have not been taken off the fuel yet.
    uncounted: i64,
    /// Its way out, if it has needed one yet.
    escape: Option<Block>,
    /// The jump that it asks for.
    pub(super) jump: Option<(Option<Ordering>, Value)>,
    /// The shadowed words whose values are at hand in this block.
    pub(super) known_words: BTreeMap<u32, Value>,
}

/// The variables that stand for the frame.
pub(super) struct Variables {
    pub(super) words: [Variable; 6],
    pub(super) compared: [Variable; 2],
    pub(super) f: Variable,
    fuel: Variable,
}

impl Variables {
    fn declare(builder: &mut FunctionBuilder) -> Self {
        let (words, compared) =
            ([(); 6].map(|()| builder.declare_var(I32)), [(); 2].map(|()| builder.declare_var(I32)));
        Self { words, compared, f: builder.declare_var(F64), fuel: builder.declare_var(I64) }
    }

    /// Each one with its type and its place in the frame.
    fn layout(&self) -> Vec<(Variable, Type, i32)> {
        let array = |variables: &[Variable], start: usize| -> Vec<_> {
            let offsets = (offset_of!(Frame, cpu) + start..).step_by(size_of::<Word>());
            variables.iter().zip(offsets).map(|(&variable, offset)| (variable, I32, offset as i32)).collect()
        };
        let others = [(self.f, F64, offset_of!(Frame, cpu.f) as i32), (self.fuel, I64, offset_of!(Frame, fuel) as i32)];
        [array(&self.words, offset_of!(Cpu, words)), array(&self.compared, offset_of!(Cpu, compared)), others.into()]
            .concat()
    }
}

/// Fills in the function for a region, which must not be empty.
pub(super) fn function(region: &Region, function: &mut Function, host: TargetFrontendConfig) {
    function.signature.params = vec![AbiParam::new(host.pointer_type()); 2];
    function.signature.returns = vec![AbiParam::new(I8).uext()];
    let mut context = FunctionBuilderContext::new();
    let mut emitter = Emitter::new(FunctionBuilder::new(function, &mut context), region, host);
    emitter.start();
    let mut is_open = false;
    for instruction in region.code.values() {
        if let Some(&block) = emitter.blocks.get(&instruction.address) {
            emitter.begin(block, instruction.address);
            is_open = true;
        }
        // After an instruction that always fails, those up to the next leader cannot be reached.
        is_open = is_open && emitter.translate(instruction);
    }
    emitter.finish();
}

impl<'a> Emitter<'a> {
    fn new(mut builder: FunctionBuilder<'a>, region: &'a Region, host: TargetFrontendConfig) -> Self {
        let [start, dispatch, leave] = [(); 3].map(|()| builder.create_block());
        builder.append_block_params_for_function_params(start);
        for (block, ty) in [(dispatch, I32), (leave, I32), (leave, I8)] {
            builder.append_block_param(block, ty);
        }
        builder.switch_to_block(start);
        Self {
            region,
            host,
            frame: builder.block_params(start)[0],
            cells: builder.block_params(start)[1],
            registers: Variables::declare(&mut builder),
            blocks: region.leaders().into_iter().map(|leader| (leader, builder.create_block())).collect(),
            dispatch,
            leave,
            instruction: *region.code.values().next().expect("the region is not empty"),
            uncounted: 0,
            escape: None,
            jump: None,
            known_words: BTreeMap::new(),
            builder,
        }
    }

    fn start(&mut self) {
        for (variable, ty, offset) in self.registers.layout() {
            let value = self.builder.ins().load(ty, CHECKED, self.frame, offset);
            self.builder.def_var(variable, value);
        }
        self.fill_shadows();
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
        for (variable, _, offset) in self.registers.layout() {
            let value = self.builder.use_var(variable);
            self.builder.ins().store(CHECKED, value, self.frame, offset);
        }
        self.builder.ins().store(CHECKED, pc, self.frame, offset_of!(Frame, cpu.pc) as i32);
        self.builder.ins().return_(&[is_unusual]);
        self.builder.seal_all_blocks();
        self.builder.finalize(self.host);
    }

    /// Starts the block of a leader.
    fn begin(&mut self, block: Block, address: u32) {
        self.builder.switch_to_block(block);
        self.known_words.clear();
        self.uncounted = 0;
        if self.region.entries.contains(&address) {
            let fuel = self.builder.use_var(self.registers.fuel);
            let is_spent = self.compare_with(IntCC::SignedLessThan, fuel, 0);
            let aside = self.cold_block();
            self.branch(is_spent, aside, |it| it.leave_at_address(address, false));
        }
    }

    /// Translates an instruction, and says whether the one after it in memory is to follow in the same block.
    fn translate(&mut self, instruction: &Decoded) -> bool {
        (self.instruction, self.escape) = (*instruction, None);
        let outcome = execute(instruction.opcode, self, instruction);
        if outcome.is_err() {
            self.escape_now();
            return false;
        }
        self.uncounted += 1;
        if let Some((condition, target)) = self.jump.take() {
            self.count();
            let Some(condition) = condition else {
                self.go_to(target);
                return false;
            };
            self.go_to_if(condition, target);
        }
        let next = instruction.next();
        let goes_on = self.region.code.contains_key(&next) && !self.blocks.contains_key(&next);
        if !goes_on {
            self.count();
            self.go_to_address(next);
        }
        goes_on
    }

    /// Takes the instructions executed so far off the fuel.
    fn count(&mut self) {
        if self.uncounted > 0 {
            let fuel = self.builder.use_var(self.registers.fuel);
            let spent = self.builder.ins().iconst(I64, self.uncounted);
            let rest = self.builder.ins().isub(fuel, spent);
            self.builder.def_var(self.registers.fuel, rest);
            self.uncounted = 0;
        }
    }

    /// Cranelift lays out the second way of a branch first, so that is the likelier one: round again, for a loop.
    fn go_to_if(&mut self, condition: Ordering, target: Value) {
        let holds = self.condition_code_is(condition);
        let [taken, onwards] = [(); 2].map(|()| self.builder.create_block());
        if self.instruction.fixed_jump().is_some_and(|target| target < self.instruction.address) {
            let fails = self.compare_with(IntCC::Equal, holds, 0);
            self.builder.ins().brif(fails, onwards, &[], taken, &[]);
        } else {
            self.builder.ins().brif(holds, taken, &[], onwards, &[]);
        }
        self.builder.seal_block(onwards);
        self.builder.switch_to_block(taken);
        self.go_to(target);
        self.builder.switch_to_block(onwards);
    }

    fn go_to(&mut self, target: Value) {
        if let Some(address) = self.instruction.fixed_jump() {
            return self.go_to_address(address);
        }
        for guess in self.region.likely_targets(self.instruction.address).take(GUESSES) {
            let is_right = self.compare_with(IntCC::Equal, target, Word::new(guess as i32).bits().into());
            let other = self.builder.create_block();
            self.builder.ins().brif(is_right, self.blocks[&guess], &[], other, &[]);
            self.builder.switch_to_block(other);
        }
        let pc = self.unsigned(target);
        self.builder.ins().jump(self.dispatch, &[pc.into()]);
    }

    fn go_to_address(&mut self, address: u32) {
        match self.blocks.get(&address) {
            Some(&block) => _ = self.builder.ins().jump(block, &[]),
            None => self.leave_at_address(address, false),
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
        let uncounted = self.uncounted;
        self.count();
        self.leave_at_address(self.instruction.address, true);
        self.uncounted = uncounted;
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
