//! The quick way to a [`Wide`] value: work it out in reals, and test that no bit can have been lost.
//!
//! Most of what a program keeps in a `longint` is small. For `s + i * j` one multiplication and one addition of reals are
//! then right, and a result that is small proves it: had the product been too large to be exact, the sum would be large
//! too. Where the result proves nothing, as in `a * b - c * d`, a *guard* tests the part in doubt. If any guard fails,
//! the library works the value out again.
//!
//! ```text
//! s := s + i * j        if not (t := s + i * j fits a longint) then t := the library's answer;  s := t
//! ```

use sicpas_base::Span;
use sicpas_base::word::MAXINT;

use super::Checker;
use super::conversion::floated;
use super::typed::{Expression, ExpressionKind, Place, PlaceKind, StatementKind};
use super::types::{Interval, Types};
use super::wide::{EXACT, WORD, Wide, WideKind};
use crate::operator::{Binary, Relation, Unary};

/// The values that a guard lets through. They leave room for a few additions before exactness is in doubt again.
pub(super) const SMALL: Interval = Interval::around(1 << 33);
/// A real holds every whole number below this.
const PRECISE: i128 = 1 << 36;
/// A product of more bits than this might overflow a real.
const MOST_BITS: u32 = 900;

/// A real that stands for a wide integer.
#[derive(Clone)]
pub(super) struct Estimate {
    pub(super) value: Expression,
    trust: Trust,
}

/// When an estimate is right, once the guards before it have held.
#[derive(Clone, Copy)]
enum Trust {
    /// It is, and lies in this interval.
    Always(Interval),
    /// It is if its magnitude is below `limit`. That magnitude has at most so many `bits`.
    Below { limit: i128, bits: u32 },
}

impl Trust {
    fn limit(self) -> i128 {
        if let Self::Below { limit, .. } = self { limit } else { PRECISE }
    }

    fn bits(self) -> u32 {
        match self {
            Self::Always(values) => i128::BITS - values.magnitude().leading_zeros(),
            Self::Below { bits, .. } => bits,
        }
    }
}

/// The tests on which an estimate depends, in the order in which they must be made.
#[derive(Default)]
pub(super) struct Guards(Vec<Expression>);

impl Guards {
    /// Whether they all hold, unless there are none.
    pub(super) fn into_condition(self) -> Option<Expression> {
        self.0.into_iter().reduce(|earlier, later| {
            let span = later.span;
            earlier.and(later, span)
        })
    }
}

fn always(value: Expression, values: Interval) -> Estimate {
    Estimate { value, trust: Trust::Always(values) }
}

fn real_operation(left: Expression, operation: Binary, right: Expression, span: Span) -> Expression {
    left.binary(operation, right, Types::REAL, span)
}

/// A whole real as an `integer`.
pub(super) fn fixed(real: Expression) -> Expression {
    let span = real.span;
    match real.kind {
        ExpressionKind::Unary(Unary::Float, word) => *word,
        ExpressionKind::Real(value) if value.abs() <= MAXINT.into() => Expression::integer(value as i32, span),
        kind => Expression { kind, ..real }.unary(Unary::Fix, Types::INTEGER, span),
    }
}

impl Place {
    /// The first real of a pair, which is all of it while it is small.
    pub(super) fn head(self) -> Self {
        let span = self.span;
        self.field("head", 0, Types::REAL, span)
    }

    pub(super) fn tail(self) -> Self {
        let span = self.span;
        self.field("tail", 6, Types::REAL, span)
    }
}

impl Checker {
    /// `None` if it is sure to be large. Each operand may be evaluated several times, unless the whole is exact.
    pub(super) fn estimate(&mut self, wide: &Wide, guards: &mut Guards) -> Option<Estimate> {
        let span = wide.span;
        Some(match &wide.kind {
            WideKind::Constant(value) => always(Expression::real(*value as f64, span), wide.exact?),
            WideKind::Word(word) => always(floated(word.clone()), wide.exact?),
            WideKind::Real(real) => always(real.clone(), wide.exact?),
            WideKind::Pair(place) => {
                Estimate { value: place.clone().head().load(), trust: Trust::Below { limit: PRECISE, bits: 64 } }
            }
            WideKind::Truncated(real) => self.estimate_whole_part(real.clone(), guards),
            WideKind::Unary(operation, operand) => {
                let operand = self.estimate(operand, guards)?;
                let operand = self.fit_to_multiply(operand, guards);
                let trust = match wide.exact {
                    Some(values) => Trust::Always(values),
                    None => Trust::Below { limit: operand.trust.limit(), bits: 2 * operand.trust.bits() },
                };
                Estimate { value: operand.value.unary(*operation, Types::REAL, span), trust }
            }
            WideKind::Cast(operand) => {
                let operand = self.estimate(operand, guards)?;
                self.guarded(operand, self.range_of(self.base_of(wide.ty)).meet(SMALL), guards)
            }
            WideKind::Binary(operation, left, right) => {
                let (a, b) = (self.estimate(left, guards)?, self.estimate(right, guards)?);
                match operation {
                    Binary::Add | Binary::Subtract | Binary::Multiply => self.estimate_ring(*operation, a, b, guards),
                    Binary::Divide | Binary::Modulo => self.estimate_division(*operation, a, b, guards),
                    Binary::ShiftLeft | Binary::ShiftRight => self.estimate_shift(wide, a, b, right.value(), guards)?,
                    _ => {
                        let (a, b) = (self.as_word(a, WORD, guards)?, self.as_word(b, WORD, guards)?);
                        always(floated(a.binary(*operation, b, Types::INTEGER, span)), WORD)
                    }
                }
            }
        })
    }

    /// `+`, `-` and `*`.
    fn estimate_ring(&mut self, operation: Binary, a: Estimate, b: Estimate, guards: &mut Guards) -> Estimate {
        let (a, b) = match operation {
            Binary::Multiply => (self.fit_to_multiply(a, guards), self.fit_to_multiply(b, guards)),
            _ => self.fit_to_add(a, b, guards),
        };
        let bits = a.trust.bits().max(b.trust.bits()) + 1;
        let trust = match (a.trust, b.trust) {
            (Trust::Always(x), Trust::Always(y))
                if let Some(values) = x.after(operation, y).filter(|&it| EXACT.covers(it)) =>
            {
                Trust::Always(values)
            }
            // A small product has small factors, or one that is 0.
            (x, y) if operation == Binary::Multiply => {
                Trust::Below { limit: x.limit().min(y.limit()), bits: x.bits() + y.bits() }
            }
            (Trust::Below { limit, .. }, Trust::Always(other)) | (Trust::Always(other), Trust::Below { limit, .. }) => {
                Trust::Below { limit: limit - other.magnitude(), bits }
            }
            _ => Trust::Below { limit: PRECISE, bits },
        };
        let span = a.value.span.to(b.value.span);
        Estimate { value: real_operation(a.value, operation, b.value, span), trust }
    }

    fn fit_to_multiply(&mut self, factor: Estimate, guards: &mut Guards) -> Estimate {
        if 2 * factor.trust.bits() > MOST_BITS { self.guarded(factor, SMALL, guards) } else { factor }
    }

    /// Two large terms may cancel and so hide what was lost. One is therefore made sure of, and both if they must be.
    fn fit_to_add(&mut self, a: Estimate, b: Estimate, guards: &mut Guards) -> (Estimate, Estimate) {
        let has_room = |doubtful: Trust, sure: Trust| match (doubtful, sure) {
            (Trust::Below { limit, bits }, Trust::Always(values)) => {
                limit - values.magnitude() > SMALL.high && bits < MOST_BITS
            }
            (Trust::Always(_), Trust::Always(_)) => true,
            _ => false,
        };
        if has_room(a.trust, b.trust) || has_room(b.trust, a.trust) {
            return (a, b);
        }
        let a = self.guarded(a, SMALL, guards);
        if has_room(b.trust, a.trust) { (a, b) } else { (a, self.guarded(b, SMALL, guards)) }
    }

    /// FIX drops the fraction, as long as the quotient fits a word.
    fn estimate_division(&mut self, operation: Binary, a: Estimate, b: Estimate, guards: &mut Guards) -> Estimate {
        let (a, b) = (self.guarded(a, SMALL, guards), self.guarded(b, SMALL, guards));
        let span = a.value.span.to(b.value.span);
        let quotient =
            self.estimate_whole_part(real_operation(a.value.clone(), Binary::Divide, b.value.clone(), span), guards);
        if operation == Binary::Divide {
            return quotient;
        }
        let values = if let Trust::Always(divisors) = b.trust { Interval::around(divisors.magnitude()) } else { SMALL };
        let multiple = real_operation(quotient.value, Binary::Multiply, b.value, span);
        always(real_operation(a.value, Binary::Subtract, multiple, span), values)
    }

    fn estimate_whole_part(&mut self, real: Expression, guards: &mut Guards) -> Estimate {
        let span = real.span;
        let real = self.guarded(Estimate { value: real, trust: Trust::Below { limit: 0, bits: 0 } }, WORD, guards);
        always(floated(real.value.unary(Unary::Fix, Types::INTEGER, span)), WORD)
    }

    /// A shift multiplies or divides by a power of two, while no bit passes the end of its type.
    fn estimate_shift(
        &mut self,
        shift: &Wide,
        value: Estimate,
        count: Estimate,
        known_count: Option<i128>,
        guards: &mut Guards,
    ) -> Option<Estimate> {
        let span = shift.span;
        let factor = match known_count {
            Some(count @ 0..32) => always(Expression::real((1_i64 << count) as f64, span), Interval::of(1 << count)),
            Some(_) => return None,
            None => {
                let count = self.as_word(count, Interval { low: 0, high: 22 }, guards)?;
                let power = Expression::integer(1, span).binary(Binary::ShiftLeft, count, Types::INTEGER, span);
                always(floated(power), Interval { low: 1, high: 1 << 22 })
            }
        };
        let range = self.range_of(shift.ty).meet(SMALL);
        if let WideKind::Binary(Binary::ShiftLeft, ..) = shift.kind {
            let product = self.estimate_ring(Binary::Multiply, value, factor, guards);
            return Some(self.guarded(product, range, guards));
        }
        let value = self.guarded(value, Interval { low: 0, ..range }, guards);
        Some(self.estimate_division(Binary::Divide, value, factor, guards))
    }

    fn as_word(&mut self, estimate: Estimate, within: Interval, guards: &mut Guards) -> Option<Expression> {
        if let Trust::Always(values) = estimate.trust
            && (values.low > within.high || values.high < within.low)
        {
            return None;
        }
        Some(fixed(self.guarded(estimate, within, guards).value))
    }

    /// The estimate, once a guard has seen that it lies within an interval that is [`SMALL`].
    pub(super) fn guarded(&mut self, estimate: Estimate, within: Interval, guards: &mut Guards) -> Estimate {
        let is_variable =
            matches!(&estimate.value.kind, ExpressionKind::Load(place) if matches!(place.kind, PlaceKind::Variable(_)));
        match estimate.trust {
            Trust::Always(values) if within.covers(values) => estimate,
            _ if is_variable => {
                let first = estimate.value.clone();
                self.guard(first, estimate, within, false, guards)
            }
            _ => {
                let place = self.scratch(Types::REAL, estimate.value.span);
                self.guarded_in(place, estimate, within, false, guards)
            }
        }
    }

    /// The same, where the value goes to a hidden variable on the way. The last guard of all is best written with `>`.
    pub(super) fn guarded_in(
        &mut self,
        place: Place,
        estimate: Estimate,
        within: Interval,
        is_last: bool,
        guards: &mut Guards,
    ) -> Estimate {
        let PlaceKind::Variable(variable) = place.kind else { return estimate };
        let statements = self.nested(|this| this.emit(StatementKind::Assign(place.clone(), estimate.value)));
        let first = Place { kind: PlaceKind::Computed(statements, variable), ..place.clone() }.load();
        self.guard(first, Estimate { value: place.load(), trust: estimate.trust }, within, is_last, guards)
    }

    /// Tests the ends of the interval that the value may pass. `first` computes it, and `kept` has it afterwards.
    fn guard(
        &self,
        first: Expression,
        kept: Estimate,
        within: Interval,
        is_last: bool,
        guards: &mut Guards,
    ) -> Estimate {
        let span = first.span;
        let bound = |value: i128| Expression::real(value as f64, span);
        let values = if let Trust::Always(values) = kept.trust { values } else { Interval::around(PRECISE) };
        let above = match is_last {
            true => (Relation::Greater, bound(within.low - 1)),
            false => (Relation::GreaterOrEqual, bound(within.low)),
        };
        let below = (Relation::LessOrEqual, bound(within.high));
        let tests = match (values.high > within.high, values.low < within.low) {
            (true, true) => vec![below, above],
            (true, false) => vec![below],
            (false, _) => vec![above],
        };
        let tested = std::iter::once(first).chain([kept.value.clone()]);
        guards.0.extend(tested.zip(tests).map(|(value, (relation, bound))| value.compare(relation, bound, span)));
        always(kept.value, values.meet(within))
    }
}
