//! Integers that do not fit a word: `longint`, `cardinal`, `int64`, `qword`, and subranges of them.
//!
//! The machine has no arithmetic on two words, but its reals count exactly up to 2^36. So a type of 32 bits is kept as one
//! real, which fits register F, and a type of 64 bits as a *pair* of reals whose sum it is. The typed tree and the
//! quadruples know nothing of this: they see reals, and calls of the library's `wide.pas`.
//!
//! As in Free Pascal, an expression is worked out in 64 bits and only its result has to fit. How that is best done depends
//! on where the result goes, so the checker first collects the expression as a [`Wide`], folding its constants.
//! [`estimates`](super::estimates) and [`wide_code`](super::wide_code) then turn it into code.

use sicpas_base::word::{MAXINT, MININT};
use sicpas_base::{Span, message};

use super::Checker;
use super::expressions::Operand;
use super::typed::{Call, Callee, Expression, ExpressionKind, Place};
use super::types::{Interval, TypeId, Types};
use crate::operator::{Binary, Unary};

/// The values of a word.
pub(super) const WORD: Interval = Interval { low: MININT as i128, high: MAXINT as i128 };
/// The whole numbers that a real holds exactly, with a bit to spare.
pub(super) const EXACT: Interval = Interval::around(1 << 35);
/// The values of `int64` and `qword` together.
pub(super) const ANY: Interval = Interval { low: i64::MIN as i128, high: u64::MAX as i128 };

/// An integer expression whose value may not fit a word.
#[derive(Clone, Debug)]
pub(super) struct Wide {
    pub(super) kind: WideKind,
    /// Its type, which says how many bits a shift or a NOT has, and whether they have a sign.
    pub(super) ty: TypeId,
    /// Its possible values, if reals give every part of it exactly.
    pub(super) exact: Option<Interval>,
    pub(super) span: Span,
}

#[derive(Clone, Debug)]
pub(super) enum WideKind {
    Constant(i128),
    /// An `integer`.
    Word(Expression),
    /// A value of 32 bits.
    Real(Expression),
    /// A value of 64 bits.
    Pair(Place),
    /// The whole part of a real.
    Truncated(Expression),
    /// `abs` or `sqr`.
    Unary(Unary, Box<Wide>),
    Binary(Binary, Box<Wide>, Box<Wide>),
    /// As many of the low bits as its own type has.
    Cast(Box<Wide>),
}

impl From<Wide> for Operand {
    fn from(wide: Wide) -> Self {
        Self::Wide(Box::new(wide))
    }
}

impl Wide {
    /// A number, of the first type that holds it.
    pub(super) fn number(value: i128, span: Span) -> Self {
        let ty = match value {
            -0x8000_0000..0x8000_0000 => Types::LONGINT,
            0x8000_0000..=0xFFFF_FFFF => Types::CARDINAL,
            _ if value <= i64::MAX.into() => Types::INT64,
            _ => Types::QWORD,
        };
        Self::constant(value, ty, span)
    }

    pub(super) fn constant(value: i128, ty: TypeId, span: Span) -> Self {
        let exact = Some(Interval::of(value)).filter(|&it| EXACT.covers(it));
        Self { kind: WideKind::Constant(value), ty, exact, span }
    }

    pub(super) fn value(&self) -> Option<i128> {
        if let WideKind::Constant(value) = self.kind { Some(value) } else { None }
    }

    fn may_be(&self, value: i128) -> bool {
        self.exact.is_none_or(|values| values.covers(Interval::of(value)))
    }

    /// Whether word arithmetic gives it.
    fn is_word(&self) -> bool {
        matches!(self.kind, WideKind::Word(_) | WideKind::Constant(_)) && self.exact.is_some_and(|it| WORD.covers(it))
    }

    fn into_word(self) -> Expression {
        match self.kind {
            WideKind::Word(word) => word,
            _ => Expression::integer(self.value().unwrap_or(0) as i32, self.span),
        }
    }
}

impl Interval {
    pub(super) const fn around(most: i128) -> Self {
        Self { low: -most, high: most }
    }

    pub(super) fn of(value: i128) -> Self {
        Self { low: value, high: value }
    }

    pub(super) fn covers(self, other: Self) -> bool {
        self.low <= other.low && other.high <= self.high
    }

    pub(super) fn meet(self, other: Self) -> Self {
        Self { low: self.low.max(other.low), high: self.high.min(other.high) }
    }

    /// The greatest distance from zero.
    pub(super) fn magnitude(self) -> i128 {
        self.low.abs().max(self.high.abs())
    }

    /// What `+`, `-` or `*` can make of a value of each.
    pub(super) fn after(self, operation: Binary, other: Self) -> Option<Self> {
        let corners = match operation {
            Binary::Add => [self.low + other.low, self.high + other.high].repeat(2),
            Binary::Subtract => [self.low - other.high, self.high - other.low].repeat(2),
            Binary::Multiply => {
                vec![self.low * other.low, self.low * other.high, self.high * other.low, self.high * other.high]
            }
            _ => return None,
        };
        Some(Self { low: *corners.iter().min()?, high: *corners.iter().max()? })
    }

    /// The value of a type with these bounds that has the same low bits.
    fn wrap(self, value: i128) -> i128 {
        value.wrapping_sub(self.low).rem_euclid(self.high - self.low + 1) + self.low
    }
}

impl Checker {
    pub(super) fn is_wide(&self, ty: TypeId) -> bool {
        self.types().wide_bounds(ty).is_some()
    }

    /// Whether a type is one of whole numbers, of any width.
    pub(super) fn is_whole(&self, ty: TypeId) -> bool {
        self.is_integer(ty) || self.is_wide(ty)
    }

    /// The predefined type that a wide one is a part of.
    pub(super) fn base_of(&self, ty: TypeId) -> TypeId {
        let bounds = self.types().wide_bounds(ty).unwrap_or(WORD);
        let bases = [Types::LONGINT, Types::CARDINAL, Types::INT64];
        bases.into_iter().find(|&base| self.range_of(base).covers(bounds)).unwrap_or(Types::QWORD)
    }

    pub(super) fn range_of(&self, ty: TypeId) -> Interval {
        self.types().wide_bounds(ty).unwrap_or(WORD)
    }

    /// The number of bits of a type, and whether they have a sign.
    pub(super) fn bits_of(&self, ty: TypeId) -> (i32, bool) {
        let base = self.base_of(ty);
        (if self.types().scalar(base).is_some() { 32 } else { 64 }, self.range_of(base).low < 0)
    }

    /// What an expression that fits a register stands for.
    pub(super) fn operand_of(&self, value: Expression) -> Operand {
        if !self.is_wide(value.ty) {
            return value.into();
        }
        // A variable of a subrange starts as 0, and without checks it may leave its range.
        let (ty, span) = (value.ty, value.span);
        Wide { kind: WideKind::Real(value), ty, exact: Some(self.range_of(self.base_of(ty))), span }.into()
    }

    /// The wide integer that a place of 64 bits holds.
    pub(super) fn pair_in(&self, place: Place) -> Wide {
        Wide { ty: place.ty, span: place.span, kind: WideKind::Pair(place), exact: None }
    }

    /// Any whole number as a wide one.
    pub(super) fn as_wide(&mut self, operand: Operand) -> Option<Wide> {
        match operand {
            Operand::Wide(wide) => Some(*wide),
            Operand::Scalar(value) if self.is_integer(value.ty) => self.widened(value),
            other => self.unfit(&other, Types::INTEGER),
        }
    }

    /// An `integer` expression, with every operation that might overflow a word done in 64 bits instead.
    pub(super) fn widened(&mut self, value: Expression) -> Option<Wide> {
        let (ty, span) = (value.ty, value.span);
        let word = |value, exact| Wide { kind: WideKind::Word(value), ty: Types::LONGINT, exact: Some(exact), span };
        match value.kind {
            ExpressionKind::Word(constant) => Some(Wide::number(constant.into(), span)),
            ExpressionKind::Unary(Unary::Fix, real) => self.truncated(*real, span),
            ExpressionKind::Call(call) if call.callee == Callee::Library("XROUND") => {
                let nearest = Call { callee: "XNEAR".into(), ..*call };
                self.truncated(nearest.giving(Types::REAL), span)
            }
            ExpressionKind::Unary(operation, operand) => {
                let operand = self.widened(*operand)?;
                self.wide_unary(operation, operand, span)
            }
            ExpressionKind::Binary(operation, left, right) if operation != Binary::Power => {
                let (left, right) = (self.widened(*left)?, self.widened(*right)?);
                let values = match operation {
                    _ if !left.is_word() || !right.is_word() => None,
                    Binary::ShiftLeft => None,
                    Binary::Add | Binary::Subtract | Binary::Multiply => {
                        left.exact.zip(right.exact).and_then(|(a, b)| a.after(operation, b))
                    }
                    Binary::Divide if left.may_be(WORD.low) && right.may_be(-1) => None,
                    _ => Some(WORD),
                };
                match values.filter(|&it| WORD.covers(it) && left.value().zip(right.value()).is_none()) {
                    Some(values) => Some(word(left.into_word().binary(operation, right.into_word(), ty, span), values)),
                    None if operation == Binary::ShiftLeft => {
                        self.wide_binary(operation, Wide { ty: Types::INT64, ..left }, right, span)
                    }
                    None => self.wide_binary(operation, left, right, span),
                }
            }
            kind => {
                let stored = if let ExpressionKind::Load(place) = &kind { place.ty } else { ty };
                let (low, high) = self.types().bounds(stored).unwrap_or((MININT, MAXINT));
                let values = Interval { low: low.min(0).into(), high: high.max(0).into() };
                Some(word(Expression::new(kind, ty, span), values))
            }
        }
    }

    /// The result of `trunc` or `round`, which is wide in a program that has any wide type.
    pub(super) fn whole_part(&mut self, value: Expression) -> Option<Operand> {
        if self.assumed.has_wide_types { self.widened(value).map(Operand::from) } else { Some(value.into()) }
    }

    fn truncated(&mut self, real: Expression, span: Span) -> Option<Wide> {
        Some(match self.known_real(&real).filter(|known| known.abs() < 9e18) {
            Some(known) => Wide::number(known as i128, span),
            None => Wide { kind: WideKind::Truncated(real), ty: Types::INT64, exact: None, span },
        })
    }

    /// A sign, `abs` or `sqr`.
    pub(super) fn wide_unary(&mut self, operation: Unary, operand: Wide, span: Span) -> Option<Wide> {
        let ty = if operation == Unary::Abs { self.base_of(operand.ty) } else { self.result_type(&operand, &operand) };
        let most = operand.exact.map(Interval::magnitude);
        let most = match (operation, operand.value()) {
            (Unary::Abs, Some(value)) => return self.folded(value.checked_abs(), ty, span),
            (Unary::Abs, None) => most,
            (Unary::Square, Some(value)) => return self.folded(value.checked_mul(value), ty, span),
            (Unary::Square, None) => most.map(|most| most * most),
            _ => return self.wide_binary(Binary::Subtract, Wide::number(0, span), operand, span),
        };
        let exact = most.map(|high| Interval { low: 0, high }).filter(|&it| EXACT.covers(it));
        // The least `longint` has no opposite in its own type.
        let ty = if ty == Types::LONGINT { Types::INT64 } else { ty };
        Some(Wide { kind: WideKind::Unary(operation, Box::new(operand)), ty, exact, span })
    }

    /// `not`. In two's complement a number and its complement add up to the first and the last value of their type.
    pub(super) fn wide_not(&mut self, operand: Wide, span: Span) -> Option<Wide> {
        let ty = self.base_of(operand.ty);
        let Interval { low, high } = self.range_of(ty);
        let complement = self.wide_binary(Binary::Subtract, Wide::constant(low + high, ty, span), operand, span)?;
        Some(Wide { ty, ..complement })
    }

    fn result_type(&self, left: &Wide, right: &Wide) -> TypeId {
        let is_unsigned = [left, right].iter().any(|operand| self.base_of(operand.ty) == Types::QWORD);
        if is_unsigned { Types::QWORD } else { Types::INT64 }
    }

    pub(super) fn wide_binary(&mut self, operation: Binary, left: Wide, right: Wide, span: Span) -> Option<Wide> {
        let (own, other) = (self.base_of(left.ty), self.base_of(right.ty));
        let is_mask = |wide: &Wide| matches!(wide.value(), Some(0..=0xFFFF_FFFF));
        let ty = match operation {
            Binary::ShiftRight
                if matches!((left.value(), right.value()), (Some(0..), Some(32..))) && own != Types::QWORD =>
            {
                Types::INT64
            }
            Binary::ShiftLeft if (left.value().is_some() || left.is_word()) && own != Types::QWORD => Types::INT64,
            Binary::ShiftLeft | Binary::ShiftRight => own,
            Binary::And | Binary::Or | Binary::Xor if own == other => own,
            Binary::And if own == Types::CARDINAL && is_mask(&right) || other == Types::CARDINAL && is_mask(&left) => {
                Types::CARDINAL
            }
            Binary::Multiply if own == Types::CARDINAL && other == Types::CARDINAL => Types::QWORD,
            _ => self.result_type(&left, &right),
        };
        if let Some((a, b)) = left.value().zip(right.value())
            && !(matches!(operation, Binary::Divide | Binary::Modulo) && b == 0)
        {
            return self.folded(self.fold_wide(operation, a, b, ty), ty, span);
        }
        let exact = left.exact.zip(right.exact).and_then(|(a, b)| a.after(operation, b)).filter(|&it| EXACT.covers(it));
        Some(Wide { kind: WideKind::Binary(operation, Box::new(left), Box::new(right)), ty, exact, span })
    }

    fn fold_wide(&self, operation: Binary, a: i128, b: i128, ty: TypeId) -> Option<i128> {
        let (range, bits) = (self.range_of(ty), self.bits_of(ty).0);
        let count = b & i128::from(bits - 1);
        match operation {
            Binary::Add => Some(a + b),
            Binary::Subtract => Some(a - b),
            Binary::Multiply => a.checked_mul(b),
            Binary::Divide => Some(a / b),
            Binary::Modulo => Some(a % b),
            Binary::And => Some(a & b),
            Binary::Or => Some(a | b),
            Binary::Xor => Some(a ^ b),
            Binary::ShiftLeft => Some(range.wrap(a << count)),
            Binary::ShiftRight => Some(range.wrap(a.rem_euclid(1 << bits) >> count)),
            Binary::Power => a.checked_pow(b.try_into().ok()?),
        }
    }

    fn folded(&mut self, value: Option<i128>, ty: TypeId, span: Span) -> Option<Wide> {
        match value.filter(|&value| ANY.covers(Interval::of(value))) {
            Some(value) if self.range_of(ty).covers(Interval::of(value)) => Some(Wide::constant(value, ty, span)),
            Some(value) => Some(Wide::number(value, span)),
            None => self.error(span, message!("constant-too-wide")),
        }
    }

    /// A whole number that was written out.
    pub(super) fn wide_literal(&mut self, value: i128, span: Span) -> Option<Operand> {
        self.folded(Some(value), Types::LONGINT, span).map(Operand::from)
    }

    /// `longint(x)` keeps the bits that fit, as in Free Pascal.
    pub(super) fn wide_cast(&mut self, operand: Operand, ty: TypeId, span: Span) -> Option<Operand> {
        let operand = match operand {
            Operand::Wide(wide) => *wide,
            other if other.ty() == Types::REAL => return self.unfit(&other, ty),
            other => self.as_ordinal(other).and_then(|value| self.widened(value.retyped(Types::INTEGER)))?,
        };
        let range = self.range_of(self.base_of(ty));
        let cast = match (operand.value(), operand.exact) {
            (Some(value), _) => Wide::constant(range.wrap(value), ty, span),
            (None, Some(values)) if range.covers(values) => Wide { ty, span, ..operand },
            _ => Wide { kind: WideKind::Cast(Box::new(operand)), ty, exact: None, span },
        };
        Some(cast.into())
    }
}
