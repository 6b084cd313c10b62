//! Evaluating expressions and finding places.

use sicpas_base::Span;

use super::{Activation, Flow, Interpreter};
use crate::check::typed::{Expression, ExpressionKind, Place, PlaceKind};
use crate::fault::FaultKind;
use crate::ids::VariableId;
use crate::interpret::layout::{right_goes_first, scalar};
use crate::value::{self, Scalar, Value};

impl<'p> Interpreter<'p, '_> {
    pub(super) fn evaluate(&mut self, expression: &'p Expression, here: &Activation<'_, 'p>) -> Flow<Value> {
        let span = expression.span;
        self.at(span, |runtime| runtime.spend(1))?;
        match &expression.kind {
            ExpressionKind::Word(word) => Ok(Value::Word(*word)),
            ExpressionKind::Real(real) => Ok(Value::Real(*real)),
            ExpressionKind::Load(place) => {
                let address = self.address(place, here)?;
                self.at(span, |runtime| runtime.memory.load(address, scalar(here.unit.program, place.ty)))
            }
            ExpressionKind::Address(place) => self.address(place, here).map(Value::Word),
            ExpressionKind::Checking => Ok(here.unit.checks.into()),
            ExpressionKind::Unary(operator, operand) => {
                let operand = self.evaluate(operand, here)?;
                self.at(span, |_| value::unary(*operator, operand, here.unit.checks))
            }
            ExpressionKind::Binary(operator, left, right) => {
                let (left, right) = self.operands(left, right, here)?;
                self.at(span, |_| value::binary(*operator, left, right, here.unit.checks))
            }
            ExpressionKind::Compare(relation, left, right) => {
                let (left, right) = self.operands(left, right, here)?;
                Ok(value::compare(*relation, left, right).into())
            }
            ExpressionKind::And(left, right) => Ok((self.holds(left, here)? && self.holds(right, here)?).into()),
            ExpressionKind::Or(left, right) => Ok((self.holds(left, here)? || self.holds(right, here)?).into()),
            ExpressionKind::Not(operand) => Ok((!self.holds(operand, here)?).into()),
            ExpressionKind::Among(member, ranges) => Ok(is_among(self.evaluate(member, here)?.word(), ranges).into()),
            ExpressionKind::Checked(operand, range, kind) => {
                let operand = self.evaluate(operand, here)?.word();
                self.check(operand, *range, *kind, here, span).map(Value::Word)
            }
            ExpressionKind::Call(call) => self.call(call, here),
        }
    }

    pub(super) fn holds(&mut self, condition: &'p Expression, here: &Activation<'_, 'p>) -> Flow<bool> {
        Ok(self.evaluate(condition, here)?.is_true())
    }

    #[inline(always)]
    fn operands(
        &mut self,
        left: &'p Expression,
        right: &'p Expression,
        here: &Activation<'_, 'p>,
    ) -> Flow<(Value, Value)> {
        if right_goes_first(left, right) {
            let right = self.evaluate(right, here)?;
            return Ok((self.evaluate(left, here)?, right));
        }
        Ok((self.evaluate(left, here)?, self.evaluate(right, here)?))
    }

    #[inline]
    pub(super) fn check(
        &mut self,
        word: i32,
        range: (i32, i32),
        kind: FaultKind,
        here: &Activation,
        span: Span,
    ) -> Flow<i32> {
        if here.unit.checks { self.at(span, |_| value::within(word, range, kind)) } else { Ok(word) }
    }

    #[inline(always)]
    pub(super) fn address(&mut self, place: &'p Place, here: &Activation<'_, 'p>) -> Flow<i32> {
        match place.kind {
            PlaceKind::Variable(variable) => self.variable(variable, here, place.span),
            _ => self.computed_address(place, here),
        }
    }

    fn computed_address(&mut self, place: &'p Place, here: &Activation<'_, 'p>) -> Flow<i32> {
        match &place.kind {
            PlaceKind::Variable(variable) => self.variable(*variable, here, place.span),
            PlaceKind::Element { array, subscripts, width } => {
                let mut address = self.address(array, here)?;
                for subscript in subscripts {
                    let index = self.evaluate(&subscript.value, here)?.word();
                    self.check(index, (subscript.low, subscript.high), FaultKind::Index, here, subscript.value.span)?;
                    address =
                        value::indexed(address, index, subscript.low, subscript.stride.wrapping_mul(*width) as i32);
                }
                Ok(address)
            }
            PlaceKind::Field { record, offset, .. } => Ok(self.address(record, here)?.wrapping_add(*offset as i32)),
            PlaceKind::Target(pointer) => {
                let pointer = self.evaluate(pointer, here)?.word();
                if here.unit.checks {
                    self.at(place.span, |runtime| runtime.memory.check_pointer(pointer))?;
                }
                Ok(pointer)
            }
            PlaceKind::At(pointer) => Ok(self.evaluate(pointer, here)?.word()),
            PlaceKind::Constant(bytes) => {
                let address = self.constants.address(bytes, &mut self.runtime.memory);
                self.at(place.span, |_| address)
            }
            PlaceKind::Computed(statements, variable) => {
                self.statements(statements, None, here)?;
                self.variable(*variable, here, place.span)
            }
        }
    }

    #[inline(always)]
    fn variable(&mut self, variable: VariableId, here: &Activation, span: Span) -> Flow<i32> {
        let slot = &here.unit.layout.slots[variable];
        if slot.is_reference {
            return Ok(self.load(slot.location, Scalar::Word, here, span)?.word());
        }
        self.location(slot.location, here, span)
    }
}

pub(super) fn is_among(word: i32, ranges: &[(i32, i32)]) -> bool {
    ranges.iter().any(|&(low, high)| (low..=high).contains(&word))
}
