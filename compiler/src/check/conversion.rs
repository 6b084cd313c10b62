//! Assignment compatibility: which values a type accepts, and what has to be done to them on the way.

use sicpas_base::{Message, message};

use super::Checker;
use super::expressions::Operand;
use super::typed::{Expression, ExpressionKind, Place, StatementKind};
use super::types::{TypeId, TypeKind, Types};
use crate::fault::FaultKind;
use crate::operator::{Binary, Unary};
use crate::syntax::tree;

impl Checker {
    /// An expression as a value of a type that fits a register.
    pub(super) fn scalar(&mut self, written: &tree::Expression, ty: TypeId) -> Option<Expression> {
        let operand = self.operand_for(written, ty)?;
        self.convert(operand, ty)
    }

    pub(super) fn integer(&mut self, written: &tree::Expression) -> Option<Expression> {
        self.scalar(written, Types::INTEGER)
    }

    /// An expression of any ordinal type.
    pub(super) fn ordinal(&mut self, written: &tree::Expression) -> Option<Expression> {
        let operand = self.operand(written)?;
        self.as_ordinal(operand)
    }

    pub(super) fn as_ordinal(&mut self, operand: Operand) -> Option<Expression> {
        match operand {
            Operand::Scalar(value) if self.types().bounds(value.ty).is_some() => Some(value),
            Operand::Wide(wide) => self.narrowed(*wide),
            other => self.mismatch(&other, message!("an-ordinal-value")),
        }
    }

    pub(super) fn is_integer(&self, ty: TypeId) -> bool {
        self.types().host(ty) == Types::INTEGER
    }

    pub(super) fn convert(&mut self, operand: Operand, ty: TypeId) -> Option<Expression> {
        let (from, to) = (self.types().host(operand.ty()), self.types().host(ty));
        match operand {
            _ if self.is_wide(to) => self.as_wide(operand).map(|wide| self.in_32_bits(wide, ty)),
            Operand::Wide(wide) if to == Types::REAL => Some(self.as_real(*wide)),
            Operand::Wide(wide) if to == Types::INTEGER => {
                self.narrowed(*wide).map(|value| self.confined(value, ty, FaultKind::Range))
            }
            Operand::Scalar(value) if self.points_at_the_like(&value, to) => Some(value),
            Operand::Scalar(value) if from == Types::INTEGER && to == Types::REAL => Some(floated(value)),
            Operand::Scalar(value) if self.types().same(from, to) => Some(self.confined(value, ty, FaultKind::Range)),
            other => self.unfit(&other, ty),
        }
    }

    /// Whether this is `@variable`, for a variable that a pointer of this type may lead to.
    fn points_at_the_like(&self, value: &Expression, pointer: TypeId) -> bool {
        matches!((&value.kind, self.types().kind(pointer)), (ExpressionKind::Address(place), &TypeKind::Pointer(target)) if self.types().same(place.ty, target))
    }

    /// The value, checked if its own type allows more than `ty` does.
    pub(super) fn confined(&mut self, value: Expression, ty: TypeId, fault: FaultKind) -> Expression {
        match self.needed_check(&value, ty) {
            Some(bounds) => {
                self.warn_if_outside(&value, bounds, fault);
                let span = value.span;
                Expression::new(ExpressionKind::Checked(Box::new(value), bounds, fault), ty, span)
            }
            None => value,
        }
    }

    /// The bounds of `ty`, unless the value is sure to lie within them.
    pub(super) fn needed_check(&self, value: &Expression, ty: TypeId) -> Option<(i32, i32)> {
        let (least, most) = match value.kind {
            ExpressionKind::Word(constant) => (constant, constant),
            _ => self.types().bounds(value.ty)?,
        };
        self.types().bounds(ty).filter(|&(low, high)| least < low || high < most)
    }

    pub(super) fn warn_if_outside(&mut self, value: &Expression, (low, high): (i32, i32), fault: FaultKind) {
        if let ExpressionKind::Word(constant) = value.kind
            && !(low..=high).contains(&constant)
        {
            let [constant, low, high] = [constant, low, high].map(|n| self.types().ordinal_text(value.ty, n));
            self.warn(
                value.span,
                if fault == FaultKind::Index {
                    message!("constant-outside-bounds", constant, low, high)
                } else {
                    message!("constant-outside-range", constant, low, high)
                },
                message!("constant-outside-range.help"),
            );
        }
    }

    /// An operand as a place that a variable of the large type `ty` can be [copied](Self::copy) from.
    pub(super) fn large(&mut self, operand: Operand, ty: TypeId) -> Option<Place> {
        match operand {
            _ if ty == Types::UNKNOWN => self.give_up(),
            _ if self.is_wide(ty) => self.as_wide(operand).map(|wide| self.in_64_bits(wide, ty)),
            Operand::Large(set) if self.are_like_sets(set.ty, ty) => Some(self.set_for(set, ty)),
            Operand::Large(place) if self.types().same(place.ty, ty) => Some(place),
            _ if let Some(room) = self.room(ty) => self.string_for(operand, room),
            _ if self.characters(ty).is_some() && self.is_textual(operand.ty()) => self.character_array(operand, ty),
            _ => self.unfit(&operand, ty),
        }
    }

    /// `target := value`.
    pub(super) fn store(&mut self, target: Place, value: Operand) -> Option<()> {
        if self.types().scalar(target.ty).is_some() {
            let value = self.convert(value, target.ty)?;
            // With calls on both sides, Free Pascal starts on the left.
            let target = if value.calls && target.calls() { self.evaluate_once(target) } else { target };
            self.emit(StatementKind::Assign(target, value));
        } else {
            self.refuse_file(target.ty, target.span)?;
            if self.is_schema(target.ty) {
                return self.assign_schema(target, value);
            }
            let source = self.large(value, target.ty)?;
            self.copy(target, source);
        }
        Some(())
    }

    pub(super) fn copy(&mut self, target: Place, source: Place) {
        match self.room(target.ty) {
            Some(room) => self.assign_string(target, room, source),
            None if self.is_set(target.ty) => self.assign_set(target, source),
            None => self.emit(StatementKind::Copy(target, source)),
        }
    }

    /// "an integer", "a value of type `colour`".
    pub(super) fn a_value(&self, ty: TypeId) -> Message {
        let host = self.types().host(ty);
        match self.types().kind(host) {
            TypeKind::Integer | TypeKind::Wide(_) => message!("an-integer"),
            TypeKind::Real => message!("a-real"),
            TypeKind::Boolean => message!("a-truth-value"),
            TypeKind::Char => message!("a-character"),
            TypeKind::String(_) => message!("a-string"),
            _ if ty == Types::NIL => Message::verbatim("`nil`"),
            _ if ty == Types::EMPTY_SET => message!("a-set"),
            _ => message!("a-value-of-type", ty = self.types().describe(host)),
        }
    }

    pub(super) fn mismatch<T>(&mut self, found: &Operand, expected: Message) -> Option<T> {
        self.error(found.span(), message!("type-mismatch", expected, found = self.a_value(found.ty())))
    }

    /// Reports a value that `ty` does not accept.
    pub(super) fn unfit<T>(&mut self, found: &Operand, ty: TypeId) -> Option<T> {
        let message = message!("type-mismatch", expected = self.a_value(ty), found = self.a_value(found.ty()));
        let may_be_undeclared = self.program.fragment && (ty == Types::INTEGER || found.ty() == Types::INTEGER);
        let help = match self.remedy(found, ty) {
            Some(remedy) if may_be_undeclared => Some(message!("type-mismatch.remedy-or-declare", remedy)),
            None if may_be_undeclared => Some(message!("type-mismatch.declare")),
            remedy => remedy,
        };
        self.error_with(found.span(), message, help)
    }

    fn remedy(&self, found: &Operand, wanted: TypeId) -> Option<Message> {
        use TypeKind::*;
        let kind = |ty| self.types().kind(if self.is_wide(ty) { Types::INTEGER } else { self.types().host(ty) });
        Some(match (kind(found.ty()), kind(wanted), found) {
            (Real, Integer, Operand::Scalar(value)) if divides_integers(value) => {
                message!("type-mismatch.slash")
            }
            (Real, Integer, _) => message!("type-mismatch.real-to-integer"),
            (Integer, Boolean, _) => message!("type-mismatch.integer-to-boolean"),
            (Integer, Char, _) => message!("type-mismatch.integer-to-char"),
            (Char | Boolean | Enumeration(_), Integer, _) => message!("type-mismatch.ordinal-to-integer"),
            (String(_), Integer | Real, _) => message!("type-mismatch.string-to-number"),
            (Integer | Real, String(_), _) => message!("type-mismatch.number-to-string"),
            (_, Char, Operand::Text(text, _)) if !text.is_ascii() => {
                message!("type-mismatch.wide-character")
            }
            (String(_), Char, _) => message!("type-mismatch.string-to-char"),
            (Record(_), Record(_), _) => message!("type-mismatch.records"),
            (&Pointer(target), _, _) if target == wanted => message!("type-mismatch.pointer"),
            (&Array { element, .. }, _, _) if self.types().same(element, wanted) => message!("type-mismatch.array"),
            _ => return None,
        })
    }
}

/// An integer as a real.
pub(super) fn floated(value: Expression) -> Expression {
    let span = value.span;
    match value.kind {
        ExpressionKind::Word(constant) => Expression::real(constant.into(), span),
        _ => value.unary(Unary::Float, Types::REAL, span),
    }
}

/// Whether a `/` between integers is why this is a real.
fn divides_integers(value: &Expression) -> bool {
    let was_integer = |operand: &Expression| match operand.kind {
        ExpressionKind::Real(constant) => constant.fract() == 0.0,
        ref kind => matches!(kind, ExpressionKind::Unary(Unary::Float, _)),
    };
    match &value.kind {
        ExpressionKind::Binary(Binary::Divide, left, right) if was_integer(left) && was_integer(right) => true,
        ExpressionKind::Binary(_, left, right) => divides_integers(left) || divides_integers(right),
        _ => false,
    }
}
