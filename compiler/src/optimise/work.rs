//! What every pass works with: one routine, and a few tools for changing it.

use std::cell::OnceCell;
use std::rc::Rc;

use index_vec::IndexVec;
use rustc_hash::FxHashMap;
use sicpas_base::Message;

use super::Change;
use crate::flow::{Bounds, Count, Effects, Graph, Mentions, Scope, Shape};
use crate::ids::RoutineId;
use crate::quad::{
    Binary, Block, BlockId, Branch, DataType, Exit, Expression, Names, Operand, Origin, Quad, QuadKind, Quadruples,
    Routine,
};

/// The program, and the analyses that are kept from one pass to the next.
pub(super) struct Whole<'a> {
    pub(super) program: &'a mut Quadruples,
    pub(super) notes: Notes,
    /// How many more quadruples the program may gain.
    pub(super) room: usize,
    pub(super) kept: IndexVec<RoutineId, Kept>,
    effects: OnceCell<Rc<Effects>>,
}

/// The analyses of one routine that are kept.
#[derive(Default)]
pub(super) struct Kept {
    /// What holds at every call of it, once `checks` has found that out.
    pub(super) entry: Option<Bounds>,
    /// The latest two: as a rule, one with preheaders and one without.
    shapes: [Option<Rc<Shape>>; 2],
}

pub(super) struct Work<'a> {
    pub(super) routine: &'a mut Routine,
    pub(super) names: &'a mut Names,
    pub(super) effects: &'a Effects,
    pub(super) notes: &'a mut Notes,
    pub(super) room: &'a mut usize,
    pub(super) kept: &'a mut Kept,
    /// How many notes there were at the start.
    noted: usize,
    has_preheaders: bool,
}

impl<'a> Whole<'a> {
    pub(super) fn new(room: usize, program: &'a mut Quadruples) -> Self {
        let kept = program.routines.iter().map(|_| Kept::default()).collect();
        Self { program, notes: Notes::default(), room, kept, effects: OnceCell::new() }
    }

    pub(super) fn effects(&self) -> Rc<Effects> {
        self.effects.get_or_init(|| Rc::new(Effects::of(self.program))).clone()
    }

    pub(super) fn forget_effects(&mut self) {
        self.effects.take();
    }

    /// Lets a pass change one routine, and then puts that back in the book's shape.
    pub(super) fn work_on(&mut self, routine: RoutineId, pass: impl FnOnce(&mut Work)) {
        let effects = &self.effects();
        let Self { program: Quadruples { routines, names, .. }, notes, room, kept, .. } = self;
        let (noted, kept) = (notes.count, &mut kept[routine]);
        let mut work =
            Work { routine: &mut routines[routine], names, effects, notes, room, kept, noted, has_preheaders: false };
        if work.routine.blocks.len() > 1 || work.routine.size() > 1 {
            pass(&mut work);
        }
        if work.has_changed() || work.has_preheaders {
            work.routine.normalise();
        }
    }
}

/// The changes of one pass. Their words are made only if someone will read them.
#[derive(Default)]
pub(super) struct Notes {
    changes: Vec<Change>,
    count: usize,
    is_read: bool,
}

impl Notes {
    pub(super) fn new(is_read: bool) -> Self {
        Self { is_read, ..Self::default() }
    }

    /// The reason is given the number of the row.
    pub(super) fn add(&mut self, origin: Origin, reason: impl FnOnce(u32) -> Message) {
        self.count += 1;
        if self.is_read {
            self.changes.push(Change { row: origin.row, reason: reason(origin.row) });
        }
    }

    pub(super) fn into_changes(self) -> Option<Vec<Change>> {
        let mut changes = (self.count > 0).then_some(self.changes)?;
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

    /// Whether this pass has changed the routine so far.
    pub(super) fn has_changed(&self) -> bool {
        self.notes.count > self.noted
    }

    pub(super) fn shape(&mut self) -> Rc<Shape> {
        let shapes = &mut self.kept.shapes;
        if let Some(shape) = shapes.iter().flatten().find(|shape| shape.fits(self.routine)) {
            return shape.clone();
        }
        shapes.swap(0, 1);
        shapes[0].insert(Rc::new(Shape::of(self.routine))).clone()
    }

    /// The shape, if there are loops, each of which now has a preheader. Those that stay empty go after the pass.
    pub(super) fn loops(&mut self) -> Option<Rc<Shape>> {
        if !self.routine.may_loop() {
            return None;
        }
        let mut shape = self.shape();
        if separate_headers(self.routine, &shape.graph) {
            (shape, self.has_preheaders) = (self.shape(), true);
        }
        let (routine, graph) = (&mut *self.routine, &shape.graph);
        let mut added = Vec::new();
        for body in &shape.loops.all {
            if body.preheader(routine, graph).is_none() {
                let origin = routine.blocks[body.header].exit_origin;
                let is_rare = routine.blocks[body.header].is_rare;
                let preheader =
                    routine.blocks.push(Block { is_rare, ..Block::new(Vec::new(), Exit::Fall(body.header), origin) });
                for &from in graph.predecessors[body.header].iter().filter(|&&from| !body.contains(from)) {
                    routine.blocks[from].exit.redirect(|next| if next == body.header { preheader } else { next });
                }
                added.push((body.header, preheader));
            }
        }
        if added.is_empty() {
            return Some(shape);
        }
        routine.place_around(&added, &[]);
        self.has_preheaders = true;
        Some(self.shape())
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
            copy.rename(|name| match inside.count(name) {
                count if count != Count::NONE && [Count::NONE, count].contains(&mentions.count(name)) => *renamed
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
        if !self.has_changed() {
            return;
        }
        let mut mentions = Mentions::of(self.routine, self.names);
        for block in self.routine.blocks.iter_mut().rev() {
            block.retain_backwards(|quad| {
                let QuadKind::Assign { to, .. } = quad.kind else { return true };
                let is_unused = mentions.is_unused(to) && !quad.may_fault(self.names);
                if is_unused {
                    quad.each_use(|name| mentions.drop_use(name));
                }
                !is_unused
            });
        }
    }
}

/// A WHILE that is the first statement of another loop shares its header, so the two would be found as one loop. This
/// gives the outer an empty header of its own, and tells whether there was any such.
fn separate_headers(routine: &mut Routine, graph: &Graph) -> bool {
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
    !added.is_empty()
}
