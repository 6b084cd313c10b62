//! Where paths meet only to set a function's result, the value is returned as it is.
//!
//! The block is then a bare RETURN, which `blocks` copies to each way into it. So a way that has made no call,
//! such as that past a loop that is never entered, does not save its return address for the sake of the others.
//!
//! ```text
//! before                      after
//! (7) :=      SUM    F        (7) RETURN  SUM
//! (8) RETURN  F               (8) RETURN  F
//! ```

use crate::flow::Scope;
use crate::quad::{Block, Exit, Expression, Operand, Quad, QuadKind, Routine};

pub(super) fn return_directly(routine: &mut Routine, scope: Scope) {
    let arrivals = routine.arrivals();
    let mut has_changed = false;
    for id in routine.blocks.indices().filter(|&id| arrivals[id] > 1) {
        let block = &routine.blocks[id];
        let (Exit::Fall(next) | Exit::Jump(next)) = block.exit else { continue };
        let last = &routine.blocks[next];
        if let [Quad { kind: QuadKind::Assign { to, value: Expression::Copy(value), .. }, .. }] = block.quads[..]
            && last.quads.is_empty()
            && last.exit == Exit::Return(Some(Operand::Name(to)))
            && !scope.live_at_end().contains(to)
            && !value.is_memory()
        {
            let origin = last.exit_origin;
            routine.blocks[id] = Block::new(Vec::new(), Exit::Return(Some(value)), origin);
            has_changed = true;
        }
    }
    if has_changed {
        routine.straighten();
    }
}
