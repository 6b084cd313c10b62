//! Dominators and natural loops.
//!
//! A block *dominates* another if every path from the entry to the other goes through it. An edge back to a dominator
//! closes a *natural loop*: that dominator, the *header*, and all the blocks that reach the edge without passing it. A
//! cycle with two ways in, which only GOTO can make, has no header and is left alone.
//!
//! The dominators are found as in Cooper, Harvey and Kennedy, "A Simple, Fast Dominance Algorithm".

use index_vec::{IndexVec, index_vec};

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
    /// The blocks that can be reached, each after those that it leads on to.
    pub(super) postorder: Vec<BlockId>,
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
    /// The position of the smallest loop round it.
    pub(crate) parent: Option<usize>,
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
        let innermost = index_vec![None; routine.blocks.len()];
        let mut loops = Self { all: Vec::new(), innermost, dominator, postorder: Vec::new(), subtree };
        let mut worklist = Vec::new();
        for &header in order.iter().filter(|_| routine.landings.is_empty()) {
            worklist.extend(graph.predecessors[header].iter().copied().filter(|&block| loops.dominates(header, block)));
            if !worklist.is_empty() {
                loops.add(header, &mut worklist, graph);
            }
        }
        Self { postorder: order, ..loops }
    }

    /// Walks back from the latches, which are the worklist. An inner loop is known by now, and is taken in one stride.
    fn add(&mut self, header: BlockId, worklist: &mut Vec<BlockId>, graph: &Graph) {
        let position = self.all.len();
        let mut body =
            Loop { header, blocks: Set::from_iter([header]), latches: worklist.clone(), height: 0, parent: None };
        self.innermost[header] = Some(position);
        while let Some(mut block) = worklist.pop() {
            if body.contains(block) || !self.dominates(header, block) {
                continue;
            }
            if let Some(inner) = self.enclosing(block).last() {
                let inner = &mut self.all[inner];
                inner.parent = Some(position);
                body.blocks.absorb(&inner.blocks);
                body.height = body.height.max(inner.height + 1);
                block = inner.header;
            } else {
                self.innermost[block] = Some(position);
                body.blocks.insert(block);
            }
            worklist.extend(&graph.predecessors[block]);
        }
        self.all.push(body);
    }

    /// The positions of the loops that contain the block, from the inside outwards.
    pub(crate) fn enclosing(&self, block: BlockId) -> impl Iterator<Item = usize> {
        std::iter::successors(self.innermost[block], |&position| self.all[position].parent)
    }

    /// Whether the edge leaves a loop.
    pub(crate) fn is_exit(&self, from: BlockId, to: BlockId) -> bool {
        self.innermost[from].is_some_and(|position| !self.all[position].contains(to))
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
