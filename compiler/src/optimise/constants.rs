//! Typed constants: one that the program never changes is a true constant.
//!
//! Turbo Pascal lets a program assign to them, so they start as variables. Here those are found that nothing assigns to and
//! whose address is only given to be copied from. What is read from a known place in one is then a constant, now or when
//! `propagate` finds the subscript: after `unroll`, say, in a loop over a table of directions.
//!
//! ```text
//! before                     after
//! +    ROW  DR[#3]  i1       +    ROW  #(-1)  i1
//! ```

use super::propagate::look_up;
use super::work::Whole;
use crate::flow::Set;
use crate::quad::{Address, MOVE, NameId, Operand, Quad, QuadKind, Routine};

pub(super) fn run(whole: &mut Whole) {
    let program = &mut *whole.program;
    if program.names.typed_constants.is_empty() {
        return;
    }
    let changed: Set<_> = program.routines.iter().flat_map(Routine::quads).flat_map(changed_by).collect();
    let constants: Set<_> = program.names.typed_constants.drain(..).filter(|&name| !changed.contains(name)).collect();
    constants.iter().for_each(|name| program.names.all[name].is_read_only = true);
    let is_typed = |name: Option<NameId>| name.is_some_and(|name| constants.contains(name));
    for routine in program.routines.indices() {
        whole.work_on(routine, |work| {
            for block in &mut work.routine.blocks {
                block.each_operand_mut(|operand, origin| {
                    if is_typed(operand.name()) || is_typed(operand.address().and_then(Address::name)) {
                        look_up(operand, work.names, origin, work.notes);
                    }
                });
            }
        });
    }
}

/// The names that a quadruple sets or stores into, or lets something else change.
fn changed_by(quad: &Quad) -> impl Iterator<Item = NameId> {
    let (target, source) = match &quad.kind {
        QuadKind::Store { to, .. } => (to.address(), None),
        QuadKind::Call { callee: MOVE, .. } => (None, Some(1)),
        _ => (None, None),
    };
    let given = quad.operands().enumerate().filter_map(move |(at, operand)| match operand {
        Operand::Address(address) if Some(at) != source => Some(address),
        _ => None,
    });
    given.chain(target).filter_map(Address::name).chain(quad.result())
}
