//! Operators. One sign has several meanings, and the types of the operands choose: `+` adds numbers, joins strings and
//! unites sets, and `and` is logical for truth values and bitwise for integers.

use super::Checker;
use super::conversion::floated;
use super::expressions::{Operand, oversized_number};
use super::typed::{Binary, Expression, ExpressionKind, Relation, Unary};
use super::types::{MAXINT, TypeId, TypeKind, Types};
use crate::diagnostic::Span;
use crate::syntax::tree::{self, ExpressionKind as Written, Operator, Prefix};

pub(super) fn relation_of(operator: Operator) -> Option<Relation> {
    Some(match operator {
        Operator::Equal => Relation::Equal,
        Operator::NotEqual => Relation::NotEqual,
        Operator::Less => Relation::Less,
        Operator::LessOrEqual => Relation::LessOrEqual,
        Operator::Greater => Relation::Greater,
        Operator::GreaterOrEqual => Relation::GreaterOrEqual,
        _ => return None,
    })
}

fn compares(operator: Operator) -> bool {
    operator == Operator::In || relation_of(operator).is_some()
}

/// What an operator does to numbers, and whether it takes reals.
fn arithmetic_of(operator: Operator) -> Option<(Binary, bool)> {
    Some(match operator {
        Operator::Add => (Binary::Add, true),
        Operator::Subtract => (Binary::Subtract, true),
        Operator::Multiply => (Binary::Multiply, true),
        Operator::Divide => (Binary::Divide, true),
        Operator::Div => (Binary::Divide, false),
        Operator::Mod => (Binary::Modulo, false),
        Operator::Power => (Binary::Power, false),
        Operator::And => (Binary::And, false),
        Operator::Or => (Binary::Or, false),
        Operator::Xor => (Binary::Xor, false),
        Operator::Shl => (Binary::ShiftLeft, false),
        Operator::Shr => (Binary::ShiftRight, false),
        _ => return None,
    })
}

/// The AND or OR that, for want of parentheses, has taken an operand away from a comparison.
fn misbound(operand: &tree::Expression) -> Option<(Operator, Span)> {
    match operand.kind {
        Written::Binary(logical @ (Operator::And | Operator::Or | Operator::Xor), at, ..) => Some((logical, at)),
        Written::Binary(inner, _, ref left, ref right) if compares(inner) => misbound(right).or_else(|| misbound(left)),
        // In `a < b + 1 and c < d` the AND is a level further down.
        Written::Binary(Operator::Add | Operator::Subtract, _, _, ref right) => misbound(right),
        _ => None,
    }
}

impl Checker {
    pub(super) fn prefixed(&mut self, prefix: Prefix, written: &tree::Expression, span: Span) -> Option<Operand> {
        let operand = self.operand(written)?;
        let ty = self.types().host(operand.ty());
        let value = match (prefix, ty, operand) {
            (Prefix::Plus, Types::INTEGER | Types::REAL, Operand::Scalar(value)) => Expression { span, ..value },
            (Prefix::Minus, Types::INTEGER | Types::REAL, Operand::Scalar(value)) => match value.kind {
                ExpressionKind::Word(constant) if constant >= -MAXINT => Expression::integer(-constant, span),
                ExpressionKind::Real(constant) => Expression::real(0.0 - constant, span),
                _ => value.unary(Unary::Negate, ty, span),
            },
            (Prefix::Not, Types::BOOLEAN, Operand::Scalar(value)) => value.negated(span),
            (Prefix::Not, Types::INTEGER, Operand::Scalar(value)) => {
                // As in Free Pascal, a byte or a word stays one.
                let bits = match self.types().bounds(value.ty) {
                    Some((0.., ..=0xFF)) => 0xFF,
                    Some((0.., ..=0xFFFF)) => 0xFFFF,
                    _ => -1,
                };
                value.with(Binary::Xor, bits, span)
            }
            (Prefix::Not, _, other) => {
                let message = format!("`not` needs a truth value, but this is {}", self.a_value(other.ty()));
                return self.error_with(other.span(), message, Some("to deny a comparison, enclose it: `not (a = b)`"));
            }
            (_, _, other) => return self.mismatch(&other, "a number after the sign"),
        };
        Some(value.into())
    }

    /// `left operator right`, where the operator stands `at`.
    pub(super) fn operation(
        &mut self,
        operator: Operator,
        at: Span,
        left: &tree::Expression,
        right: &tree::Expression,
    ) -> Option<Operand> {
        if compares(operator) {
            return self.comparison(operator, at, left, right);
        }
        let (left, right) = self.both(operator, left, right)?;
        self.combine(operator, at, left, right)
    }

    /// Checks both operands, even if one has a mistake. Beside a real, a whole number may be larger than `maxint`.
    fn both(
        &mut self,
        operator: Operator,
        left: &tree::Expression,
        right: &tree::Expression,
    ) -> Option<(Operand, Operand)> {
        let swapped = oversized_number(left).is_some();
        let (first, second) = if swapped { (right, left) } else { (left, right) };
        let first = self.operand(first);
        let beside =
            if operator == Operator::Divide { Types::REAL } else { first.as_ref().map_or(Types::REAL, Operand::ty) };
        let second = self.operand_for(second, beside);
        if swapped { second.zip(first) } else { first.zip(second) }
    }

    /// `a < b and c < d` is `(a < (b and c)) < d`. Whatever is wrong with that, the cause is the missing parentheses.
    fn comparison(
        &mut self,
        operator: Operator,
        at: Span,
        left: &tree::Expression,
        right: &tree::Expression,
    ) -> Option<Operand> {
        let before = self.diagnostics.len();
        let result = match (operator, &right.kind) {
            (Operator::In, Written::Set(members)) => self.membership_in_list(left, members, at, right.span),
            _ => self.both(operator, left, right).and_then(|(left, right)| self.combine(operator, at, left, right)),
        };
        self.warn_of_bitwise_logic(left, right, result.as_ref());
        if result.is_some()
            || self.diagnostics.len() <= before
            || self.misapplication != Some(self.diagnostics.len() - 1)
        {
            return result;
        }
        let (span, message, help) = match (misbound(left).or_else(|| misbound(right)), &left.kind) {
            (Some((logical, at)), _) => {
                let word = logical.spelling();
                let message =
                    format!("`{word}` binds more tightly than a comparison, so the comparisons need parentheses");
                (at, message, format!("write it as `(a < b) {word} (c < d)`"))
            }
            (None, Written::Binary(inner, ..)) if compares(*inner) => (
                at,
                "comparisons cannot be chained".to_owned(),
                "write `a < b < c` as `(a < b) and (b < c)`".to_owned(),
            ),
            _ => return None,
        };
        self.diagnostics.truncate(before);
        self.misapplication = None;
        self.error_with(span, message, Some(help))
    }

    /// `not a = b` and `n = 1 or 2` are legal for integers, since NOT and OR also work on bits.
    fn warn_of_bitwise_logic(&mut self, left: &tree::Expression, right: &tree::Expression, checked: Option<&Operand>) {
        let Some(Operand::Scalar(Expression { kind: ExpressionKind::Compare(_, first, _), .. })) = checked else {
            return;
        };
        let is_number = |operand: &tree::Expression| matches!(operand.kind, Written::Integer(_));
        match (&left.kind, &right.kind) {
            (Written::Unary(Prefix::Not, _), _) if self.is_integer(first.ty) => {
                let message = "`not` inverts the bits of this integer before it is compared";
                self.warn(left.span, message, "to deny the comparison, enclose it: `not (a = b)`");
            }
            (_, Written::Binary(Operator::Or, at, a, b)) if is_number(a) && is_number(b) => {
                let message = "`or` joins the bits of these two numbers into one";
                self.warn(*at, message, "to allow either, write `(n = 1) or (n = 2)`, or `n in [1, 2]`");
            }
            _ => {}
        }
    }

    pub(super) fn combine(&mut self, operator: Operator, at: Span, left: Operand, right: Operand) -> Option<Operand> {
        let span = left.span().to(right.span());
        let (a, b) = (self.types().host(left.ty()), self.types().host(right.ty()));
        let is_set = matches!(self.types().kind(a), TypeKind::Set(_));
        let relation = relation_of(operator);
        let result = match (left, right) {
            (left, right) if operator == Operator::In => return self.membership(left, right, at),
            (Operand::Large(left), Operand::Large(right)) if is_set && self.types().same(a, b) => {
                self.set_operation(operator, left, right, span)
            }
            (left, right) if operator == Operator::Add && self.is_textual(a) && self.is_textual(b) => {
                return self.concatenation(left, right, span);
            }
            (Operand::Scalar(left), Operand::Scalar(right)) => {
                self.scalar_operation(operator, left, right, span).map(Operand::from)
            }
            (left, right) => match relation {
                Some(relation) if self.is_textual(a) && self.is_textual(b) => {
                    return self.text_comparison(relation, left, right, span).map(Operand::from);
                }
                _ => None,
            },
        };
        result.or_else(|| self.misapplied(operator, at, a, b))
    }

    /// The operation, if these operands have one. Nothing is reported.
    fn scalar_operation(
        &mut self,
        operator: Operator,
        left: Expression,
        right: Expression,
        span: Span,
    ) -> Option<Expression> {
        let types = (self.types().host(left.ty), self.types().host(right.ty));
        let (left, right, ty) = match (operator, types) {
            (Operator::Power, (Types::REAL, Types::INTEGER)) => {
                return Some(call!(span, "XRAISE", left, right).giving(Types::REAL));
            }
            (Operator::Divide, (Types::INTEGER, Types::INTEGER)) => (floated(left), floated(right), Types::REAL),
            (_, (Types::INTEGER, Types::REAL)) => (floated(left), right, Types::REAL),
            (_, (Types::REAL, Types::INTEGER)) => (left, floated(right), Types::REAL),
            (_, (a, b)) if self.types().same(a, b) => (left, right, a),
            _ => return None,
        };
        if let Some(relation) = relation_of(operator) {
            let is_ordered = !matches!(self.types().kind(ty), TypeKind::Pointer(_));
            return (is_ordered || matches!(relation, Relation::Equal | Relation::NotEqual))
                .then(|| left.compare(relation, right, span));
        }
        let logical =
            |kind: fn(_, _) -> ExpressionKind, a, b| Expression::new(kind(Box::new(a), Box::new(b)), ty, span);
        match (arithmetic_of(operator)?, ty) {
            ((Binary::And, _), Types::BOOLEAN) => Some(logical(ExpressionKind::And, left, right)),
            ((Binary::Or, _), Types::BOOLEAN) => Some(logical(ExpressionKind::Or, left, right)),
            ((Binary::Xor, _), Types::BOOLEAN) => Some(left.compare(Relation::NotEqual, right, span)),
            // Pascal lets a compiler skip an operand that cannot change the result, and Free Pascal skips this one.
            ((Binary::Modulo, _), Types::INTEGER) if left.calls && matches!(right.kind, ExpressionKind::Word(1)) => {
                Some(Expression::integer(0, span))
            }
            ((operation, _), Types::INTEGER) | ((operation, true), Types::REAL) => {
                Some(left.binary(operation, right, ty, span))
            }
            _ => None,
        }
    }

    pub(super) fn misapplied<T>(&mut self, operator: Operator, at: Span, a: TypeId, b: TypeId) -> Option<T> {
        let either = |test: &dyn Fn(&TypeKind) -> bool| test(self.types().kind(a)) || test(self.types().kind(b));
        let has_real = a == Types::REAL || b == Types::REAL;
        let has_text = self.is_textual(a) || self.is_textual(b);
        let has_number = has_real || a == Types::INTEGER || b == Types::INTEGER;
        let help = match operator {
            Operator::Div if has_real => Some("`div` is for integers; `/` divides reals"),
            Operator::Mod if has_real => {
                Some("`mod` is for integers; make the real whole with `round(...)` or `trunc(...)`")
            }
            Operator::And | Operator::Or => Some("each side must be a whole condition, as in `(c = 'y') or (c = 'Y')`"),
            Operator::In => Some("the right side must be a set of what stands on the left, as in `c in ['a'..'z']`"),
            _ if has_number && (a == Types::CHAR || b == Types::CHAR) => Some(
                "`ord(c)` is the code of a character, and `chr(n)` the character with a code; a digit is written '1'",
            ),
            _ if has_number && has_text => {
                Some("`str` writes a number into a string, and `val` reads one from a string")
            }
            _ if either(&|kind| matches!(kind, TypeKind::Set(_))) => {
                Some("a single member needs brackets, as in `s + [x]`")
            }
            _ if compares(operator)
                && a == b
                && either(&|kind| matches!(kind, TypeKind::Array { .. } | TypeKind::Record(_))) =>
            {
                Some("compare the parts one by one")
            }
            _ => None,
        };
        self.misapplication = Some(self.diagnostics.len());
        let message = format!("cannot apply `{}` to {} and {}", operator.spelling(), self.a_value(a), self.a_value(b));
        self.error_with(at, message, help)
    }
}
