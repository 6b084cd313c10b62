//! Tail calls: a routine that ends by calling itself can set its parameters and start again.
//!
//! A fault then names one call where there were many, so this is done only without checks.
//!
//! ```text
//! before                  after
//! (4) CALL    GCD  i2     (4) :=  B   i3
//! (5) PARAM   B           (5) :=  i1  i4
//! (6) PARAM   i1          (6) :=  i3  A
//! (7) RETURN  i2          (7) :=  i4  B
//!                         (8) J       (1)
//! ```

use sicpas_base::message;

use super::work::Work;
use crate::quad::{Block, BlockId, Callee, ENTRY, Exit, Expression, NameId, Operand, Quad, QuadKind, Routine};

/// How many blocks may lie between the call and the return.
const FURTHEST: usize = 8;

pub(super) fn run(work: &mut Work) {
    let (routine, scope) = (&*work.routine, work.scope());
    if !work.effects.callees[routine.id].contains(routine.id) || scope.keeps_faults() || routine.needs_display_copy() {
        return;
    }
    // The new activation takes over the old one's variables, so nothing may still lead to those.
    if routine.mentioned_names().any(|name| scope.names.is_local(name, routine.id) && scope.is_exposed(name)) {
        return;
    }
    let is_own = |name| work.names.is_local(name, routine.id);
    let calls: Vec<_> =
        routine.blocks.indices().filter_map(|block| Some((block, tail_call(routine, block, is_own)?))).collect();
    if calls.is_empty() {
        return;
    }
    let top = work.routine.blocks.next_idx();
    for (block, at) in calls {
        let mut rest = work.routine.blocks[block].quads.split_off(at);
        let Quad { kind: QuadKind::Call { arguments, .. }, origin } = rest.swap_remove(0) else { continue };
        work.notes.add(origin, |row| message!("pass-tail-call", row));
        let (mut fetches, mut sets) = (Vec::new(), Vec::new());
        for (&parameter, argument) in work.routine.parameters.iter().zip(arguments) {
            if argument != Operand::Name(parameter) {
                let value = work.names.temporary(work.names.data_type_for(argument), work.routine.id);
                fetches.push(Quad::assign(value, Expression::Copy(argument), origin));
                sets.push(Quad::assign(parameter, Expression::Copy(Operand::Name(value)), origin));
            }
        }
        let block = &mut work.routine.blocks[block];
        block.quads.extend(fetches.into_iter().chain(sets));
        (block.exit, block.exit_origin) = (Exit::Jump(top), origin);
    }
    // Nothing may jump to the first block, so what is in it moves to a second.
    let entry = Block::new(Vec::new(), Exit::Fall(top), work.routine.blocks[ENTRY].origin());
    let first = std::mem::replace(&mut work.routine.blocks[ENTRY], entry);
    work.routine.blocks.push(first);
    work.routine.place_around(&[], &[(ENTRY, top)]);
    work.routine.straighten();
}

/// The position of the block's call of its own routine, if nothing follows but copies of the result and the return.
fn tail_call(routine: &Routine, mut block: BlockId, is_own: impl Fn(NameId) -> bool) -> Option<usize> {
    let at = routine.blocks[block].quads.iter().rposition(Quad::is_call)?;
    let QuadKind::Call { callee, mut result, .. } = routine.blocks[block].quads[at].kind else { return None };
    if callee != Callee::Routine(routine.id) || result.is_some_and(|name| !is_own(name)) {
        return None;
    }
    let mut first = at + 1;
    for _ in 0..FURTHEST {
        for quad in &routine.blocks[block].quads[std::mem::take(&mut first)..] {
            match quad.kind {
                QuadKind::Assign { to, value: Expression::Copy(Operand::Name(from)), .. }
                    if Some(from) == result && is_own(to) =>
                {
                    result = Some(to)
                }
                _ => return None,
            }
        }
        match routine.blocks[block].exit {
            Exit::Fall(next) | Exit::Jump(next) => block = next,
            Exit::Return(value) => return (value == result.map(Operand::Name)).then_some(at),
            _ => return None,
        }
    }
    None
}
