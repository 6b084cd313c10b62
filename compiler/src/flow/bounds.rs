//! Interval arithmetic: what each quadruple does to the least and the greatest value that a word can have.

use std::cmp::Ordering;

use sicpas_assembler::isa::MEMORY_SIZE;
use sicpas_base::word::{MAXINT, MININT};

use super::Scope;
use crate::fault::FaultKind;
use crate::primitive::Primitive;
use crate::quad::{
    Binary, Callee, Check, Expression, NameId, Operand, Quad, QuadKind, Relation, Unary, mirrored, outcomes,
};
use crate::value::Scalar;

/// Only the latest are kept, as with available expressions.
const MOST_BOUNDS: usize = 48;
const MOST_ELEMENTS: usize = 6;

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

/// What is known of one word.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Known {
    low: i32,
    high: i32,
    /// For a pointer, that it is not NIL.
    is_nonzero: bool,
    /// For a pointer, that what it leads to has not been disposed of.
    is_allocated: bool,
}

impl Known {
    const NOTHING: Self = Self { low: MININT, high: MAXINT, is_nonzero: false, is_allocated: false };

    fn range(self) -> Range {
        Range { low: self.low.into(), high: self.high.into() }
    }

    /// Out to the next of a few thresholds, so that a sign or a subscript's size is not lost at once.
    fn widened(self) -> Self {
        const ADDRESSES: i32 = MEMORY_SIZE as i32;
        let low = [0, -ADDRESSES].into_iter().find(|&threshold| threshold <= self.low).unwrap_or(MININT);
        Self { low, high: if self.high <= ADDRESSES { ADDRESSES } else { MAXINT }, ..self }
    }

    fn with(self, range: Range) -> Self {
        let Range { low, high } = range.within(Range::WORD);
        if low <= high { Self { low: low as i32, high: high as i32, ..self } } else { Self::NOTHING }
    }
}

/// The ranges at one point. What is not listed may be any word.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Bounds {
    names: Vec<(NameId, Known)>,
    /// Elements and fields, for as long as nothing may have changed them or their index.
    elements: Vec<(Operand, Known)>,
}

impl Clone for Bounds {
    fn clone(&self) -> Self {
        Self { names: self.names.clone(), elements: self.elements.clone() }
    }

    fn clone_from(&mut self, source: &Self) {
        self.names.clone_from(&source.names);
        self.elements.clone_from(&source.elements);
    }
}

impl Bounds {
    pub(crate) fn of(&self, operand: Operand) -> Range {
        self.known(operand).range()
    }

    fn known(&self, operand: Operand) -> Known {
        match operand {
            Operand::Word(value) => Known { low: value, high: value, ..Known::NOTHING },
            Operand::Name(name) => {
                self.names.iter().find(|known| known.0 == name).map_or(Known::NOTHING, |known| known.1)
            }
            Operand::Memory(_, scalar) => match self.elements.iter().find(|known| known.0 == operand) {
                Some(known) => known.1,
                None if scalar == Scalar::Byte => Known { low: 0, high: 255, ..Known::NOTHING },
                None => Known::NOTHING,
            },
            _ => Known::NOTHING,
        }
    }

    fn set(&mut self, name: NameId, known: Known) {
        match self.names.iter().position(|old| old.0 == name) {
            Some(at) if known == Known::NOTHING => _ = self.names.remove(at),
            Some(at) => self.names[at].1 = known,
            None if known == Known::NOTHING => {}
            None => {
                if self.names.len() == MOST_BOUNDS {
                    self.names.remove(0);
                }
                self.names.push((name, known));
            }
        }
    }

    /// Notes that the operand lies in the range.
    pub(crate) fn narrow(&mut self, operand: Operand, range: Range) {
        let known = self.known(operand);
        self.learn(operand, known.with(known.range().within(range)));
    }

    fn learn(&mut self, operand: Operand, known: Known) {
        match operand {
            Operand::Name(name) => self.set(name, known),
            Operand::Memory(_, Scalar::Word | Scalar::Byte) if known != self.known(operand) => {
                self.elements.retain(|old| old.0 != operand);
                self.elements.truncate(MOST_ELEMENTS - 1);
                self.elements.insert(0, (operand, known));
            }
            _ => {}
        }
    }

    pub(crate) fn retain(&mut self, keep: impl Fn(NameId) -> bool) {
        self.names.retain(|known| keep(known.0));
        self.elements.retain(|known| known.0.used_name().is_none_or(&keep));
    }

    /// The bounds at the entry of a routine that is called from here: on what it shares, and on its parameters.
    pub(crate) fn passing(
        &self,
        is_shared: impl Fn(NameId) -> bool,
        parameters: &[NameId],
        arguments: &[Operand],
    ) -> Self {
        let mut entry = Self {
            names: self.names.iter().copied().filter(|known| is_shared(known.0)).collect(),
            elements: Vec::new(),
        };
        parameters.iter().zip(arguments).for_each(|(&parameter, &argument)| entry.set(parameter, self.known(argument)));
        entry
    }

    /// Keeps what is also true on another path, and tells whether anything was lost. Where a bound gives way and `widens`
    /// picks the name, it gives way by far more.
    pub(crate) fn join(&mut self, other: &Self, widens: impl Fn(NameId) -> bool) -> bool {
        let count = self.elements.len();
        self.elements.retain(|&(element, known)| {
            let new = other.known(element);
            new.range().within(known.range()) == new.range() && (new.is_nonzero || !known.is_nonzero)
        });
        let mut changed = self.elements.len() < count;
        self.names.retain_mut(|(name, known)| {
            let new = other.known(Operand::Name(*name));
            if new == *known {
                return true;
            }
            let outer = if widens(*name) { new.widened() } else { new };
            let is_nonzero = |it: Known| it.is_nonzero || it.low > 0;
            let joined = Known {
                low: if new.low < known.low { outer.low } else { known.low },
                high: if new.high > known.high { outer.high } else { known.high },
                is_nonzero: known.is_nonzero && is_nonzero(new),
                is_allocated: known.is_allocated && new.is_allocated,
            };
            changed |= std::mem::replace(known, joined) != joined;
            joined != Known::NOTHING
        });
        changed
    }

    /// Whether a check of a pointer is known to pass.
    pub(crate) fn trusts_pointer(&self, check: Check, scope: Scope) -> bool {
        let pointer = check.value.used_name().map_or(Known::NOTHING, |name| self.known(Operand::Name(name)));
        match check.kind {
            FaultKind::Nil => self.known(check.value).is_nonzero,
            FaultKind::Disposed => pointer.is_allocated || !scope.disposes(),
            _ => false,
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
        let stored = match quad.kind {
            QuadKind::Store { to: to @ Operand::Memory(_, Scalar::Word), from } if !scope.may_reach_a_name(to) => {
                Some((to, self.of(from)))
            }
            _ => None,
        };
        self.step_names(quad, scope);
        self.elements.retain(|known| !scope.may_change(quad, known.0));
        if let Some((element, range)) = stored {
            self.narrow(element, range);
        }
    }

    fn step_names(&mut self, quad: &Quad, scope: Scope) {
        match quad.kind {
            QuadKind::Assign { to, .. } if scope.names.is_real(Operand::Name(to)) => {}
            QuadKind::Assign { to, value: Expression::Copy(from), .. } => self.set(to, self.known(from)),
            QuadKind::Assign { to, value, traps } => {
                let range = self.of_result(value).filter(|range| traps || range.fits_a_word());
                self.set(to, range.map_or(Known::NOTHING, |range| Known::NOTHING.with(range)));
            }
            QuadKind::Check(Check { kind: FaultKind::Disposed, value, .. }) => {
                if let Some(pointer) = value.used_name().filter(|_| value.is_memory()) {
                    self.set(pointer, Known { is_allocated: true, ..self.known(Operand::Name(pointer)) });
                }
            }
            QuadKind::Check(check) => {
                self.narrow(check.value, Range { low: check.low.into(), high: check.high.into() })
            }
            QuadKind::Store { to, .. } if !scope.may_reach_a_name(to) => {}
            QuadKind::Store { .. } => self.retain(|name| !scope.may_write(quad, name)),
            QuadKind::Call { callee, result, .. } => {
                self.retain(|name| !scope.may_write(quad, name));
                if !matches!(callee, Callee::Runtime(name) if name != Primitive::Dispose.name()) {
                    self.names.iter_mut().for_each(|known| known.1.is_allocated = false);
                }
                if let Some(block) = result.filter(|_| callee == Callee::Runtime(Primitive::New.name())) {
                    self.set(block, Known { low: 1, high: MEMORY_SIZE as i32, is_nonzero: true, is_allocated: true });
                }
            }
        }
    }

    /// Narrows the bounds to where the relation holds, and tells whether it can.
    pub(super) fn assume(&mut self, relation: Relation, left: Operand, right: Operand) -> bool {
        let (a, b) = (self.of(left), self.of(right));
        self.narrow(left, a.where_it_is(relation, b));
        self.narrow(right, b.where_it_is(mirrored(relation), a));
        if (relation, right) == (Relation::NotEqual, Operand::Word(0)) {
            self.learn(left, Known { is_nonzero: true, ..self.known(left) });
        }
        outcomes(relation).iter().any(|&outcome| a.can_be(outcome, b))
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
