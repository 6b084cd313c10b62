//! Which names to scale together: a subscript, and all that it is copied from, stepped by or compared with.

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::product;
use crate::flow::{Loops, Set};
use crate::optimise::work::Work;
use crate::quad::{Binary, BlockId, Exit, Expression, NameId, Operand, Quad, QuadKind, Relation, Routine};

/// Both bound the work for a loop.
const MOST_GROUPS: usize = 6;
const LARGEST_GROUP: usize = 12;

/// Names that are scaled together or not at all.
#[derive(Clone, Default)]
pub(super) struct Group {
    /// The first is a subscript.
    pub(super) factors: IndexMap<NameId, i32, FxBuildHasher>,
    /// Those that the loop assigns to. The others are still there unscaled as well.
    pub(super) changed: Set<NameId>,
}

impl Group {
    pub(super) fn without(&self, name: NameId) -> Self {
        let mut fewer = self.clone();
        fewer.factors.shift_remove(&name);
        fewer.changed.remove(name);
        fewer
    }
}

/// Each subscript that the loop changes, with the names that it is tied to.
pub(super) fn groups(work: &Work, loops: &Loops, position: usize, subscripts: &Set<NameId>) -> Vec<Group> {
    let (routine, scope, body) = (&*work.routine, work.scope(), &loops.all[position]);
    let quads = || body.blocks.iter().flat_map(|block| &routine.blocks[block].quads);
    let changed: Set<_> = quads().filter_map(Quad::result).collect();
    let seeds_of = |block: BlockId| {
        let products = routine.blocks[block].quads.iter().filter_map(|quad| product(quad, subscripts));
        products.filter(move |&(name, _)| !ends_its_loop(routine, loops, block, name))
    };
    let seeds: Vec<_> = body.blocks.iter().flat_map(seeds_of).filter(|it| changed.contains(it.0)).collect();
    if seeds.is_empty() {
        return Vec::new();
    }
    let mut ties: FxHashMap<NameId, Vec<NameId>> = FxHashMap::default();
    let mut tie = |a: Operand, b: Operand| {
        if let (Operand::Name(a), Operand::Name(b)) = (a, b) {
            ties.entry(a).or_default().push(b);
        }
    };
    for block in body.blocks.iter().map(|block| &routine.blocks[block]) {
        for quad in &block.quads {
            let QuadKind::Assign { to, value, traps: false } = quad.kind else { continue };
            let to = Operand::Name(to);
            match value {
                Expression::Copy(a) | Expression::Binary(Binary::Add | Binary::Subtract, a, Operand::Word(_)) => {
                    tie(to, a);
                    tie(a, to);
                }
                Expression::Binary(Binary::Multiply, a, Operand::Word(_))
                | Expression::Binary(Binary::Multiply, Operand::Word(_), a)
                    if product(quad, subscripts).is_none() =>
                {
                    tie(to, a);
                    tie(a, to);
                }
                Expression::Binary(Binary::Add | Binary::Subtract, a, b) if a == to || b == to => {
                    tie(to, if a == to { b } else { a })
                }
                _ => {}
            }
        }
        if let Exit::Branch(branch) = block.exit {
            tie(branch.left, branch.right);
            tie(branch.right, branch.left);
        }
    }
    let counter_of = |block: BlockId| {
        routine.blocks[block].quads.last()?.result().filter(|&name| ends_its_loop(routine, loops, block, name))
    };
    let counters: Set<_> = body.blocks.iter().filter_map(counter_of).collect();
    let calls: Vec<_> = quads().filter(|quad| quad.is_call()).collect();
    let is_private = |name: NameId| {
        let touches = |call: &&Quad| {
            scope.may_write(call, name) && call.result() != Some(name)
                || scope.reads_in_memory(call).any(|read| read == name)
        };
        !scope.is_exposed(name) && !counters.contains(name) && !subscripts.contains(name) && !calls.iter().any(touches)
    };
    let mut taken = Set::default();
    let mut groups = Vec::new();
    for (seed, factor) in seeds {
        let mut factors = IndexMap::default();
        let mut worklist = vec![seed];
        while let Some(name) = worklist.pop().filter(|_| factors.len() < LARGEST_GROUP && groups.len() < MOST_GROUPS) {
            if !taken.contains(name) && is_private(name) {
                taken.insert(name);
                factors.insert(name, factor);
                // What does not change is no reason to scale anything else.
                worklist.extend(ties.get(&name).into_iter().flatten().filter(|_| changed.contains(name)));
            }
        }
        if !factors.is_empty() {
            let changed = factors.keys().copied().filter(|&name| changed.contains(name)).collect();
            groups.push(Group { factors, changed });
        }
    }
    groups
}

/// Whether the block is in an innermost loop that the name counts to its end, as a FOR's does. That is a case for
/// `induction`.
fn ends_its_loop(routine: &Routine, loops: &Loops, block: BlockId, name: NameId) -> bool {
    let Some(body) = loops.innermost[block].map(|position| &loops.all[position]) else { return false };
    let latch = &routine.blocks[body.latches[0]];
    let Exit::Branch(branch) = latch.exit else { return false };
    let is_exact = branch.relation == Relation::NotEqual
        || branch.relation == Relation::Less && latch.exit.operands().any(|operand| operand.word().is_some());
    body.height == 0
        && is_exact
        && latch.exit.operands().any(|operand| operand == Operand::Name(name))
        && latch.quads.last().and_then(Quad::result) == Some(name)
}
