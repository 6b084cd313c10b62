//! Inlining: a call of a short routine is replaced by its body.
//!
//! That saves the call, and lets the other passes see the arguments. The routine's variables become variables of its
//! caller. Each copied quadruple remembers the call, so a fault still names the whole chain.

use rustc_hash::{FxHashMap, FxHashSet};

use super::work::Notes;
use crate::check::typed::RoutineId;
use crate::flow::Effects;
use crate::quad::{
    Block, BlockId, Callee, Exit, Expression, InlineId, NameId, Operand, Origin, Quad, QuadKind, Quadruples,
};
use crate::quad::{Role, Routine};

const LARGEST: usize = 60;
/// Larger variables would make each record of a recursive caller much larger.
const LARGEST_VARIABLE: u32 = 12;

pub(super) fn run(program: &mut Quadruples, room: &mut usize, notes: &mut Notes) {
    let effects = Effects::of(program);
    let (recursive, reached) = (effects.recursive(), program.reached_from_within());
    let mut is_short = FxHashSet::default();
    for caller in effects.call_groups().into_iter().flatten() {
        let mut placed = Vec::new();
        for block in program.routines[caller].blocks.indices() {
            let quads = &program.routines[caller].blocks[block].quads;
            let Some(at) = quads.iter().position(Quad::is_call) else { continue };
            if let QuadKind::Call { callee: Callee::Routine(callee), .. } = quads[at].kind
                && is_short.contains(&callee)
                && let Some(left) = room.checked_sub(program.routines[callee].size())
            {
                *room = left;
                notes.add(quads[at].origin, || format!("is replaced by the body of {}", program.routines[callee].name));
                placed.extend(expand(program, caller, (block, at), callee).map(|added| (block, added)));
            }
        }
        program.routines[caller].place_around(&[], &placed);
        program.routines[caller].tidy();
        if !recursive.contains(caller)
            && !reached.contains(&caller)
            && can_be_copied(&program.routines[caller], program)
        {
            is_short.insert(caller);
        }
    }
}

/// Whether it is short, and needs no record or display of its own.
fn can_be_copied(routine: &Routine, program: &Quadruples) -> bool {
    let is_large =
        |name: NameId| program.names.is_local(name, routine.id) && program.names[name].shape.size() > LARGEST_VARIABLE;
    let escapes = routine.blocks.iter().any(|block| matches!(block.exit, Exit::Escape(..)));
    routine.size() <= LARGEST && !escapes && !routine.needs_display_copy() && !routine.mentioned_names().any(is_large)
}

/// Replaces the call at a position of a block, and returns the blocks that must follow that one.
fn expand(
    program: &mut Quadruples,
    caller: RoutineId,
    (block, at): (BlockId, usize),
    callee: RoutineId,
) -> impl Iterator<Item = BlockId> + use<> {
    let Routine { parameters, blocks: body, .. } = program.routines[callee].clone();
    let blocks = &mut program.routines[caller].blocks;
    let (start, after) = (blocks.next_idx(), blocks.next_idx() + body.len());
    let rest = blocks[block].quads.split_off(at + 1);
    let tail =
        Block::new(rest, std::mem::replace(&mut blocks[block].exit, Exit::Fall(start)), blocks[block].exit_origin);
    let Some(Quad { kind: QuadKind::Call { arguments, result, .. }, origin }) = blocks[block].quads.pop() else {
        unreachable!("the caller found a call here")
    };

    let (names, mut locals) = (&mut program.names, FxHashMap::default());
    let mut local = |name: NameId| match names.is_local(name, callee) {
        false => name,
        true => *locals.entry(name).or_insert_with(|| match names[name].clone() {
            old if old.role == Role::Temporary => names.temporary(old.shape, caller),
            old => names.add(old.spelling, Role::Variable(None), old.shape, caller),
        }),
    };
    let passed = parameters
        .into_iter()
        .zip(arguments)
        .map(|(parameter, argument)| Quad::assign(local(parameter), Expression::Copy(argument), origin));
    blocks[block].quads.extend(passed);
    let mut calls = FxHashMap::from_iter([(None, program.inlined.push((callee, origin)))]);
    for mut copy in body {
        copy.rename(&mut local);
        copy.exit.redirect(|next| start + next.index());
        if let Exit::Return(value) = copy.exit {
            let value = Expression::Copy(value.unwrap_or(Operand::Word(0)));
            copy.quads.extend(result.map(|result| Quad::assign(result, value, copy.exit_origin)));
            copy.exit = Exit::Fall(after);
        }
        for origin in copy.quads.iter_mut().map(|quad| &mut quad.origin).chain([&mut copy.exit_origin]) {
            origin.inlined = Some(within(origin.inlined, &mut calls, &mut program.inlined));
        }
        blocks.push(copy);
    }
    blocks.push(tail);
    (start.index()..=after.index()).map(BlockId::new)
}

/// A call that was inlined in the callee, as it stands in this copy of the callee.
fn within(
    call: Option<InlineId>,
    copies: &mut FxHashMap<Option<InlineId>, InlineId>,
    all: &mut index_vec::IndexVec<InlineId, (RoutineId, Origin)>,
) -> InlineId {
    if let Some(old) = call.filter(|_| !copies.contains_key(&call)) {
        let (routine, origin) = all[old];
        let inlined = Some(within(origin.inlined, copies, all));
        copies.insert(call, all.push((routine, Origin { inlined, ..origin })));
    }
    copies[&call]
}
