//! Value ranges: the least and the greatest value that each word can have.
//!
//! Arithmetic is done on the bounds, and a comparison or a check narrows them on the edges that it guards. A bound that
//! a loop keeps moving would take millions of visits to converge, so it is *widened* to the end of the word at once;
//! the loop's own test then narrows it again inside the body.

use std::cmp::Ordering;

use index_vec::{IndexVec, index_vec};
use sicpas_base::word::{MAXINT, MININT};

use super::{Analysis, Graph, Liveness, Loops, Scope, Set, solve};
use crate::quad::{
    Binary, BlockId, Exit, Expression, NameId, Operand, Quad, QuadKind, Relation, Routine, Unary, mirrored, negated,
    outcomes,
};
use crate::value::Scalar;

/// Only the latest are kept, as with available expressions.
const MOST_BOUNDS: usize = 48;
/// After this many changes at one block every bound is widened, which ends even a cycle that has no header.
const PATIENCE: u32 = 40;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Range {
    pub(crate) low: i64,
    pub(crate) high: i64,
}

impl Range {
    const WORD: Self = Self { low: MININT as i64, high: MAXINT as i64 };

    fn around(values: impl IntoIterator<Item = i64>) -> Self {
        let empty = Self { low: i64::MAX, high: i64::MIN };
        values.into_iter().fold(empty, |range, value| Self { low: range.low.min(value), high: range.high.max(value) })
    }

    pub(crate) fn fits_a_word(self) -> bool {
        self.within(Self::WORD) == self
    }

    fn within(self, other: Self) -> Self {
        Self { low: self.low.max(other.low), high: self.high.min(other.high) }
    }

    fn magnitude(self) -> i64 {
        self.low.abs().max(self.high.abs())
    }

    /// Whether a value of this range can compare with one of the other in this way.
    pub(crate) fn can_be(self, outcome: Ordering, other: Self) -> bool {
        match outcome {
            Ordering::Less => self.low < other.high,
            Ordering::Equal => self.low <= other.high && other.low <= self.high,
            Ordering::Greater => self.high > other.low,
        }
    }

    /// The part of the range whose values can stand in the relation to one of the other.
    fn where_it_is(self, relation: Relation, other: Self) -> Self {
        let Self { low, high } = self;
        match relation {
            Relation::Equal => self.within(other),
            Relation::NotEqual if other.low != other.high => self,
            Relation::NotEqual => {
                Self { low: low + i64::from(low == other.low), high: high - i64::from(high == other.low) }
            }
            Relation::Less => Self { low, high: high.min(other.high - 1) },
            Relation::LessOrEqual => Self { low, high: high.min(other.high) },
            Relation::Greater => Self { low: low.max(other.low + 1), high },
            Relation::GreaterOrEqual => Self { low: low.max(other.low), high },
        }
    }
}

/// The ranges at one point. A name that is not listed may be any word.
#[derive(Clone, Debug, Default)]
pub(crate) struct Bounds(Vec<(NameId, Range)>);

impl Bounds {
    pub(crate) fn of(&self, operand: Operand) -> Range {
        match operand {
            Operand::Word(value) => Range { low: value.into(), high: value.into() },
            Operand::Name(name) => self.0.iter().find(|known| known.0 == name).map_or(Range::WORD, |known| known.1),
            Operand::Memory(_, Scalar::Byte) => Range { low: 0, high: 255 },
            _ => Range::WORD,
        }
    }

    fn set(&mut self, operand: Operand, range: Range) {
        let Operand::Name(name) = operand else { return };
        self.0.retain(|known| known.0 != name);
        if self.0.len() == MOST_BOUNDS {
            self.0.remove(0);
        }
        if range != Range::WORD && range.low <= range.high {
            self.0.push((name, range));
        }
    }

    /// The range of an operation on words before it is cut to 24 bits, where that is known.
    pub(crate) fn of_result(&self, value: Expression) -> Option<Range> {
        match value {
            Expression::Copy(a) => Some(self.of(a)),
            Expression::Unary(operator, a) => unary(operator, self.of(a)),
            Expression::Binary(operator, a, b) => binary(operator, self.of(a), self.of(b)),
        }
    }

    /// Turns the bounds before a quadruple into those after it.
    pub(crate) fn step(&mut self, quad: &Quad, scope: Scope) {
        match quad.kind {
            QuadKind::Assign { to, .. } if scope.names.is_real(Operand::Name(to)) => {}
            QuadKind::Assign { to, value, traps } => {
                let range = self.of_result(value).filter(|range| traps || range.fits_a_word());
                self.set(Operand::Name(to), range.map_or(Range::WORD, |range| range.within(Range::WORD)));
            }
            QuadKind::Check(check) => {
                self.set(
                    check.value,
                    self.of(check.value).within(Range { low: check.low.into(), high: check.high.into() }),
                );
            }
            QuadKind::Store { .. } | QuadKind::Call { .. } => self.0.retain(|known| !scope.may_write(quad, known.0)),
        }
    }

    /// The bounds where the relation holds, or `None` if it cannot.
    fn assuming(&self, relation: Relation, left: Operand, right: Operand) -> Option<Self> {
        let (a, b) = (self.of(left), self.of(right));
        outcomes(relation).iter().any(|&outcome| a.can_be(outcome, b)).then(|| {
            let mut bounds = self.clone();
            bounds.set(left, a.where_it_is(relation, b));
            bounds.set(right, b.where_it_is(mirrored(relation), a));
            bounds
        })
    }
}

fn unary(operator: Unary, a: Range) -> Option<Range> {
    match operator {
        Unary::Negate => Some(Range { low: -a.high, high: -a.low }),
        Unary::Abs => Some(Range { low: 0, high: a.magnitude() }),
        Unary::Square => Some(Range { low: 0, high: a.magnitude().pow(2) }),
        Unary::Float | Unary::Fix => None,
    }
}

fn binary(operator: Binary, a: Range, b: Range) -> Option<Range> {
    let corners = |f: fn(i64, i64) -> i64| {
        Range::around([f(a.low, b.low), f(a.low, b.high), f(a.high, b.low), f(a.high, b.high)])
    };
    Some(match operator {
        Binary::Add => corners(|a, b| a + b),
        Binary::Subtract => corners(|a, b| a - b),
        Binary::Multiply => corners(|a, b| a * b),
        Binary::Divide if b.low > 0 || b.high < 0 => corners(|a, b| a / b),
        Binary::Divide => Range { low: -a.magnitude(), high: a.magnitude() },
        Binary::Modulo => {
            let most = (b.magnitude() - 1).max(0);
            Range { low: a.low.clamp(-most, 0), high: a.high.clamp(0, most) }
        }
        Binary::And => {
            Range { low: 0, high: [a, b].iter().filter(|range| range.low >= 0).map(|range| range.high).min()? }
        }
        Binary::ShiftRight if a.low >= 0 => Range { low: 0, high: a.high },
        _ => return None,
    })
}

pub(crate) struct Ranges<'a> {
    routine: &'a Routine,
    scope: Scope<'a>,
    liveness: &'a Liveness,
    /// For the header of a loop, the names that the loop assigns to.
    moving: IndexVec<BlockId, Set<NameId>>,
    changes: IndexVec<BlockId, u32>,
}

impl Ranges<'_> {
    /// The bounds before each block that can be reached.
    pub(crate) fn before_blocks(routine: &Routine, scope: Scope) -> IndexVec<BlockId, Option<Bounds>> {
        let graph = Graph::of(routine);
        let liveness = &Liveness::of(routine, &graph, scope);
        let loops = Loops::of(routine, &graph);
        let mut moving = index_vec![Set::default(); routine.blocks.len()];
        for each in &loops.all {
            let results = each.blocks.iter().flat_map(|block| &routine.blocks[block].quads).filter_map(Quad::result);
            moving[each.header] = results.filter(|&name| liveness.before[each.header].contains(name)).collect();
        }
        let mut problem = Ranges { routine, scope, liveness, moving, changes: index_vec![0; routine.blocks.len()] };
        solve(&mut problem, routine.blocks.len(), routine.entries().map(|entry| (entry, Bounds::default())))
    }
}

impl Analysis for Ranges<'_> {
    type Fact = Bounds;

    fn transfer(&mut self, block: BlockId, mut bounds: Bounds, mut neighbour: impl FnMut(BlockId, &Bounds)) {
        let block = &self.routine.blocks[block];
        block.quads.iter().for_each(|quad| bounds.step(quad, self.scope));
        let mut hand_on = |next: BlockId, mut bounds: Bounds| {
            bounds.0.retain(|known| self.liveness.before[next].contains(known.0));
            neighbour(next, &bounds);
        };
        match block.exit {
            Exit::Branch(branch) if !self.scope.names.is_real(branch.left) => {
                for (relation, next) in [(branch.relation, branch.taken), (negated(branch.relation), branch.otherwise)]
                {
                    if let Some(bounds) = bounds.assuming(relation, branch.left, branch.right) {
                        hand_on(next, bounds);
                    }
                }
            }
            exit => exit.successors().for_each(|next| hand_on(next, bounds.clone())),
        }
    }

    fn join(&mut self, block: BlockId, known: &mut Bounds, arriving: &Bounds) -> bool {
        let mut changed = false;
        known.0.retain_mut(|(name, range)| {
            let new = arriving.of(Operand::Name(*name));
            let widens = self.moving[block].contains(*name) || self.changes[block] > PATIENCE;
            let outer = if widens { Range::WORD } else { new };
            let joined = Range {
                low: if new.low < range.low { outer.low } else { range.low },
                high: if new.high > range.high { outer.high } else { range.high },
            };
            changed |= std::mem::replace(range, joined) != joined;
            joined != Range::WORD
        });
        self.changes[block] += u32::from(changed);
        changed
    }
}
