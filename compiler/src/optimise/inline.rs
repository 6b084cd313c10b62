//! Inlining: a call of a short routine is replaced by its body.
//!
//! That saves the call, and lets the other passes see the arguments. The routine's variables become its caller's. A
//! recursive routine is copied into itself once, which halves its calls, and of several that call each other some are
//! copied into the rest. A longer routine is taken too if there is only one call of it, and one that is no longer called
//! is emptied. Each copied quadruple remembers the call, so a fault still names the whole chain.
//!
//! With `SQ := N * N` as the body of SQ, and once `copy` and `dead` have followed:
//!
//! ```text
//! before                  after
//! CALL   SQ  i2           *   Y   Y  i5
//! PARAM  Y
//! :=     i2  X            :=  i5     X
//! ```

use index_vec::index_vec;
use indexmap::{IndexMap, IndexSet};
use rustc_hash::{FxHashMap, FxHashSet};
use sicpas_base::message;

use super::references;
use super::work::{Notes, Whole};
use crate::ids::{MAIN, RoutineId};
use crate::quad::{
    Block, BlockId, Callee, Exit, Expression, InlineId, NameId, Names, Operand, Origin, Quad, QuadKind, Quadruples,
    Role, Routine,
};

const LARGEST: usize = 100;
const LARGEST_CALLED_ONCE: usize = 160;
/// Larger variables would make each record of a recursive caller much larger.
const LARGEST_VARIABLE: u32 = 12;

/// The most quadruples that a routine takes from itself. More would make a much larger record for each level of its recursion.
const MOST_OF_ITSELF: usize = 120;

pub(super) fn run(whole: &mut Whole) {
    if whole.program.routines.len() == 1 {
        return;
    }
    let effects = whole.effects();
    let Whole { program, room, notes, .. } = whole;
    let reached = program.reached_from_within();
    let reachable = effects.reachable();
    let mut calls = index_vec![0; program.routines.len()];
    let running = program.routines.iter().filter(|routine| reachable[routine.id]);
    running.flat_map(Routine::quads).filter_map(callee_of).for_each(|callee| calls[callee] += 1);

    let mut short = FxHashMap::default();
    // In a cycle of calls, the routines that are called least are copied into the others.
    let mut groups = effects.call_groups();
    groups.iter_mut().for_each(|group| group.sort_by_key(|&routine| calls[routine]));
    for caller in groups.into_iter().flatten().filter(|&routine| reachable[routine]) {
        replace_calls(program, caller, &short, room, notes);
        let routine = &program.routines[caller];
        let calls_of_itself = routine.quads().filter(|quad| callee_of(quad) == Some(caller)).count();
        let largest = if calls[caller] == 1 && calls_of_itself == 0 { LARGEST_CALLED_ONCE } else { LARGEST };
        if caller == MAIN
            || *room == 0
            || routine.size() > largest
            || reached.contains(&caller)
            || !can_be_copied(routine, program)
        {
            continue;
        }
        if calls_of_itself == 0 {
            short.insert(caller, routine.clone());
        } else if calls_of_itself * routine.size() <= MOST_OF_ITSELF {
            replace_calls(program, caller, &FxHashMap::from_iter([(caller, routine.clone())]), room, notes);
        }
    }
    whole.forget_effects();
    let still_reachable = whole.effects().reachable();
    for routine in whole.program.routines.iter_mut().filter(|it| reachable[it.id] && !still_reachable[it.id]) {
        let origin = routine.blocks[routine.blocks.last_idx()].exit_origin;
        routine.blocks = index_vec![Block::new(Vec::new(), Exit::Return(None), origin)];
    }
}

fn callee_of(quad: &Quad) -> Option<RoutineId> {
    if let QuadKind::Call { callee: Callee::Routine(callee), .. } = quad.kind { Some(callee) } else { None }
}

fn replace_calls(
    program: &mut Quadruples,
    caller: RoutineId,
    bodies: &FxHashMap<RoutineId, Routine>,
    room: &mut usize,
    notes: &mut Notes,
) {
    let mut placed = Vec::new();
    for block in program.routines[caller].blocks.indices() {
        let quads = &program.routines[caller].blocks[block].quads;
        let Some(at) = quads.iter().position(Quad::is_call) else { continue };
        if let Some(callee) = callee_of(&quads[at]).and_then(|callee| bodies.get(&callee))
            && let Some(left) = room.checked_sub(callee.size())
        {
            *room = left;
            notes.add(quads[at].origin, |row| message!("pass-inline", row, name = callee.name));
            placed.extend(expand(program, caller, (block, at), callee).map(|added| (block, added)));
        }
    }
    if !placed.is_empty() {
        program.routines[caller].place_around(&[], &placed);
        program.routines[caller].normalise();
    }
}

/// Whether it needs no record or display of its own.
fn can_be_copied(routine: &Routine, program: &Quadruples) -> bool {
    let is_large = |name: NameId| {
        program.names.is_local(name, routine.id) && program.names[name].data_type.size() > LARGEST_VARIABLE
    };
    let escapes = routine.blocks.iter().any(|block| matches!(block.exit, Exit::Escape(..)));
    routine.cleared.is_empty() && !escapes && !routine.needs_display_copy() && !routine.mentioned_names().any(is_large)
}

/// Replaces the call at a position of a block, and returns the blocks that must follow that one.
fn expand(
    program: &mut Quadruples,
    caller: RoutineId,
    (block, at): (BlockId, usize),
    callee: &Routine,
) -> impl Iterator<Item = BlockId> + use<> {
    let locals = adopt(&mut program.names, callee, caller);
    let local = |name: NameId| locals.get(&name).copied().unwrap_or(name);
    let blocks = &mut program.routines[caller].blocks;
    let start = blocks.next_idx();
    let after = blocks.next_idx() + callee.blocks.len();
    let rest = blocks[block].quads.split_off(at + 1);
    let tail =
        Block::new(rest, std::mem::replace(&mut blocks[block].exit, Exit::Fall(start)), blocks[block].exit_origin);
    let Some(Quad { kind: QuadKind::Call { arguments, result, .. }, origin }) = blocks[block].quads.pop() else {
        unreachable!("the caller found a call here")
    };

    let mut body = callee.blocks.clone();
    body.iter_mut().for_each(|block| block.rename(local));
    let bind = |(&name, argument)| (name, references::bind(&mut body, local(name), argument, &program.names));
    let passed: Vec<_> = callee.parameters.iter().zip(arguments).map(bind).collect();
    // A variable that the routine reads before setting it must not be a temporary without a value.
    let unset =
        locals.keys().copied().filter(|name| !callee.parameters.contains(name) && !program.names.is_temporary(*name));
    let cleared = unset.filter(|name| program.names.is_temporary(local(*name))).map(|name| {
        (name, if program.names.is_real(Operand::Name(name)) { Operand::real(0.0) } else { Operand::Word(0) })
    });
    blocks[block].quads.extend(
        passed
            .into_iter()
            .chain(cleared)
            .map(|(name, value)| Quad::assign(local(name), Expression::Copy(value), origin)),
    );
    let mut calls = FxHashMap::from_iter([(None, program.inlined.push((callee.id, origin)))]);
    for mut copy in body {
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

/// A name in the caller for each of the callee's own. It is a temporary, which needs no room in the record unless it
/// leaves its register, wherever nothing takes its address.
fn adopt(names: &mut Names, callee: &Routine, caller: RoutineId) -> IndexMap<NameId, NameId> {
    let operands = callee.blocks.iter().flat_map(Block::operands);
    let addressed: FxHashSet<_> = operands.filter_map(|operand| operand.address()?.name()).collect();
    let own: IndexSet<_> = callee
        .parameters
        .iter()
        .copied()
        .chain(callee.mentioned_names())
        .filter(|&name| names.is_local(name, callee.id))
        .collect();
    let adopted = |name: NameId| match names[name].clone() {
        old if addressed.contains(&name) => {
            let new = names.add(old.spelling, Role::Variable(None), old.data_type, caller);
            names.fields.extend(names.fields.get(&name).map(|fields| (new, fields.clone())));
            (name, new)
        }
        old => (name, names.temporary(old.data_type, caller)),
    };
    own.into_iter().map(adopted).collect()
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
