//! Assignment compatibility: which values a type accepts, and what has to be done to them on the way.

use super::Checker;
use super::expressions::Operand;
use super::typed::{Binary, Expression, ExpressionKind, Place, StatementKind, Unary};
use super::types::{TypeId, TypeKind, Types};
use crate::fault::FaultKind;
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
            other => self.mismatch(
                &other,
                "an ordinal value (an integer, a character, a truth value or one from an enumeration)",
            ),
        }
    }

    pub(super) fn is_integer(&self, ty: TypeId) -> bool {
        self.types().host(ty) == Types::INTEGER
    }

    pub(super) fn convert(&mut self, operand: Operand, ty: TypeId) -> Option<Expression> {
        let (from, to) = (self.types().host(operand.ty()), self.types().host(ty));
        match operand {
            Operand::Scalar(value) if from == Types::INTEGER && to == Types::REAL => Some(floated(value)),
            Operand::Scalar(value) if self.types().same(from, to) => Some(self.confined(value, ty, FaultKind::Range)),
            other => self.unfit(&other, ty),
        }
    }

    /// The value, checked if its own type allows more than `ty` does.
    pub(super) fn confined(&mut self, value: Expression, ty: TypeId, fault: FaultKind) -> Expression {
        match self.needed_check(&value, ty) {
            Some(bounds) => {
                self.warn_if_outside(&value, bounds, "the range");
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

    pub(super) fn warn_if_outside(&mut self, value: &Expression, (low, high): (i32, i32), range: &str) {
        if let ExpressionKind::Word(constant) = value.kind
            && !(low..=high).contains(&constant)
        {
            let [constant, low, high] = [constant, low, high].map(|n| self.types().ordinal_text(value.ty, n));
            self.warn(
                value.span,
                format!("{constant} is outside {range} {low}..{high}"),
                "the program stops if it gets here",
            );
        }
    }

    /// An operand as a place that a variable of the large type `ty` can be [copied](Self::copy) from.
    pub(super) fn large(&mut self, operand: Operand, ty: TypeId) -> Option<Place> {
        match operand {
            _ if ty == Types::UNKNOWN => self.give_up(),
            Operand::Large(place) if self.types().same(place.ty, ty) => Some(place),
            _ if self.room(ty).is_some() => self.string(operand),
            _ if self.characters(ty).is_some() && self.is_textual(operand.ty()) => self.character_array(operand, ty),
            _ => self.unfit(&operand, ty),
        }
    }

    /// `target := value`.
    pub(super) fn store(&mut self, target: Place, value: Operand) -> Option<()> {
        if self.types().scalar(target.ty).is_some() {
            let value = self.convert(value, target.ty)?;
            // With calls on both sides, Free Pascal starts on the left.
            let target = if value.calls && target.calls() { self.pin(target) } else { target };
            self.emit(StatementKind::Assign(target, value));
        } else {
            let source = self.large(value, target.ty)?;
            self.copy(target, source);
        }
        Some(())
    }

    pub(super) fn copy(&mut self, target: Place, source: Place) {
        match self.room(target.ty) {
            Some(room) => self.emit_call(call!(self.body.span, "XSTORE", target, room, source)),
            None => self.emit(StatementKind::Copy(target, source)),
        }
    }

    /// "an integer", "a value of type `colour`".
    pub(super) fn a_value(&self, ty: TypeId) -> String {
        let host = self.types().host(ty);
        match self.types().kind(host) {
            TypeKind::Integer => "an integer".to_owned(),
            TypeKind::Real => "a real".to_owned(),
            TypeKind::Boolean => "a truth value (boolean)".to_owned(),
            TypeKind::Char => "a character".to_owned(),
            TypeKind::String(_) => "a string".to_owned(),
            _ if ty == Types::NIL => "`nil`".to_owned(),
            _ if ty == Types::EMPTY_SET => "a set".to_owned(),
            _ => format!("a value of type `{}`", self.types().describe(host)),
        }
    }

    pub(super) fn mismatch<T>(&mut self, found: &Operand, expected: &str) -> Option<T> {
        self.error(found.span(), format!("expected {expected}, but this is {}", self.a_value(found.ty())))
    }

    /// Reports a value that `ty` does not accept.
    pub(super) fn unfit<T>(&mut self, found: &Operand, ty: TypeId) -> Option<T> {
        let message = format!("expected {}, but this is {}", self.a_value(ty), self.a_value(found.ty()));
        let may_be_undeclared = self.program.fragment && (ty == Types::INTEGER || found.ty() == Types::INTEGER);
        let reminder =
            may_be_undeclared.then_some("a name is an INTEGER unless it is declared first, as in `X : REAL;`");
        let help: Vec<_> = self.remedy(found, ty).into_iter().chain(reminder).collect();
        self.error_with(found.span(), message, (!help.is_empty()).then(|| help.join("; ")))
    }

    fn remedy(&self, found: &Operand, wanted: TypeId) -> Option<&'static str> {
        use TypeKind::*;
        let kind = |ty| self.types().kind(self.types().host(ty));
        Some(match (kind(found.ty()), kind(wanted), found) {
            (Real, Integer, Operand::Scalar(value)) if divides_integers(value) => {
                "`/` always gives a real: use `div` for whole numbers, or `round(...)`"
            }
            (Real, Integer, _) => "make it whole with `round(...)` or `trunc(...)`, or keep it in a real",
            (Integer, Boolean, _) => "compare it with something, as in `n <> 0`",
            (Integer, Char, _) => "`chr(n)` is the character with the code n; a digit needs quotes, as in '1'",
            (Char | Boolean | Enumeration(_), Integer, _) => "`ord(...)` gives its number",
            (String(_), Integer | Real, _) => "`val(s, n, code)` reads a number from a string",
            (Integer | Real, String(_), _) => "`str(n, s)` writes a number into a string",
            (_, Char, Operand::Text(text, _)) if !text.is_ascii() => {
                "a `char` is one byte, and this text has more: use a string"
            }
            (String(_), Char, _) => "take one character of it, as in `s[1]`, or use a string in both places",
            (Record(_), Record(_), _) => "records fit only if one declaration gave their type: name it after `type`",
            (&Pointer(target), _, _) if target == wanted => "`p^` is what the pointer `p` leads to",
            (&Array { element, .. }, _, _) if self.types().same(element, wanted) => "choose an element, as in `a[i]`",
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
