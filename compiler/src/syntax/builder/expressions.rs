//! Expressions.

use sicpas_base::message;

use super::{Builder, Built};
use crate::syntax::kind::Kind::{self, Comma};
use crate::syntax::parse_tree::Node;
use crate::syntax::scanner::literal;
use crate::syntax::tree::{Argument, Dialect, Expression, ExpressionKind, Operator, Prefix, Range};
use crate::syntax::{MAX_HEIGHT, too_long};

impl Builder<'_> {
    pub(super) fn expression(&mut self, node: Node) -> Built<Expression> {
        if self.is_doubtful(node.span()) {
            return Ok(Self::mistaken(node));
        }
        if self.height == MAX_HEIGHT {
            return Err(too_long(node.span()).into());
        }
        self.height += 1;
        let kind = match node.rule() {
            "id" | "int" | "real" | "string" | "NIL" | "[ ]" | "id ( )" => Ok(self.atom(node)),
            "<primary> [ <expression-list> ]" | "<primary> . id" | "<primary> ^" => self.selection(node),
            "( <expression> )" | "( <exp> )" | "[ <range-list> ]" | "id ( <argument-list> )" => {
                self.nested(node, Self::bracketed)
            }
            "+ <signed>" | "- <signed>" | "NOT <signed>" => self.nested(node, Self::unary),
            _ => self.binary(node),
        };
        self.height -= 1;
        Ok(Expression { kind: kind?, span: node.span() })
    }

    pub(super) fn operand(&mut self, node: Node) -> Built<Box<Expression>> {
        self.expression(node).map(Box::new)
    }

    pub(super) fn mistaken(node: Node) -> Expression {
        Expression { kind: ExpressionKind::Error, span: node.span() }
    }

    fn atom(&self, node: Node) -> ExpressionKind {
        let text = self.source.text_of(node.span()).as_bytes();
        match node.rule() {
            "id" => ExpressionKind::Name(self.name(node)),
            "int" => ExpressionKind::Integer(literal::integer(text)),
            "real" => ExpressionKind::Real(literal::real(text)),
            "string" => ExpressionKind::Text(literal::text(text, &self.source.origin(node.span().start).0.encoding)),
            "NIL" => ExpressionKind::Nil,
            "[ ]" => ExpressionKind::Set(Vec::new()),
            _ => ExpressionKind::Call(self.name(node.child(0)), Vec::new()),
        }
    }

    fn selection(&mut self, node: Node) -> Built<ExpressionKind> {
        let whole = self.operand(node.child(0))?;
        Ok(match node.child(1).rule() {
            "." => ExpressionKind::Field(whole, self.name(node.child(2))),
            "^" => ExpressionKind::Target(whole),
            _ => {
                let subscripts = |builder: &mut Self, list: Node| builder.each(list, Comma, Self::expression);
                ExpressionKind::Element(whole, self.nested(node.child(2), subscripts)?)
            }
        })
    }

    fn bracketed(&mut self, node: Node) -> Built<ExpressionKind> {
        Ok(match node.child(0).rule() {
            "(" => ExpressionKind::Parenthesised(self.operand(node.child(1))?),
            "[" => ExpressionKind::Set(self.ranges(node.child(1))?),
            _ => ExpressionKind::Call(self.name(node.child(0)), self.arguments(node.child(2))?),
        })
    }

    fn unary(&mut self, node: Node) -> Built<ExpressionKind> {
        let prefix = match node.child(0).rule() {
            "+" => Prefix::Plus,
            "-" => Prefix::Minus,
            _ => Prefix::Not,
        };
        Ok(ExpressionKind::Unary(prefix, self.operand(node.child(1))?))
    }

    fn binary(&mut self, node: Node) -> Built<ExpressionKind> {
        let (left, sign, right) = (self.operand(node.child(0))?, node.child(1).token(), self.operand(node.child(2))?);
        if sign.kind == Kind::Power && self.dialect == Dialect::Standard {
            let help = message!("power-in-standard.help");
            self.error(sign.span, message!("power-in-standard"), help);
            return Ok(ExpressionKind::Error);
        }
        Ok(ExpressionKind::Binary(operator(sign.kind), sign.span, left, right))
    }

    pub(super) fn ranges(&mut self, list: Node) -> Built<Vec<Range>> {
        self.each(list, Comma, |builder, node| {
            if node.rule() != "<expression> .. <expression>" {
                return Ok(Range { first: builder.expression(node)?, last: None });
            }
            Ok(Range { first: builder.expression(node.child(0))?, last: Some(builder.expression(node.child(2))?) })
        })
    }

    pub(super) fn arguments(&mut self, list: Node) -> Built<Vec<Argument>> {
        self.each(list, Comma, |builder, node| {
            if !node.rule().starts_with("<expression> : ") {
                return Ok(Argument { value: builder.expression(node)?, width: None, decimals: None });
            }
            Ok(Argument {
                value: builder.expression(node.child(0))?,
                width: Some(builder.expression(node.child(2))?),
                decimals: node.optional(4).map(|decimals| builder.expression(decimals)).transpose()?,
            })
        })
    }
}

/// The meaning of a token between two operands.
fn operator(kind: Kind) -> Operator {
    match kind {
        Kind::Equal => Operator::Equal,
        Kind::NotEqual => Operator::NotEqual,
        Kind::Less => Operator::Less,
        Kind::LessOrEqual => Operator::LessOrEqual,
        Kind::Greater => Operator::Greater,
        Kind::GreaterOrEqual => Operator::GreaterOrEqual,
        Kind::In => Operator::In,
        Kind::Plus => Operator::Add,
        Kind::Minus => Operator::Subtract,
        Kind::Or => Operator::Or,
        Kind::Xor => Operator::Xor,
        Kind::Star => Operator::Multiply,
        Kind::Slash => Operator::Divide,
        Kind::Div => Operator::Div,
        Kind::Mod => Operator::Mod,
        Kind::And => Operator::And,
        Kind::Shl => Operator::Shl,
        Kind::Shr => Operator::Shr,
        Kind::Power => Operator::Power,
        _ => unreachable!("the grammar has no other operator"),
    }
}
