//! The conditions of jumps on unknowns, and what the jumps so far have shown about them.

use std::collections::HashMap;

use sicpas_compiler::operator::Relation;
use sicpas_compiler::quad::{mirrored, negated};

use crate::answers::code::polynomial::Polynomial;

/// A jump to `target` if `scale * form + constant` has this relation to zero. `a < b` and `b >= a + 1` have one form.
pub(super) struct Condition {
    pub(super) form: Polynomial,
    /// It is positive.
    scale: i64,
    constant: i64,
    relation: Relation,
    pub(super) target: usize,
}

/// The first and last of each run of some integers.
pub(super) type Intervals = Vec<(i64, i64)>;

impl Condition {
    pub(super) fn new(difference: &Polynomial, relation: Relation, target: usize) -> Option<Self> {
        if difference.terms().any(|(_, coefficient)| coefficient.unsigned_abs() > 1 << 48) {
            return None;
        }
        let terms = || difference.terms().filter(|(monomial, _)| !monomial.is_empty());
        let scale = terms().fold(0, |divisor, (_, coefficient)| common_divisor(divisor, coefficient.abs())).max(1);
        let sign = terms().next().map_or(1, |(_, coefficient)| coefficient.signum());
        let form = Polynomial::of_terms(terms().map(|(monomial, it)| (monomial.clone(), sign * it / scale)));
        let relation = if sign < 0 { mirrored(relation) } else { relation };
        Some(Self { form, scale, constant: sign * difference.constant_term(), relation, target })
    }

    /// Whether two jumps seem to ask the same question, and it is still open or is a loop's test of its counter.
    pub(super) fn is_like(&self, other: &Self, facts: &Facts) -> bool {
        let is_constant = self.form.value().is_some();
        let is_open = || !facts.decide(self) && !facts.decide(other);
        self.form == other.form && if is_constant { self.constant.abs() == other.constant.abs() } else { is_open() }
    }

    /// The values of the form for which the condition holds, or does not.
    fn values(&self, holds: bool) -> Intervals {
        let last_below = (-self.constant - 1).div_euclid(self.scale);
        let first_above = (-self.constant).div_euclid(self.scale) + 1;
        match if holds { self.relation } else { negated(self.relation) } {
            Relation::Less => vec![(i64::MIN, last_below)],
            Relation::LessOrEqual => vec![(i64::MIN, first_above - 1)],
            Relation::Greater => vec![(first_above, i64::MAX)],
            Relation::GreaterOrEqual => vec![(last_below + 1, i64::MAX)],
            Relation::Equal => vec![(last_below + 1, first_above - 1)],
            Relation::NotEqual => vec![(i64::MIN, last_below), (first_above, i64::MAX)],
        }
    }
}

fn common_divisor(a: i64, b: i64) -> i64 {
    if b == 0 { a } else { common_divisor(b, a % b) }
}

/// The values that some forms can have, given the jumps since the last meeting.
#[derive(Clone, Default)]
pub(super) struct Facts(pub(super) HashMap<Polynomial, Intervals>);

impl Facts {
    pub(super) fn values_if(&self, condition: &Condition, holds: bool) -> Intervals {
        let unbounded = [condition.form.value().map_or((i64::MIN, i64::MAX), |value| (value, value))];
        let known = self.0.get(&condition.form).map_or(&unbounded[..], Vec::as_slice);
        let wanted = condition.values(holds);
        let overlaps = known.iter().flat_map(|a| wanted.iter().map(|b| (a.0.max(b.0), a.1.min(b.1))));
        overlaps.filter(|(first, last)| first <= last).collect()
    }

    /// Whether they leave a jump only one way to go.
    pub(super) fn decide(&self, condition: &Condition) -> bool {
        self.values_if(condition, true).is_empty() || self.values_if(condition, false).is_empty()
    }
}
