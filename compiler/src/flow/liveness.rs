//! Live names: those whose present value may still be used.
//!
//! Going backwards through a quadruple, its result dies and its operands come to life. Exposed names are always live,
//! whatever the sets say.

use index_vec::{IndexVec, index_vec};

use super::{Analysis, Graph, Scope, Set, solve};
use crate::quad::{Block, BlockId, NameId, Operand, Quad, QuadKind, Routine};

#[derive(Debug)]
pub(crate) struct Liveness {
    pub(crate) before: IndexVec<BlockId, Set<NameId>>,
    pub(crate) after: IndexVec<BlockId, Set<NameId>>,
}

struct Problem<'a> {
    routine: &'a Routine,
    graph: &'a Graph,
    scope: Scope<'a>,
    ignores_useless: bool,
    /// What the latest pass through each block left, which is final once nothing changes.
    before: IndexVec<BlockId, Set<NameId>>,
}

impl Liveness {
    pub(crate) fn of(routine: &Routine, graph: &Graph, scope: Scope) -> Self {
        Self::solved(routine, graph, scope, false)
    }

    /// Counts no use by a quadruple that is itself useless, so a counter that only feeds itself is dead.
    pub(crate) fn of_useful(routine: &Routine, graph: &Graph, scope: Scope) -> Self {
        Self::solved(routine, graph, scope, true)
    }

    fn solved(routine: &Routine, graph: &Graph, scope: Scope, ignores_useless: bool) -> Self {
        let at_end = scope.live_at_end();
        let start = routine.blocks.iter_enumerated().map(|(id, block)| {
            (id, if block.exit.successors().next().is_none() { at_end.clone() } else { Set::default() })
        });
        let before = index_vec![Set::default(); routine.blocks.len()];
        let mut problem = Problem { routine, graph, scope, ignores_useless, before };
        let after = solve(&mut problem, routine.blocks.len(), start).into_iter().map(Option::unwrap_or_default);
        Self { before: problem.before, after: after.collect() }
    }

    /// What is live just before a block's exit.
    pub(crate) fn before_exit(block: &Block, mut after: Set<NameId>) -> Set<NameId> {
        block.exit.operands().filter_map(Operand::used_name).for_each(|name| after.insert(name));
        after
    }

    /// Turns what is live after a quadruple into what is live before it.
    pub(crate) fn step_back(live: &mut Set<NameId>, quad: &Quad, scope: Scope) {
        scope.sets(quad).for_each(|name| live.remove(name));
        scope.reads(quad).for_each(|name| live.insert(name));
    }

    /// Whether the quadruple does nothing but set a name that is dead after it.
    pub(crate) fn is_useless(live: &Set<NameId>, quad: &Quad, scope: Scope) -> bool {
        matches!(quad.kind, QuadKind::Assign { to, .. } if !live.contains(to) && !scope.is_exposed(to))
            && !scope.must_be_tried(quad)
    }
}

impl Problem<'_> {
    fn through(&self, block: BlockId, after: Set<NameId>) -> Set<NameId> {
        let block = &self.routine.blocks[block];
        let mut live = Liveness::before_exit(block, after);
        for quad in block.quads.iter().rev() {
            if !(self.ignores_useless && Liveness::is_useless(&live, quad, self.scope)) {
                Liveness::step_back(&mut live, quad, self.scope);
            }
        }
        live
    }
}

impl Analysis for Problem<'_> {
    type Fact = Set<NameId>;
    const BACKWARD: bool = true;

    fn transfer(&mut self, block: BlockId, after: Self::Fact, mut neighbour: impl FnMut(BlockId, &Self::Fact)) {
        let before = self.through(block, after);
        self.graph.predecessors[block].iter().for_each(|&from| neighbour(from, &before));
        if self.routine.landings.iter().any(|landing| landing.1 == block) {
            // Any call might end in a GOTO to here.
            self.routine.blocks.indices().for_each(|from| neighbour(from, &before));
        }
        self.before[block] = before;
    }

    fn join(&mut self, _: BlockId, known: &mut Self::Fact, arriving: &Self::Fact) -> bool {
        known.absorb(arriving)
    }
}
