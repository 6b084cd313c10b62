//! Statements.

use sicpas_base::{Diagnostic, Phase, message};

use super::{Builder, Built};
use crate::syntax::kind::Kind::{self, Comma, Semicolon};
use crate::syntax::parse_tree::Node;
use crate::syntax::tree::{ExpressionKind, For, Operator, Statement, StatementKind};

const ASSIGNMENT: &str = "<primary> <assign-op> <expression>";
const COMPOUND: &str = "BEGIN <stmt-list> END";

impl Builder<'_> {
    pub(super) fn statements(&mut self, list: Node) -> Built<Vec<Statement>> {
        let mut statements = self.each(list, Semicolon, Self::statement)?;
        statements.retain(|statement| !matches!(statement.kind, StatementKind::Empty));
        Ok(statements)
    }

    fn statement(&mut self, node: Node) -> Built<Statement> {
        let kind = match node.rule() {
            "ε" => StatementKind::Empty,
            ASSIGNMENT | "id" | "id ( )" | "id ( <argument-list> )" | "GOTO <label>"
                if self.is_doubtful(node.span()) =>
            {
                StatementKind::Error
            }
            _ if self.is_all_in_doubt(node.span()) => StatementKind::Error,
            ASSIGNMENT => self.assignment(node)?,
            "id" | "id ( )" => StatementKind::Call(self.name(node.child(0)), Vec::new()),
            "id ( <argument-list> )" => StatementKind::Call(self.name(node.child(0)), self.arguments(node.child(2))?),
            "GOTO <label>" => StatementKind::Goto(self.label(node.child(1))),
            _ => return self.nested(node, Self::structured),
        };
        Ok(Statement { kind, span: node.span() })
    }

    fn assignment(&mut self, node: Node) -> Built<StatementKind> {
        let (target, sign, value) = (node.child(0), node.child(1).token(), self.expression(node.child(2))?);
        if target.span().range().is_empty() {
            if let ExpressionKind::Binary(Operator::Equal, sign, left, _) = &value.kind
                && matches!(left.kind, ExpressionKind::Name(_) | ExpressionKind::Element(..))
            {
                let warning = Diagnostic::warning(Phase::Syntax, *sign, message!("comparison-as-statement"));
                self.diagnostics.push(warning.with_help(message!("comparison-as-statement.help")));
            }
            return Ok(StatementKind::Value(value));
        }
        let target = self.expression(target)?;
        Ok(match sign.kind {
            Kind::PlusAssign => StatementKind::Update(target, Operator::Add, value),
            Kind::MinusAssign => StatementKind::Update(target, Operator::Subtract, value),
            Kind::StarAssign => StatementKind::Update(target, Operator::Multiply, value),
            Kind::SlashAssign => StatementKind::Update(target, Operator::Divide, value),
            _ => StatementKind::Assign(target, value),
        })
    }

    fn structured(&mut self, node: Node) -> Built<Statement> {
        let part = |index| node.child(index);
        // With each kind goes the place of the last symbol of its heading.
        let (kind, heading) = match node.rule() {
            COMPOUND => (StatementKind::Compound(self.statements(part(1))?), 0),
            "IF <expression> THEN <stmt>" | "IF <expression> THEN <stmt> ELSE <stmt>" => {
                let (condition, then) = (self.expression(part(1))?, self.body(part(3))?);
                let otherwise = node.optional(5).map(|otherwise| self.body(otherwise)).transpose()?;
                (StatementKind::If(condition, Box::new(then), otherwise.map(Box::new)), 2)
            }
            "WHILE <expression> DO <stmt>" => {
                (StatementKind::While(self.expression(part(1))?, Box::new(self.body(part(3))?)), 2)
            }
            "REPEAT <stmt-list> UNTIL <expression>" => {
                (StatementKind::Repeat(self.statements(part(1))?, self.expression(part(3))?), 0)
            }
            "FOR id := <expression> <direction> <expression> DO <stmt>" => (self.counting(node)?, 6),
            "WITH <expression-list> DO <stmt>" => {
                (StatementKind::With(self.each(part(1), Comma, Self::expression)?, Box::new(self.body(part(3))?)), 2)
            }
            "<label> : <stmt>" => (StatementKind::Labelled(self.label(part(0)), Box::new(self.body(part(2))?)), 1),
            _ => (self.case(node)?, 2),
        };
        Ok(Statement { kind, span: part(0).span().to(part(heading).span()) })
    }

    /// A statement within another. Its BEGIN and END do not count as a further level of nesting.
    fn body(&mut self, node: Node) -> Built<Statement> {
        if node.rule() == COMPOUND { self.structured(node) } else { self.statement(node) }
    }

    /// `FOR id := <expression> <direction> <expression> DO <stmt>`
    fn counting(&mut self, node: Node) -> Built<StatementKind> {
        Ok(StatementKind::For(Box::new(For {
            variable: self.name(node.child(1)),
            from: self.expression(node.child(3))?,
            down: node.child(4).rule() == "DOWNTO",
            to: self.expression(node.child(5))?,
            body: self.body(node.child(7))?,
        })))
    }

    /// `CASE <expression> OF <arms> END | CASE <expression> OF <arms> <otherwise> <stmt-list> END`, where each arm is
    /// `<range-list> : <stmt>`
    fn case(&mut self, node: Node) -> Built<StatementKind> {
        let arms = node.child(3);
        let arms = if arms.rule() == "<arm-list> ;" { arms.child(0) } else { arms };
        let arm = |builder: &mut Self, arm: Node| Ok((builder.ranges(arm.child(0))?, builder.body(arm.child(2))?));
        Ok(StatementKind::Case(
            self.expression(node.child(1))?,
            self.each(arms, Semicolon, arm)?,
            node.optional(5).map(|otherwise| self.statements(otherwise)).transpose()?,
        ))
    }
}
