//! Loop invariants (Fig. 5.27d): what has the same value on every iteration is computed once, before the loop.
//!
//! It is then computed even if the loop never gets to it. So one that could fault moves only if it is the first thing
//! in the loop that could.
//!
//! ```text
//! before                   after
//! (1) :=   #1       I      (1) *    A   B    i1
//! (2) JGT  I   #10  (9)    (2) :=   #1       I
//! (3) *    A   B    i1     (3) JGT  I   #10  (9)
//! ```

use sicpas_base::message;

use super::work::Work;
use crate::flow::{Mentions, Shape};
use crate::quad::{Expression, Operand, Quad, QuadKind};

/// A value leaves only this many loops, so that deep nesting costs no more than shallow.
const HIGHEST_LOOP: u32 = 5;

pub(super) fn run(work: &mut Work) {
    let Some(shape) = work.loops() else { return };
    let Shape { graph, loops, .. } = &*shape;
    let mentions = Mentions::of(work.routine, work.names);
    let (routine, scope, notes) = work.parts();
    for body in loops.all.iter().filter(|body| body.height <= HIGHEST_LOOP) {
        let Some(preheader) = body.preheader(routine, graph) else { continue };
        let mut writes = body.writes(routine, scope);
        let mut moved = Vec::new();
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
                    notes.add(quad.origin, |row| message!("pass-invariant", row, start, is_check = quad.is_check()));
                    if let Some(name) = quad.result() {
                        writes.counts.remove(&name);
                    }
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
}
