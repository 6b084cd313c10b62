//! Loads apart: an element that a loop's header reads, and that the loop never changes, gets a quadruple of its own.
//!
//! That alone gains nothing. But `invariants` moves whole quadruples, and can now take the load out of the loop.
//!
//! ```text
//! before                  after
//!                         :=   A[i1]     i2
//! JGT  A[i1]  X  (9)      JGT  i2     X  (9)
//! ```

use sicpas_base::message;

use super::work::Work;
use crate::flow::{Loop, Writes};
use crate::quad::{Block, Expression, Operand, Quad, QuadKind};

pub(super) fn run(work: &mut Work) {
    let Some(shape) = work.loops() else { return };
    for body in shape.loops.all.iter().filter(|body| body.height == 0) {
        fetch_apart(work, body);
    }
}

fn fetch_apart(work: &mut Work, body: &Loop) {
    let mut writes = body.writes(work.routine, work.scope());
    let mut header = work.routine.blocks[body.header].clone();
    let mut quads = Vec::new();
    let fetch = |work: &mut Work, writes: &Writes, quads: &mut Vec<Quad>, operand: &mut Operand, origin| {
        if operand.is_memory() && operand.used_name().is_some() && work.scope().is_invariant(*operand, writes) {
            let element = work.names.temporary(work.names.data_type_for(*operand), work.routine.id);
            work.notes.add(origin, |row| message!("pass-load-apart", row));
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
