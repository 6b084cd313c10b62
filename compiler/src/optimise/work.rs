//! What every pass works with: one routine, and a few tools for changing it.

use rustc_hash::FxHashMap;
use sicpas_base::Message;

use super::Change;
use crate::flow::{Effects, Graph, Loops, Scope};
use crate::quad::{
    Binary, Block, BlockId, Branch, DataType, Exit, Expression, NameId, Names, Operand, Origin, Quad, QuadKind, Routine,
};

pub(super) struct Work<'a> {
    pub(super) routine: &'a mut Routine,
    pub(super) names: &'a mut Names,
    pub(super) effects: &'a Effects,
    pub(super) notes: &'a mut Notes,
    /// How many more quadruples the program may gain.
    pub(super) room: &'a mut usize,
}

/// The changes of one pass. Their words are made only if someone will read them.
pub(super) struct Notes {
    changes: Option<Vec<Change>>,
    is_read: bool,
}

impl Notes {
    pub(super) fn new(is_read: bool) -> Self {
        Self { changes: None, is_read }
    }

    /// The reason is given the number of the row.
    pub(super) fn add(&mut self, origin: Origin, reason: impl FnOnce(u32) -> Message) {
        let changes = self.changes.get_or_insert_default();
        if self.is_read {
            changes.push(Change { row: origin.row, reason: reason(origin.row) });
        }
    }

    pub(super) fn into_changes(self) -> Option<Vec<Change>> {
        let mut changes = self.changes?;
        changes.sort_by_key(|change| change.row);
        changes.dedup();
        Some(changes)
    }
}

impl Work<'_> {
    pub(super) fn scope(&self) -> Scope<'_> {
        self.effects.within(self.routine, self.names)
    }

    /// The routine to change, beside the tools that only read.
    pub(super) fn parts(&mut self) -> (&mut Routine, Scope<'_>, &mut Notes) {
        let scope = self.effects.within(self.routine, self.names);
        (self.routine, scope, self.notes)
    }

    /// The loops, each of which now has a preheader. [`Routine::normalise`] drops those that stay empty.
    pub(super) fn loops(&mut self) -> Option<(Graph, Loops)> {
        let routine = &mut *self.routine;
        let goes_back = |(id, block): (BlockId, &Block)| block.exit.successors().any(|next| next <= id);
        if !routine.blocks.iter_enumerated().any(goes_back) {
            return None;
        }
        separate_headers(routine);
        let graph = Graph::of(routine);
        let loops = Loops::of(routine, &graph);
        let mut added = Vec::new();
        for body in &loops.all {
            if body.preheader(routine, &graph).is_none() {
                let origin = routine.blocks[body.header].exit_origin;
                let preheader = routine.blocks.push(Block::new(Vec::new(), Exit::Fall(body.header), origin));
                for &from in graph.predecessors[body.header].iter().filter(|&&from| !body.contains(from)) {
                    routine.blocks[from].exit.redirect(|next| if next == body.header { preheader } else { next });
                }
                added.push((body.header, preheader));
            }
        }
        if added.is_empty() {
            return Some((graph, loops));
        }
        routine.place_around(&added, &[]);
        let graph = Graph::of(routine);
        let loops = Loops::of(routine, &graph);
        Some((graph, loops))
    }

    /// Adds to `quads` a wrapping operation on words, unless it can be folded, and returns its value.
    pub(super) fn compute(
        &mut self,
        quads: &mut Vec<Quad>,
        operator: Binary,
        a: Operand,
        b: Operand,
        origin: Origin,
    ) -> Operand {
        let value = Expression::Binary(operator, a, b);
        if let Some(Expression::Copy(simple)) = super::fold::simplified(value, false) {
            return simple;
        }
        let to = self.names.temporary(DataType::Word, self.routine.id);
        quads.push(Quad::assign(to, value, origin));
        Operand::Name(to)
    }

    /// Adds copies of some blocks at the end of the routine, and returns the copy of each. Edges among them are copied
    /// too, and a temporary that is mentioned nowhere else gets a new name.
    pub(super) fn duplicate(&mut self, blocks: &[BlockId], mentions: &Mentions) -> FxHashMap<BlockId, BlockId> {
        let copies: FxHashMap<_, _> =
            blocks.iter().copied().zip((self.routine.blocks.len()..).map(BlockId::new)).collect();
        let inside = Mentions::in_blocks(blocks.iter().map(|&block| &self.routine.blocks[block]), self.names);
        let mut renamed = FxHashMap::default();
        for &block in blocks {
            let mut copy = self.routine.blocks[block].clone();
            copy.exit.redirect(|next| copies.get(&next).copied().unwrap_or(next));
            copy.rename(|name| match inside.0.get(&name) {
                Some(count) if mentions.0.get(&name).is_none_or(|all| all == count) => *renamed
                    .entry(name)
                    .or_insert_with(|| self.names.temporary(self.names[name].data_type, self.routine.id)),
                _ => name,
            });
            self.routine.blocks.push(copy);
        }
        copies
    }

    /// Drops the assignments to temporaries that a pass has left without a use.
    pub(super) fn sweep(&mut self) {
        let mut mentions = Mentions::of(self.routine, self.names);
        for block in self.routine.blocks.iter_mut().rev() {
            block.retain_backwards(|quad| {
                let QuadKind::Assign { to, .. } = quad.kind else { return true };
                let is_unused = mentions.0.get(&to).is_some_and(|count| count.uses == 0) && !quad.may_fault(self.names);
                for name in quad.operands().filter_map(Operand::used_name).filter(|_| is_unused) {
                    mentions.0.entry(name).and_modify(|count| count.uses -= 1);
                }
                !is_unused
            });
        }
    }
}

/// A WHILE that is the first statement of another loop shares its header, so the two would be found as one loop. This
/// gives the outer an empty header of its own.
fn separate_headers(routine: &mut Routine) {
    let graph = Graph::of(routine);
    let mut added = Vec::new();
    for (header, predecessors) in graph.predecessors.iter_enumerated() {
        let Exit::Branch(Branch { taken: done, .. }) = routine.blocks[header].exit else { continue };
        let is_inner = |from: &BlockId| (header..done).contains(from);
        let closes_inner = done > header
            && done < graph.predecessors.next_idx()
            && routine.blocks[done - 1].exit == Exit::Jump(header);
        if closes_inner && predecessors.iter().any(|&from| from >= done) {
            let outer =
                routine.blocks.push(Block::new(Vec::new(), Exit::Fall(header), routine.blocks[header].origin()));
            for &from in predecessors.iter().filter(|from| !is_inner(from)) {
                routine.blocks[from].exit.redirect(|next| if next == header { outer } else { next });
            }
            added.push((header, outer));
        }
    }
    routine.place_around(&added, &[]);
}

/// How often each temporary is set and used.
pub(super) struct Mentions(FxHashMap<NameId, Count>);

#[derive(Clone, Copy, Default, PartialEq)]
struct Count {
    sets: u32,
    uses: u32,
}

impl Mentions {
    pub(super) fn of(routine: &Routine, names: &Names) -> Self {
        Self::in_blocks(routine.blocks.iter(), names)
    }

    fn in_blocks<'a>(blocks: impl Iterator<Item = &'a Block>, names: &Names) -> Self {
        let mut counts: FxHashMap<NameId, Count> = FxHashMap::default();
        for block in blocks {
            let is_temporary = |name: &NameId| names.is_temporary(*name);
            for name in block.quads.iter().filter_map(Quad::result).filter(is_temporary) {
                counts.entry(name).or_default().sets += 1;
            }
            for name in block.operands().filter_map(Operand::used_name).filter(is_temporary) {
                counts.entry(name).or_default().uses += 1;
            }
        }
        Self(counts)
    }

    /// Whether it is a temporary that only one quadruple sets.
    pub(super) fn is_set_once(&self, name: NameId) -> bool {
        self.0.get(&name).is_some_and(|count| count.sets == 1)
    }

    /// Whether it is a temporary that only carries a value from one quadruple to one other.
    pub(super) fn is_link(&self, name: NameId) -> bool {
        self.0.get(&name) == Some(&Count { sets: 1, uses: 1 })
    }

    /// Notes that a temporary is now set in one more place.
    pub(super) fn set_again(&mut self, name: NameId) {
        self.0.entry(name).or_default().sets += 1;
    }
}
