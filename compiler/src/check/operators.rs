//! Operators. One sign has several meanings, and the types of the operands choose: `+` adds numbers, joins strings and
//! unites sets, and `and` is logical for truth values and bitwise for integers.

use sicpas_base::word::{MAXINT, MININT};
use sicpas_base::{Span, message};

use super::Checker;
use super::conversion::floated;
use super::expressions::{Operand, oversized_number};
use super::typed::{Expression, ExpressionKind};
use super::types::{TypeId, TypeKind, Types};
use super::wide::Wide;
use crate::fault::FaultKind;
use crate::operator::{Binary, Relation, Unary};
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
        if let Operand::Wide(wide) = operand {
            return match prefix {
                Prefix::Plus => Some(*wide),
                Prefix::Minus => self.wide_unary(Unary::Negate, *wide, span),
                // A constant is complemented in 64 bits, unless a cast has given it a type.
                Prefix::Not
                    if wide.value().is_some()
                        && wide.ty != Types::QWORD
                        && !matches!(written.kind, Written::Call(..)) =>
                {
                    self.wide_not(Wide { ty: Types::INT64, ..*wide }, span)
                }
                Prefix::Not => self.wide_not(*wide, span),
            }
            .map(Operand::from);
        }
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
                let bits = self.unsigned_mask(&value).unwrap_or(-1);
                value.with(Binary::Xor, bits, span)
            }
            (Prefix::Not, _, other) => {
                let message = message!("not-of-no-truth-value", found = self.a_value(other.ty()));
                return self.error_with(other.span(), message, Some(message!("not-of-no-truth-value.help")));
            }
            (_, _, other) => return self.mismatch(&other, message!("a-signed-number")),
        };
        Some(value.into())
    }

    /// All the bits of a `byte` or a `word`, if that is the type of a value. As in Free Pascal, AND, OR and XOR keep it.
    pub(super) fn unsigned_mask(&self, value: &Expression) -> Option<i32> {
        // A constant has the first type that holds it, and those with a sign come first.
        let of_operand = |operand: &Expression, known| match known {
            Some(0x80..=0xFF) => Some(0xFF),
            Some(0x8000..=0xFFFF) => Some(0xFFFF),
            _ => self.unsigned_mask(operand),
        };
        match (&value.kind, self.types().bounds(value.ty)?) {
            (_, (0.., ..=0xFF)) => Some(0xFF),
            (_, (0.., ..=0xFFFF)) => Some(0xFFFF),
            (ExpressionKind::Binary(Binary::And | Binary::Or | Binary::Xor, left, right), _) => {
                let known = self.known_word(right);
                let (mask, other) = (of_operand(right, known)?, self.known_word(left));
                // Two constants make one.
                known.and(other).is_none().then(|| Some(mask.max(of_operand(left, other)?)))?
            }
            _ => None,
        }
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
        let start = self.order.mark();
        let first = self.operand(first);
        // The left side of a logical AND or OR is over before the right side starts.
        let is_logical = matches!(operator, Operator::And | Operator::Or)
            && first.as_ref().is_some_and(|first| self.types().host(first.ty()) == Types::BOOLEAN);
        if is_logical {
            self.order.end_expression(start);
        }
        let beside =
            if operator == Operator::Divide { Types::REAL } else { first.as_ref().map_or(Types::REAL, Operand::ty) };
        // Only these three have no use for the members that the first set cannot have.
        let second = match operator {
            Operator::Multiply | Operator::Subtract | Operator::LessOrEqual => self.operand_for(second, beside),
            _ if self.is_set(beside) => self.operand(second),
            _ => self.operand_for(second, beside),
        };
        if is_logical {
            self.order.end_expression(start);
        }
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
                let message = message!("comparisons-need-parentheses", word);
                (at, message, message!("comparisons-need-parentheses.help", word))
            }
            (None, Written::Binary(inner, ..)) if compares(*inner) => {
                (at, message!("chained-comparison"), message!("chained-comparison.help"))
            }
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
                let message = message!("bitwise-not");
                self.warn(left.span, message, message!("bitwise-not.help"));
            }
            (_, Written::Binary(Operator::Or, at, a, b)) if is_number(a) && is_number(b) => {
                let message = message!("bitwise-or");
                self.warn(*at, message, message!("bitwise-or.help"));
            }
            _ => {}
        }
    }

    pub(super) fn combine(&mut self, operator: Operator, at: Span, left: Operand, right: Operand) -> Option<Operand> {
        let span = left.span().to(right.span());
        let (a, b) = (self.types().host(left.ty()), self.types().host(right.ty()));
        let relation = relation_of(operator);
        let result = match (left, right) {
            (left, right) if operator == Operator::In => return self.membership(left, right, at),
            (left, right)
                if (self.is_wide(a) || self.is_wide(b))
                    && [a, b].iter().all(|&ty| ty == Types::REAL || self.is_whole(ty)) =>
            {
                return self.wide_operation(operator, at, left, right);
            }
            (Operand::Large(left), Operand::Large(right)) if self.are_like_sets(a, b) => {
                self.set_operation(operator, left, right, span)
            }
            (left, right) if operator == Operator::Add && self.is_textual(a) && self.is_textual(b) => {
                return self.concatenation(left, right, span);
            }
            (Operand::Scalar(left), Operand::Scalar(right)) if self.is_wide_constant(operator, &left, &right) => {
                let product = self.scalar_operation(operator, left, right, span)?;
                return self.widened(product).map(Operand::from);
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

    /// Whether this is a constant such as `1 shl 30`, which outgrows a word, in a program that has wide types.
    fn is_wide_constant(&self, operator: Operator, left: &Expression, right: &Expression) -> bool {
        let known = |it: &Expression| self.is_integer(it.ty).then(|| self.known_word(it))?.map(i128::from);
        let value = match operator {
            _ if !self.assumed.has_wide_types => None,
            Operator::Multiply => known(right).and_then(|b| Some(known(left)? * b)),
            Operator::Shl => known(right).filter(|b| (0..64).contains(b)).and_then(|b| Some(known(left)? << b)),
            _ => None,
        };
        value.is_some_and(|value| !(MININT.into()..=MAXINT.into()).contains(&value))
    }

    /// An operator between two numbers, of which at least one is wide.
    fn wide_operation(&mut self, operator: Operator, at: Span, left: Operand, right: Operand) -> Option<Operand> {
        let span = left.span().to(right.span());
        if matches!(operator, Operator::Divide | Operator::Power)
            || left.ty() == Types::REAL
            || right.ty() == Types::REAL
        {
            let like = |operand: &Operand| {
                if operator == Operator::Power && operand.ty() != Types::REAL { Types::INTEGER } else { Types::REAL }
            };
            let (a, b) = (like(&left), like(&right));
            let (left, right) = (self.convert(left, a)?, self.convert(right, b)?);
            return self.combine(operator, at, left.into(), right.into());
        }
        let (left, right) = (self.as_wide(left)?, self.as_wide(right)?);
        match relation_of(operator) {
            Some(relation) => Some(self.wide_comparison(relation, left, right, span).into()),
            None => self.wide_binary(arithmetic_of(operator)?.0, left, right, span).map(Operand::from),
        }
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
            let is_ordered = !matches!(self.types().kind(ty), TypeKind::Pointer(_) | TypeKind::Procedural { .. });
            return (is_ordered || matches!(relation, Relation::Equal | Relation::NotEqual))
                .then(|| left.compare(relation, right, span));
        }
        let logical =
            |kind: fn(_, _) -> ExpressionKind, a, b| Expression::new(kind(Box::new(a), Box::new(b)), ty, span);
        let is_complete = self.switches.at(right.span).complete_booleans;
        match (arithmetic_of(operator)?, ty) {
            ((both @ (Binary::And | Binary::Or), _), Types::BOOLEAN) if is_complete => {
                Some(left.binary(both, right, ty, span))
            }
            ((Binary::And, _), Types::BOOLEAN) => Some(logical(ExpressionKind::And, left, right)),
            ((Binary::Or, _), Types::BOOLEAN) => Some(logical(ExpressionKind::Or, left, right)),
            ((Binary::Xor, _), Types::BOOLEAN) => Some(left.compare(Relation::NotEqual, right, span)),
            ((shift @ (Binary::ShiftLeft | Binary::ShiftRight), _), Types::INTEGER) => {
                let counts = self.shared_type(TypeKind::Subrange { host: ty, low: 0, high: MAXINT });
                Some(left.binary(shift, self.confined(right, counts, FaultKind::Range), ty, span))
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
        let has_number = has_real || self.is_whole(a) || self.is_whole(b);
        let help = match operator {
            Operator::Div if has_real => Some(message!("operand-types.div")),
            Operator::Mod if has_real => Some(message!("operand-types.mod")),
            Operator::And | Operator::Or => Some(message!("operand-types.logical")),
            Operator::In => Some(message!("operand-types.in")),
            _ if has_number && (a == Types::CHAR || b == Types::CHAR) => Some(message!("operand-types.character")),
            _ if has_number && has_text => Some(message!("operand-types.string")),
            _ if either(&|kind| matches!(kind, TypeKind::Set(_))) => Some(message!("operand-types.set")),
            _ if compares(operator)
                && a == b
                && either(&|kind| matches!(kind, TypeKind::Array { .. } | TypeKind::Record(_))) =>
            {
                Some(message!("operand-types.structure"))
            }
            _ => None,
        };
        self.misapplication = Some(self.diagnostics.len());
        let message =
            message!("operand-types", operator = operator.spelling(), left = self.a_value(a), right = self.a_value(b));
        self.error_with(at, message, help)
    }
}
