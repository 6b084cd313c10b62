//! Rearrangement (Fig. 5.24): for `-` and DIV, compute the second operand first.
//!
//! The first operand must be in A. If it is the last to be computed it is already there, and need not be stored and
//! loaded again.
//!
//! ```text
//! before                  after
//! *   A   B   i1          *   C   D   i2
//! *   C   D   i2          *   A   B   i1
//! -   i1  i2  i3          -   i1  i2  i3
//! ```

use sicpas_base::message;

use super::work::Work;
use crate::flow::Mentions;
use crate::quad::{Expression, Operand, Quad, QuadKind, commutes};

/// Moving a longer operand would keep too many others waiting in memory.
const LONGEST: usize = 32;

pub(super) fn run(work: &mut Work) {
    let mentions = Mentions::of(work.routine, work.names);
    for block in &mut work.routine.blocks {
        let quads = &mut block.quads;
        // For each quadruple, where the run starts that computes nothing but its operands.
        let mut starts: Vec<usize> = Vec::with_capacity(quads.len());
        for at in 0..quads.len() {
            let run_before = |end: usize, operand: Operand| {
                let last = end.checked_sub(1)?;
                let feeds = matches!(quads[last].kind, QuadKind::Assign { to, .. } if Some(to) == operand.used_name() && mentions.is_link(to));
                feeds.then(|| starts[last])
            };
            let second = quads[at].operands().nth(1).and_then(|operand| run_before(at, operand));
            let first = quads[at].operands().next().and_then(|operand| run_before(second.unwrap_or(at), operand));
            starts.push(first.or(second).unwrap_or(at));

            let is_ordered = matches!(quads[at].kind, QuadKind::Assign { value: Expression::Binary(operator, ..), .. } if !commutes(operator));
            let may_fault = |run: &[Quad]| run.iter().any(|quad| quad.may_fault(work.names));
            if let (Some(first), Some(second), true) = (first, second, is_ordered)
                && at - first <= LONGEST
                && !(may_fault(&quads[first..second]) && may_fault(&quads[second..at]))
            {
                let (left, right) = (quads[second - 1].origin.row, quads[at - 1].origin.row);
                work.notes.add(quads[at].origin, |row| message!("pass-rearrange", row, left, right));
                quads[first..at].rotate_left(second - first);
            }
        }
    }
}
