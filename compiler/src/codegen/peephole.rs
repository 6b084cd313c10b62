//! The peephole pass: savings that show in one or two instructions.

use sicpas_assembler::isa::{Opcode, Register};

use super::compare::COUNT;
use super::instruction::{Argument, Item, ItemKind, REGISTERS, transfers};
use crate::quad::Operand;

/// `LDA #0` is three bytes, and `CLEAR A` two.
pub(super) fn clear_for_zero(items: &mut [Item]) {
    for item in items {
        if let ItemKind::Instruction(opcode, Argument::Value(Operand::Word(0)), _) = item.kind
            && let Some(register) = REGISTERS.into_iter().find(|&register| transfers(register).0 == opcode)
        {
            item.kind = ItemKind::Instruction(Opcode::Clear, Argument::Register(register), false);
        }
    }
}

/// TIXR compares as well as counts. A count and a comparison from different blocks may have come together since they
/// were coded.
pub(super) fn count_and_compare(items: &mut Vec<Item>) {
    items.dedup_by(|second, first| match second.kind {
        ItemKind::Instruction(Opcode::Compr, Argument::Registers(Register::X, limit), _) if first.kind == COUNT => {
            first.kind = ItemKind::Instruction(Opcode::Tixr, Argument::Register(limit), false);
            true
        }
        _ => false,
    });
}

/// The machine takes a jump to itself as the end of the program, so an empty endless loop needs something in it.
pub(super) fn keep_from_halting(items: &mut Vec<Item>) {
    for at in (0..items.len()).rev() {
        let ItemKind::Instruction(Opcode::J, Argument::Label(target), _) = items[at].kind else { continue };
        let mut labels = items[..at].iter().rev().take_while(|item| matches!(item.kind, ItemKind::Label(_)));
        if labels.any(|item| item.kind == ItemKind::Label(target)) {
            let nothing = ItemKind::Instruction(Opcode::Rmo, Argument::Registers(Register::A, Register::A), false);
            items.insert(at, Item { kind: nothing, ..items[at] });
        }
    }
}
