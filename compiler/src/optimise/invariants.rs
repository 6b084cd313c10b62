//! Loop invariants (Fig. 5.27d): what has the same value on every turn is computed once, before the loop.
//!
//! It is then computed even if the loop never gets to it. So one that could fault moves only if it is the first thing
//! in the loop that could.

use super::work::{Mentions, Work};
use crate::flow::{Loop, Writes};
use crate::quad::{Block, Expression, Operand, Quad, QuadKind};

/// A value leaves only this many loops, so that deep nesting costs no more than shallow.
const HIGHEST_LOOP: u32 = 5;

pub(super) fn run(work: &mut Work) {
    let Some((graph, loops)) = work.loops() else { return };
    if !work.is_lesson {
        loops.all.iter().filter(|body| body.height == 0).for_each(|body| fetch_apart(work, body));
    }
    let mentions = Mentions::of(work.routine, work.names);
    let (routine, scope, notes) = work.parts();
    for body in loops.all.iter().filter(|body| body.height <= HIGHEST_LOOP) {
        let Some(preheader) = body.preheader(routine, &graph) else { continue };
        let (mut writes, mut moved) = (body.writes(routine, scope), Vec::new());
        let start = routine.blocks[body.header].origin().row;
        for block in body.blocks.iter() {
            let mut is_first = block == body.header;
            moved.extend(routine.blocks[block].quads.extract_if(.., |quad| {
                let can_move = match quad.kind {
                    QuadKind::Assign { value: Expression::Copy(from), .. }
                        if from.address().is_none_or(|address| address.index.is_none()) =>
                    {
                        false
                    }
                    QuadKind::Assign { to, .. } => mentions.is_set_once(to),
                    _ => quad.is_check(),
                };
                let reads_anywhere =
                    quad.operands().any(|operand| operand.is_memory() && operand.used_name().is_some());
                let is_safe = !quad.may_fault(scope.names);
                let moves = can_move
                    && (is_first || is_safe && !reads_anywhere)
                    && quad.operands().all(|operand| scope.is_invariant(operand, &writes));
                if moves {
                    let what = if quad.is_check() { "has a check that is" } else { "is" };
                    notes.add(quad.origin, || format!("{what} the same on every turn of the loop at ({start})"));
                    quad.result().into_iter().for_each(|name| _ = writes.counts.remove(&name));
                }
                is_first &= moves || is_safe;
                moves
            }));
        }
        // As in the book, they go ahead of the counter's first value.
        let quads = &mut routine.blocks[preheader].quads;
        let starts_count = |quad: &Quad| matches!(quad.kind, QuadKind::Assign { to, value: Expression::Copy(Operand::Word(_) | Operand::Name(_)), .. } if writes.counts.contains_key(&to));
        let at = quads.len() - usize::from(quads.last().is_some_and(starts_count));
        quads.splice(at..at, moved);
    }
    routine.tidy();
}

/// Gives each element that the header reads, and whose array the loop leaves alone, a quadruple that can be moved.
fn fetch_apart(work: &mut Work, body: &Loop) {
    let mut writes = body.writes(work.routine, work.scope());
    let mut header = work.routine.blocks[body.header].clone();
    let mut quads = Vec::new();
    let fetch = |work: &mut Work, writes: &Writes, quads: &mut Vec<Quad>, operand: &mut Operand, origin| {
        if operand.is_memory() && operand.used_name().is_some() && work.scope().is_invariant(*operand, writes) {
            let element = work.names.temporary(work.names.shape_for(*operand), work.routine.id);
            quads.push(Quad::assign(
                element,
                Expression::Copy(std::mem::replace(operand, Operand::Name(element))),
                origin,
            ));
        }
    };
    for mut quad in std::mem::take(&mut header.quads) {
        let origin = quad.origin;
        if let QuadKind::Assign { to, value: Expression::Binary(..), .. } = quad.kind {
            quad.operands_mut().for_each(|operand| fetch(work, &writes, &mut quads, operand, origin));
            if work.names.is_temporary(to) && quad.operands().all(|operand| work.scope().is_invariant(operand, &writes))
            {
                writes.counts.remove(&to);
            }
        }
        quads.push(quad);
    }
    header.exit.operands_mut().for_each(|operand| fetch(work, &writes, &mut quads, operand, header.exit_origin));
    work.routine.blocks[body.header] = Block { quads, ..header };
}
