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

use rustc_hash::FxHashSet;

use crate::flow::{Loops, Mentions, Scope};
use crate::quad::{Address, Block, BlockId, Exit, Expression, NameId, Operand, Quad, QuadKind, Routine};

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
                let is_in_the_way = |other: &Quad| {
                    other.is_call()
                        || other.operands().any(|operand| operand.used_name() == Some(to))
                        || step.operands().any(|operand| scope.may_change(other, operand))
                };
                let quads = &mut routine.blocks[user].quads;
                quads.insert(quads.iter().take(FURTHEST).take_while(|other| !is_in_the_way(other)).count(), step);
            }
        }
    }
}

fn uses(block: &Block, name: NameId) -> usize {
    block.operands().filter_map(Operand::used_name).filter(|&used| used == name).count()
}

/// Puts off the clearing of a variable until the block through which every way to its other mentions goes. So the
/// base case of a recursion does not clear what only the other cases pass as VAR arguments.
pub(super) fn sink_first_values(routine: &mut Routine, loops: &Loops, scope: Scope) {
    let mut tried = FxHashSet::default();
    for home in routine.blocks.indices() {
        for at in (0..routine.blocks[home].quads.len().min(FURTHEST)).rev() {
            if let QuadKind::Assign { to, value: Expression::Copy(Operand::Word(_) | Operand::Real(_)), .. } =
                routine.blocks[home].quads[at].kind
                && scope.is_exposed(to)
                && scope.names.is_local(to, routine.id)
                && tried.insert(to)
                && let Some(later) = first_need(routine, loops, home, to)
            {
                let step = routine.blocks[home].quads.remove(at);
                routine.blocks[later].quads.insert(0, step);
            }
        }
    }
}

/// The last block that dominates all mentions of the name but the one in `home`, if neither can run twice.
fn first_need(routine: &Routine, loops: &Loops, home: BlockId, name: NameId) -> Option<BlockId> {
    let mentions = |block: BlockId| {
        let block = &routine.blocks[block];
        let operands = block.operands().flat_map(|it| [it.used_name(), it.address().and_then(Address::name)]);
        operands.chain(block.quads.iter().map(Quad::result)).filter(|&it| it == Some(name)).count()
    };
    let others: Vec<_> = routine.blocks.indices().filter(|&block| block != home && mentions(block) > 0).collect();
    let is_in_a_cycle = |block: BlockId| {
        let leads_back = |later: &Block| later.exit.successors().any(|next| next <= block);
        loops.innermost[block].is_some() || routine.blocks.iter().skip(block.index()).any(leads_back)
    };
    let mut above = std::iter::successors(others.first().copied(), |&block| loops.dominator[block]);
    above
        .find(|&block| others.iter().all(|&other| loops.dominates(block, other)) && !is_in_a_cycle(block))
        .filter(|&block| block != home && loops.dominates(home, block) && mentions(home) == 1 && !is_in_a_cycle(home))
}
