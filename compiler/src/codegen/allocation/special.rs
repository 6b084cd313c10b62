//! The registers that some steps cannot do without: X for a subscript, A for most arithmetic, and F for reals.
//!
//! Each block makes a series of *demands* on such a register. A value that has the register saves a load at a demand for
//! itself. Where B is free, it takes over the demands of one pointer from X. At a demand for anything else it must give way, and then be loaded again.

use indexmap::IndexMap;
use sicpas_assembler::isa::Register;

use super::{Problem, Region};
use crate::codegen::instruction::negative_offset;
use crate::codegen::next_use::Want;
use crate::codegen::select::opcodes;
use crate::flow::Set;
use crate::quad::{Base, Binary, BlockId, Exit, Expression, NameId, Operand, QuadKind, commutes};
use crate::value::Scalar;

/// A run of steps that has the register to itself.
struct Demand {
    register: Register,
    block: BlockId,
    first: usize,
    last: usize,
    /// The operands, either of which it could start by loading.
    loads: [Option<Operand>; 2],
    /// What it leaves in the register, if it computes anything there.
    result: Option<NameId>,
    /// Whether that is more than it loaded.
    computes: bool,
}

#[derive(Default)]
pub(super) struct Demands {
    all: Vec<Demand>,
    /// The calls, and the stores that could change a variable.
    pub(super) disturbances: Vec<(BlockId, usize)>,
    /// The pointer that is followed from B.
    based: Option<NameId>,
    /// The counters that TIX could step, and the instructions that it would save.
    counts: Vec<(NameId, f32)>,
}

impl Demands {
    pub(super) fn of(problem: Problem, region: &Region) -> Self {
        let mut demands = Self { based: based_pointer(problem, region), ..Self::default() };
        for &block in &region.blocks {
            let (steps, exit) = (problem.steps(block), problem.context.routine.blocks[block].exit);
            for (at, step) in steps.iter().enumerate() {
                step.operands().for_each(|operand| demands.index(problem, region, block, at, operand));
                demands.step(problem, block, at);
            }
            exit.operands().for_each(|operand| demands.index(problem, region, block, steps.len(), operand));
            if let Exit::Branch(branch) = exit {
                let needs_it = exit.operands().any(|operand| operand.is_memory() || is_local(problem, block, operand));
                if needs_it
                    || branch.right.word().is_some()
                        && !exit.successors().any(|next| problem.loops.is_exit(block, next))
                {
                    demands.accumulate(problem, (block, steps.len()), [Some(branch.left), Some(branch.right)], None);
                }
            }
        }
        demands
    }

    fn index(&mut self, problem: Problem, region: &Region, block: BlockId, at: usize, operand: Operand) {
        let Some((address, index)) = operand.address().zip(operand.used_name()) else { return };
        if let Some(offset) = negative_offset(operand) {
            self.hold(Register::B, Operand::Name(index), block, at);
            self.hold(Register::X, offset, block, at);
        } else if self.based == Some(index) && problem.context.can_be_based(operand) {
            self.hold(Register::B, Operand::Name(index), block, at);
        } else if address.offset != 0 || address.name().is_some() || region.changed.contains(index) {
            // Otherwise it is a pointer that stays in memory, and is followed by indirect addressing.
            self.hold(Register::X, Operand::Name(index), block, at);
        }
    }

    /// A step that only needs a value in a register.
    fn hold(&mut self, register: Register, value: Operand, block: BlockId, at: usize) {
        let loads = [Some(value), None];
        let previous = self.all.iter_mut().rev().take_while(|it| it.block == block).find(|it| it.register == register);
        match previous.filter(|previous| previous.loads == loads) {
            Some(previous) => previous.last = at,
            None => {
                self.all.push(Demand { register, block, first: at, last: at, loads, result: None, computes: false })
            }
        }
    }

    fn step(&mut self, problem: Problem, block: BlockId, at: usize) {
        let is_real = |operand| problem.context.scope.names.is_real(operand);
        let (loads, result) = match problem.steps(block)[at].kind {
            QuadKind::Assign { to, value: Expression::Binary(operator, a, b), .. } => {
                let result = Operand::Name(to);
                let next = problem.uses[block].next(result, at + 1);
                let is_in_place = a == result || commutes(operator) && b == result;
                let is_at_hand = |operand: Operand| !operand.is_memory() && !is_local(problem, block, operand);
                if (operator, a, b) == (Binary::Add, result, Operand::Word(1)) {
                    let is_tested =
                        next.is_some_and(|next| next.0 as usize == at + 1 && at + 1 == problem.steps(block).len());
                    self.counts.push((to, problem.frequencies.of_block[block] * if is_tested { 1.5 } else { 0.5 }));
                }
                let is_elsewhere = is_in_place || matches!(next, Some((_, Want::In(Register::X) | Want::Pointer)));
                if is_elsewhere && opcodes(operator).1.is_some() && is_at_hand(a) && is_at_hand(b) && !is_real(a) {
                    return;
                }
                ([Some(a), commutes(operator).then_some(b)], Some(to))
            }
            QuadKind::Assign { to, value: Expression::Unary(_, a), .. } => ([Some(a), None], Some(to)),
            QuadKind::Assign { to, value: Expression::Copy(from), .. }
                if is_real(from)
                    || matches!(from, Operand::Memory(_, Scalar::Byte))
                    || is_local(problem, block, Operand::Name(to)) =>
            {
                ([Some(from), None], Some(to))
            }
            QuadKind::Assign { .. } => return,
            QuadKind::Store { to, from } => {
                if to.address().is_some_and(|address| address.base == Base::Unknown) {
                    self.disturbances.push((block, at));
                }
                ([Some(from), None], None)
            }
            QuadKind::Check(check) if check.tests_low != check.tests_high && !is_local(problem, block, check.value) => {
                return;
            }
            QuadKind::Check(check) => ([Some(check.value), None], None),
            QuadKind::Call { .. } => return self.disturbances.push((block, at)),
        };
        self.accumulate(problem, (block, at), loads, result);
    }

    /// A step that takes what the last one left in the accumulator goes on with the same demand.
    fn accumulate(
        &mut self,
        problem: Problem,
        (block, at): (BlockId, usize),
        loads: [Option<Operand>; 2],
        result: Option<NameId>,
    ) {
        let is_real = loads[0].is_some_and(|operand| problem.context.scope.names.is_real(operand));
        let register = if is_real { Register::F } else { Register::A };
        let previous = self.all.iter_mut().rev().take_while(|it| it.block == block).find(|it| it.register == register);
        let kind = problem.steps(block).get(at).map(|step| &step.kind);
        let computes =
            matches!(kind, Some(QuadKind::Assign { value: Expression::Unary(..) | Expression::Binary(..), .. }));
        let goes_on = |previous: &&mut Demand| match previous.result {
            Some(name) => loads.contains(&Some(Operand::Name(name))),
            None => loads[0] == previous.loads[0],
        };
        match previous.filter(goes_on) {
            Some(previous) => {
                (previous.last, previous.result) = (at, result.or(previous.result));
                previous.computes |= computes;
            }
            None => self.all.push(Demand { register, block, first: at, last: at, loads, result, computes }),
        }
    }

    /// Whether to keep the upper bytes of A zero all round a loop, as LDCH needs them: whether that is more often wanted
    /// where paths meet than it is undone.
    pub(super) fn favours_bytes(&self, problem: Problem, region: &Region) -> bool {
        let of_a = || self.all.iter().filter(|demand| demand.register == Register::A);
        let loads_a_byte = |demand: &&Demand| matches!(demand.loads[0], Some(Operand::Memory(_, Scalar::Byte)));
        if !of_a().any(|demand| loads_a_byte(&demand)) {
            return false;
        }
        let leaves_a_byte = |demand: &Demand| match demand.result {
            Some(_) => loads_a_byte(&demand) && !demand.computes,
            None => matches!(demand.loads[0], Some(Operand::Word(0..=255))),
        };
        let (mut wanted, mut undone) = (0.0, region.entries);
        let (mut used, mut dirtied) = (Set::default(), Set::default());
        for demand in of_a() {
            let frequency = problem.frequencies.of_block[demand.block];
            let mut path = problem.graph.extended_block(demand.block).take(5);
            if loads_a_byte(&demand) && !path.any(|block| used.contains(block)) {
                wanted += frequency;
            }
            used.insert(demand.block);
            if !leaves_a_byte(demand)
                && !problem.graph.extended_block(demand.block).take(5).any(|block| dirtied.contains(block))
            {
                undone += frequency;
                dirtied.insert(demand.block);
            }
        }
        wanted > undone
    }

    /// What this register saves the value beyond what any other would; less than nothing if it has to give way often.
    pub(super) fn saving(&self, problem: Problem, region: &Region, register: Register, value: Operand) -> f32 {
        if !matches!(register, Register::A | Register::X | Register::F | Register::B) {
            return 0.0;
        }
        let counts = self.counts.iter().filter(|count| register == Register::X && Operand::Name(count.0) == value);
        let mut saving: f32 = counts.map(|count| count.1).sum();
        let store = f32::from(value.name().is_some_and(|name| region.changed.contains(name)));
        // The blocks at whose end, so far, the value is out of the register.
        let mut displaced = Set::default();
        let mut latest = None;
        for demand in self.all.iter().filter(|demand| demand.register == register) {
            if latest.replace(demand.block) != Some(demand.block) {
                let mut earlier = problem.graph.extended_block(demand.block).skip(1).take(4);
                displaced.extend(earlier.any(|block| displaced.contains(block)).then_some(demand.block));
            }
            let is_loaded = demand.loads.contains(&Some(value));
            let is_result = demand.result.map(Operand::Name) == Some(value);
            let is_live_at = |step| problem.is_live_at(demand.block, step, value);
            let instructions = match (is_loaded, is_result) {
                // `savings` has counted one for an operation in place.
                (true, true) if demand.first == demand.last && register != Register::F => 1.0,
                (true, true) => 2.0,
                (true, false) if demand.result.is_none() || !is_live_at(demand.last + 1) => 1.0,
                (true, false) => -store,
                (false, true) if !is_live_at(demand.first) => 1.0,
                (false, true) => -1.0,
                (false, false) if !displaced.contains(demand.block) && is_live_at(demand.first) => -1.0 - store,
                (false, false) => continue,
            };
            if instructions < 0.0 {
                displaced.insert(demand.block)
            } else {
                displaced.remove(demand.block)
            }
            saving += instructions * problem.frequencies.of_block[demand.block];
        }
        saving
    }
}

/// The pointer that is followed most, if X has other work in the region.
fn based_pointer(problem: Problem, region: &Region) -> Option<NameId> {
    let mut pointers: IndexMap<NameId, f32> = IndexMap::new();
    let mut indexes = Set::default();
    let mut has_header = false;
    for &block in region.blocks.iter().filter(|_| problem.context.record.has_second_index) {
        for operand in problem.context.routine.blocks[block].operands().filter(|operand| operand.is_memory()) {
            let Some(index) = operand.used_name() else { continue };
            indexes.insert(index);
            has_header |= negative_offset(operand).is_some();
            if problem.context.can_be_based(operand) && !is_local(problem, block, Operand::Name(index)) {
                // One that can be followed by indirect addressing gets B only if no other wants it.
                let is_needy = region.changed.contains(index) || operand.address().is_some_and(|it| it.offset != 0);
                let frequency = problem.frequencies.of_block[block];
                *pointers.entry(index).or_default() += if is_needy { frequency } else { 0.0 };
            }
        }
    }
    let is_needed = has_header || indexes.iter().nth(1).is_some();
    pointers.into_iter().max_by(|a, b| a.1.total_cmp(&b.1)).map(|(pointer, _)| pointer).filter(|_| is_needed)
}

/// Whether it is a name that is set and used within the block.
fn is_local(problem: Problem, block: BlockId, operand: Operand) -> bool {
    !problem.is_live_before(block, operand) && !problem.is_live_after(block, operand)
}
