//! An independent check of the register allocation.
//!
//! Each block is run twice, on symbols rather than numbers: once as steps, which says what every name *should* hold,
//! and once as instructions, which says what the registers and memory *do* hold. The two must agree wherever it
//! matters: at stores, calls, comparisons, returns, and on every edge to another block. The descriptors are believed
//! only as claims about the start of a block, which each edge into it has to prove.

use std::cmp::Ordering;

use index_vec::IndexVec;
use rustc_hash::FxHashMap;
use sicpas_assembler::isa::{Opcode, Register};

use super::calls::{is_list_call, registers_for, result_register};
use super::coder::Context;
use super::instruction::{Argument, BlockCode, Code, Item, ItemKind, Label, REGISTERS, negative_offset, transfers};
use super::select::operator_of;
use crate::flow::Liveness;
use crate::quad::{
    Binary, BlockId, ENTRY, Exit, Expression, NameId, Operand, Quad, QuadKind, Unary, commutes, outcomes,
};

/// A value, as the hash of the way in which it was made.
type Symbol = u64;

fn symbol(recipe: impl std::hash::Hash) -> Symbol {
    std::hash::BuildHasher::hash_one(&std::hash::BuildHasherDefault::<std::hash::DefaultHasher>::default(), recipe)
}

/// A word is its own symbol and a sum is the sum of its symbols, so adding 1 three times is adding 3. The same goes
/// for a difference, and for a product with -1.
fn apply(operator: Binary, a: Symbol, b: Symbol) -> Symbol {
    match operator {
        Binary::Add => a.wrapping_add(b),
        Binary::Subtract => a.wrapping_sub(b),
        Binary::Multiply if [a, b].contains(&Symbol::MAX) => a.wrapping_mul(b),
        _ if commutes(operator) => symbol((operator, a.min(b), a.max(b))),
        _ => symbol((operator, a, b)),
    }
}

const RUBBISH: Symbol = 0x0BAD_0BAD_0BAD_0BAD;

#[derive(Clone)]
struct Run<'a> {
    context: &'a Context<'a>,
    code: &'a Code,
    blocks: &'a IndexVec<BlockId, BlockCode>,
    liveness: &'a Liveness,
    block: BlockId,
    /// The step that is under way.
    step: usize,
    /// What each name should hold, and what its memory location does hold.
    names: FxHashMap<NameId, (Symbol, Symbol)>,
    registers: FxHashMap<Register, Symbol>,
    /// What the present step has stored at each address.
    stored: FxHashMap<Symbol, Symbol>,
    /// Changes whenever memory may have.
    epoch: usize,
    compared: (Symbol, Symbol),
    /// The latest value that is known to be a byte.
    byte: Option<Symbol>,
}

pub(super) fn check(
    context: &Context,
    code: &Code,
    blocks: &IndexVec<BlockId, BlockCode>,
    liveness: &Liveness,
) -> Result<(), String> {
    for (block, block_code) in blocks.iter_enumerated() {
        let mut run = Run {
            context,
            code,
            blocks,
            liveness,
            block,
            step: 0,
            names: Default::default(),
            registers: Default::default(),
            stored: Default::default(),
            epoch: 0,
            compared: (0, 0),
            byte: None,
        };
        let mut entry = code.snapshots.descriptors(block_code.entry);
        if block == ENTRY {
            entry.held = context.arrivals().collect();
            entry.unsaved = entry.held.iter().filter_map(|held| held.1.name()).collect();
        }
        let is_landing = context.routine.landings.iter().any(|landing| landing.1 == block);
        require(!is_landing || entry.held.is_empty(), "a register is relied on where a GOTO lands")?;
        // Constants come last, so that a name in the same register takes the constant's symbol.
        entry.held.sort_by_key(|held| held.1.name().is_none());
        entry.held.iter().for_each(|&(register, value)| run.assume(register, value));
        run.byte = entry.a_is_a_byte.then(|| *run.registers.entry(Register::A).or_insert(symbol("a byte")));
        entry.unsaved.iter().for_each(|&name| run.name(name).1 = RUBBISH);
        let onward = context.routine.blocks[block].exit.successors().next();
        let row = context.routine.blocks[block].exit_origin.row;
        run.items(&code.items[block_code.items.clone()], onward)
            .map_err(|fault| format!("in the block that ends at ({row}), {fault}"))?;
    }
    Ok(())
}

fn require(holds: bool, fault: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(fault.to_owned()) }
}

impl Run<'_> {
    fn name(&mut self, name: NameId) -> &mut (Symbol, Symbol) {
        self.names.entry(name).or_insert((symbol(name), symbol(name)))
    }

    /// Takes it that the register holds the value, which is therefore equal to whatever else it holds.
    fn assume(&mut self, register: Register, value: Operand) {
        let new = self.truth(value);
        let Some(old) = self.registers.insert(register, new) else { return };
        let symbols = self
            .names
            .values_mut()
            .flat_map(|(truth, in_memory)| [truth, in_memory])
            .chain(self.registers.values_mut());
        symbols.filter(|symbol| **symbol == old).for_each(|symbol| *symbol = new);
    }

    fn register(&self, register: Register) -> Symbol {
        self.registers.get(&register).copied().unwrap_or(RUBBISH)
    }

    fn a_is_a_byte(&self) -> bool {
        self.register(Register::A) < 256 || self.byte == Some(self.register(Register::A))
    }

    fn address(operand: Operand, index: Symbol) -> Symbol {
        let Operand::Memory(address, scalar) = operand else { return RUBBISH };
        symbol((address.base, address.offset, scalar, address.index.map(|_| index)))
    }

    fn true_address(&mut self, operand: Operand) -> Symbol {
        let index = operand.used_name().map_or(0, |index| self.name(index).0);
        Self::address(operand, index)
    }

    /// What the operand should be.
    fn truth(&mut self, operand: Operand) -> Symbol {
        match operand {
            Operand::Word(value) => value as Symbol,
            _ if operand == Operand::real(-1.0) => Symbol::MAX,
            Operand::Name(name) => self.name(name).0,
            Operand::Memory(..) => symbol((self.true_address(operand), self.epoch)),
            _ => symbol(operand),
        }
    }

    /// The address in memory that an instruction would form.
    fn target(&mut self, argument: Argument) -> Symbol {
        match (argument, argument.word()) {
            (Argument::Through(memory), Some(pointer)) => Self::address(memory, self.name(pointer).1),
            (Argument::Based(memory), _)
                if negative_offset(memory).is_none_or(|it| self.truth(it) == self.register(Register::X)) =>
            {
                Self::address(memory, self.register(Register::B))
            }
            (Argument::Value(memory), _) => Self::address(memory, self.register(Register::X)),
            _ => RUBBISH,
        }
    }

    /// What an instruction would find there.
    fn fetch(&mut self, argument: Argument) -> Symbol {
        match argument {
            Argument::Value(Operand::Name(name)) => self.name(name).1,
            Argument::Value(Operand::Memory(..)) | Argument::Through(_) | Argument::Based(_) => {
                let address = self.target(argument);
                self.stored.get(&address).copied().unwrap_or(symbol((address, self.epoch)))
            }
            Argument::Value(constant) => self.truth(constant),
            Argument::Register(register) | Argument::Registers(register, _) => self.register(register),
            Argument::Shift(_, places) => places.into(),
            _ => RUBBISH,
        }
    }

    fn steps(&self) -> &[Quad] {
        &self.context.routine.blocks[self.block].quads
    }

    /// Runs items that lead to the block `onward`.
    fn items(&mut self, items: &[Item], onward: Option<BlockId>) -> Result<(), String> {
        for item in items {
            while self.step < item.position.progress.step as usize {
                self.finish_step()?;
            }
            let ItemKind::Instruction(opcode, argument, _) = item.kind else { continue };
            match (opcode, argument) {
                (Opcode::J, Argument::Label(Label::Block(_, target))) => {
                    require(Some(target) == onward, "a jump goes astray")?;
                    return self.edge(target);
                }
                (Opcode::J, Argument::Label(_)) => return self.saved(self.context.scope.live_at_end().iter()),
                (Opcode::J | Opcode::Rsub, _) => return self.leave(opcode, onward),
                (Opcode::Jlt, Argument::Label(label)) => self.decide(Ordering::Less, label)?,
                (Opcode::Jeq, Argument::Label(label)) => self.decide(Ordering::Equal, label)?,
                (Opcode::Jgt, Argument::Label(label)) => self.decide(Ordering::Greater, label)?,
                (Opcode::Jsub, _) => self.call()?,
                _ => self.execute(opcode, argument),
            }
        }
        while self.step < self.steps().len() {
            self.finish_step()?;
        }
        self.edge(onward.ok_or("the code runs off the end")?)
    }

    fn execute(&mut self, opcode: Opcode, argument: Argument) {
        let operand = self.fetch(argument);
        let operator = operator_of(opcode);
        let target = match (opcode, argument) {
            (_, Argument::Registers(_, register) | Argument::Shift(register, _)) => register,
            (Opcode::Addf | Opcode::Subf | Opcode::Mulf | Opcode::Divf | Opcode::Compf | Opcode::Fix, _) => Register::F,
            (Opcode::Tix | Opcode::Tixr, _) => Register::X,
            _ => Register::A,
        };
        let old = self.register(target);
        let loaded = REGISTERS.into_iter().find(|&register| transfers(register).0 == opcode);
        let (register, value) = match (opcode, argument, operator, loaded) {
            (.., Some(operator), _) => (target, apply(operator, old, operand)),
            (.., Some(register)) => (register, operand),
            (Opcode::Rmo, ..) => (target, operand),
            (Opcode::Clear, Argument::Register(register), ..) => (register, 0),
            (Opcode::Ldch, ..) if self.a_is_a_byte() => (target, *self.byte.insert(operand)),
            (Opcode::Ldch, ..) => (target, RUBBISH),
            (Opcode::Shiftr, ..) => (target, apply(Binary::ShiftRight, old, operand)),
            (Opcode::Float, ..) => (Register::F, symbol((Unary::Float, old))),
            (Opcode::Fix, ..) => (Register::A, symbol((Unary::Fix, old))),
            (Opcode::Tix | Opcode::Tixr, ..) => {
                self.compared = (old.wrapping_add(1), operand);
                (target, self.compared.0)
            }
            (Opcode::Compr, ..) => return self.compared = (operand, old),
            (Opcode::Comp | Opcode::Compf, ..) => return self.compared = (old, operand),
            _ => return self.store(opcode, argument),
        };
        if opcode == Opcode::And && (operand < 256 || self.a_is_a_byte()) {
            self.byte = Some(value);
        }
        self.registers.insert(register, value);
    }

    fn store(&mut self, opcode: Opcode, argument: Argument) {
        let register = REGISTERS.into_iter().find(|&register| transfers(register).1 == opcode);
        let value = self.register(register.unwrap_or(Register::A));
        let layout = self.context.layout;
        match argument {
            // The steps take the links and the display as given.
            Argument::Value(Operand::Name(name)) if name == layout.fixed.next || layout.display.contains(&name) => {}
            Argument::Value(Operand::Name(name)) => self.name(name).1 = value,
            Argument::Value(_) | Argument::Through(_) | Argument::Based(_) => {
                let address = self.target(argument);
                self.stored.insert(address, value);
            }
            _ => {}
        }
    }

    fn call(&mut self) -> Result<(), String> {
        let (context, scope) = (self.context, self.context.scope);
        let step = context.routine.blocks[self.block].quads.get(self.step).ok_or("a call has no step")?;
        let QuadKind::Call { callee, arguments, result } = &step.kind else { return Err("a call has no step".into()) };
        for (register, argument) in registers_for(arguments, scope.names).into_iter().filter(|_| !is_list_call(*callee))
        {
            require(self.register(register) == self.truth(argument), "an argument is not in its register")?;
        }
        self.saved(scope.reads_in_memory(step))?;
        self.disturb(step);
        self.registers.retain(|&register, _| !context.changed_by(*callee).contains(register));
        for name in scope.sets(step).filter(|&name| Some(name) != *result) {
            *self.name(name) = (symbol((name, self.step)), symbol((name, self.step)));
        }
        if let Some(result) = *result {
            self.name(result).0 = symbol(("result", self.step));
            self.registers.insert(result_register(Operand::Name(result), scope.names), symbol(("result", self.step)));
        }
        Ok(())
    }

    /// Gives new values to the names that a call or a store may change in memory.
    fn disturb(&mut self, step: &Quad) {
        self.epoch += 1;
        for (&name, (truth, in_memory)) in &mut self.names {
            if self.context.scope.may_write(step, name) {
                (*truth, *in_memory) = (symbol((*truth, self.epoch)), symbol((*in_memory, self.epoch)));
            }
        }
    }

    fn finish_step(&mut self) -> Result<(), String> {
        let step = &self.context.routine.blocks[self.block].quads[self.step];
        match step.kind {
            QuadKind::Assign { to, value, .. } => {
                self.name(to).0 = match value {
                    Expression::Copy(a) => self.truth(a),
                    Expression::Binary(operator, a, b) => apply(operator, self.truth(a), self.truth(b)),
                    // The jump round the change of sign is taken as not taken.
                    Expression::Unary(Unary::Abs, a) => {
                        let minus_one =
                            if self.context.scope.names.is_real(a) { Operand::real(-1.0) } else { Operand::Word(-1) };
                        apply(Binary::Multiply, self.truth(a), self.truth(minus_one))
                    }
                    Expression::Unary(operator, a) => symbol((operator, self.truth(a))),
                };
                self.saved(Some(to).filter(|&to| self.context.scope.is_exposed(to)).into_iter())?;
            }
            QuadKind::Store { to, from } => {
                let (address, value) = (self.true_address(to), self.truth(from));
                require(self.stored.get(&address) == Some(&value), "a store has the wrong value or address")?;
                self.disturb(step);
            }
            QuadKind::Check(_) | QuadKind::Call { .. } => {}
        }
        self.stored.clear();
        self.step += 1;
        Ok(())
    }

    fn decide(&mut self, outcome: Ordering, label: Label) -> Result<(), String> {
        let block = &self.context.routine.blocks[self.block];
        let aside = &self.code.aside[self.blocks[self.block].aside.clone()];
        let start = aside.iter().position(|item| item.kind == ItemKind::Label(label));
        let stub = start.map_or(&[][..], |start| &aside[start + 1..]);
        let reports =
            stub.first().and_then(|item| if let ItemKind::Fault(failed) = item.kind { Some(failed) } else { None });
        match (block.quads.get(self.step).map(|step| &step.kind), block.exit) {
            (Some(QuadKind::Check(check)), _) if reports.is_some_and(|failed| failed.kind == check.kind) => {
                let bound = if outcome == Ordering::Less { check.low } else { check.high };
                require(
                    (self.truth(check.value), bound as Symbol) == self.compared,
                    "a check compares the wrong values",
                )
            }
            (None, Exit::Branch(branch)) if reports.is_none() => {
                let a = self.truth(branch.left);
                let b = self.truth(branch.right);
                let holds = outcomes(branch.relation);
                let is_right = self.compared == (a, b) && holds.contains(&outcome)
                    || self.compared == (b, a) && holds.contains(&outcome.reverse());
                require(is_right, "a branch compares the wrong values")?;
                if start.is_some() { self.clone().items(stub, Some(branch.taken)) } else { self.edge(branch.taken) }
            }
            _ => Ok(()),
        }
    }

    fn saved(&self, mut names: impl Iterator<Item = NameId>) -> Result<(), String> {
        match names.find(|name| self.names.get(name).is_some_and(|(truth, in_memory)| truth != in_memory)) {
            Some(name) => Err(format!("{} was not saved", self.context.scope.names[name].spelling)),
            None => Ok(()),
        }
    }

    fn edge(&mut self, next: BlockId) -> Result<(), String> {
        let entry = self.code.snapshots.descriptors(self.blocks[next].entry);
        let liveness = self.liveness;
        for &(register, value) in &entry.held {
            require(
                self.register(register) == self.truth(value),
                "a register does not hold what the next block expects",
            )?;
        }
        require(!entry.a_is_a_byte || self.a_is_a_byte(), "A is not the byte that the next block expects")?;
        let live = liveness.before[next].iter().chain([self.context.record.return_address]);
        self.saved(live.filter(|name| !entry.unsaved.contains(name)))
    }

    /// A return, which is this block's own or was copied from the block `onward`.
    fn leave(&mut self, opcode: Opcode, onward: Option<BlockId>) -> Result<(), String> {
        let Exit::Return(value) = self.context.routine.blocks[onward.unwrap_or(self.block)].exit else {
            return Err("a return is out of place".into());
        };
        if let Some(value) = value {
            let register = result_register(value, self.context.scope.names);
            require(self.register(register) == self.truth(value), "the result is not in its register")?;
        }
        let (truth, in_memory) = *self.name(self.context.record.return_address);
        require(
            truth == if opcode == Opcode::Rsub { self.register(Register::L) } else { in_memory },
            "the return address is lost",
        )?;
        self.saved(self.context.scope.live_at_end().iter())
    }
}
