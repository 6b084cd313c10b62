//! Value ranges: the [`Bounds`] of each word, at the start of each block.
//!
//! Arithmetic is done on the bounds, and a comparison or a check narrows them on the edges that it guards. A bound that
//! a loop keeps moving would take millions of visits to converge, so it is *widened* by a great stride at once;
//! the loop's own test then narrows it again inside the body.

use std::cell::{Cell, RefCell};

use index_vec::{IndexVec, index_vec};
use rustc_hash::FxHashMap;

use super::{Analysis, Bounds, Liveness, Scope, Set, Shape, solve};
use crate::quad::interval::Range;
use crate::quad::{
    Binary, BlockId, Branch, ENTRY, Exit, Expression, NameId, Operand, Quad, QuadKind, Routine, negated,
};

/// After this many changes at one block every bound is widened, which ends even a cycle that has no header.
const PATIENCE: u32 = 40;

/// What a quadruple does to the bounds, which is [`Bounds::step`] unless a pass knows more.
type Step<'a> = &'a dyn Fn(&mut Bounds, &Quad);

pub(crate) struct Ranges<'a> {
    routine: &'a Routine,
    scope: Scope<'a>,
    pub(crate) liveness: Liveness,
    /// For the header of a loop, the names that the loop may keep moving.
    moving: IndexVec<BlockId, Set<NameId>>,
    thresholds: FxHashMap<NameId, Range>,
}

struct Problem<'a> {
    ranges: &'a Ranges<'a>,
    step: Step<'a>,
    changes: IndexVec<BlockId, Cell<u32>>,
    /// The bounds on the edge that is taken.
    taken: RefCell<Bounds>,
    /// The block whose edges are being followed.
    from: Cell<BlockId>,
}

impl<'a> Ranges<'a> {
    pub(crate) fn new(routine: &'a Routine, Shape { graph, loops, .. }: &Shape, scope: Scope<'a>) -> Self {
        let liveness = Liveness::of(routine, graph, scope);
        let mut moving = index_vec![Set::default(); routine.blocks.len()];
        for (block, code) in routine.blocks.iter_enumerated() {
            if let Some(position) = loops.innermost[block] {
                let results = code.quads.iter().filter(|quad| !is_bounded(quad)).filter_map(Quad::result);
                let outlasting = results.filter(|&name| liveness.after[block].contains(name));
                outlasting.for_each(|name| moving[loops.all[position].header].insert(name));
            }
        }
        for body in &loops.all {
            if let Some(parent) = body.parent {
                let inner = moving[body.header].clone();
                moving[loops.all[parent].header].absorb(&inner);
            }
        }
        Self { routine, scope, liveness, moving, thresholds: thresholds(routine) }
    }

    /// The bounds before each block that can be reached, given those at the routine's entry.
    pub(crate) fn before_blocks(&self, entry: &Bounds) -> IndexVec<BlockId, Option<Bounds>> {
        self.stepping(entry, &|bounds, quad| bounds.step(quad, self.scope))
    }

    pub(crate) fn stepping(&self, entry: &Bounds, step: Step) -> IndexVec<BlockId, Option<Bounds>> {
        let blocks = self.routine.blocks.len();
        let problem = Problem {
            ranges: self,
            step,
            changes: index_vec![Cell::new(0); blocks],
            taken: RefCell::default(),
            from: Cell::new(ENTRY),
        };
        let start = |block| (block, if block == ENTRY { entry.clone() } else { Bounds::default() });
        solve(&problem, blocks, self.routine.entries().map(start))
    }
}

/// A guess at the range of each name: the bounds of a check of it, or the limit to which a loop counts it.
fn thresholds(routine: &Routine) -> FxHashMap<NameId, Range> {
    let checked = routine.quads().filter_map(|quad| match quad.kind {
        QuadKind::Check(check) => Some((check.value.name()?, check.range())),
        _ => None,
    });
    let counted = routine.blocks.iter_enumerated().filter_map(|(id, block)| match block.exit {
        Exit::Branch(Branch { left, right, taken, .. }) if taken <= id => {
            let (name, limit) = left.name().zip(right.word()).or(right.name().zip(left.word()))?;
            Some((name, Range { low: i64::from(limit) + 1, high: i64::from(limit) - 1 }))
        }
        _ => None,
    });
    counted.chain(checked).collect()
}

/// Whether the result has bounds that no loop can move.
fn is_bounded(quad: &Quad) -> bool {
    match quad.kind {
        QuadKind::Assign { value: Expression::Copy(from), .. } => from.name().is_none(),
        QuadKind::Assign { value: Expression::Binary(Binary::Modulo | Binary::And, _, Operand::Word(0..)), .. } => true,
        _ => false,
    }
}

impl Analysis for Problem<'_> {
    type Fact = Bounds;

    fn transfer(&self, block: BlockId, bounds: &mut Bounds, mut neighbour: impl FnMut(BlockId, &Bounds)) {
        let Ranges { routine, scope, liveness, .. } = self.ranges;
        self.from.set(block);
        let (block, outlasting) = (&routine.blocks[block], &liveness.after[block]);
        for quad in &block.quads {
            (self.step)(bounds, quad);
            if quad.result().is_some_and(|name| outlasting.contains(name)) {
                bounds.relate_sum(quad);
            }
        }
        let mut hand_on = |next: BlockId, bounds: &mut Bounds| {
            bounds.retain(|name| liveness.before[next].contains(name));
            neighbour(next, bounds);
        };
        match block.exit {
            Exit::Branch(branch) => {
                let taken = &mut *self.taken.borrow_mut();
                taken.clone_from(bounds);
                let edges =
                    [(branch.relation, branch.taken, taken), (negated(branch.relation), branch.otherwise, bounds)];
                for (relation, next, bounds) in edges {
                    if scope.names.is_real(branch.left) || bounds.assume(relation, branch.left, branch.right) {
                        hand_on(next, bounds);
                    }
                }
            }
            Exit::Fall(next) | Exit::Jump(next) => hand_on(next, bounds),
            Exit::Return(_) | Exit::Escape(..) => {}
        }
    }

    fn join(&self, block: BlockId, known: &mut Bounds, arriving: &Bounds) -> bool {
        let changes = &self.changes[block];
        let Ranges { moving, thresholds, .. } = self.ranges;
        // What grows on the way into a loop is for the loop round that to widen.
        let is_back_edge = self.from.get() >= block;
        let widens = |name| is_back_edge && moving[block].contains(name) || changes.get() > PATIENCE;
        let guess = |name| thresholds.get(&name).copied().unwrap_or(Range::WORD);
        let changed = known.join(arriving, |name| widens(name).then(|| guess(name)));
        changes.set(changes.get() + u32::from(changed));
        changed
    }
}
