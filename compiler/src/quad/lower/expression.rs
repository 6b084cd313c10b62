//! Expressions and calls.
//!
//! An expression becomes the operand that holds its value. A condition becomes no value at all, only jumps.

use sicpas_base::Span;

use super::Lowerer;
use super::place::has_effects;
use crate::check::typed::{self, Argument, Call, ExpressionKind, PlaceKind};
use crate::ids::VariableId;
use crate::quad::{BlockId, Callee, DataType, Expression, NameId, Operand, QuadKind, Relation, can_overflow, negated};
use crate::value::Scalar;

impl<'a> Lowerer<'a> {
    pub(super) fn expression(&mut self, expression: &'a typed::Expression) -> Operand {
        let span = expression.span;
        let is_real = self.program.types.scalar(expression.ty) == Some(Scalar::Real);
        let data_type = if is_real { DataType::Real } else { DataType::Word };
        let value = match &expression.kind {
            ExpressionKind::Word(value) => return Operand::Word(*value),
            ExpressionKind::Real(value) => return Operand::real(*value),
            ExpressionKind::Load(place) => return self.location(place),
            ExpressionKind::Address(place) => Expression::Copy(Operand::Address(self.address(place))),
            ExpressionKind::Checking => return Operand::Word(self.checks.into()),
            ExpressionKind::Checked(value, range, kind) => {
                let value = self.expression(value);
                self.check(value, *range, *kind, span);
                return value;
            }
            ExpressionKind::Call(call) => {
                return self.call(call, Some(data_type)).map_or(Operand::Word(0), Operand::Name);
            }
            ExpressionKind::Unary(operator, operand) => Expression::Unary(*operator, self.expression(operand)),
            ExpressionKind::Binary(operator, left, right) => {
                let (left, right) = self.pair(left, right);
                Expression::Binary(*operator, left, right)
            }
            _ => return self.truth_value(expression),
        };
        Operand::Name(self.compute(value, data_type, self.checks && !is_real && can_overflow(value), span))
    }

    fn pair(&mut self, left: &'a typed::Expression, right: &'a typed::Expression) -> (Operand, Operand) {
        let mut first = self.expression(left);
        let plain = matches!(&left.kind, ExpressionKind::Load(place) if matches!(place.kind, PlaceKind::Variable(_)));
        if right.calls && !plain {
            first = self.snapshot(first, left.span);
        }
        (first, self.expression(right))
    }

    fn truth_value(&mut self, condition: &'a typed::Expression) -> Operand {
        let result = self.compute(Expression::Copy(Operand::Word(0)), DataType::Word, false, condition.span);
        let done = self.block();
        self.jump_if(condition, false, done);
        self.copy(Operand::Word(1), Operand::Name(result), condition.span);
        self.start(done, condition.span);
        Operand::Name(result)
    }

    /// Jumps to `target` if the condition is `wanted`, and otherwise goes on.
    pub(super) fn jump_if(&mut self, condition: &'a typed::Expression, wanted: bool, target: BlockId) {
        let span = condition.span;
        match &condition.kind {
            ExpressionKind::Word(value) if (*value != 0) == wanted => self.jump(target, span),
            ExpressionKind::Word(_) => {}
            ExpressionKind::Not(inner) => self.jump_if(inner, !wanted, target),
            ExpressionKind::And(left, right) | ExpressionKind::Or(left, right) => {
                let decisive = matches!(condition.kind, ExpressionKind::Or(..));
                let after = self.block();
                self.jump_if(left, decisive, if decisive == wanted { target } else { after });
                self.jump_if(right, wanted, target);
                self.start(after, span);
            }
            ExpressionKind::Compare(relation, left, right) => {
                let (left, right) = self.pair(left, right);
                self.branch(if wanted { *relation } else { negated(*relation) }, left, right, target, span);
            }
            ExpressionKind::Among(value, ranges) => {
                let after = self.block();
                let (inside, outside) = if wanted { (target, after) } else { (after, target) };
                self.select(value, ranges.iter().map(|&range| (range, inside)).collect(), outside, span);
                self.start(after, span);
            }
            _ => {
                let value = self.expression(condition);
                self.branch(Relation::Equal, value, Operand::Word(wanted.into()), target, span);
            }
        }
    }

    /// Jumps to the block of the range that holds the value, or else to `otherwise`.
    pub(super) fn select(
        &mut self,
        value: &'a typed::Expression,
        mut ranges: Vec<Choice>,
        otherwise: BlockId,
        span: Span,
    ) {
        let value = self.expression(value);
        let value = Operand::Name(self.named(value, span));
        ranges.sort();
        self.search(value, &ranges, otherwise, span);
    }

    /// A binary search, down to a few ranges that are tried in turn.
    fn search(&mut self, value: Operand, ranges: &[Choice], otherwise: BlockId, span: Span) {
        if ranges.len() > 5 {
            let (lower, upper) = ranges.split_at(ranges.len() / 2);
            let below = self.block();
            self.branch(Relation::Less, value, Operand::Word(upper[0].0.0), below, span);
            self.search(value, upper, otherwise, span);
            self.start(below, span);
            return self.search(value, lower, otherwise, span);
        }
        for &((low, high), target) in ranges {
            if low == high {
                self.branch(Relation::Equal, value, Operand::Word(low), target, span);
            } else {
                self.branch(Relation::Less, value, Operand::Word(low), otherwise, span);
                self.branch(Relation::LessOrEqual, value, Operand::Word(high), target, span);
            }
        }
        self.jump(otherwise, span);
    }

    /// Calls; with a data type, keeps the result in a new temporary.
    pub(super) fn call(&mut self, call: &'a Call, result: Option<DataType>) -> Option<NameId> {
        let mut arguments = Vec::new();
        let callee = match call.callee {
            typed::Callee::Routine(routine) => Callee::Routine(routine),
            typed::Callee::Library(name) => Callee::Runtime(name),
            typed::Callee::Primitive(primitive) => Callee::Runtime(primitive.name()),
            typed::Callee::Parameter(parameter) => {
                arguments.extend(self.routine_parameter(parameter));
                Callee::Indirect
            }
        };
        let last_effect = call.arguments.iter().rposition(|argument| match argument {
            Argument::Value(value) => value.calls,
            Argument::Address(place) => has_effects(place),
            Argument::Routine(_) | Argument::Parameter(_) => false,
        });
        for (n, argument) in call.arguments.iter().enumerate() {
            let operand = match argument {
                Argument::Value(value) => self.expression(value),
                Argument::Address(place) => Operand::Address(self.address(place)),
                Argument::Routine(routine) => {
                    arguments.extend([Operand::Entry(*routine), Operand::Display]);
                    continue;
                }
                Argument::Parameter(parameter) => {
                    arguments.extend(self.routine_parameter(*parameter));
                    continue;
                }
            };
            arguments.push(if Some(n) < last_effect { self.snapshot(operand, call.span) } else { operand });
        }
        let result = result.map(|data_type| self.names.temporary(data_type, self.routine));
        self.emit(QuadKind::Call { callee, arguments, result }, call.span);
        result
    }

    fn routine_parameter(&self, parameter: VariableId) -> [Operand; 2] {
        [Operand::Name(self.variables[parameter]), Operand::Name(self.variables[parameter] + 1)]
    }
}

/// A range of values, and where it leads.
type Choice = ((i32, i32), BlockId);
