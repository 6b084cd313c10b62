//! Statements.

use sicpas_base::{Diagnostic, Phase, message};

use super::{Builder, Built};
use crate::syntax::parse_tree::Node;
use crate::syntax::rules::pascal::{self as rule, Arm, Arms, AssignOp, Direction, Primary, Stmt, StmtList};
use crate::syntax::tree::{ExpressionKind, For, Operator, Range, Statement, StatementKind};

impl Builder<'_> {
    pub(super) fn statements(&mut self, list: Node<StmtList>) -> Built<Vec<Statement>> {
        let mut statements = self.each(list, Self::statement)?;
        statements.retain(|statement| !matches!(statement.kind, StatementKind::Empty));
        Ok(statements)
    }

    /// A simple statement is given up if any of it is in doubt, a structured one only if all of it is.
    fn statement(&mut self, node: Node<Stmt>) -> Built<Statement> {
        let rule = self.rule(node);
        let is_simple = matches!(
            rule,
            Stmt::Assignment(..)
                | Stmt::Identifier(_)
                | Stmt::Call(_)
                | Stmt::SelectedCall(_)
                | Stmt::Field(..)
                | Stmt::Element(..)
                | Stmt::Goto(..)
        );
        if matches!(rule, Stmt::Empty) || is_simple && !self.is_doubtful(node.span) {
            self.sound_statement(node)
        } else if is_simple || self.is_all_in_doubt(node.span) {
            Ok(Statement { kind: StatementKind::Error, span: node.span })
        } else {
            self.nested(node.span, |builder| builder.sound_statement(node))
        }
    }

    /// A statement within another. Its BEGIN and END do not count as a further level of nesting.
    fn body(&mut self, node: Node<Stmt>) -> Built<Statement> {
        if matches!(self.rule(node), Stmt::BeginEnd(..)) { self.sound_statement(node) } else { self.statement(node) }
    }

    /// The span of a structured statement is that of its heading.
    fn sound_statement(&mut self, node: Node<Stmt>) -> Built<Statement> {
        use StatementKind as Kind;
        let (kind, span) = match self.rule(node) {
            Stmt::Empty => (Kind::Empty, node.span),
            Stmt::Assignment(target, sign, value) => (self.assignment(target, sign, value)?, node.span),
            Stmt::Identifier(name) => (Kind::Call(self.name(name), Vec::new()), node.span),
            Stmt::Call(call) => {
                let (name, arguments) = self.call(call)?;
                (Kind::Call(name, arguments), node.span)
            }
            Stmt::SelectedCall(call) => {
                let (callee, arguments) = self.selected_call(call)?;
                (Kind::SelectedCall(callee, arguments), node.span)
            }
            Stmt::Field(record, _, name) => (Kind::SelectedCall(self.field_of(record, name)?, Vec::new()), node.span),
            Stmt::Element(array, _, subscripts, _) => {
                (Kind::SelectedCall(self.element_of(array, subscripts, node.span)?, Vec::new()), node.span)
            }
            Stmt::Goto(_, label) => (Kind::Goto(self.label(label)), node.span),
            Stmt::Labelled(label, colon, body) => {
                (Kind::Labelled(self.label(label), Box::new(self.body(body)?)), label.span.to(colon.span))
            }
            Stmt::BeginEnd(begin, list, _) => (Kind::Compound(self.statements(list)?), begin.span),
            Stmt::IfThen(first, condition, last, then) => {
                (Kind::If(self.expression(condition)?, Box::new(self.body(then)?), None), first.span.to(last.span))
            }
            Stmt::IfThenElse(first, condition, last, then, _, otherwise) => {
                let condition = self.expression(condition)?;
                let (then, otherwise) = (self.body(then)?, self.body(otherwise)?);
                (Kind::If(condition, Box::new(then), Some(Box::new(otherwise))), first.span.to(last.span))
            }
            Stmt::CaseOfEnd(first, selector, last, arms, _) => {
                (Kind::Case(self.expression(selector)?, self.arms(arms)?, None), first.span.to(last.span))
            }
            Stmt::CaseOtherwise(first, selector, last, arms, _, otherwise, _) => {
                let kind = Kind::Case(self.expression(selector)?, self.arms(arms)?, Some(self.statements(otherwise)?));
                (kind, first.span.to(last.span))
            }
            Stmt::WhileDo(first, condition, last, body) => {
                (Kind::While(self.expression(condition)?, Box::new(self.body(body)?)), first.span.to(last.span))
            }
            Stmt::RepeatUntil(repeat, list, _, condition) => {
                (Kind::Repeat(self.statements(list)?, self.expression(condition)?), repeat.span)
            }
            Stmt::ForDo(first, variable, _, from, direction, to, last, body) => {
                let down = match self.rule(direction) {
                    Direction::To(_) => false,
                    Direction::Downto(_) => true,
                };
                let (from, to) = (self.expression(from)?, self.expression(to)?);
                let counting = For { variable: self.name(variable), from, down, to, body: self.body(body)? };
                (Kind::For(Box::new(counting)), first.span.to(last.span))
            }
            Stmt::ForInDo(first, variable, _, values, last, body) => {
                let values = self.expression(values)?;
                (Kind::ForIn(self.name(variable), values, Box::new(self.body(body)?)), first.span.to(last.span))
            }
            Stmt::WithDo(first, records, last, body) => {
                let records = self.each(records, Self::expression)?;
                (Kind::With(records, Box::new(self.body(body)?)), first.span.to(last.span))
            }
        };
        Ok(Statement { kind, span })
    }

    fn assignment(
        &mut self,
        target: Node<Primary>,
        sign: Node<AssignOp>,
        value: Node<rule::Expression>,
    ) -> Built<StatementKind> {
        let value = self.expression(value)?;
        if target.span.range().is_empty() {
            if let ExpressionKind::Binary(Operator::Equal, sign, left, _) = &value.kind
                && matches!(left.kind, ExpressionKind::Name(_) | ExpressionKind::Element(..))
            {
                let warning = Diagnostic::warning(Phase::Syntax, *sign, message!("comparison-as-statement"));
                self.diagnostics.push(warning.with_help(message!("comparison-as-statement.help")));
            }
            return Ok(StatementKind::Value(value));
        }
        let target = self.expression(target)?;
        Ok(match self.rule(sign) {
            AssignOp::Assign(_) => StatementKind::Assign(target, value),
            AssignOp::PlusAssign(_) => StatementKind::Update(target, Operator::Add, value),
            AssignOp::MinusAssign(_) => StatementKind::Update(target, Operator::Subtract, value),
            AssignOp::StarAssign(_) => StatementKind::Update(target, Operator::Multiply, value),
            AssignOp::SlashAssign(_) => StatementKind::Update(target, Operator::Divide, value),
        })
    }

    fn arms(&mut self, node: Node<Arms>) -> Built<Vec<(Vec<Range>, Statement)>> {
        let (Arms::ArmList(list) | Arms::Semicolon(list, _)) = self.rule(node);
        self.each(list, |builder, arm| {
            let Arm(ranges, _, body) = builder.rule(arm);
            Ok((builder.ranges(ranges)?, builder.body(body)?))
        })
    }
}
