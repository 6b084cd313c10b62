//! Flow analysis: what is true at each point of a routine, whichever way control came there.
//!
//! The [`Graph`] of a routine gives its dominators and natural [`Loops`]. On it, one solver answers every data-flow
//! question: each [`Analysis`] says only how a block changes a fact and how the facts of two paths combine.
//!
//! | Analysis | Direction | Asks |
//! |---|---|---|
//! | [`Liveness`] | backward | which values may still be needed? |
//! | [`Reaching`](reaching::Reaching) | forward | which assignments may have given a name its value? |
//! | [`Available`] | forward | which expressions are surely at hand? |
//! | [`Ranges`] | forward | between which bounds does each word lie? |
//!
//! All of them ask [`Effects`] what a call or a store through a pointer might touch.
//!
//! Two other forms of a routine show the flow of values directly: the [`Dag`] of one block, and [`Ssa`] form, on which
//! [`Constants`] are found without the solver.

mod available;
mod constants;
mod dag;
mod effects;
mod frontiers;
mod graph;
mod liveness;
mod loops;
mod ranges;
mod reaching;
mod set;
mod ssa;
mod ssa_listing;
mod tables;

use std::collections::BTreeSet;

use index_vec::{IndexVec, index_vec};

pub(crate) use self::available::{Available, Facts};
pub(crate) use self::constants::Constants;
pub use self::dag::{Dag, DagNode};
pub(crate) use self::effects::{Effects, Scope, Writes, bytes};
pub use self::frontiers::{Dominance, MOST_FRONTIER_BLOCKS};
pub(crate) use self::graph::Graph;
pub(crate) use self::liveness::Liveness;
pub(crate) use self::loops::{Loop, Loops};
pub(crate) use self::ranges::{Bounds, Ranges};
pub(crate) use self::set::Set;
pub use self::ssa::{LARGEST_SSA_FORM, NoSsa};
pub(crate) use self::ssa::{Ssa, VersionId};
pub use self::ssa_listing::{PhiRow, Placement, SsaListing, SsaRows};
pub use self::tables::{BlockFacts, NaturalLoop, NextUse, Use};
use crate::quad::BlockId;

/// A data-flow problem.
trait Analysis {
    type Fact: Clone;
    const BACKWARD: bool = false;

    /// Takes the fact through a block, and hands what it has become to each successor; going backward, predecessor.
    fn transfer(&mut self, block: BlockId, fact: Self::Fact, neighbour: impl FnMut(BlockId, &Self::Fact));

    /// Makes what is known at a block true of one more path, and tells whether that changed it.
    fn join(&mut self, block: BlockId, known: &mut Self::Fact, arriving: &Self::Fact) -> bool;
}

/// The IN set of each block, or for a backward problem its OUT set; `None` where nothing ever arrives.
///
/// The worklist holds the blocks whose fact has changed, and the earliest is visited next. So a loop converges before
/// the code after it is looked at, and the work grows with the length of the routine rather than with its square.
fn solve<A: Analysis>(
    analysis: &mut A,
    blocks: usize,
    start: impl Iterator<Item = (BlockId, A::Fact)>,
) -> IndexVec<BlockId, Option<A::Fact>> {
    let mut facts = index_vec![None; blocks];
    let mut worklist = BTreeSet::new();
    for (block, fact) in start {
        facts[block] = Some(fact);
        worklist.insert(block);
    }
    let mut arrivals = Vec::new();
    while let Some(block) = if A::BACKWARD { worklist.pop_last() } else { worklist.pop_first() } {
        let Some(fact) = facts[block].clone() else { continue };
        analysis.transfer(block, fact, |next, fact| arrivals.push((next, fact.clone())));
        for (next, arriving) in arrivals.drain(..) {
            let changed = match &mut facts[next] {
                Some(known) => analysis.join(next, known, &arriving),
                unknown => unknown.replace(arriving).is_none(),
            };
            if changed {
                worklist.insert(next);
            }
        }
    }
    facts
}
