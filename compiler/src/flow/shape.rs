//! What depends on the edges of a routine alone. Most passes leave those as they are, so it can be kept from one to the
//! next.

use super::{Graph, Loops};
use crate::quad::{BlockId, Routine};

pub(crate) struct Shape {
    pub(crate) graph: Graph,
    pub(crate) loops: Loops,
    edges: Vec<[Option<BlockId>; 2]>,
}

impl Shape {
    pub(crate) fn of(routine: &Routine) -> Self {
        let graph = Graph::of(routine);
        let loops = Loops::of(routine, &graph);
        Self { graph, loops, edges: routine.blocks.iter().map(|block| block.exit.edges()).collect() }
    }

    /// Whether it is still the shape of the routine.
    pub(crate) fn fits(&self, routine: &Routine) -> bool {
        self.edges.len() == routine.blocks.len()
            && self.edges.iter().zip(&routine.blocks).all(|(edges, block)| *edges == block.exit.edges())
    }
}
