//! The peephole pass: savings that show in one or two instructions.

use sicpas_assembler::isa::{Opcode, Register};

use super::instruction::{Argument, ItemKind, Line, REGISTERS, transfers};
use crate::quad::Operand;

/// `LDA #0` is three bytes, and `CLEAR A` two.
pub(super) fn clear_for_zero(lines: &mut [Line]) {
    for line in lines {
        if let ItemKind::Instruction(opcode, Argument::Value(Operand::Word(0)), _) = line.kind
            && let Some(register) = REGISTERS.into_iter().find(|&register| transfers(register).0 == opcode)
        {
            line.kind = ItemKind::Instruction(Opcode::Clear, Argument::Register(register), false);
        }
    }
}

/// The machine takes a jump to itself as the end of the program, so an empty endless loop needs something in it.
pub(super) fn keep_from_halting(lines: &mut Vec<Line>) {
    for at in (0..lines.len()).rev() {
        let ItemKind::Instruction(Opcode::J, Argument::Label(target), _) = lines[at].kind else { continue };
        let mut labels = lines[..at].iter().rev().take_while(|line| matches!(line.kind, ItemKind::Label(_)));
        if labels.any(|line| line.kind == ItemKind::Label(target)) {
            let nothing = ItemKind::Instruction(Opcode::Rmo, Argument::Registers(Register::A, Register::A), false);
            lines.insert(at, Line { kind: nothing, ..lines[at] });
        }
    }
}
