//! Live names: those whose present value may still be used.
//!
//! Going backwards through a quadruple, its result dies and its operands come to life. Exposed names are always live,
//! whatever the sets say, unless they were found [with aliases](Liveness::with_aliases).

use std::cell::RefCell;

use index_vec::{IndexVec, index_vec};

use super::{Analysis, Graph, Scope, Set, solve};
use crate::quad::{Block, BlockId, NameId, Quad, QuadKind, Routine};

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
    /// The names that come to life wherever a pointer or a callee might read them.
    aliased: &'a Set<NameId>,
    has_aliases: bool,
    /// What the latest pass through each block left, which is final once nothing changes.
    before: RefCell<IndexVec<BlockId, Set<NameId>>>,
}

impl Liveness {
    pub(crate) fn of(routine: &Routine, graph: &Graph, scope: Scope) -> Self {
        Self::solved(routine, graph, scope, false, &Set::default(), scope.live_at_end())
    }

    /// Counts no use by a quadruple that is itself useless, so a counter that only feeds itself is dead.
    pub(crate) fn of_useful(routine: &Routine, graph: &Graph, scope: Scope) -> Self {
        Self::solved(routine, graph, scope, true, &Set::default(), scope.live_at_end())
    }

    /// For showing: some exposed names are live just where they may still be read, by whatever way. So are
    /// the names of outer blocks, which a caller may want although this routine does not change them.
    pub(crate) fn with_aliases(routine: &Routine, graph: &Graph, scope: Scope, aliased: &Set<NameId>) -> Self {
        let mut at_end = scope.live_at_end();
        at_end.extend(routine.mentioned_names().filter(|&name| scope.is_callers(name)));
        Self::solved(routine, graph, scope, false, aliased, at_end)
    }

    fn solved(
        routine: &Routine,
        graph: &Graph,
        scope: Scope,
        ignores_useless: bool,
        aliased: &Set<NameId>,
        at_end: Set<NameId>,
    ) -> Self {
        let start = routine.blocks.iter_enumerated().map(|(id, block)| {
            (id, if block.exit.successors().next().is_none() { at_end.clone() } else { Set::default() })
        });
        let before = RefCell::new(index_vec![Set::default(); routine.blocks.len()]);
        let problem = Problem {
            routine,
            graph,
            scope,
            ignores_useless,
            aliased,
            has_aliases: aliased.iter().next().is_some(),
            before,
        };
        let after = solve(&problem, routine.blocks.len(), start).into_iter().map(Option::unwrap_or_default);
        Self { before: problem.before.into_inner(), after: after.collect() }
    }

    /// What is live just before a block's exit.
    pub(crate) fn before_exit(block: &Block, mut after: Set<NameId>) -> Set<NameId> {
        block.exit.each_use(|name| after.insert(name));
        after
    }

    /// Turns what is live after a quadruple into what is live before it.
    pub(crate) fn step_back(live: &mut Set<NameId>, quad: &Quad, scope: Scope) {
        if quad.is_call() {
            scope.sets(quad).for_each(|name| live.remove(name));
            scope.reads(quad).for_each(|name| live.insert(name));
        } else {
            quad.result().into_iter().for_each(|name| live.remove(name));
            quad.each_use(|name| live.insert(name));
        }
    }

    /// Whether the quadruple does nothing but set a name that is dead after it.
    pub(crate) fn is_useless(live: &Set<NameId>, quad: &Quad, scope: Scope) -> bool {
        matches!(quad.kind, QuadKind::Assign { to, .. } if !live.contains(to) && !scope.is_exposed(to))
            && !scope.must_be_tried(quad)
    }
}

impl Routine {
    /// The names that some block uses before it sets them. No other name carries a value from one block to another.
    pub(crate) fn names_across_blocks(&self) -> Set<NameId> {
        let (mut crossing, mut set_here) = (Set::default(), Set::default());
        for block in &self.blocks {
            set_here.clear();
            for quad in &block.quads {
                quad.each_use(|name| crossing.extend((!set_here.contains(name)).then_some(name)));
                set_here.extend(quad.result());
            }
            block.exit.each_use(|name| crossing.extend((!set_here.contains(name)).then_some(name)));
        }
        crossing
    }
}

impl Analysis for Problem<'_> {
    type Fact = Set<NameId>;
    const BACKWARD: bool = true;

    fn transfer(&self, id: BlockId, live: &mut Self::Fact, mut neighbour: impl FnMut(BlockId, &Self::Fact)) {
        let block = &self.routine.blocks[id];
        *live = Liveness::before_exit(block, std::mem::take(live));
        if self.has_aliases && Scope::exit_may_read_exposed(block) {
            live.absorb(self.aliased);
        }
        for quad in block.quads.iter().rev() {
            if !(self.ignores_useless && Liveness::is_useless(live, quad, self.scope)) {
                Liveness::step_back(live, quad, self.scope);
            }
            if self.has_aliases && Scope::may_read_exposed(quad) {
                live.absorb(self.aliased);
            }
        }
        self.graph.predecessors[id].iter().for_each(|&from| neighbour(from, live));
        if self.routine.landings.iter().any(|landing| landing.1 == id) {
            // Any call might end in a GOTO to here.
            self.routine.blocks.indices().for_each(|from| neighbour(from, live));
        }
        self.before.borrow_mut()[id].clone_from(live);
    }

    fn join(&self, _: BlockId, known: &mut Self::Fact, arriving: &Self::Fact) -> bool {
        known.absorb(arriving)
    }
}
