//! Dominators and natural loops.
//!
//! A block *dominates* another if every path from the entry to the other goes through it. An edge back to a dominator
//! closes a *natural loop*: that dominator, the *header*, and all the blocks that reach the edge without passing it. A
//! cycle with two ways in, which only GOTO can make, has no header and is left alone.
//!
//! The dominators are found as in Cooper, Harvey and Kennedy, "A Simple, Fast Dominance Algorithm".

use index_vec::{IndexVec, index_vec};
use rustc_hash::{FxHashMap, FxHashSet};

use super::graph::postorder;
use super::{Graph, Scope, Set, Writes};
use crate::quad::{BlockId, ENTRY, Routine};

pub(crate) struct Loops {
    /// Every loop, before those that contain it.
    pub(crate) all: Vec<Loop>,
    /// The position in `all` of the smallest loop that contains each block.
    pub(crate) innermost: IndexVec<BlockId, Option<usize>>,
    /// The nearest other block that dominates each one.
    pub(crate) dominator: IndexVec<BlockId, Option<BlockId>>,
    /// The interval of a walk of the dominator tree that lies below each block.
    subtree: IndexVec<BlockId, (u32, u32)>,
}

pub(crate) struct Loop {
    pub(crate) header: BlockId,
    pub(crate) blocks: Set<BlockId>,
    /// The blocks that jump back to the header.
    pub(crate) latches: Vec<BlockId>,
    /// How deep the loops inside it go: 0 if there are none.
    pub(crate) height: u32,
}

impl Loop {
    pub(crate) fn contains(&self, block: BlockId) -> bool {
        self.blocks.contains(block)
    }

    /// All that it may change.
    pub(crate) fn writes(&self, routine: &Routine, scope: Scope) -> Writes {
        scope.writes(self.blocks.iter().flat_map(|block| &routine.blocks[block].quads))
    }

    /// The block before the loop, if there is just one and it leads nowhere else.
    pub(crate) fn preheader(&self, routine: &Routine, graph: &Graph) -> Option<BlockId> {
        let mut outside = graph.predecessors[self.header].iter().copied().filter(|&block| !self.contains(block));
        outside.next().filter(|&block| outside.next().is_none() && routine.blocks[block].exit.successors().count() == 1)
    }
}

impl Loops {
    /// Finds none in a routine where a GOTO from within can land, since its graph lacks those edges.
    pub(crate) fn of(routine: &Routine, graph: &Graph) -> Self {
        let mut seen = index_vec![false; routine.blocks.len()];
        let order = postorder(ENTRY, &mut seen, |block| routine.blocks[block].exit.successors());
        let dominator = dominators(&order, graph);
        let subtree = subtrees(&order, &dominator);
        let mut loops = Self { all: Vec::new(), innermost: index_vec![None; routine.blocks.len()], dominator, subtree };
        for &header in order.iter().filter(|_| routine.landings.is_empty()) {
            let latches: Vec<_> =
                graph.predecessors[header].iter().copied().filter(|&block| loops.dominates(header, block)).collect();
            if !latches.is_empty() {
                loops.add(header, latches, graph);
            }
        }
        loops
    }

    fn add(&mut self, header: BlockId, latches: Vec<BlockId>, graph: &Graph) {
        let mut blocks = FxHashSet::from_iter([header]);
        let mut worklist = latches.clone();
        while let Some(block) = worklist.pop() {
            if self.dominates(header, block) && blocks.insert(block) {
                worklist.extend(&graph.predecessors[block]);
            }
        }
        let inner = blocks.iter().filter_map(|&block| self.innermost[block]);
        let height = inner.map(|inner| self.all[inner].height + 1).max().unwrap_or(0);
        blocks.iter().for_each(|&block| _ = self.innermost[block].get_or_insert(self.all.len()));
        self.all.push(Loop { header, blocks: blocks.into_iter().collect(), latches, height });
    }

    pub(crate) fn dominates(&self, above: BlockId, below: BlockId) -> bool {
        let (start, size) = self.subtree[above];
        let (position, reached) = self.subtree[below];
        reached > 0 && (start..start + size).contains(&position)
    }

    /// Whether the block runs exactly once on every complete iteration of the loop at this position.
    pub(crate) fn runs_each_iteration(&self, position: usize, block: BlockId) -> bool {
        self.innermost[block] == Some(position)
            && self.all[position].latches.iter().all(|&latch| self.dominates(block, latch))
    }

    /// A guess at how often each block runs in one iteration of the loop at this position: a branch goes either way
    /// equally, unless one way leaves a loop, and an inner loop makes four iterations.
    pub(crate) fn frequencies(&self, position: usize, routine: &Routine) -> FxHashMap<BlockId, f32> {
        let body = &self.all[position];
        let mut frequencies =
            FxHashMap::from_iter(body.blocks.iter().map(|block| (block, f32::from(block == body.header))));
        for block in body.blocks.iter() {
            let inner = &self.all[self.innermost[block].unwrap_or(position)];
            let exit = routine.blocks[block].exit;
            let is_nested = inner.header != body.header;
            let frequency =
                frequencies[&block].max(1.0 / 64.0) * if is_nested && block == inner.header { 4.0 } else { 1.0 };
            frequencies.insert(block, frequency);
            let odds = |next: BlockId| if inner.contains(next) { 3.0 } else { f32::from(is_nested) };
            let total: f32 = exit.successors().map(odds).sum();
            for next in exit.successors().filter(|&next| next > block && next != body.header) {
                frequencies.entry(next).and_modify(|known| *known += frequency * odds(next) / total);
            }
        }
        frequencies
    }

    /// Whether the loop at this position can repeat a block only by going through the header of some loop.
    pub(crate) fn is_reducible(&self, position: usize, routine: &Routine) -> bool {
        let body = &self.all[position];
        body.blocks.iter().all(|block| {
            let backward = |next: &BlockId| *next <= block && body.contains(*next);
            routine.blocks[block].exit.successors().filter(backward).all(|next| self.dominates(next, block))
        })
    }
}

fn dominators(postorder: &[BlockId], graph: &Graph) -> IndexVec<BlockId, Option<BlockId>> {
    let mut rank = index_vec![0; graph.predecessors.len()];
    postorder.iter().enumerate().for_each(|(n, &block)| rank[block] = n);
    let mut dominator: IndexVec<BlockId, Option<BlockId>> = index_vec![None; graph.predecessors.len()];
    let mut changed = true;
    while std::mem::take(&mut changed) {
        for &block in postorder.iter().rev().skip(1) {
            let known = graph.predecessors[block]
                .iter()
                .copied()
                .rev()
                .filter(|&from| from == ENTRY || dominator[from].is_some());
            let common = known.reduce(|mut a, mut b| {
                while a != b {
                    let deeper = if rank[a] < rank[b] { &mut a } else { &mut b };
                    *deeper = dominator[*deeper].unwrap_or(ENTRY);
                }
                a
            });
            changed |= std::mem::replace(&mut dominator[block], common) != common;
        }
    }
    dominator
}

/// For each block, its position in a walk of the dominator tree and the size of its subtree.
fn subtrees(postorder: &[BlockId], dominator: &IndexVec<BlockId, Option<BlockId>>) -> IndexVec<BlockId, (u32, u32)> {
    let mut subtree = index_vec![(0, 0); dominator.len()];
    for &block in postorder {
        subtree[block].1 += 1;
        if let Some(parent) = dominator[block] {
            subtree[parent].1 += subtree[block].1;
        }
    }
    let mut used = index_vec![1; dominator.len()];
    for &block in postorder.iter().rev() {
        if let Some(parent) = dominator[block] {
            subtree[block].0 = subtree[parent].0 + used[parent];
            used[parent] += subtree[block].1;
        }
    }
    subtree
}
