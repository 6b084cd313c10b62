//! Choosing the instructions for a step.
//!
//! A sum can be made in A from an operand in memory, or in any register from two registers, with the operands in either
//! order. Which is best depends on what the registers hold and on what comes next. So each way is tried, and judged by
//! its instructions and by those that it leaves for later; the first of the best is kept.

use sicpas_assembler::isa::{Opcode, Register};
use smallvec::SmallVec;

use super::coder::Coder;
use super::instruction::{Argument, ItemKind, Registers, transfers};
use super::next_use::Want;
use crate::quad::{Base, Binary, Expression, NameId, Operand, Quad, QuadKind, Unary, commutes};
use crate::value::Scalar;

/// The cost of one instruction. Likely ones count for a part of it.
const INSTRUCTION: usize = 10;

/// How many uses of a value are searched for one that replaces it.
const FORESIGHT: usize = 16;

/// What will become of a live value after the step that is being coded, whichever way that is done.
struct Prospect {
    value: Operand,
    /// How its next use in the block wants it.
    want: Option<Want>,
    allocated: Option<Register>,
    /// Whether other steps come before that use.
    waits: bool,
    crosses_a_call: bool,
    /// Whether it is still wanted after the block.
    outlasts: bool,
}

/// The instructions for an operator: on A and memory, on two registers, and on F and memory.
pub(super) fn opcodes(operator: Binary) -> (Opcode, Option<Opcode>, Opcode) {
    match operator {
        Binary::Subtract => (Opcode::Sub, Some(Opcode::Subr), Opcode::Subf),
        Binary::Multiply => (Opcode::Mul, Some(Opcode::Mulr), Opcode::Mulf),
        Binary::Divide => (Opcode::Div, Some(Opcode::Divr), Opcode::Divf),
        Binary::And => (Opcode::And, None, Opcode::And),
        Binary::Or => (Opcode::Or, None, Opcode::Or),
        _ => (Opcode::Add, Some(Opcode::Addr), Opcode::Addf),
    }
}

/// The operator of such an instruction.
pub(super) fn operator_of(opcode: Opcode) -> Option<Binary> {
    let operators = [Binary::Add, Binary::Subtract, Binary::Multiply, Binary::Divide, Binary::And, Binary::Or];
    operators.into_iter().find(|&operator| {
        let (on_memory, on_registers, on_reals) = opcodes(operator);
        [Some(on_memory), on_registers, Some(on_reals)].contains(&Some(opcode))
    })
}

/// The instruction that turns the sign of A or of F, and its operand.
fn negation(register: Register) -> (Opcode, Operand) {
    if register == Register::F { (Opcode::Mulf, Operand::real(-1.0)) } else { (Opcode::Mul, Operand::Word(-1)) }
}

/// Whether the operation, which is then done in A, leaves the upper bytes zero.
fn leaves_a_byte(operator: Binary, operands: [Operand; 2]) -> bool {
    operator == Binary::And && operands.iter().any(|operand| matches!(operand, Operand::Word(0..=255)))
}

impl Coder<'_> {
    /// Makes the code of the step at `self.at`, and moves past it.
    pub(super) fn step(&mut self, step: &Quad) {
        let next = self.at + 1;
        match step.kind {
            QuadKind::Assign { to, value: Expression::Copy(from), .. } => self.copy(from, to),
            QuadKind::Assign { to, value: Expression::Unary(operator, a), traps } => self.unary(operator, a, to, traps),
            QuadKind::Assign { to, value: Expression::Binary(operator, a, b), traps } => {
                self.binary(operator, a, b, to, traps)
            }
            QuadKind::Store { to, from } => self.store(from, to),
            QuadKind::Check(check) => self.check(check),
            QuadKind::Call { callee, ref arguments, result } => self.call(step, callee, arguments, result),
        }
        self.move_to(next);
        self.prune();
    }

    /// Does the best of several ways, of which the first must be possible. No way can take fewer instructions than
    /// `fewest`, so one that takes that many and makes nothing worse ends the search.
    pub(super) fn best<W: Copy>(
        &mut self,
        ways: &[W],
        result: Option<NameId>,
        fewest: usize,
        attempt: impl Fn(&mut Self, W) -> Option<()>,
    ) -> W {
        if let [only] = *ways {
            attempt(self, only);
            return only;
        }
        let state = self.state.clone();
        let length = self.code.items.len();
        let at = self.at;
        let result = result.map(Operand::Name);
        let mut values: SmallVec<[Operand; 16]> = SmallVec::new();
        for &(_, value) in state.held.iter().chain(&self.allocation.held) {
            if Some(value) != result && !values.contains(&value) {
                values.push(value);
            }
        }
        let others: SmallVec<[_; 8]> = values.iter().filter_map(|&value| self.prospect(value)).collect();
        let result = result.and_then(|result| self.prospect(result));
        let wants_a_byte =
            self.context.settings.lean && (self.allocation.a_is_a_byte || self.uses.loads_a_byte_after(at));
        let future_costs = |this: &Self| {
            let clearing = if wants_a_byte && !this.has_a_byte() { INSTRUCTION } else { 0 };
            clearing + others.iter().map(|other| this.future_cost(other)).sum::<usize>()
        };
        let ideal = fewest * INSTRUCTION + future_costs(self);
        let mut best = (usize::MAX, ways[0]);
        for &way in ways {
            let is_possible = attempt(self, way).is_some();
            let spent = INSTRUCTION * (self.code.items.len() - length);
            if is_possible && spent < best.0 {
                let cost = spent + future_costs(self) + result.as_ref().map_or(0, |result| self.future_cost(result));
                if cost <= ideal && cost < best.0 {
                    return way;
                }
                best = if cost < best.0 { (cost, way) } else { best };
            }
            self.code.items.truncate(length);
            self.state.clone_from(&state);
            self.move_to(at);
        }
        attempt(self, best.1);
        best.1
    }

    /// An operation needs a load as well, unless a register has one of its operands.
    pub(super) fn fewest(&self, operands: &[Operand]) -> usize {
        let is_at_hand = |operand: &Operand| self.state.holders(*operand).next().is_some();
        1 + usize::from(!operands.iter().any(is_at_hand))
    }

    /// What the steps after this one want of a value, if anything.
    fn prospect(&self, value: Operand) -> Option<Prospect> {
        let (at, is_lean) = (self.at + 1, self.context.settings.lean);
        let later = self.uses.from(value, at);
        let next = later.clone().next();
        if !self.is_live_with(value, next) {
            return None;
        }
        let allocated = self.allocated_register(value);
        Some(Prospect {
            value,
            want: next.map(|next| next.1),
            allocated,
            waits: is_lean && next.is_some_and(|next| next.0 as usize > at + 1),
            crosses_a_call: is_lean && next.is_some_and(|next| self.uses.calls_between(at, next.0)),
            outlasts: value.name().is_none_or(|name| self.live_after.contains(name))
                && later.take(FORESIGHT).all(|(_, want)| want != Want::Replaced),
        })
    }

    /// What a value will probably still cost because of where it is.
    fn future_cost(&self, &Prospect { value, want, allocated, waits, crosses_a_call, outlasts }: &Prospect) -> usize {
        let store = if self.state.is_unsaved(value) { INSTRUCTION } else { 0 };
        if crosses_a_call {
            return store;
        }
        let holders: Registers = self.state.holders(value).collect();
        let is_held = holders != Registers::default();
        let is_in = |register| holders.contains(register);
        // A value that waits in A while other steps compute will have to be moved.
        let is_in_the_way = waits && allocated != Some(Register::A) && holders == Registers::from_iter([Register::A]);
        let next_use = match want {
            _ if is_in_the_way && store > 0 => store,
            Some(Want::In(register)) if !is_in(register) => INSTRUCTION,
            Some(Want::Pointer) if !is_in(Register::X) && !is_in(Register::B) => INSTRUCTION,
            Some(Want::Accumulator) if is_in(Register::A) || is_in(Register::F) || allocated.is_some_and(is_in) => 0,
            Some(Want::Accumulator) if is_held => 6,
            Some(Want::Accumulator | Want::AnyRegister) if !is_held => INSTRUCTION,
            Some(Want::Operand) if !is_held => 2,
            Some(Want::Memory) => return store,
            _ => 0,
        };
        next_use
            + match allocated {
                // A is soon wanted for something else, and one load brings the value back however often that is.
                Some(Register::A) if outlasts && !is_in(Register::A) => INSTRUCTION / 2,
                Some(register) if outlasts && !is_in(register) => INSTRUCTION,
                None if outlasts => store,
                _ => 0,
            }
    }

    /// The registers worth computing in: A, those that have the operand, those that want the result, and a free one.
    pub(super) fn targets(&self, operand: Operand, result: Option<NameId>) -> SmallVec<[Register; 6]> {
        let result = result.map(Operand::Name);
        let wanted = result.and_then(|result| self.uses.next(result, self.at + 1)?.1.register());
        let allocated = result.and_then(|result| self.allocated_register(result));
        let mut targets = SmallVec::from_slice(&[Register::A]);
        let mut offer = |register| {
            if !targets.contains(&register) && self.context.pool.contains(&register) {
                targets.push(register);
            }
        };
        self.state.holders(operand).for_each(&mut offer);
        [wanted, allocated, self.scratch(None)].into_iter().flatten().for_each(offer);
        targets
    }

    /// The only register that the operand can be loaded into, if there is no choice.
    pub(super) fn forced(&self, operand: Operand) -> Option<Register> {
        let is_byte = matches!(operand, Operand::Memory(_, Scalar::Byte));
        if self.context.scope.names.is_real(operand) { Some(Register::F) } else { is_byte.then_some(Register::A) }
    }

    fn copy(&mut self, from: Operand, to: NameId) {
        if from == Operand::Name(to) {
            return;
        }
        let holder = self.state.holders(from).next();
        let ways =
            holder.or(self.forced(from)).map_or_else(|| self.targets(from, Some(to)), |only| smallvec::smallvec![only]);
        self.best(&ways, Some(to), 1, |this, register| {
            if !this.state.holds(register, from) {
                this.prepare(from);
                this.overwrite(register, to, |this| this.fetch(register, from));
            }
            this.define(to, register);
            Some(())
        });
    }

    /// Runs code that replaces the register's contents with the new value of `to`.
    fn overwrite(&mut self, register: Register, to: NameId, code: impl FnOnce(&mut Self)) {
        self.state.mark_saved(to);
        self.at += 1;
        self.preserve(register, true);
        code(self);
    }

    fn compute(&mut self, register: Register, to: NameId, code: impl FnOnce(&mut Self)) {
        self.overwrite(register, to, code);
        self.forget(register);
        self.define(to, register);
    }

    fn unary(&mut self, operator: Unary, a: Operand, to: NameId, traps: bool) {
        let is_real = self.context.scope.names.is_real(a);
        self.load(if is_real { Register::F } else { Register::A }, a);
        match operator {
            Unary::Float => self.compute(Register::F, to, |this| this.emit(Opcode::Float, Argument::None)),
            Unary::Fix => self.compute(Register::A, to, |this| this.emit_trapping(Opcode::Fix, Argument::None, traps)),
            _ => {
                let (register, compare, zero) = match is_real {
                    true => (Register::F, Opcode::Compf, Operand::real(0.0)),
                    false => (Register::A, Opcode::Comp, Operand::Word(0)),
                };
                let (multiply, minus_one) = negation(register);
                let positive = self.context.label();
                self.compute(register, to, |this| {
                    this.emit(compare, Argument::Value(zero));
                    this.emit(Opcode::Jgt, Argument::Label(positive));
                    this.emit_trapping(multiply, Argument::Value(minus_one), traps);
                    this.push(ItemKind::Label(positive));
                });
            }
        }
    }

    fn binary(&mut self, operator: Binary, a: Operand, b: Operand, to: NameId, traps: bool) {
        let mut ways: SmallVec<[_; 12]> = SmallVec::new();
        for (a, b) in std::iter::once((a, b)).chain((commutes(operator) && a != b).then_some((b, a))) {
            match self.forced(a) {
                Some(only) => ways.push((only, a, b)),
                None => ways.extend(self.targets(a, Some(to)).into_iter().map(|register| (register, a, b))),
            }
        }
        // `b * -1 + a` need not put B aside. It may overflow where `a - b` does not.
        let accumulator = if self.context.scope.names.is_real(b) { Register::F } else { Register::A };
        let is_there = self.state.holders(b).eq([accumulator]) && !self.state.holds(accumulator, a);
        let is_word_or_real = accumulator == Register::F || self.forced(a).is_none();
        if operator == Binary::Subtract && is_there && !traps && self.context.settings.lean && is_word_or_real {
            ways.push((accumulator, b, a));
        }
        let minuend = a;
        self.best(&ways, Some(to), self.fewest(&[a, b]), |this, (register, a, b)| {
            if operator == Binary::Subtract && a != minuend {
                return this.negate_and_add(register, a, minuend, to);
            }
            let (opcode, argument, times) = this.operands_in_place(operator, register, a, b)?;
            this.compute(register, to, |this| (0..times).for_each(|_| this.emit_trapping(opcode, argument, traps)));
            this.state.a_is_a_byte |= this.context.settings.lean && leaves_a_byte(operator, [a, b]);
            Some(())
        });
    }

    fn negate_and_add(&mut self, register: Register, subtrahend: Operand, minuend: Operand, to: NameId) -> Option<()> {
        let (opcode, argument, _) = self.operands_in_place(Binary::Add, register, subtrahend, minuend)?;
        let (multiply, minus_one) = negation(register);
        self.compute(register, to, |this| {
            this.emit(multiply, Argument::Value(minus_one));
            this.emit(opcode, argument);
        });
        Some(())
    }

    /// Gets `a` into the register and `b` within reach; returns the instruction, and how often to do it.
    fn operands_in_place(
        &mut self,
        operator: Binary,
        register: Register,
        a: Operand,
        b: Operand,
    ) -> Option<(Opcode, Argument, i32)> {
        let (on_memory, on_registers, on_reals) = opcodes(operator);
        let in_register = self.state.holders(b).next();
        match (operator, b) {
            (Binary::ShiftRight, Operand::Word(places)) => {
                self.load(register, a);
                return Some((Opcode::Shiftr, Argument::Shift(register, places as u8), 1));
            }
            (Binary::Add, Operand::Word(times @ 1..=3))
                if register == Register::X && self.context.settings.lean && (times == 1 || in_register.is_none()) =>
            {
                self.load(register, a);
                return Some((Opcode::Tixr, Argument::Register(register), times));
            }
            _ => {}
        }
        if matches!(register, Register::A | Register::F) {
            self.load(register, a);
            // With the accumulator alone, the code is that of plain SIC wherever it can be.
            let is_plain = self.context.pool == [Register::A] && !self.state.is_unsaved(b);
            let holder = self.state.holders(b).next().filter(|_| !is_plain);
            return Some(match (holder, on_registers) {
                _ if register == Register::F => (on_reals, self.in_memory(b), 1),
                (Some(holder), Some(opcode)) => {
                    self.busy.push(holder);
                    (opcode, Argument::Registers(holder, register), 1)
                }
                _ => (on_memory, self.in_memory(b), 1),
            });
        }
        let opcode = on_registers?;
        let holder = self.both_in_registers(register, a, b)?;
        Some((opcode, Argument::Registers(holder, register), 1))
    }

    /// Gets `a` into the register, and `b` into the one that is returned.
    pub(super) fn both_in_registers(&mut self, register: Register, a: Operand, b: Operand) -> Option<Register> {
        self.load(register, a);
        let holder = self.state.holders(b).next();
        let holder = match holder {
            Some(holder) => holder,
            None if register == Register::X && b.used_name().is_some() && b.is_memory() => return None,
            None => {
                self.busy.push(register);
                let scratch = self
                    .allocated_register(b)
                    .filter(|&allocated| allocated != register)
                    .or_else(|| self.scratch_or_a())?;
                self.load(scratch, b);
                scratch
            }
        };
        self.busy.push(holder);
        Some(holder)
    }

    fn store(&mut self, from: Operand, to: Operand) {
        let ways = self.forced(to).map_or_else(|| self.targets(from, None), |only| smallvec::smallvec![only]);
        let index = to.used_name().map(Operand::Name);
        self.best(&ways, None, self.fewest(&[from]), |this, register| {
            this.load(register, from);
            if register == Register::X && index.is_some_and(|index| !this.state.holds(register, index)) {
                return None;
            }
            this.busy.push(register);
            this.prepare(to);
            let is_byte = matches!(to, Operand::Memory(_, Scalar::Byte));
            this.emit(if is_byte { Opcode::Stch } else { transfers(register).1 }, this.argument(to));
            Some(())
        });
        if to.address().is_some_and(|address| address.base == Base::Unknown) {
            let scope = self.context.scope;
            let unsaved = self.state.unsaved.clone();
            self.state
                .retain(|_, value| value.name().is_none_or(|name| !scope.is_exposed(name) || unsaved.contains(&name)));
        }
    }
}
