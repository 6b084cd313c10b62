//! Dominance frontiers: where the dominance of a block ends.
//!
//! A block is in the *frontier* of B if B dominates one of its predecessors, and does not strictly dominate the block
//! itself. It is the first place at which a path through B meets a path round B. So it is where a value that B computes
//! first meets another, which is what [SSA form](super::ssa) needs to know.
//!
//! The method is that of Cooper, Harvey and Kennedy: from each predecessor of a block, climb the dominator tree as far as
//! the block's own immediate dominator. The block is in the frontier of all that are passed on the way.

use index_vec::{IndexVec, index_vec};

use super::{Graph, Loops};
use crate::ids::RoutineId;
use crate::quad::{BlockId, ENTRY, Quadruples};

/// The frontiers can grow with the square of a routine, so there is a limit to their size together.
pub const MOST_FRONTIER_BLOCKS: usize = 1_000_000;

/// The frontier of each block, in the order of the code.
pub(crate) type Frontiers = IndexVec<BlockId, Vec<BlockId>>;

/// The frontiers, unless they are too large. A block that is never reached has none, and is in none.
pub(crate) fn frontiers(graph: &Graph, loops: &Loops) -> Option<Frontiers> {
    let mut frontiers: Frontiers = index_vec![Vec::new(); graph.predecessors.len()];
    let mut room = MOST_FRONTIER_BLOCKS;
    for (block, predecessors) in graph.predecessors.iter_enumerated() {
        for &predecessor in predecessors.iter().filter(|&&predecessor| loops.dominates(ENTRY, predecessor)) {
            let mut runner = predecessor;
            while Some(runner) != loops.dominator[block] && frontiers[runner].last() != Some(&block) {
                room = room.checked_sub(1)?;
                frontiers[runner].push(block);
                runner = loops.dominator[runner].unwrap_or(ENTRY);
            }
        }
    }
    Some(frontiers)
}

/// Where a block stands in the dominator tree. Other blocks are named by their positions in its routine.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Dominance {
    /// Whether any path from the entry leads to it.
    pub is_reached: bool,
    /// The nearest other block that dominates it.
    pub immediate_dominator: Option<usize>,
    /// Its dominance frontier.
    pub frontier: Vec<usize>,
}

impl Quadruples {
    /// The dominance of each block of a routine, unless the frontiers have more than [`MOST_FRONTIER_BLOCKS`].
    pub fn dominance(&self, routine: RoutineId) -> Option<Vec<Dominance>> {
        let routine = &self.routines[routine];
        let graph = Graph::of(routine);
        let loops = Loops::of(routine, &graph);
        let frontiers = frontiers(&graph, &loops)?;
        let dominance = |block: BlockId| Dominance {
            is_reached: loops.dominates(ENTRY, block),
            immediate_dominator: loops.dominator[block].map(BlockId::index),
            frontier: frontiers[block].iter().map(|block| block.index()).collect(),
        };
        Some(routine.blocks.indices().map(dominance).collect())
    }

    /// Whether a GOTO from an inner routine can arrive in this one. Its flow graph has no edge for that.
    pub fn has_landings(&self, routine: RoutineId) -> bool {
        !self.routines[routine].landings.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ids::MAIN;
    use crate::quad::Routine;

    /// Whether some path leads from the entry to `target` and keeps clear of `avoided`.
    fn is_reached(routine: &Routine, target: BlockId, avoided: Option<BlockId>) -> bool {
        let mut seen = index_vec![false; routine.blocks.len()];
        let mut worklist = vec![ENTRY];
        while let Some(block) = worklist.pop() {
            if Some(block) != avoided && !std::mem::replace(&mut seen[block], true) {
                worklist.extend(routine.blocks[block].exit.successors());
            }
        }
        seen[target]
    }

    #[test]
    fn they_fit_the_definition_on_any_graph() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut total = 0;
        for _ in 0..200 {
            let row = |_| format!("{} ({})\n", ["J", "JLT X Y", "JLT X Y", "JEQ X Y"][rng.usize(..4)], rng.u8(1..=11));
            let text: String = (0..10).map(row).collect();
            let program = crate::quad_reader::read(text.as_bytes(), false).unwrap();
            let routine = &program.routines[MAIN];
            let graph = Graph::of(routine);
            let found = frontiers(&graph, &Loops::of(routine, &graph)).unwrap();
            let dominates = |a, b| is_reached(routine, b, None) && !is_reached(routine, b, Some(a));
            for block in routine.blocks.indices() {
                let is_in_frontier = |&other: &BlockId| {
                    graph.predecessors[other].iter().any(|&predecessor| dominates(block, predecessor))
                        && (block == other || !dominates(block, other))
                };
                assert_eq!(found[block], routine.blocks.indices().filter(is_in_frontier).collect::<Vec<_>>(), "{text}");
                total += found[block].len();
            }
        }
        assert!(total > 500, "the graphs test too little");
    }
}
