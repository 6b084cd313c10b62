//! Reaching definitions: the quadruples that may have given a name its present value.
//!
//! An assignment kills the other definitions of its name. A call or a store that only *may* write the name is one more
//! definition, and kills none.

use std::collections::BTreeSet;

use index_vec::IndexVec;

use super::{Analysis, Scope, Set, solve};
use crate::quad::{BlockId, NameId, Routine};

/// A name, and the block and position of a quadruple that may set it; or `None` for the value that it came in with.
pub(crate) type Definition = (NameId, Option<(BlockId, usize)>);

pub(crate) struct Reaching<'a> {
    routine: &'a Routine,
    scope: Scope<'a>,
    followed: Set<NameId>,
    pub(crate) before: IndexVec<BlockId, Option<BTreeSet<Definition>>>,
}

impl<'a> Reaching<'a> {
    /// Finds the definitions of the `followed` names.
    pub(crate) fn of(routine: &'a Routine, scope: Scope<'a>, followed: Set<NameId>) -> Self {
        let unset: BTreeSet<_> = followed.iter().map(|name| (name, None)).collect();
        let mut problem = Self { routine, scope, followed, before: IndexVec::new() };
        problem.before = solve(&problem, routine.blocks.len(), routine.entries().map(|entry| (entry, unset.clone())));
        problem
    }

    pub(crate) fn after(&self, block: BlockId) -> BTreeSet<Definition> {
        self.through(block, self.before[block].clone().unwrap_or_default())
    }

    fn through(&self, block: BlockId, mut reaching: BTreeSet<Definition>) -> BTreeSet<Definition> {
        for (position, quad) in self.routine.blocks[block].quads.iter().enumerate() {
            reaching.retain(|&(name, _)| self.scope.sets(quad).all(|set| set != name));
            for name in self.followed.iter().filter(|&name| self.scope.may_write(quad, name)) {
                reaching.insert((name, Some((block, position))));
            }
        }
        reaching
    }
}

impl Analysis for Reaching<'_> {
    type Fact = BTreeSet<Definition>;

    fn transfer(&self, block: BlockId, before: &mut Self::Fact, mut neighbour: impl FnMut(BlockId, &Self::Fact)) {
        let after = self.through(block, std::mem::take(before));
        self.routine.blocks[block].exit.successors().for_each(|next| neighbour(next, &after));
    }

    fn join(&self, _: BlockId, known: &mut Self::Fact, arriving: &Self::Fact) -> bool {
        let count = known.len();
        known.extend(arriving);
        known.len() > count
    }
}
