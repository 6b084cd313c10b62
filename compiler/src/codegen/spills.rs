//! Working variables: memory for the temporaries that did not stay in registers.
//!
//! They are the book's T1, T2 and so on. One whose temporary has been used for the last time serves the next.
//! A temporary that outlasts its block has one to itself, unless room is dear: in the record of a recursive routine, two
//! share one if the first block in which one is live comes after the last of the other.

use index_vec::IndexVec;
use rustc_hash::FxHashMap;
use sicpas_assembler::isa::{Opcode, Register};

use super::frames::{FrameKind, Layout, REACH, TOP};
use super::instruction::{Argument, BlockCode, Item, ItemKind};
use crate::flow::{Liveness, Set};
use crate::ids::RoutineId;
use crate::quad::{Address, BlockId, DataType, NameId, Names, Operand, Role};
use crate::value::Scalar;

/// Gives the routine's items in one list, with those that were set aside last.
pub(super) fn place(
    routine: RoutineId,
    (mut items, mut aside): (Vec<Item>, Vec<Item>),
    blocks: &IndexVec<BlockId, BlockCode>,
    liveness: &Liveness,
    layout: &mut Layout,
    names: &mut Names,
) -> Vec<Item> {
    let mut crosses_blocks = Set::default();
    liveness.before.iter().for_each(|live| _ = crosses_blocks.absorb(live));
    let is_room_dear = layout.records[routine].kind == FrameKind::Unlinked;
    let extents = if is_room_dear { extents(liveness, names) } else { FxHashMap::default() };
    let mut slots: FxHashMap<NameId, NameId> = FxHashMap::default();
    // Each with the block in which it was last in use.
    let mut free: Vec<(NameId, BlockId)> = Vec::new();
    let mut count = 0;
    for (id, block) in blocks.iter_enumerated() {
        let (items, aside) = (&mut items[block.items.clone()], &mut aside[block.aside.clone()]);
        let temporary = |item: &Item, names: &Names| named(item).filter(|&name| names.is_temporary(name));
        let all = items.iter().chain(&*aside).enumerate();
        let last: FxHashMap<_, _> = all.filter_map(|(at, item)| Some((temporary(item, names)?, at))).collect();
        for (at, item) in items.iter_mut().chain(aside).enumerate().filter(|_| !last.is_empty()) {
            let Some(name) = temporary(item, names) else { continue };
            let data_type = names[name].data_type;
            let is_local = !crosses_blocks.contains(name);
            let slot = *slots.entry(name).or_insert_with(|| {
                let is_in_time = |last_use| is_local || extents.get(&name).is_some_and(|it| last_use < it.0.min(id));
                let reusable =
                    (0..free.len()).filter(|&at| names[free[at].0].data_type == data_type && is_in_time(free[at].1));
                reusable.min_by_key(|&at| free[at].0).map(|at| free.swap_remove(at).0).unwrap_or_else(|| {
                    count += 1;
                    let slot = names.add(format!("T{count}"), Role::Temporary, data_type, routine);
                    layout.allocate(routine, slot, names);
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
                free.extend(slots.remove(&name).map(|slot| (slot, id)));
            }
        }
        if is_room_dear {
            let ended = slots.extract_if(|name, _| extents.get(name).is_some_and(|extent| extent.1 <= id));
            free.extend(ended.map(|(_, slot)| (slot, id)));
        }
    }
    items.append(&mut aside);
    if layout.records[routine].size > TOP as u32 {
        items = items.into_iter().flat_map(|item| within_reach(item, layout, names)).collect();
    }
    items
}

/// The first and the last block in which each temporary is live on the way in or out.
fn extents(liveness: &Liveness, names: &Names) -> FxHashMap<NameId, (BlockId, BlockId)> {
    let mut extents = FxHashMap::default();
    for (id, before) in liveness.before.iter_enumerated() {
        for name in before.iter().chain(liveness.after[id].iter()).filter(|&name| names.is_temporary(name)) {
            extents.entry(name).or_insert((id, id)).1 = id;
        }
    }
    extents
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
