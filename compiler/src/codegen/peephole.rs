//! The peephole pass: savings that show in one or two instructions.

use sicpas_assembler::isa::Opcode;

use super::instruction::{Argument, Item, ItemKind, Label, REGISTERS, RoutineCode, transfers};
use crate::flow::Set;
use crate::quad::{BlockId, ENTRY, Operand};

pub(super) fn improve(code: &mut RoutineCode, is_wanted: bool) {
    if is_wanted {
        drop_unreached(code);
        for block in &mut code.blocks {
            block.items.iter_mut().chain(&mut block.aside).for_each(clear_for_zero);
        }
    }
    code.blocks.iter_mut().for_each(|block| keep_from_halting(&mut block.items));
}

/// `LDA #0` is three bytes, and `CLEAR A` two.
fn clear_for_zero(item: &mut Item) {
    if let ItemKind::Instruction(opcode, Argument::Value(Operand::Word(0)), _) = item.kind
        && let Some(register) = REGISTERS.into_iter().find(|&register| transfers(register).0 == opcode)
    {
        item.kind = ItemKind::Instruction(Opcode::Clear, Argument::Register(register), false);
    }
}

/// Drops a block that nothing jumps to or falls into, as when its return has been copied to all its predecessors.
fn drop_unreached(code: &mut RoutineCode) {
    let target = |argument| if let Argument::Label(Label::Block(_, block)) = argument { Some(block) } else { None };
    let targets: Set<BlockId> = code.arguments().filter_map(target).collect();
    let mut falls = true;
    for (id, block) in code.blocks.iter_mut_enumerated() {
        if id != ENTRY && !falls && !targets.contains(id) {
            block.items.clear();
            block.aside.clear();
            continue;
        }
        let last = block
            .items
            .iter()
            .rev()
            .find_map(|item| if let ItemKind::Instruction(opcode, ..) = item.kind { Some(opcode) } else { None });
        falls = !matches!(last, Some(Opcode::J | Opcode::Rsub));
    }
}

/// The machine takes a jump to itself as the end of the program, so an empty endless loop needs something in it.
fn keep_from_halting(items: &mut Vec<Item>) {
    let first = items.iter().position(|item| matches!(item.kind, ItemKind::Instruction(..)));
    if let Some(at) = first
        && let ItemKind::Instruction(Opcode::J, Argument::Label(Label::Block(_, target)), _) = items[at].kind
        && matches!(items[0].kind, ItemKind::Label(Label::Block(_, own)) if target <= own)
    {
        let nothing = Argument::Registers(REGISTERS[0], REGISTERS[0]);
        items.insert(at, Item { kind: ItemKind::Instruction(Opcode::Rmo, nothing, false), ..items[at] });
    }
}
