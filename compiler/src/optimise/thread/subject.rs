//! What tests are about: a value that is compared with constants, or two that are compared with each other.
//!
//! The constants cut the integers into intervals, each constant being one of its own. All that is known of the value on
//! some way is then the set of the intervals in which it may lie. Two values are treated as their difference and 0.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use crate::flow::{Loops, Scope};
use crate::quad::{BlockId, Exit, Expression, Operand, Quad, QuadKind, Relation, Routine, mirrored, outcomes};

/// So many make 63 intervals. Any more tests of one value are a subject of their own.
const MOST_TESTS: usize = 31;
/// A test tells nothing of one that is more blocks away than this.
const NEAR: usize = 8;

/// A bit for each interval, from the lowest up.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Intervals(u64);

impl Intervals {
    pub(super) const ALL: Self = Self(u64::MAX);

    pub(super) fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

pub(super) struct Test {
    pub(super) block: BlockId,
    /// Where the value lies if the branch is not taken, and if it is.
    sides: [Intervals; 2],
}

impl Test {
    pub(super) fn side(&self, is_taken: bool) -> Intervals {
        self.sides[usize::from(is_taken)]
    }

    /// Whether the branch is taken, if that follows from what is known.
    pub(super) fn outcome(&self, known: Intervals) -> Option<bool> {
        [true, false].into_iter().find(|&is_taken| known.and(self.side(!is_taken)) == Intervals(0))
    }
}

/// What a quadruple does to a subject.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Change {
    Constant(Intervals),
    Unknown,
}

pub(super) struct Subject {
    value: Operand,
    /// What it is compared with, unless that is constants.
    other: Option<Operand>,
    /// In rising order.
    constants: Vec<i32>,
    pub(super) tests: Vec<Test>,
}

pub(super) fn subjects(routine: &Routine, loops: &Loops, scope: Scope) -> Vec<Subject> {
    let mut all: IndexMap<_, Vec<_>, FxBuildHasher> = IndexMap::default();
    for (block, code) in routine.blocks.iter_enumerated() {
        let Exit::Branch(branch) = code.exit else { continue };
        let (left, right, relation) = (branch.left, branch.right, branch.relation);
        let (key, relation, constant) = match (left, right) {
            _ if scope.names.is_real(left) => continue,
            (_, Operand::Word(constant)) => ((left, None), relation, constant),
            (Operand::Word(constant), _) => ((right, None), mirrored(relation), constant),
            _ if all.contains_key(&(right, Some(left))) => ((right, Some(left)), mirrored(relation), 0),
            _ => ((left, Some(right)), relation, 0),
        };
        all.entry(key).or_default().push((block, relation, constant));
    }
    for (&(value, other), tests) in &mut all {
        // Nothing but another test can tell how two values compare.
        if other.is_some() {
            let blocks: Vec<_> = tests.iter().map(|test| test.0.index()).collect();
            let near = |own: usize| {
                blocks.partition_point(|&it| it <= own + NEAR) - blocks.partition_point(|&it| it + NEAR < own)
            };
            tests.retain(|test| near(test.0.index()) > 1);
        } else if tests.iter().all(|test| counts(routine, loops, test.0, value)) {
            tests.clear();
        }
    }
    all.iter().flat_map(|(&key, tests)| tests.chunks(MOST_TESTS).map(move |tests| Subject::new(key, tests))).collect()
}

/// Whether the block tests the counter of its loop, which has another value each time.
fn counts(routine: &Routine, loops: &Loops, block: BlockId, value: Operand) -> bool {
    let last = loops.innermost[block].and_then(|position| routine.blocks[loops.all[position].latches[0]].quads.last());
    last.is_some_and(|last| {
        matches!(last.kind, QuadKind::Assign { to, value: Expression::Binary(..), .. } if Operand::Name(to) == value)
    })
}

impl Subject {
    fn new((value, other): (Operand, Option<Operand>), tests: &[(BlockId, Relation, i32)]) -> Self {
        let mut constants: Vec<_> = tests.iter().map(|test| test.2).collect();
        constants.sort_unstable();
        constants.dedup();
        let mut subject = Self { value, other, constants, tests: Vec::new() };
        // A value from each interval that has any.
        let samples: Vec<_> = subject.constants.iter().flat_map(|&it| [it - 1, it, it + 1]).collect();
        for &(block, relation, constant) in tests {
            let mut sides = [Intervals(0); 2];
            for &sample in &samples {
                sides[usize::from(outcomes(relation).contains(&sample.cmp(&constant)))].0 |= subject.interval(sample).0;
            }
            subject.tests.push(Test { block, sides });
        }
        subject
    }

    pub(super) fn is_about_constants(&self) -> bool {
        self.other.is_none()
    }

    fn interval(&self, value: i32) -> Intervals {
        Intervals(1 << self.constants.binary_search(&value).map_or_else(|below| 2 * below, |at| 2 * at + 1))
    }

    pub(super) fn change(&self, quad: &Quad, scope: Scope) -> Option<Change> {
        let assigned = match quad.kind {
            QuadKind::Assign { to, value: Expression::Copy(from), .. } => Some((Operand::Name(to), from)),
            QuadKind::Store { to, from } if !scope.may_reach_a_name(to) => Some((to, from)),
            _ => None,
        };
        match assigned {
            Some((to, Operand::Word(constant))) if (to, self.other) == (self.value, None) && fits(constant, to) => {
                Some(Change::Constant(self.interval(constant)))
            }
            _ => {
                let mut operands = std::iter::once(self.value).chain(self.other);
                operands.any(|operand| scope.may_change(quad, operand)).then_some(Change::Unknown)
            }
        }
    }
}

/// A store into a byte keeps only a part of a word.
fn fits(constant: i32, target: Operand) -> bool {
    !matches!(target, Operand::Memory(_, crate::value::Scalar::Byte)) || (0..=255).contains(&constant)
}
