//! The flow graph seen backwards: the ways into each block.

use index_vec::{Idx, IndexVec, index_vec};
use smallvec::SmallVec;

use crate::quad::{BlockId, Routine};

pub(crate) struct Graph {
    /// One for each edge, in the order of the code.
    pub(crate) predecessors: IndexVec<BlockId, SmallVec<[BlockId; 2]>>,
}

impl Graph {
    pub(crate) fn of(routine: &Routine) -> Self {
        let mut predecessors = index_vec![SmallVec::new(); routine.blocks.len()];
        for (id, block) in routine.blocks.iter_enumerated() {
            block.exit.successors().for_each(|next| predecessors[next].push(id));
        }
        Self { predecessors }
    }

    /// The block, and those before it back to where paths meet.
    pub(crate) fn extended_block(&self, block: BlockId) -> impl Iterator<Item = BlockId> {
        let only_way_in = |&block: &BlockId| if let [only] = self.predecessors[block][..] { Some(only) } else { None };
        std::iter::successors(Some(block), only_way_in)
    }
}

/// The nodes not yet seen that can be reached from `start`, each after all that a depth-first search first finds from
/// it.
pub(super) fn postorder<N: Idx, E: Iterator<Item = N>>(
    start: N,
    seen: &mut IndexVec<N, bool>,
    edges: impl Fn(N) -> E,
) -> Vec<N> {
    let mut order = Vec::new();
    let mut path = Vec::new();
    let mut next = Some(start);
    loop {
        match next {
            Some(node) if !std::mem::replace(&mut seen[node], true) => path.push((node, edges(node))),
            Some(_) => {}
            None => order.extend(path.pop().map(|(node, _)| node)),
        }
        let Some((_, onward)) = path.last_mut() else { return order };
        next = onward.next();
    }
}
