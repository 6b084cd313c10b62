//! Putting blocks in order.
//!
//! While it works, a pass may add blocks at the end and point edges anywhere. These routines then restore the book's
//! shape: a block starts at the target of a jump, after a jump and at a CALL, and nowhere else.

use index_vec::{IndexVec, index_vec};

use super::{Block, BlockId, ENTRY, Exit, Quad, Routine};

impl Block {
    fn has_row(&self) -> bool {
        self.quads.iter().any(|quad| !quad.is_check())
    }
}

impl Routine {
    /// Keeps only the blocks of `order`, in that order.
    pub(crate) fn reorder(&mut self, order: &[BlockId]) {
        if order.iter().copied().eq(self.blocks.indices()) {
            return;
        }
        // The blocks that go have the first place after those that stay.
        let mut place = index_vec![BlockId::new(order.len()); self.blocks.len()];
        order.iter().enumerate().for_each(|(new, &old)| place[old] = BlockId::new(new));
        if order.is_sorted() {
            let mut places = place.iter();
            self.blocks.retain(|_| places.next().is_some_and(|&place| place < order.len()));
        } else {
            let taken = |block: &mut Block| Block { quads: std::mem::take(&mut block.quads), ..*block };
            let mut blocks = IndexVec::with_capacity(self.blocks.raw.capacity());
            blocks.extend(order.iter().map(|&old| taken(&mut self.blocks[old])));
            self.blocks = blocks;
        }
        self.redirect(|block| place[block]);
    }

    /// Moves the second block of each pair to just ahead of or behind the first, which is one that is not itself moved.
    pub(crate) fn place_around(&mut self, ahead: &[(BlockId, BlockId)], behind: &[(BlockId, BlockId)]) {
        if ahead.is_empty() && behind.is_empty() {
            return;
        }
        let mut keys: IndexVec<BlockId, _> = self.blocks.indices().map(|block| (block, 0)).collect();
        for (&(anchor, moved), rank) in ahead.iter().zip(isize::MIN..).chain(behind.iter().zip(1..)) {
            keys[moved] = (anchor, rank);
        }
        let mut order: Vec<_> = self.blocks.indices().collect();
        order.sort_by_key(|&block| keys[block]);
        self.reorder(&order);
    }

    fn redirect(&mut self, target: impl Fn(BlockId) -> BlockId) {
        self.blocks.iter_mut().for_each(|block| block.exit.redirect(&target));
        self.landings.iter_mut().for_each(|(_, block)| *block = target(*block));
    }

    /// The blocks at which execution can start.
    pub(crate) fn entries(&self) -> impl Iterator<Item = BlockId> {
        std::iter::once(ENTRY).chain(self.landings.iter().map(|&(_, block)| block))
    }

    /// How many ways lead into each block.
    pub(crate) fn arrivals(&self) -> IndexVec<BlockId, u32> {
        let mut count = index_vec![0; self.blocks.len()];
        let edges = self.blocks.iter().flat_map(|block| block.exit.successors());
        edges.chain(self.entries()).for_each(|block| count[block] += 1);
        count
    }

    /// Restores the book's shape without adding or dropping a row, except for a J that a moved block now needs.
    pub(crate) fn normalise(&mut self) {
        if self.is_normal() {
            return;
        }
        self.bypass(|exit| if let Exit::Fall(next) = exit { Some(next) } else { None });
        self.merge(|exit| if let Exit::Fall(next) = exit { Some(next) } else { None });
        self.split_at_calls();
        self.jump_where_not_adjacent();
    }

    /// Most passes change only quadruples, and then this one look is all that is needed.
    fn is_normal(&self) -> bool {
        let arrivals = self.arrivals();
        self.blocks.iter_enumerated().all(|(id, block)| {
            let leads_on_well = match block.exit {
                Exit::Fall(next) => {
                    let is_leader = arrivals[next] > 1 || self.blocks[next].quads.first().is_some_and(Quad::is_call);
                    next == id + 1
                        && is_leader
                        && (block.has_row() || arrivals[next] > 1 && (id == ENTRY || !block.quads.is_empty()))
                }
                Exit::Branch(branch) => branch.otherwise == id + 1,
                _ => true,
            };
            leads_on_well && !block.quads.iter().skip_while(|quad| quad.is_check()).skip(1).any(Quad::is_call)
        })
    }

    /// Normalises, and also drops jumps to jumps, jumps to the next row, tests that decide nothing, and blocks that cannot be reached.
    pub(crate) fn straighten(&mut self) {
        let unconditional = |exit| if let Exit::Fall(next) | Exit::Jump(next) = exit { Some(next) } else { None };
        self.bypass(unconditional);
        if self.drop_idle_branches() {
            self.bypass(unconditional);
        }
        self.drop_unreachable();
        self.merge(unconditional);
        for (id, block) in self.blocks.iter_mut_enumerated() {
            match block.exit {
                Exit::Jump(next) if next == id + 1 => block.exit = Exit::Fall(next),
                Exit::Branch(branch) if branch.taken == id + 1 => block.exit = Exit::Branch(branch.inverted()),
                _ => {}
            }
        }
        self.split_at_calls();
        self.jump_where_not_adjacent();
    }

    /// Drops the empty blocks that only pass control on.
    fn bypass(&mut self, passes_to: impl Fn(Exit) -> Option<BlockId>) {
        let mut target: IndexVec<BlockId, BlockId> = self.blocks.indices().collect();
        let find = |target: &IndexVec<BlockId, BlockId>, mut block: BlockId| {
            while target[block] != block {
                block = target[block];
            }
            block
        };
        for (id, block) in self.blocks.iter_enumerated().skip(1).rev() {
            if let Some(next) = passes_to(block.exit).filter(|_| block.quads.is_empty()) {
                target[id] = find(&target, next);
            }
        }
        let kept: Vec<_> = self.blocks.indices().filter(|&block| target[block] == block).collect();
        if kept.len() < self.blocks.len() {
            self.redirect(|block| find(&target, block));
            self.reorder(&kept);
        }
    }

    /// Turns each branch whose two ways are one into a jump, and tells whether there was any.
    fn drop_idle_branches(&mut self) -> bool {
        let mut has_dropped = false;
        for block in &mut self.blocks {
            if let Exit::Branch(branch) = block.exit
                && branch.taken == branch.otherwise
            {
                (block.exit, has_dropped) = (Exit::Jump(branch.taken), true);
            }
        }
        has_dropped
    }

    fn drop_unreachable(&mut self) {
        let mut reached = index_vec![false; self.blocks.len()];
        let mut worklist: Vec<_> = self.entries().collect();
        while let Some(block) = worklist.pop() {
            if !std::mem::replace(&mut reached[block], true) {
                worklist.extend(self.blocks[block].exit.successors());
            }
        }
        let kept: Vec<_> = self.blocks.indices().filter(|&block| reached[block]).collect();
        self.reorder(&kept);
    }

    /// Joins each block with the next, if there is no other way into that and it need not start with its CALL.
    fn merge(&mut self, passes_to: impl Fn(Exit) -> Option<BlockId>) {
        let arrivals = self.arrivals();
        let mut kept = vec![ENTRY];
        for id in self.blocks.indices().skip(1) {
            let last = kept[kept.len() - 1];
            let call = self.blocks[id].quads.first().filter(|first| first.is_call()).map(|call| call.origin);
            if passes_to(self.blocks[last].exit) != Some(id) || arrivals[id] != 1 {
                kept.push(id);
            } else if let Some(origin) = call.filter(|_| self.blocks[last].has_row()) {
                (self.blocks[last].exit, self.blocks[last].exit_origin) = (Exit::Fall(id), origin);
                kept.push(id);
            } else {
                let quads = std::mem::take(&mut self.blocks[id].quads);
                self.blocks[last].quads.extend(quads);
                self.blocks[last].exit = self.blocks[id].exit;
                self.blocks[last].exit_origin = self.blocks[id].exit_origin;
            }
        }
        self.reorder(&kept);
    }

    fn split_at_calls(&mut self) {
        let mut order = Vec::with_capacity(self.blocks.len() + 1);
        for id in self.blocks.indices() {
            let first_row = self.blocks[id].quads.iter().take_while(|quad| quad.is_check()).count();
            let start = order.len();
            while let Some(at) = self.blocks[id].quads.iter().rposition(Quad::is_call).filter(|&at| at > first_row) {
                let fall = Exit::Fall(self.blocks.next_idx());
                let head = &mut self.blocks[id];
                let tail = Block::new(head.quads.split_off(at), head.exit, head.exit_origin);
                (head.exit, head.exit_origin) = (fall, tail.quads[0].origin);
                order.push(self.blocks.push(tail));
            }
            order.push(id);
            order[start..].reverse();
        }
        self.reorder(&order);
    }

    fn jump_where_not_adjacent(&mut self) {
        let mut order = Vec::with_capacity(self.blocks.len() + 1);
        for id in self.blocks.indices() {
            order.push(id);
            match self.blocks[id].exit {
                Exit::Fall(next) if next != id + 1 => self.blocks[id].exit = Exit::Jump(next),
                Exit::Branch(mut branch) if branch.otherwise != id + 1 => {
                    let jump = Block::new(Vec::new(), Exit::Jump(branch.otherwise), self.blocks[id].exit_origin);
                    branch.otherwise = self.blocks.push(jump);
                    self.blocks[id].exit = Exit::Branch(branch);
                    order.push(branch.otherwise);
                }
                _ => {}
            }
        }
        self.reorder(&order);
    }
}
