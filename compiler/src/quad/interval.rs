//! Interval arithmetic: the least and the greatest result of an operation, from those of its operands.

use std::cmp::Ordering;

use sicpas_base::word::{MAXINT, MININT};

use super::{Binary, Check, Relation, Unary};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Range {
    pub(crate) low: i64,
    pub(crate) high: i64,
}

impl Range {
    pub(crate) const WORD: Self = Self { low: MININT as i64, high: MAXINT as i64 };

    fn around(values: impl IntoIterator<Item = i64>) -> Self {
        let empty = Self { low: i64::MAX, high: i64::MIN };
        values.into_iter().fold(empty, |range, value| Self { low: range.low.min(value), high: range.high.max(value) })
    }

    pub(crate) fn fits_a_word(self) -> bool {
        self.within(Self::WORD) == self
    }

    pub(crate) fn within(self, other: Self) -> Self {
        Self { low: self.low.max(other.low), high: self.high.min(other.high) }
    }

    /// The least range that has both in it.
    pub(crate) fn hull(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    pub(crate) fn magnitude(self) -> i64 {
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
    pub(crate) fn where_it_is(self, relation: Relation, other: Self) -> Self {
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

impl Check {
    /// The values that pass.
    pub(crate) fn range(self) -> Range {
        Range { low: self.low.into(), high: self.high.into() }
    }
}

pub(crate) fn unary(operator: Unary, a: Range) -> Option<Range> {
    match operator {
        Unary::Negate => Some(Range { low: -a.high, high: -a.low }),
        Unary::Abs => Some(Range { low: 0, high: a.magnitude() }),
        Unary::Square => Some(Range { low: 0, high: a.magnitude().pow(2) }),
        Unary::Float | Unary::Fix => None,
    }
}

pub(crate) fn binary(operator: Binary, a: Range, b: Range) -> Option<Range> {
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
            Range { low: if a.low < 0 { -most } else { 0 }, high: if a.high > 0 { most } else { 0 } }
        }
        Binary::And if b.low == b.high && b.low >= 0 => Range { low: 0, high: b.high },
        Binary::And => {
            Range { low: 0, high: [a, b].iter().filter(|range| range.low >= 0).map(|range| range.high).min()? }
        }
        Binary::ShiftRight if a.low >= 0 => Range { low: 0, high: a.high },
        _ => return None,
    })
}
