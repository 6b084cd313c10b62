//! The code for a [`Wide`] value, by where it goes: into 24, 32 or 64 bits, into a real, or into a comparison.
//!
//! Each is the [estimate](super::estimates) if its guards hold, and otherwise a call of the library for each operator.

use sicpas_base::word::{MAXINT, MININT};
use sicpas_base::{Span, message};

use super::Checker;
use super::estimates::{Guards, SMALL, fixed};
use super::expressions::Operand;
use super::typed::{Expression, ExpressionKind, Place, PlaceKind, StatementKind};
use super::types::{Interval, TypeId, Types};
use super::wide::{ANY, EXACT, WORD, Wide, WideKind};
use crate::operator::{Binary, Relation, Unary};
use crate::syntax::tree;
use crate::value::wide_to_bytes;

/// Whether an overflow is to stop the program.
fn traps(span: Span) -> Expression {
    Expression::new(ExpressionKind::Checking, Types::BOOLEAN, span)
}

impl Wide {
    /// Whether there is a call anywhere in it.
    pub(super) fn calls(&self) -> bool {
        match &self.kind {
            WideKind::Constant(_) => false,
            WideKind::Word(value) | WideKind::Real(value) | WideKind::Truncated(value) => value.calls,
            WideKind::Pair(place) => place.calls(),
            WideKind::Unary(_, operand) | WideKind::Cast(operand) => operand.calls(),
            WideKind::Binary(_, left, right) => left.calls() || right.calls(),
        }
    }

    /// Whether its estimate is in the right order with any exact number, even when it is itself too large to be exact.
    fn keeps_order(&self) -> bool {
        let is_longint = |factor: &Wide| factor.exact.is_some_and(|values| values.magnitude() <= 1 << 31);
        match &self.kind {
            WideKind::Pair(_) => true,
            WideKind::Unary(Unary::Square, factor) => is_longint(factor),
            WideKind::Binary(Binary::Multiply, left, right) => is_longint(left) && is_longint(right),
            _ => self.exact.is_some(),
        }
    }
}

impl Checker {
    /// An `integer`. A value that does not fit is an overflow.
    pub(super) fn narrowed(&mut self, wide: Wide) -> Option<Expression> {
        let span = wide.span;
        Some(match wide.kind {
            WideKind::Constant(value) if !WORD.covers(Interval::of(value)) => {
                let message = message!("integer-too-large", least = MININT, maxint = MAXINT);
                return self.error_with(span, message, Some(message!("integer-too-large.help")));
            }
            WideKind::Truncated(real) => real.unary(Unary::Fix, Types::INTEGER, span),
            _ if wide.exact.is_some() => fixed(self.exact_real(&wide)),
            _ => fixed(self.in_32_bits(wide, Types::LONGINT)),
        })
    }

    /// The same, where a value that does not fit is as good as any other that is no member of a set.
    pub(super) fn saturated(&mut self, wide: Wide) -> Expression {
        let span = wide.span;
        let place = self.computed(Types::INTEGER, span, |this, word| {
            let real = this.as_real(wide);
            let real = this.kept(real);
            this.emit(StatementKind::Assign(word.clone(), Expression::integer(MININT, span)));
            let most = Expression::real(MAXINT.into(), span);
            let fits = real.clone().unary(Unary::Abs, Types::REAL, span).compare(Relation::LessOrEqual, most, span);
            this.emit_if(fits, |this| this.emit(StatementKind::Assign(word, fixed(real))));
        });
        place.load()
    }

    /// A count of characters, where `maxlongint` is the usual way to say all of them.
    pub(super) fn character_count(&mut self, written: &tree::Expression) -> Option<Expression> {
        let span = written.span;
        let wide = match self.operand(written)? {
            Operand::Wide(wide) => *wide,
            other => return self.convert(other, Types::INTEGER),
        };
        if let Some(count) = wide.value() {
            return Some(Expression::integer(count.clamp(0, WORD.high) as i32, span));
        }
        let place = self.computed(Types::INTEGER, span, |this, count| {
            let real = this.as_real(wide);
            let real = this.kept(real);
            let exceeds =
                |bound: i32| real.clone().compare(Relation::Greater, Expression::real(bound.into(), span), span);
            let set =
                |this: &mut Self, value| this.nested(|this| this.emit(StatementKind::Assign(count.clone(), value)));
            let all = set(this, Expression::integer(MAXINT, span));
            let some = set(this, fixed(real.clone()));
            let none = set(this, Expression::integer(0, span));
            let not_all = this.nested(|this| this.emit(StatementKind::If(exceeds(0), some, none)));
            this.emit(StatementKind::If(exceeds(MAXINT), all, not_all));
        });
        Some(place.load())
    }

    fn exact_real(&mut self, wide: &Wide) -> Expression {
        let estimate = self.estimate(wide, &mut Guards::default());
        estimate.map_or(Expression::real(0.0, wide.span), |estimate| estimate.value)
    }

    /// A value of a type of 32 bits.
    pub(super) fn in_32_bits(&mut self, wide: Wide, ty: TypeId) -> Expression {
        let (range, span) = (self.range_of(ty), wide.span);
        self.warn_if_too_wide(&wide, range);
        let is_of_the_type = matches!(&wide.kind, WideKind::Real(value) if self.types().same(value.ty, ty));
        if is_of_the_type || wide.exact.is_some_and(|values| range.covers(values)) {
            return self.exact_real(&wide).retyped(ty);
        }
        let real = |value: i128| Expression::real(value as f64, span);
        let place = self.computed(Types::REAL, span, |this, result| {
            let wide = this.pinned(wide);
            let is_right = this.estimate_into(result.clone(), &wide, range);
            this.emit_unless(is_right, |this| {
                let call = match wide.exact {
                    Some(_) => {
                        call!(span, "XLWRAP", result.clone().load(), i32::from(range.high < 1 << 31), traps(span))
                    }
                    None => call!(span, "XLFIT", this.by_library(wide), real(range.low), real(range.high), traps(span)),
                };
                this.emit(StatementKind::Assign(result, call.giving(Types::REAL)));
            });
        });
        place.load().retyped(ty)
    }

    /// A value of a type of 64 bits.
    pub(super) fn in_64_bits(&mut self, wide: Wide, ty: TypeId) -> Place {
        self.warn_if_too_wide(&wide, self.range_of(ty));
        Place { ty, ..self.pair_within(wide, self.range_of(ty)) }
    }

    /// The variable that it is, or else a hidden one with its value.
    pub(super) fn place_of_wide(&mut self, wide: Wide) -> Place {
        Operand::from(wide.clone()).into_place().unwrap_or_else(|| self.as_pair(wide))
    }

    /// Any value, as the library takes it.
    pub(super) fn as_pair(&mut self, wide: Wide) -> Place {
        self.pair_within(wide, ANY)
    }

    fn pair_within(&mut self, wide: Wide, range: Interval) -> Place {
        let span = wide.span;
        let fits = range.covers(match &wide.kind {
            WideKind::Constant(value) => Interval::of(*value),
            WideKind::Pair(place) => self.range_of(place.ty),
            _ if self.base_of(wide.ty) == Types::QWORD => wide.exact.unwrap_or(ANY),
            _ => wide.exact.unwrap_or(self.range_of(Types::INT64)),
        });
        if fits && matches!(wide.kind, WideKind::Constant(_) | WideKind::Pair(_)) {
            return self.by_library(wide);
        }
        self.computed(Types::INT64, span, |this, result| {
            if fits && wide.exact.is_some() {
                let head = this.exact_real(&wide);
                return this.set_small(result, head);
            }
            let (wide, small) = (this.pinned(wide), this.scratch(Types::REAL, span));
            let is_right = this.estimate_into(small.clone(), &wide, range.meet(SMALL));
            let quick = this.nested(|this| this.set_small(result.clone(), small.load()));
            let slow = this.nested(|this| {
                let value = this.by_library(wide);
                this.emit(StatementKind::Copy(result.clone(), value));
                if !fits {
                    let [least, most] = [range.low, range.high].map(|bound| this.constant_pair(bound, span));
                    this.emit_call(call!(span, "XLHOLD", result, least, most, traps(span)));
                }
            });
            match is_right {
                Some(is_right) => this.emit(StatementKind::If(is_right, quick, slow)),
                None => this.body.statements.extend(slow),
            }
        })
    }

    pub(super) fn constant_pair(&self, value: i128, span: Span) -> Place {
        Place::constant(wide_to_bytes(value, self.types().size(Types::INT64)), Types::INT64, span)
    }

    fn set_small(&mut self, pair: Place, head: Expression) {
        let zero = Expression::real(0.0, head.span);
        self.emit(StatementKind::Assign(pair.clone().head(), head));
        self.emit(StatementKind::Assign(pair.tail(), zero));
    }

    /// The nearest real.
    pub(super) fn as_real(&mut self, wide: Wide) -> Expression {
        let span = wide.span;
        if let Some(value) = wide.value() {
            return Expression::real(sicpas_assembler::float::round(value as f64).unwrap_or(0.0), span);
        }
        if wide.exact.is_some() {
            return self.exact_real(&wide).retyped(Types::REAL);
        }
        let place = self.computed(Types::REAL, span, |this, result| {
            let wide = this.pinned(wide);
            let is_pair = matches!(wide.kind, WideKind::Pair(_));
            let is_right = if is_pair { None } else { this.estimate_into(result.clone(), &wide, SMALL) };
            this.emit_unless(is_right, |this| {
                let pair = this.by_library(wide);
                let sum = pair.clone().head().load().binary(Binary::Add, pair.tail().load(), Types::REAL, span);
                this.emit(StatementKind::Assign(result, sum));
            });
        });
        place.load()
    }

    pub(super) fn wide_comparison(&mut self, relation: Relation, left: Wide, right: Wide, span: Span) -> Expression {
        if let Some((a, b)) = left.value().zip(right.value()) {
            return Expression::integer(a.cmp(&b) as i32, span).compare_with_zero(relation, span);
        }
        if left.exact.is_some() && right.keeps_order() || left.keeps_order() && right.exact.is_some() {
            return self.exact_real(&left).compare(relation, self.exact_real(&right), span);
        }
        let place = self.computed(Types::BOOLEAN, span, |this, result| {
            let calls = left.calls() || right.calls();
            let (left, right) = (this.pinned_if(calls, left), this.pinned_if(calls, right));
            let mut guards = Guards::default();
            let mut sure = |this: &mut Self, wide: &Wide| {
                let estimate = this.estimate(wide, &mut guards)?;
                Some(this.guarded(estimate, if wide.exact.is_some() { EXACT } else { SMALL }, &mut guards).value)
            };
            let quick = sure(this, &left).zip(sure(this, &right)).map(|(a, b)| {
                this.nested(|this| this.emit(StatementKind::Assign(result.clone(), a.compare(relation, b, span))))
            });
            let slow = this.nested(|this| {
                let order = call!(span, "XLCOMP", this.by_library(left), this.by_library(right)).giving(Types::INTEGER);
                this.emit(StatementKind::Assign(result, order.compare_with_zero(relation, span)));
            });
            match (quick, guards.into_condition()) {
                (Some(quick), Some(is_right)) => this.emit(StatementKind::If(is_right, quick, slow)),
                (quick, _) => this.body.statements.extend(quick.unwrap_or(slow)),
            }
        });
        place.load()
    }

    /// The condition that leaves the value in a hidden real, and holds if it is right and within the range.
    fn estimate_into(&mut self, place: Place, wide: &Wide, range: Interval) -> Option<Expression> {
        let mut guards = Guards::default();
        let estimate = self.estimate(wide, &mut guards).filter(|_| range.low <= range.high)?;
        self.guarded_in(place, estimate, range, true, &mut guards);
        guards.into_condition()
    }

    fn emit_unless(&mut self, condition: Option<Expression>, then: impl FnOnce(&mut Self)) {
        match condition {
            Some(condition) => self.emit_if(condition.negated(self.body.span), then),
            None => then(self),
        }
    }

    /// Makes the calls among the operands now, in order, so that the rest can be evaluated a second time.
    fn pinned(&mut self, wide: Wide) -> Wide {
        self.pinned_if(wide.exact.is_none() && wide.calls(), wide)
    }

    fn pinned_if(&mut self, calls: bool, wide: Wide) -> Wide {
        if !calls {
            return wide;
        }
        let is_variable = |place: &Place| matches!(place.kind, PlaceKind::Variable(_));
        let mut pin = |value: Expression| match &value.kind {
            ExpressionKind::Load(place) if is_variable(place) => value,
            _ => self.kept(value),
        };
        let kind = match wide.kind {
            WideKind::Word(value) => WideKind::Word(pin(value)),
            WideKind::Real(value) => WideKind::Real(pin(value)),
            WideKind::Truncated(value) => WideKind::Truncated(pin(value)),
            WideKind::Pair(place) if !is_variable(&place) => WideKind::Pair(self.kept_copy(place)),
            WideKind::Unary(operation, operand) => WideKind::Unary(operation, Box::new(self.pinned_if(true, *operand))),
            WideKind::Cast(operand) => WideKind::Cast(Box::new(self.pinned_if(true, *operand))),
            WideKind::Binary(operation, left, right) => {
                let left = Box::new(self.pinned_if(true, *left));
                WideKind::Binary(operation, left, Box::new(self.pinned_if(true, *right)))
            }
            kind @ (WideKind::Constant(_) | WideKind::Pair(_)) => kind,
        };
        Wide { kind, ..wide }
    }

    /// Evaluates a wide integer now, so that its value can be used several times.
    pub(super) fn kept_wide(&mut self, wide: Wide) -> Wide {
        let (ty, exact, span) = (wide.ty, wide.exact, wide.span);
        let kind = match wide.kind {
            WideKind::Constant(_) => return wide,
            _ if exact.is_some() => {
                let real = self.exact_real(&wide).retyped(Types::REAL);
                WideKind::Real(self.kept(real))
            }
            _ => {
                let pair = self.as_pair(wide);
                let widest = if self.base_of(ty) == Types::QWORD { self.any_wide_type() } else { Types::INT64 };
                WideKind::Pair(self.kept_copy(Place { ty: widest, ..pair }))
            }
        };
        Wide { kind, ty, exact, span }
    }

    /// The type of a hidden pair that may hold an `int64` or a `qword`.
    pub(super) fn any_wide_type(&mut self) -> TypeId {
        self.shared_type(super::types::TypeKind::Wide(ANY))
    }

    /// Emits a call for each operator, and gives the pair that has the result.
    fn by_library(&mut self, wide: Wide) -> Place {
        let span = wide.span;
        let unsigned = i32::from(self.base_of(wide.ty) == Types::QWORD);
        let (bits, signed) = self.bits_of(wide.ty);
        let call = match wide.kind {
            WideKind::Constant(value) => return self.constant_pair(value, span),
            WideKind::Pair(place) => return place,
            WideKind::Truncated(real) => call!(span, "XLFIX", real, traps(span)),
            WideKind::Unary(operation, operand) if wide.exact.is_none() => {
                let a = self.by_library(*operand);
                match operation {
                    Unary::Square => call!(span, "XLMUL", a.clone(), a, unsigned, traps(span)),
                    _ => call!(span, "XLABS", a, unsigned, traps(span)),
                }
            }
            WideKind::Cast(operand) => call!(span, "XLCAST", self.by_library(*operand), bits, i32::from(signed)),
            WideKind::Binary(shift @ (Binary::ShiftLeft | Binary::ShiftRight), value, count) => {
                let routine = if shift == Binary::ShiftLeft { "XLSHL" } else { "XLSHR" };
                let value = self.by_library(*value);
                let count = self.narrowed(*count).unwrap_or(Expression::integer(0, span));
                call!(span, routine, value, count, bits, i32::from(signed))
            }
            WideKind::Binary(operation, left, right) if wide.exact.is_none() => {
                let (a, b) = (self.by_library(*left), self.by_library(*right));
                match operation {
                    Binary::And => call!(span, "XLBITS", a, b, 0, unsigned),
                    Binary::Or => call!(span, "XLBITS", a, b, 1, unsigned),
                    Binary::Xor => call!(span, "XLBITS", a, b, 2, unsigned),
                    Binary::Add => call!(span, "XLADD", a, b, unsigned, traps(span)),
                    Binary::Subtract => call!(span, "XLSUB", a, b, unsigned, traps(span)),
                    Binary::Divide => call!(span, "XLDIV", a, b, unsigned, traps(span)),
                    Binary::Modulo => call!(span, "XLMOD", a, b, unsigned, traps(span)),
                    _ => call!(span, "XLMUL", a, b, unsigned, traps(span)),
                }
            }
            _ => {
                let (result, head) = (self.scratch(Types::INT64, span), self.exact_real(&wide));
                self.set_small(result.clone(), head);
                return result;
            }
        };
        let result = self.scratch(Types::INT64, span);
        self.emit_call(call.into_place(result.clone()));
        result
    }

    fn warn_if_too_wide(&mut self, wide: &Wide, range: Interval) {
        if let Some(value) = wide.value().filter(|&value| !range.covers(Interval::of(value))) {
            let [constant, low, high] = [value, range.low, range.high].map(|number| number.to_string());
            let warning = message!("constant-outside-range", constant, low, high);
            self.warn(wide.span, warning, message!("constant-outside-range.help"));
        }
    }
}
