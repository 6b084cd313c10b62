//! Flow analysis: what is true at each point of a routine, whichever way control came there.
//!
//! The [`Graph`] of a routine gives its dominators and natural [`Loops`]. On it, one solver answers every data-flow
//! question: each [`Analysis`] says only how a block changes a fact and how the facts of two paths combine.
//!
//! | Analysis | Direction | Asks |
//! |---|---|---|
//! | [`Liveness`] | backward | which values may still be needed? |
//! | [`Reaching`](reaching::Reaching) | forward | which assignments may have given a name its value? |
//! | [`Available`] | forward | which expressions has every path computed? |
//! | [`Held`] | forward | which of those, and which copies, does a name still hold? |
//! | [`Ranges`] | forward | between which bounds does each word lie? |
//!
//! All of them ask [`Effects`] what a call or a store through a pointer might touch.
//!
//! Two other forms of a routine show the flow of values directly: the [`Dag`] of one block, and [`Ssa`] form, on which
//! [`Constants`] are found without the solver.

mod available;
mod bounds;
mod constants;
mod dag;
mod differences;
mod effects;
mod frequencies;
mod frontiers;
mod graph;
mod held;
mod liveness;
mod loops;
mod mentions;
mod preserved;
mod ranges;
mod reaching;
mod set;
mod shape;
mod ssa;
mod ssa_listing;
mod tables;

use index_vec::{IndexVec, index_vec};

pub(crate) use self::available::Available;
pub(crate) use self::bounds::Bounds;
pub(crate) use self::constants::Constants;
pub use self::dag::{Dag, DagNode};
pub(crate) use self::effects::{Effects, Scope, Writes, bytes, overlap};
pub(crate) use self::frequencies::Frequencies;
pub use self::frontiers::{Dominance, MOST_FRONTIER_BLOCKS};
pub(crate) use self::graph::Graph;
pub(crate) use self::held::{Fact, Facts, Held, Wanted};
pub(crate) use self::liveness::Liveness;
pub(crate) use self::loops::{Loop, Loops};
pub(crate) use self::mentions::{Count, Mentions};
pub(crate) use self::preserved::preserved_ranges;
pub(crate) use self::ranges::Ranges;
pub(crate) use self::set::Set;
pub(crate) use self::shape::Shape;
pub use self::ssa::{LARGEST_SSA_FORM, NoSsa};
pub(crate) use self::ssa::{Ssa, VersionId};
pub use self::ssa_listing::{PhiRow, Placement, SsaListing, SsaRows};
pub use self::tables::{BlockFacts, NaturalLoop, NextUse, Use};
use crate::quad::BlockId;

/// A data-flow problem.
trait Analysis {
    type Fact: Clone + Default;
    const BACKWARD: bool = false;

    /// Takes the fact through a block, and hands what it has become to each successor; going backward, predecessor.
    fn transfer(&self, block: BlockId, fact: &mut Self::Fact, neighbour: impl FnMut(BlockId, &Self::Fact));

    /// Makes what is known at a block true of one more path, and tells whether that changed it.
    fn join(&self, block: BlockId, known: &mut Self::Fact, arriving: &Self::Fact) -> bool;
}

/// The IN set of each block, or for a backward problem its OUT set; `None` where nothing ever arrives.
///
/// Of the blocks whose fact has changed, the earliest is visited next. So a loop converges before the code after it is
/// looked at, and the work grows with the length of the routine rather than with its square.
fn solve<A: Analysis>(
    analysis: &A,
    blocks: usize,
    start: impl Iterator<Item = (BlockId, A::Fact)>,
) -> IndexVec<BlockId, Option<A::Fact>> {
    // Turns the number of a block into its place in the order of the visits, and back.
    let place = |number: usize| if A::BACKWARD { blocks - 1 - number } else { number };
    let mut facts = index_vec![None; blocks];
    let mut has_changed = vec![false; blocks];
    for (block, fact) in start {
        (facts[block], has_changed[place(block.index())]) = (Some(fact), true);
    }
    let mut fact = A::Fact::default();
    let mut earliest = 0;
    while earliest < blocks {
        let block = BlockId::new(place(earliest));
        let is_due = std::mem::take(&mut has_changed[earliest]);
        earliest += 1;
        let Some(known) = facts[block].as_ref().filter(|_| is_due) else { continue };
        fact.clone_from(known);
        analysis.transfer(block, &mut fact, |next, arriving| {
            let changed = match &mut facts[next] {
                Some(known) => analysis.join(next, known, arriving),
                unknown => unknown.replace(arriving.clone()).is_none(),
            };
            if changed {
                has_changed[place(next.index())] = true;
                earliest = earliest.min(place(next.index()));
            }
        });
    }
    facts
}
