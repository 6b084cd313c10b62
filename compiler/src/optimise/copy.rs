//! Copies within a block.
//!
//! A result that is only copied goes straight to its variable. After any copy that is left, the original is used in its
//! place.
//!
//! ```text
//! before                  after
//! +   A   B   i1          +   A   B   C
//! :=  i1      C
//! :=  C       D           :=  C       D
//! ```

use sicpas_base::message;

use super::propagate::{Sources, substitute};
use super::work::Work;
use crate::flow::{Facts, Mentions};
use crate::quad::{Expression, Operand, QuadKind};

pub(super) fn run(work: &mut Work) {
    let mentions = Mentions::of(work.routine, work.names);
    for block in &mut work.routine.blocks {
        block.quads.dedup_by(|copy, earlier| match (&copy.kind, earlier.result()) {
            (&QuadKind::Assign { to, value: Expression::Copy(Operand::Name(from)), .. }, Some(result))
                if result == from && mentions.is_link(from) =>
            {
                work.notes.add(copy.origin, |row| message!("pass-copy", row, earlier = earlier.origin.row));
                if let Some(result) = earlier.result_mut() {
                    *result = to;
                }
                true
            }
            _ => false,
        });
    }
    substitute(work, Sources::Names, |_| Facts::default());
}
