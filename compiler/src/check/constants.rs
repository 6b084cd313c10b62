//! Constant expressions, and the first values of typed constants and variables.
//!
//! A constant expression is checked like any other, and its typed tree is then evaluated with the interpreters'
//! operators. So it has the value that it would have at run time.

use sicpas_assembler::float;
use sicpas_base::word::MAXINT;
use sicpas_base::{Severity, Span, message};

use super::Checker;
use super::expressions::Operand;
use super::scope::Constant;
use super::strings::string_bytes;
use super::typed::{Argument, Call, Callee, Expression, ExpressionKind, Place, PlaceKind};
use super::types::{Dimension, Interval, TypeId, TypeKind, Types};
use super::wide::{WORD, Wide};
use crate::fault::{FaultKind, Offender};
use crate::syntax::tree::{self, Initializer, Name};
use crate::value::{self, Value};

/// Where an expression fails to have a value: with a fault, or because it needs the program to run.
type Obstacle = (Span, Option<FaultKind>);

fn evaluate(expression: &Expression) -> Result<Value, Obstacle> {
    let span = expression.span;
    let faulted = |fault: Box<(FaultKind, Offender)>| (span, Some(fault.0));
    Ok(match &expression.kind {
        ExpressionKind::Word(word) => Value::Word(*word),
        ExpressionKind::Real(real) => Value::Real(*real),
        ExpressionKind::Load(place) => return character_of_constant(place).ok_or((span, None)),
        ExpressionKind::Address(_) | ExpressionKind::Checking => return Err((span, None)),
        ExpressionKind::Unary(operation, a) => value::unary(*operation, evaluate(a)?, true).map_err(faulted)?,
        ExpressionKind::Binary(operation, a, b) => {
            value::binary(*operation, evaluate(a)?, evaluate(b)?, true).map_err(faulted)?
        }
        ExpressionKind::Compare(relation, a, b) => value::compare(*relation, evaluate(a)?, evaluate(b)?).into(),
        ExpressionKind::And(a, b) => (evaluate(a)?.is_true() & evaluate(b)?.is_true()).into(),
        ExpressionKind::Or(a, b) => (evaluate(a)?.is_true() | evaluate(b)?.is_true()).into(),
        ExpressionKind::Not(a) => (!evaluate(a)?.is_true()).into(),
        ExpressionKind::Among(a, ranges) => {
            let member = evaluate(a)?.word();
            ranges.iter().any(|&(low, high)| (low..=high).contains(&member)).into()
        }
        ExpressionKind::Checked(a, range, kind) => {
            Value::Word(value::within(evaluate(a)?.word(), *range, *kind).map_err(faulted)?)
        }
        ExpressionKind::Call(call) => evaluate_call(call)?,
    })
}

/// `title[3]`.
fn character_of_constant(place: &Place) -> Option<Value> {
    let PlaceKind::Element { array, subscripts, .. } = &place.kind else { return None };
    let PlaceKind::Constant(bytes) = &array.kind else { return None };
    let position = evaluate(&subscripts.first()?.value).ok()?.word();
    bytes.get(position as usize).map(|&code| Value::Word(code.into()))
}

fn evaluate_call(call: &Call) -> Result<Value, Obstacle> {
    let (Callee::Library(name), [Argument::Value(argument)]) = (call.callee, call.arguments.as_slice()) else {
        return Err((call.span, None));
    };
    let x = evaluate(argument)?.real();
    let real = match name {
        "XROUND" if x.abs() <= MAXINT.into() => return Ok(Value::Word(x.round_ties_even() as i32)),
        "XROUND" => return Err((call.span, Some(FaultKind::Overflow))),
        "XSQRT" if x < 0.0 => return Err((call.span, Some(FaultKind::Sqrt))),
        "XLN" if x <= 0.0 => return Err((call.span, Some(FaultKind::Ln))),
        "XINT" => x.trunc(),
        "XNEAR" => x.round_ties_even(),
        "XFRAC" => x.fract(),
        "XSQRT" => x.sqrt(),
        "XSIN" => x.sin(),
        "XCOS" => x.cos(),
        "XEXP" => x.exp(),
        "XLN" => x.ln(),
        "XATAN" => x.atan(),
        _ => return Err((call.span, None)),
    };
    float::round(real).map(Value::Real).map_err(|_| (call.span, Some(FaultKind::RealOverflow)))
}

impl Checker {
    pub(super) fn constant(&mut self, written: &tree::Expression) -> Option<Constant> {
        let operand = self.releasing(|this| this.operand(written))?;
        self.fold(operand)
    }

    fn fold(&mut self, operand: Operand) -> Option<Constant> {
        match operand {
            Operand::Text(text, _) => Some(Constant::Text(text)),
            Operand::Large(Place { kind: PlaceKind::Constant(bytes), ty, .. }) => Some(Constant::Set(bytes, ty)),
            Operand::Large(place) => self.report((place.span, None)),
            Operand::Wide(wide) => match wide.value() {
                Some(value) if WORD.covers(Interval::of(value)) => Some(Constant::Word(value as i32, Types::INTEGER)),
                Some(value) => Some(Constant::Wide(value, Wide::number(value, wide.span).ty)),
                None => self.report((wide.span, None)),
            },
            Operand::Scalar(expression) => match evaluate(&expression) {
                Err((_, Some(FaultKind::Overflow))) if self.is_integer(expression.ty) && !self.program.book_style => {
                    let wide = self.widened(expression)?;
                    self.fold(wide.into())
                }
                Ok(Value::Word(word)) => Some(Constant::Word(word, self.types().host(expression.ty))),
                Ok(Value::Real(real)) => Some(Constant::Real(real)),
                Err(obstacle) => self.report(obstacle),
            },
        }
    }

    fn report<T>(&mut self, (span, fault): Obstacle) -> Option<T> {
        let trouble = match fault {
            Some(FaultKind::DivisionByZero) => message!("constant-division-by-zero"),
            Some(FaultKind::Overflow) => message!("constant-overflow"),
            Some(FaultKind::RealOverflow) => message!("constant-real-overflow"),
            Some(FaultKind::Sqrt) => message!("constant-sqrt"),
            Some(FaultKind::Ln) => message!("constant-ln"),
            Some(_) => message!("constant-range"),
            None => {
                let help = message!("not-a-constant.help");
                return self.error_with(span, message!("not-a-constant"), Some(help));
            }
        };
        // The warning that the program would stop here says the same.
        self.diagnostics.pop_if(|last| last.severity == Severity::Warning && last.start() >= span.start);
        self.error(span, trouble)
    }

    /// The value of an ordinal expression, if it is constant.
    pub(super) fn known_word(&self, expression: &Expression) -> Option<i32> {
        evaluate(expression).ok().map(Value::word)
    }

    /// The same for a real.
    pub(super) fn known_real(&self, expression: &Expression) -> Option<f64> {
        evaluate(expression).ok().map(Value::real)
    }

    /// A constant of any ordinal type, wide or not. The type of a whole number is `integer`.
    pub(super) fn any_ordinal_constant(&mut self, written: &tree::Expression) -> Option<(i128, TypeId)> {
        let operand = self.operand(written)?;
        let operand = if self.is_wide(operand.ty()) { operand } else { self.as_ordinal(operand)?.into() };
        match self.fold(operand)? {
            Constant::Word(value, ty) => Some((value.into(), ty)),
            Constant::Wide(value, _) => Some((value, Types::INTEGER)),
            _ => None,
        }
    }

    /// The same, of a type that is known.
    pub(super) fn constant_like(&mut self, written: &tree::Expression, host: TypeId) -> Option<i128> {
        if host != Types::INTEGER {
            return self.constant_of(written, host).map(i128::from);
        }
        let operand = self.operand(written)?;
        self.whole_constant(operand)
    }

    fn whole_constant(&mut self, operand: Operand) -> Option<i128> {
        let operand = if self.is_wide(operand.ty()) { operand } else { self.convert(operand, Types::INTEGER)?.into() };
        match self.fold(operand)? {
            Constant::Word(value, _) => Some(value.into()),
            Constant::Wide(value, _) => Some(value),
            _ => None,
        }
    }

    fn word(&mut self, expression: &Expression) -> Option<i32> {
        evaluate(expression).map_or_else(|obstacle| self.report(obstacle), |value| Some(value.word()))
    }

    /// A constant of any ordinal type, and that type.
    pub(super) fn ordinal_constant(&mut self, written: &tree::Expression) -> Option<(i32, TypeId)> {
        let expression = self.ordinal(written)?;
        Some((self.word(&expression)?, self.types().host(expression.ty)))
    }

    /// A constant of this ordinal type.
    pub(super) fn constant_of(&mut self, written: &tree::Expression, ty: TypeId) -> Option<i32> {
        let expression = self.scalar(written, ty)?;
        self.word(&expression)
    }

    /// What a variable of type `ty` holds at first.
    pub(super) fn initial_bytes(&mut self, initializer: &Initializer, ty: TypeId) -> Option<Vec<u8>> {
        let mut bytes = vec![0; self.types().size(ty) as usize];
        self.releasing(|this| this.initialise(&mut bytes, initializer, ty)).map(|()| bytes)
    }

    /// Fills the start of `bytes`.
    fn initialise(&mut self, bytes: &mut [u8], initializer: &Initializer, ty: TypeId) -> Option<()> {
        match (self.types().kind(ty), initializer) {
            _ if ty == Types::UNKNOWN => self.give_up(),
            (TypeKind::Array { .. }, _) => self.initialise_array(bytes, initializer, &self.types().dimensions(ty)),
            (TypeKind::Record(_), Initializer::Fields(fields, _)) => self.initialise_record(bytes, fields, ty),
            (TypeKind::Record(_), _) => self.error(span_of(initializer), message!("record-first-value")),
            (_, Initializer::Value(value)) => self.initialise_simple(bytes, value, ty),
            _ => self.error(span_of(initializer), message!("list-first-value", expected = self.a_value(ty))),
        }
    }

    fn initialise_simple(&mut self, bytes: &mut [u8], written: &tree::Expression, ty: TypeId) -> Option<()> {
        let operand = self.operand_for(written, ty)?;
        if let Some(range) = self.types().wide_bounds(ty) {
            let value = self.whole_constant(operand)?;
            if !range.covers(Interval::of(value)) {
                return self.report((written.span, Some(FaultKind::Range)));
            }
            let value = value::wide_to_bytes(value, self.types().size(ty));
            bytes[..value.len()].copy_from_slice(&value);
            return Some(());
        }
        let operand = match self.types().scalar(ty) {
            Some(_) => self.convert(operand, ty)?.into(),
            None if self.are_like_sets(operand.ty(), ty) => Operand::Large(self.large(operand, ty)?),
            None if self.room(ty).is_some() && self.is_textual(operand.ty()) || self.types().same(operand.ty(), ty) => {
                operand
            }
            None => return self.unfit(&operand, ty),
        };
        let size = self.types().size(ty) as usize;
        let value = match (self.fold(operand)?, self.room(ty)) {
            (Constant::Word(code, _), Some(room)) => string_bytes(&[code as u8], room),
            (Constant::Word(word, _), None) => i64::from(word).to_be_bytes()[8 - size.min(8)..].to_vec(),
            (Constant::Real(real), _) => float::to_bytes(real).to_vec(),
            (Constant::Text(text), room) => {
                self.warn_if_cut(&text, room?, written.span);
                string_bytes(&text, room?)
            }
            (Constant::Set(members, _), _) => members,
            (Constant::Wide(..), _) => return None,
        };
        bytes.iter_mut().take(size).zip(value).for_each(|(byte, value)| *byte = value);
        Some(())
    }

    fn initialise_array(
        &mut self,
        bytes: &mut [u8],
        initializer: &Initializer,
        dimensions: &[Dimension],
    ) -> Option<()> {
        let (dimension, inner) = dimensions.split_first()?;
        let (count, step) = (self.types().count(dimension.index) as usize, dimension.step as usize);
        let single;
        let elements = match initializer {
            Initializer::Elements(elements, _) => elements.as_slice(),
            Initializer::Value(tree::Expression { kind: tree::ExpressionKind::Parenthesised(only), .. }) => {
                single = [Initializer::Value((**only).clone())];
                &single
            }
            Initializer::Value(text) if dimension.selects == Some(Types::CHAR) => {
                return self.initialise_characters(bytes, text, count, step);
            }
            _ => {
                return self.error(span_of(initializer), message!("array-first-value"));
            }
        };
        if elements.len() != count {
            return self.error(span_of(initializer), message!("first-value-count", count, length = elements.len()));
        }
        elements.iter().enumerate().try_for_each(|(position, element)| match inner {
            [] => self.initialise(&mut bytes[position * step..], element, dimension.selects?),
            _ => self.initialise_array(&mut bytes[position * step..], element, inner),
        })
    }

    fn initialise_characters(
        &mut self,
        bytes: &mut [u8],
        written: &tree::Expression,
        count: usize,
        step: usize,
    ) -> Option<()> {
        let operand = Operand::of_constant(self.constant(written)?, written.span);
        let text = operand.constant_text(self.types()).or_else(|| self.unfit(&operand, Types::STRING))?;
        if text.len() > count {
            return self.error(written.span, message!("first-value-text", count, length = text.len()));
        }
        bytes.iter_mut().step_by(step).zip(text).for_each(|(byte, code)| *byte = code);
        Some(())
    }

    fn initialise_record(&mut self, bytes: &mut [u8], fields: &[(Name, Initializer)], ty: TypeId) -> Option<()> {
        fields.iter().try_for_each(|(name, value)| {
            let field = self.named_field(ty, name)?;
            self.initialise(&mut bytes[field.offset as usize..], value, field.ty)
        })
    }
}

fn span_of(initializer: &Initializer) -> Span {
    match initializer {
        Initializer::Value(tree::Expression { span, .. })
        | Initializer::Elements(_, span)
        | Initializer::Fields(_, span) => *span,
    }
}
