//! Comparisons and checks.
//!
//! SIC/XE compares, and then jumps on one of `<`, `=` and `>`; so `<=`, `>=` and `<>` each take two jumps. A check
//! jumps only when it fails, to code that is set aside, so a check that passes costs a comparison and a jump for each
//! bound.

use std::cmp::Ordering;

use sicpas_assembler::isa::{Opcode, Register};
use smallvec::SmallVec;

use super::assembly::Part;
use super::coder::Coder;
use super::instruction::{Argument, FailedCheck, ItemKind, Label};
use crate::quad::{Block, Check, Exit, Operand, Relation, Routine, mirrored, outcomes};

/// Adds 1 to X.
pub(super) const COUNT: ItemKind = ItemKind::Instruction(Opcode::Tixr, Argument::Register(Register::X), false);

impl Coder<'_> {
    /// Compares, and returns the jumps that are taken if the relation holds.
    pub(super) fn compare(&mut self, relation: Relation, a: Operand, b: Operand) -> SmallVec<[Opcode; 2]> {
        let mut ways: SmallVec<[_; 8]> = SmallVec::new();
        for (first, second, is_swapped) in [(a, b, false), (b, a, true)] {
            let in_a = self.forced(first).unwrap_or(Register::A);
            let others = self.state.holders(first).filter(|&holder| holder != in_a);
            ways.extend(std::iter::once(in_a).chain(others).map(|register| (register, first, second, is_swapped)));
        }
        let counted = ways.iter().find(|way| way.0 == Register::X && self.count_and_compare(way.2));
        let is_swapped = match counted {
            Some(way) => way.3,
            None => {
                self.best(&ways, None, self.fewest(&[a, b]), |this, (register, first, second, _)| {
                    this.compare_in(register, first, second)
                })
                .3
            }
        };
        let jump = |outcome: &Ordering| match if is_swapped { outcome.reverse() } else { *outcome } {
            Ordering::Less => Opcode::Jlt,
            Ordering::Equal => Opcode::Jeq,
            Ordering::Greater => Opcode::Jgt,
        };
        outcomes(relation).iter().map(jump).collect()
    }

    fn compare_in(&mut self, register: Register, a: Operand, b: Operand) -> Option<()> {
        self.load(register, a);
        let is_constant = self.context.settings.lean && b.word().is_some();
        if register == Register::F || register == Register::A && (is_constant || self.state.holders(b).next().is_none())
        {
            let argument = self.in_memory(b);
            self.emit(if register == Register::F { Opcode::Compf } else { Opcode::Comp }, argument);
        } else {
            let holder = self.both_in_registers(register, a, b)?;
            self.emit(Opcode::Compr, Argument::Registers(register, holder));
        }
        Some(())
    }

    /// If the last instruction added 1 to X, makes it compare X with the limit as well: that is what TIX is for.
    fn count_and_compare(&mut self, limit: Operand) -> bool {
        let holder = self.state.holders(limit).next();
        let last = self.code.items.last_mut();
        match last.map(|item| &mut item.kind) {
            Some(ItemKind::Instruction(opcode, argument, _))
                if ItemKind::Instruction(*opcode, *argument, false) == COUNT
                    && !limit.is_memory()
                    && holder != Some(Register::X) =>
            {
                (*opcode, *argument) = holder
                    .map_or((Opcode::Tix, Argument::Value(limit)), |holder| (Opcode::Tixr, Argument::Register(holder)));
                true
            }
            _ => false,
        }
    }

    pub(super) fn check(&mut self, Check { value, low, high, kind, tests_low, tests_high, scale }: Check) {
        let mut stub = None;
        for (_, bound, jump) in
            [(tests_low, low, Opcode::Jlt), (tests_high, high, Opcode::Jgt)].into_iter().filter(|side| side.0)
        {
            let ways = self.targets(value, None);
            let register = self.best(&ways, None, self.fewest(&[value]), |this, register| {
                this.compare_in(register, value, Operand::Word(bound))
            });
            self.busy.clear();
            let needs = (register, self.state.holds(Register::L, Operand::Name(self.context.record.return_address)));
            let label = match stub {
                Some((label, same)) if same == needs => label,
                _ => stub.insert((self.fault_stub(FailedCheck { kind, register, range: (low, high), scale }), needs)).0,
            };
            self.emit(jump, Argument::Label(label));
        }
    }

    /// Sets aside the code that reports a failed check, and returns its label.
    pub(super) fn fault_stub(&mut self, failed: FailedCheck) -> Label {
        let label = self.context.label();
        let part = std::mem::replace(&mut self.part, Part::Fault);
        let items = [self.item(ItemKind::Label(label)), self.item(ItemKind::Fault(failed))];
        self.code.aside.extend(items);
        self.part = part;
        label
    }
}

/// Turns round each comparison that follows one of the same operands in the other order, so that one COMP serves for both.
pub(super) fn turn_alike(routine: &mut Routine) {
    for block in routine.blocks.indices() {
        let Exit::Branch(first) = routine.blocks[block].exit else { continue };
        for next in [first.taken, first.otherwise] {
            if let Block { quads, exit: Exit::Branch(second), .. } = &mut routine.blocks[next]
                && quads.is_empty()
                && (second.right, second.left) == (first.left, first.right)
            {
                (second.left, second.right, second.relation) = (first.left, first.right, mirrored(second.relation));
            }
        }
    }
}
