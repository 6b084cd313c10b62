//! Copies within a block.
//!
//! `+ A B i1` followed by `:= i1 C` becomes `+ A B C`. After any copy that is left, the original is used in its place.

use sicpas_base::message;

use super::propagate::{Sources, substitute};
use super::work::{Mentions, Work};
use crate::flow::Facts;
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
