//! Sparse conditional constant propagation (Wegman and Zadeck): which versions are constants, and which blocks can run.
//!
//! It is *optimistic*. Every block is taken never to run, and every version to have no value, until something shows
//! otherwise. It is *conditional*: a branch on constants leads one way only, and a phi function ignores the edges that
//! are never taken. And it is *sparse*: in [SSA form](super::ssa) a change goes straight from a version to its uses.
//!
//! ```text
//! X := 1;
//! WHILE N > 0 DO BEGIN             X.2 = φ(X.1, X.4) is 1 so far,
//!   IF X <> 1 THEN X := 2;         so X.3 := 2 never runs,
//!   N := N - 1                     so X.4 = φ(X.2, X.3) is 1, and X.2 stays 1.
//! END
//! ```
//!
//! A version can only go down from no value to a constant to varying, so each use is looked at three times at most.

use index_vec::{IndexVec, index_vec};
use rustc_hash::FxHashSet;

use super::ssa::{Ssa, SsaBlock, VersionId};
use crate::quad::{BlockId, ENTRY, Exit, Expression, Operand, QuadKind, Routine};
use crate::value::{self, Value};

/// What is known of a version.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Lattice {
    /// Nothing that can run has set it, so far.
    NoValue,
    Constant(Value),
    Varying,
}

impl Lattice {
    /// What is known of something that may be either.
    fn meet(self, other: Self) -> Self {
        match (self, other) {
            (Self::NoValue, known) | (known, Self::NoValue) => known,
            _ if self == other => self,
            _ => Self::Varying,
        }
    }
}

/// What the analysis has found.
pub(crate) struct Constants {
    values: IndexVec<VersionId, Lattice>,
    pub(crate) can_run: IndexVec<BlockId, bool>,
}

/// A place that uses a version.
#[derive(Clone, Copy)]
enum Use {
    /// An argument of the phi function that makes `result`, for the edge between two blocks.
    Phi { result: VersionId, edge: (BlockId, BlockId) },
    /// The quadruple at this position of a block or, after the last, its exit.
    Quad(BlockId, usize),
}

impl Constants {
    pub(crate) fn of(routine: &Routine, ssa: &Ssa) -> Self {
        // Nothing is known of a value on entry: it may be an argument, or have been given by `--set`.
        let values = ssa.versions.iter().map(|it| if it.number == 0 { Lattice::Varying } else { Lattice::NoValue });
        let found = Self { values: values.collect(), can_run: index_vec![false; routine.blocks.len()] };
        let mut solver =
            Solver { routine, ssa, found, taken: FxHashSet::default(), new_edges: Vec::new(), changed: Vec::new() };
        solver.solve(&uses(ssa));
        solver.found
    }

    /// The value of a version, if it is always the same.
    pub(crate) fn value(&self, version: VersionId) -> Option<Value> {
        if let Lattice::Constant(value) = self.values[version] { Some(value) } else { None }
    }
}

fn uses(ssa: &Ssa) -> IndexVec<VersionId, Vec<Use>> {
    let mut uses = index_vec![Vec::new(); ssa.versions.len()];
    for (id, block) in ssa.reached() {
        for phi in &block.phis {
            for (&argument, &from) in phi.arguments.iter().zip(&ssa.graph.predecessors[id]) {
                if let Some(argument) = argument {
                    uses[argument].push(Use::Phi { result: phi.result, edge: (from, id) });
                }
            }
        }
        for (position, mentions) in block.mentions.iter().enumerate() {
            for &version in mentions.uses.iter().flatten() {
                uses[version].push(Use::Quad(id, position));
            }
        }
    }
    uses
}

struct Solver<'a> {
    routine: &'a Routine,
    ssa: &'a Ssa,
    found: Constants,
    /// The edges that control can take.
    taken: FxHashSet<(BlockId, BlockId)>,
    /// The two worklists: edges that have just been found to be taken, and versions that have just gone down.
    new_edges: Vec<(BlockId, BlockId)>,
    changed: Vec<VersionId>,
}

impl<'a> Solver<'a> {
    fn solve(&mut self, uses: &IndexVec<VersionId, Vec<Use>>) {
        self.run(ENTRY);
        loop {
            if let Some((from, to)) = self.new_edges.pop() {
                self.arrive(from, to);
            } else if let Some(version) = self.changed.pop() {
                for &place in &uses[version] {
                    match place {
                        Use::Phi { result, edge } if self.taken.contains(&edge) => {
                            self.lower(result, self.found.values[version]);
                        }
                        Use::Quad(block, position) if self.found.can_run[block] => self.visit(block, position),
                        _ => {}
                    }
                }
            } else {
                return;
            }
        }
    }

    fn block(&self, block: BlockId) -> &'a SsaBlock {
        self.ssa.blocks[block].as_ref().expect("an edge that is taken leads to a block that is reached")
    }

    fn arrive(&mut self, from: BlockId, to: BlockId) {
        let edge = self.ssa.edges(from, to).start;
        for phi in &self.block(to).phis {
            if let Some(argument) = phi.arguments[edge] {
                self.lower(phi.result, self.found.values[argument]);
            }
        }
        if !self.found.can_run[to] {
            self.run(to);
        }
    }

    fn run(&mut self, block: BlockId) {
        self.found.can_run[block] = true;
        for position in 0..self.block(block).mentions.len() {
            self.visit(block, position);
        }
    }

    fn lower(&mut self, version: VersionId, arriving: Lattice) {
        let lowered = self.found.values[version].meet(arriving);
        if lowered != self.found.values[version] {
            self.found.values[version] = lowered;
            self.changed.push(version);
        }
    }

    /// The value of one operand of a quadruple, if it is a constant so far. The quadruple can run, and so the
    /// assignments that dominate it have been visited: each of its operands has some value.
    fn constant(&self, operand: Operand, version: Option<VersionId>) -> Option<Value> {
        match operand {
            Operand::Name(_) => self.found.value(version?),
            _ => operand.constant(),
        }
    }

    fn visit(&mut self, id: BlockId, position: usize) {
        let block = &self.routine.blocks[id];
        let mentions = &self.block(id).mentions[position];
        let Some(quad) = block.quads.get(position) else { return self.leave(id, block.exit, &mentions.uses) };
        for &version in &mentions.side_effects {
            self.lower(version, Lattice::Varying);
        }
        if let Some(result) = mentions.result {
            let value = match quad.kind {
                QuadKind::Assign { value, traps, .. } => self.evaluate(value, traps, &mentions.uses),
                _ => None,
            };
            self.lower(result, value.map_or(Lattice::Varying, Lattice::Constant));
        }
    }

    /// An operation that would fault has no constant value, and is left for the machine.
    fn evaluate(&self, value: Expression, traps: bool, uses: &[Option<VersionId>]) -> Option<Value> {
        match value {
            Expression::Copy(a) => self.constant(a, uses[0]),
            Expression::Unary(operator, a) => value::unary(operator, self.constant(a, uses[0])?, traps).ok(),
            Expression::Binary(operator, a, b) => {
                value::binary(operator, self.constant(a, uses[0])?, self.constant(b, uses[1])?, traps).ok()
            }
        }
    }

    fn leave(&mut self, block: BlockId, exit: Exit, uses: &[Option<VersionId>]) {
        if let Exit::Branch(branch) = exit
            && let Some(left) = self.constant(branch.left, uses[0])
            && let Some(right) = self.constant(branch.right, uses[1])
        {
            let next = if value::compare(branch.relation, left, right) { branch.taken } else { branch.otherwise };
            return self.take(block, next);
        }
        for next in exit.successors() {
            self.take(block, next);
        }
    }

    fn take(&mut self, from: BlockId, to: BlockId) {
        if self.taken.insert((from, to)) {
            self.new_edges.push((from, to));
        }
    }
}
