//! Dead code: assignments whose values are never used, blocks that are never reached, and jumps that lead nowhere new.
//!
//! ```text
//! before                  after
//! +   A   B   i1
//! :=  i1      X
//! :=  #1      X           :=  #1      X
//! ```

use sicpas_base::message;

use super::work::Work;
use crate::flow::{Graph, Liveness};
use crate::quad::listing::row_count;
use crate::quad::{ENTRY, Expression, Operand, QuadKind, Routine};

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
    for (block, after) in routine.blocks.iter_mut().zip(liveness.after) {
        let mut live = Liveness::before_exit(block, after);
        block.retain_backwards(|quad| {
            let is_idle = matches!(quad.kind, QuadKind::Assign { to, value: Expression::Copy(from), .. } if from == Operand::Name(to));
            let unused = quad.result().filter(|_| is_idle || Liveness::is_useless(&live, quad, scope));
            match unused.map(|name| scope.names[name].spelling.as_str()) {
                Some(name) if is_idle => notes.add(quad.origin, |row| message!("pass-self-copy", row, name)),
                Some(name) => notes.add(quad.origin, |row| message!("pass-unused", row, name)),
                None => Liveness::step_back(&mut live, quad, scope),
            }
            unused.is_none()
        });
    }
    if work.has_changed() {
        work.routine.straighten();
    }
}
