//! Sinking: a temporary that only one way out of a branch uses is computed on that way.
//!
//! That is what the arguments of an inlined procedure come to, if its body is an IF.
//!
//! ```text
//! before                      after
//! (1) +    D   #1  i1         (1) JNE  A   #0  (4)
//! (2) JNE  A   #0  (4)        (2) +    D   #1  i1
//! (3) :=   i1      B[i2]      (3) :=   i1      B[i2]
//! ```

use crate::flow::{Mentions, Scope};
use crate::quad::{Block, Exit, NameId, Operand, QuadKind, Routine};

/// How many steps before a branch are looked at.
const FURTHEST: usize = 12;

pub(super) fn sink(routine: &mut Routine, scope: Scope) {
    let crossing = routine.names_across_blocks();
    let mentions = Mentions::of(routine, scope.names);
    let arrivals = routine.arrivals();
    for id in routine.blocks.indices() {
        let exit @ Exit::Branch(_) = routine.blocks[id].exit else { continue };
        let length = routine.blocks[id].quads.len();
        for at in (length.saturating_sub(FURTHEST)..length).rev() {
            let [step, later @ ..] = &routine.blocks[id].quads[at..] else { continue };
            if let QuadKind::Assign { to, .. } = step.kind
                && crossing.contains(to)
                && mentions.is_set_once(to)
                && let Some(user) = exit.successors().find(|&next| uses(&routine.blocks[next], to) == mentions.uses(to))
                && user != id
                && arrivals[user] == 1
                && !step.may_fault(scope.names)
                && !later.iter().any(|other| step.operands().any(|operand| scope.may_change(other, operand)))
            {
                let step = routine.blocks[id].quads.remove(at);
                routine.blocks[user].quads.insert(0, step);
            }
        }
    }
}

fn uses(block: &Block, name: NameId) -> usize {
    block.operands().filter_map(Operand::used_name).filter(|&used| used == name).count()
}
