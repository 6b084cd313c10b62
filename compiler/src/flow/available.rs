//! Available expressions: those that every path to a point has computed, and whose operands it has not changed since.
//!
//! A quadruple generates its own expression, and kills those whose operands it may change. Where paths meet, their sets
//! are intersected. What has become of the result does not matter here; [`Held`](super::Held) asks that too.

use index_vec::IndexVec;
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::{Analysis, Scope, Set, solve};
use crate::quad::{BlockId, Expression, Quad, QuadKind, Routine};

index_vec::define_index_type! {
    /// Names one of the expressions that are followed.
    pub(crate) struct ExpressionId = u32;
}

type Expressions = IndexSet<Expression, FxBuildHasher>;

pub(crate) struct Available<'a> {
    routine: &'a Routine,
    scope: Scope<'a>,
    followed: Expressions,
    pub(crate) before: IndexVec<BlockId, Set<ExpressionId>>,
}

/// The operation that a quadruple does. A copy is none.
fn operation(quad: &Quad) -> Option<Expression> {
    match quad.kind {
        QuadKind::Assign { value: value @ (Expression::Unary(..) | Expression::Binary(..)), .. } => Some(value),
        _ => None,
    }
}

/// `B + A` is the same as `A + B`.
fn find(expressions: &Expressions, value: Expression) -> Option<ExpressionId> {
    expressions.get_index_of(&value).or_else(|| expressions.get_index_of(&value.commuted())).map(ExpressionId::new)
}

impl<'a> Available<'a> {
    /// Follows the expressions that a routine computes at least so many times.
    pub(crate) fn of(routine: &'a Routine, scope: Scope<'a>, times: usize) -> Self {
        let (mut all, mut counts) = (Expressions::default(), Vec::new());
        for value in routine.quads().filter_map(operation) {
            match find(&all, value) {
                Some(id) => counts[id.index()] += 1,
                None => {
                    all.insert(value);
                    counts.push(1);
                }
            }
        }
        let followed = all.into_iter().zip(counts).filter(|&(_, count)| count >= times).map(|(value, _)| value);
        let mut problem = Self { routine, scope, followed: followed.collect(), before: IndexVec::new() };
        let start = routine.entries().map(|entry| (entry, Set::default()));
        problem.before =
            solve(&problem, routine.blocks.len(), start).into_iter().map(Option::unwrap_or_default).collect();
        problem
    }

    pub(crate) fn expression(&self, id: ExpressionId) -> Expression {
        self.followed[id.index()]
    }

    /// The followed expression that a quadruple computes.
    pub(crate) fn computed_by(&self, quad: &Quad) -> Option<ExpressionId> {
        find(&self.followed, operation(quad)?)
    }

    /// Turns the set before a quadruple into that after it.
    pub(crate) fn step(&self, available: &mut Set<ExpressionId>, quad: &Quad) {
        available.extend(self.computed_by(quad));
        available.retain(|id| !self.expression(id).operands().any(|operand| self.scope.may_change(quad, operand)));
    }

    pub(crate) fn after(&self, block: BlockId) -> Set<ExpressionId> {
        let mut available = self.before[block].clone();
        self.routine.blocks[block].quads.iter().for_each(|quad| self.step(&mut available, quad));
        available
    }
}

impl Analysis for Available<'_> {
    type Fact = Set<ExpressionId>;

    fn transfer(
        &self,
        block: BlockId,
        available: &mut Set<ExpressionId>,
        mut neighbour: impl FnMut(BlockId, &Set<ExpressionId>),
    ) {
        let block = &self.routine.blocks[block];
        block.quads.iter().for_each(|quad| self.step(available, quad));
        block.exit.successors().for_each(|next| neighbour(next, available));
    }

    fn join(&self, _: BlockId, known: &mut Set<ExpressionId>, arriving: &Set<ExpressionId>) -> bool {
        let has_more = known.iter().any(|id| !arriving.contains(id));
        known.retain(|id| arriving.contains(id));
        has_more
    }
}
