//! Dead code: assignments whose values are never used, blocks that are never reached, and jumps that lead nowhere new.
//!
//! ```text
//! before                  after
//! +   A   B   i1
//! :=  i1      X
//! :=  #1      X           :=  #1      X
//! ```

use std::sync::Arc;

use sicpas_base::message;

use super::work::Work;
use crate::flow::{Graph, Liveness};
use crate::quad::dropped::{Dropped, Outline};
use crate::quad::listing::row_count;
use crate::quad::{ENTRY, Expression, Operand, Place, QuadKind, Role, Routine};

pub(super) fn run(work: &mut Work) {
    let (routine, scope, notes) = work.parts();
    let rows = |routine: &Routine| routine.blocks.indices().map(|block| row_count(routine, block)).sum::<u32>();
    let before = rows(routine);
    let start = routine.blocks[ENTRY].origin();
    routine.straighten();
    if rows(routine) < before {
        notes.add(start, |row| message!("pass-unreachable", row, count = before - rows(routine)));
    }
    let liveness = Liveness::of_useful(routine, &Graph::of(routine), scope);
    let mut useless: Vec<Place> = Vec::new();
    let mut of_variables = Vec::new();
    for ((id, block), after) in routine.blocks.iter_enumerated().zip(liveness.after) {
        let mut live = Liveness::before_exit(block, after);
        for (position, quad) in block.quads.iter().enumerate().rev() {
            let is_idle = matches!(quad.kind, QuadKind::Assign { to, value: Expression::Copy(from), .. } if from == Operand::Name(to));
            let Some(unused) = quad.result().filter(|_| is_idle || Liveness::is_useless(&live, quad, scope)) else {
                Liveness::step_back(&mut live, quad, scope);
                continue;
            };
            let name = scope.names[unused].spelling.as_str();
            useless.push((id, position));
            if is_idle {
                notes.add(quad.origin, |row| message!("pass-self-copy", row, name));
            } else {
                notes.add(quad.origin, |row| message!("pass-unused", row, name));
                of_variables
                    .extend(matches!(scope.names[unused].role, Role::Variable(Some(_))).then_some((id, position)));
            }
        }
    }
    if !of_variables.is_empty() {
        let (routine, outline) = (work.routine.id, Outline::of(work.routine));
        work.names.dropped.push(Arc::new(Dropped { routine, outline, assignments: of_variables }));
    }
    for places in useless.chunk_by(|a, b| a.0 == b.0) {
        let mut positions = places.iter().rev().map(|&(_, position)| position).peekable();
        let mut all = 0..;
        work.routine.blocks[places[0].0].quads.retain(|_| {
            let position = all.next();
            positions.next_if(|&useless| Some(useless) == position).is_none()
        });
    }
    if work.has_changed() {
        work.routine.straighten();
    }
}
