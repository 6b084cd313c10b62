//! Repeated loads: the descriptors know only names, so an element is loaded again even if A still has it.
//!
//! That is what `(A[I] < 0) OR (A[I] > 9)` comes to, and a test of a field that has just been assigned.

use index_vec::index_vec;
use sicpas_assembler::isa::{Opcode, Register};

use super::Pieces;
use crate::codegen::instruction::{Argument, ItemKind};
use crate::quad::Operand;

pub(super) fn drop_repeated(pieces: &mut Pieces) {
    // For each piece, what A has on every way into it so far.
    let mut arriving = index_vec![None; pieces.all.len()];
    for (id, piece) in pieces.all.iter_enumerated() {
        piece.successors().filter(|&next| next <= id).for_each(|next| arriving[next] = Some(None));
    }
    for (id, piece) in pieces.all.iter_mut_enumerated() {
        let mut held: Option<Argument> = arriving[id].flatten();
        piece.items.retain(|item| {
            let ItemKind::Instruction(opcode, argument, _) = item.kind else { return true };
            let is_element = matches!(argument, Argument::Value(Operand::Memory(..)) | Argument::Through(_));
            let is_repeated = matches!(opcode, Opcode::Lda | Opcode::Ldch) && held == Some(argument);
            held = match opcode {
                Opcode::Lda | Opcode::Ldch | Opcode::Sta if is_element => Some(argument),
                Opcode::Comp | Opcode::Compr | Opcode::Jlt | Opcode::Jeq | Opcode::Jgt => held,
                // Whatever changes no register may change memory, and B is part of the address of a local array.
                _ => held.filter(|_| matches!(item.kind.changes(), Some(Register::S | Register::T))),
            };
            !is_repeated
        });
        for next in piece.successors() {
            arriving[next] = Some(held.filter(|_| arriving[next].is_none_or(|other| other == held)));
        }
    }
}
