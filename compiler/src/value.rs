//! Values, and the operators on them, with the ranges and the rounding of SIC/XE.
//!
//! The checker works out constants with them, and the interpreters run programs.

use std::fmt;

use sicpas_assembler::float;
use sicpas_base::word;
use sicpas_base::word::Word;

use crate::fault::{FaultKind, Offender};
use crate::operator::{Binary, Relation, Unary};

/// The bytes before a block of the heap. They hold a word that is positive while the block is in use.
pub const HEAP_HEADER: i32 = 3;

/// A result, or the fault that an operator meets.
pub type Trapping<T> = Result<T, Box<(FaultKind, Offender)>>;

#[cold]
fn fault<T>(kind: FaultKind, offender: Offender) -> Trapping<T> {
    Err(Box::new((kind, offender)))
}

/// The form in which the machine moves a value that fits a register.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scalar {
    /// One unsigned byte in memory, and a word in a register: a character or a truth value.
    Byte,
    /// 24 bits: any other ordinal value, or an address.
    Word,
    /// The 48-bit float.
    Real,
}

/// What an expression computes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    /// An ordinal value or an address, in 24 bits.
    Word(i32),
    /// A real that 48 bits hold exactly.
    Real(f64),
}

impl Value {
    pub(crate) fn word(self) -> i32 {
        match self {
            Self::Word(word) => word,
            Self::Real(_) => 0,
        }
    }

    /// The number that it is.
    pub fn real(self) -> f64 {
        match self {
            Self::Word(word) => word.into(),
            Self::Real(real) => real,
        }
    }

    pub(crate) fn is_true(self) -> bool {
        self.word() != 0
    }
}

impl From<bool> for Value {
    fn from(truth: bool) -> Self {
        Self::Word(truth.into())
    }
}

impl fmt::Display for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Word(word) => word.fmt(formatter),
            Self::Real(real) => formatter.write_str(&float::text(real)),
        }
    }
}

/// A wide integer as two reals whose sum it is. The second is 0 unless the first cannot hold all its bits; it then has the
/// low 32 of them.
pub(crate) fn wide_parts(value: i128) -> [f64; 2] {
    let tail = if (-15..16).contains(&(value >> 32)) { 0 } else { value & 0xFFFF_FFFF };
    [(value - tail) as f64, tail as f64]
}

/// The bytes of a wide integer, in a type of this size.
pub fn wide_to_bytes(value: i128, size: u32) -> Vec<u8> {
    wide_parts(value).into_iter().flat_map(float::to_bytes).take(size as usize).collect()
}

/// The wide integer that the bytes of one real or two stand for.
pub fn wide_from_bytes(bytes: &[u8]) -> i128 {
    bytes.as_chunks().0.iter().fold(0, |sum: i128, &part| sum.saturating_add(float::from_bytes(part) as i128))
}

/// The low 24 bits, as a signed number.
pub(crate) fn wrap(value: i64) -> i32 {
    Word::new(value as i32).signed()
}

/// The value, if it lies in the range.
#[inline]
pub(crate) fn within(value: i32, (low, high): (i32, i32), kind: FaultKind) -> Trapping<i32> {
    match kind {
        _ if (low..=high).contains(&value) => Ok(value),
        FaultKind::Nil => fault(kind, Offender::None),
        _ => fault(kind, Offender::Outside { value, low, high }),
    }
}

/// The address of the element with this subscript, when each step passes over `scale` bytes.
pub(crate) fn indexed(array: i32, subscript: i32, low: i32, scale: i32) -> i32 {
    wrap(array.wrapping_add(subscript.wrapping_sub(low).wrapping_mul(scale)).into())
}

/// An operation on one value. With `traps`, overflow is a fault.
#[inline]
pub fn unary(operator: Unary, operand: Value, traps: bool) -> Trapping<Value> {
    match (operator, operand) {
        (Unary::Square, _) => binary(Binary::Multiply, operand, operand, traps),
        (Unary::Float, _) => Ok(Value::Real(operand.real())),
        (Unary::Fix, _) if !traps => word((operand.real() % f64::from(1 << 24)) as i64, traps),
        (Unary::Fix, _) => word(operand.real() as i64, traps),
        (Unary::Negate, Value::Word(a)) => word(-i64::from(a), traps),
        (Unary::Abs, Value::Word(a)) => word(i64::from(a).abs(), traps),
        (Unary::Negate, Value::Real(a)) => real(-a),
        (Unary::Abs, Value::Real(a)) => real(a.abs()),
    }
}

/// An operation on two values, which is one on reals if either is real. With `traps`, overflow is a fault.
#[inline(always)]
pub fn binary(operator: Binary, left: Value, right: Value, traps: bool) -> Trapping<Value> {
    let (Value::Word(a), Value::Word(b)) = (left, right) else { return on_reals(operator, left.real(), right.real()) };
    let (wide_a, wide_b) = (i64::from(a), i64::from(b));
    let exact = match operator {
        Binary::Add => wide_a + wide_b,
        Binary::Subtract => wide_a - wide_b,
        Binary::Multiply => wide_a * wide_b,
        Binary::Divide | Binary::Modulo if b == 0 => return fault(FaultKind::DivisionByZero, Offender::None),
        Binary::Divide => a.wrapping_div(b).into(),
        Binary::Modulo => a.wrapping_rem(b).into(),
        Binary::Power => return power(a, b, traps),
        Binary::And => wide_a & wide_b,
        Binary::Or => wide_a | wide_b,
        Binary::Xor => wide_a ^ wide_b,
        Binary::ShiftLeft => return shift_left(a, b, traps),
        Binary::ShiftRight if !(0..24).contains(&b) => 0,
        Binary::ShiftRight => wrap((wide_a & i64::from(word::MASK)) >> b).into(),
    };
    word(exact, traps)
}

/// Whether the relation holds.
#[inline(always)]
pub fn compare(relation: Relation, left: Value, right: Value) -> bool {
    let order = match (left, right) {
        (Value::Word(a), Value::Word(b)) => a.cmp(&b),
        _ => left.real().partial_cmp(&right.real()).unwrap_or(std::cmp::Ordering::Equal),
    };
    match relation {
        Relation::Equal => order.is_eq(),
        Relation::NotEqual => order.is_ne(),
        Relation::Less => order.is_lt(),
        Relation::LessOrEqual => order.is_le(),
        Relation::Greater => order.is_gt(),
        Relation::GreaterOrEqual => order.is_ge(),
    }
}

#[inline(always)]
fn word(exact: i64, traps: bool) -> Trapping<Value> {
    let kept = wrap(exact);
    if traps && i64::from(kept) != exact {
        return fault(FaultKind::Overflow, Offender::Integer(exact));
    }
    Ok(Value::Word(kept))
}

fn real(exact: f64) -> Trapping<Value> {
    float::round(exact).map_or_else(|_| fault(FaultKind::RealOverflow, Offender::None), |real| Ok(Value::Real(real)))
}

fn on_reals(operator: Binary, a: f64, b: f64) -> Trapping<Value> {
    match operator {
        Binary::Add => real(a + b),
        Binary::Subtract => real(a - b),
        Binary::Multiply => real(a * b),
        _ if b == 0.0 => fault(FaultKind::DivisionByZero, Offender::None),
        _ => real(a / b),
    }
}

fn shift_left(value: i32, places: i32, traps: bool) -> Trapping<Value> {
    if places < 0 {
        return Ok(Value::Word(0));
    }
    let shifted = f64::from(value) * 2f64.powi(places.min(Offender::EXACT_BITS));
    if traps && !fits_a_word(shifted) {
        return fault(FaultKind::Overflow, Offender::of_overflow(shifted));
    }
    word(shifted as i64, false)
}

fn fits_a_word(exact: f64) -> bool {
    f64::from(wrap(exact as i64)) == exact
}

fn power(base: i32, exponent: i32, traps: bool) -> Trapping<Value> {
    let times = exponent.unsigned_abs();
    match (base, i64::from(base).checked_pow(times)) {
        (0, _) if exponent < 0 => fault(FaultKind::DivisionByZero, Offender::None),
        (..=-2 | 2.., _) if exponent < 0 => Ok(Value::Word(0)),
        (_, Some(exact)) if traps && !fits_a_word(exact as f64) => {
            fault(FaultKind::Overflow, Offender::of_overflow(exact as f64))
        }
        (_, Some(exact)) => word(exact, false),
        (_, None) if traps => fault(FaultKind::Overflow, Offender::None),
        (_, None) => word(base.wrapping_pow(times).into(), traps),
    }
}
