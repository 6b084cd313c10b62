//! Working variables: memory for the temporaries that did not stay in registers.
//!
//! They are the book's T1, T2 and so on. One whose temporary has been used for the last time serves the next.

use rustc_hash::{FxHashMap, FxHashSet};
use sicpas_assembler::isa::{Opcode, Register};

use super::frames::{Layout, REACH};
use super::instruction::{Argument, Item, ItemKind, RoutineCode};
use crate::flow::Liveness;
use crate::quad::{Address, DataType, NameId, Names, Operand, Role};
use crate::value::Scalar;

pub(super) fn place(code: &mut RoutineCode, liveness: &Liveness, layout: &mut Layout, names: &mut Names) {
    let crosses_blocks: FxHashSet<_> = liveness.before.iter().flat_map(|live| live.iter()).collect();
    let mut slots: FxHashMap<NameId, NameId> = FxHashMap::default();
    let mut free = Vec::new();
    let mut count = 0;
    for block in &mut code.blocks {
        let temporary = |item: &Item, names: &Names| named(item).filter(|&name| names.is_temporary(name));
        let items = block.items.iter().chain(&block.aside).enumerate();
        let last: FxHashMap<_, _> = items.filter_map(|(at, item)| Some((temporary(item, names)?, at))).collect();
        for (at, item) in block.items.iter_mut().chain(&mut block.aside).enumerate() {
            let Some(name) = temporary(item, names) else { continue };
            let data_type = names[name].data_type;
            let is_local = !crosses_blocks.contains(&name);
            let slot = *slots.entry(name).or_insert_with(|| {
                let reusable =
                    free.iter().enumerate().filter(|(_, slot)| is_local && names[**slot].data_type == data_type);
                reusable
                    .min_by_key(|(_, slot)| **slot)
                    .map(|(position, _)| position)
                    .map(|position| free.swap_remove(position))
                    .unwrap_or_else(|| {
                        count += 1;
                        let slot = names.add(format!("T{count}"), Role::Temporary, data_type, code.id);
                        layout.allocate(code.id, slot, names);
                        slot
                    })
            });
            if let ItemKind::Instruction(_, argument, _) = &mut item.kind {
                *argument = match *argument {
                    Argument::Through(mut memory) => {
                        memory.rename(|_| slot);
                        Argument::Through(memory)
                    }
                    _ => Argument::name(slot),
                };
            }
            if is_local && last[&name] == at {
                free.extend(slots.remove(&name));
            }
        }
        for items in [&mut block.items, &mut block.aside] {
            if items.iter().any(|item| far_displacement(item, layout).is_some()) {
                *items = items.iter().flat_map(|item| within_reach(*item, layout, names)).collect();
            }
        }
    }
}

fn named(item: &Item) -> Option<NameId> {
    item.kind.argument()?.word()
}

fn far_displacement(item: &Item, layout: &Layout) -> Option<i32> {
    layout.displacements.get(&named(item)?).copied().filter(|displacement| !(0..=REACH).contains(displacement))
}

/// Reaches a working variable that is too far from B by borrowing X. Only a huge routine has one.
fn within_reach(item: Item, layout: &Layout, names: &Names) -> Vec<Item> {
    let (Some(displacement), ItemKind::Instruction(opcode, _, traps)) = (far_displacement(&item, layout), item.kind)
    else {
        return vec![item];
    };
    let scalar = if named(&item).is_some_and(|name| names[name].data_type == DataType::Real) {
        Scalar::Real
    } else {
        Scalar::Word
    };
    let far =
        Argument::Value(Operand::Memory(Address { index: named(&item), ..Address::of(layout.fixed.frame, 0) }, scalar));
    let [x, a] =
        [0, 3].map(|offset| Argument::Value(Operand::Memory(Address::of(layout.fixed.borrowed, offset), Scalar::Word)));
    let point = (Opcode::Ldx, Argument::Value(Operand::Word(displacement)));
    let by_way_of_a = |middle: &[(Opcode, Argument)]| {
        [&[(Opcode::Stx, x), (Opcode::Sta, a), point], middle, &[(Opcode::Lda, a)]].concat()
    };
    let code = match opcode {
        Opcode::Ldx => vec![point, (opcode, far)],
        Opcode::Stx => by_way_of_a(&[(Opcode::Lda, x), (Opcode::Sta, far), (Opcode::Ldx, x)]),
        Opcode::Tix => {
            by_way_of_a(&[(Opcode::Lda, far), (Opcode::Ldx, x), (Opcode::Tixr, Argument::Register(Register::A))])
        }
        _ => vec![(Opcode::Stx, x), point, (opcode, far), (Opcode::Ldx, x)],
    };
    code.into_iter()
        .map(|(opcode, argument)| Item { kind: ItemKind::Instruction(opcode, argument, traps), ..item })
        .collect()
}
