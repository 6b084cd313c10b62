//! Expressions. Each level of precedence is a nonterminal, and each operator a production of it.

use sicpas_base::{Span, message};

use super::{Builder, Built};
use crate::syntax::parse_tree::Node;
use crate::syntax::rules::pascal::{
    self as rule, Bound, BoundFactor, BoundTerm, Call, Exp, ExpressionList, Factor, Primary, RangeList, SelectedCall,
    Signed, Term,
};
use crate::syntax::scanner::{Token, literal};
use crate::syntax::tree::{Argument, Dialect, Expression, ExpressionKind, Name, Operator, Prefix, Range};
use crate::syntax::{MAX_HEIGHT, too_long};

/// A nonterminal that stands for an expression.
pub(super) trait Operand: Sized {
    fn build(builder: &mut Builder, node: Node<Self>) -> Built<ExpressionKind>;
}

impl Builder<'_> {
    pub(super) fn expression<N: Operand>(&mut self, node: Node<N>) -> Built<Expression> {
        let span = node.span;
        if self.is_doubtful(span) {
            return Ok(Expression { kind: ExpressionKind::Error, span });
        }
        if self.height == MAX_HEIGHT {
            return Err(too_long(span).into());
        }
        self.height += 1;
        let kind = N::build(self, node);
        self.height -= 1;
        Ok(Expression { kind: kind?, span })
    }

    pub(super) fn operand(&mut self, node: Node<impl Operand>) -> Built<Box<Expression>> {
        self.expression(node).map(Box::new)
    }

    pub(super) fn binary(
        &mut self,
        operator: Operator,
        left: Node<impl Operand>,
        sign: Token,
        right: Node<impl Operand>,
    ) -> Built<ExpressionKind> {
        let (left, right) = (self.operand(left)?, self.operand(right)?);
        if operator == Operator::Power && self.dialect == Dialect::Standard {
            self.error(sign.span, message!("power-in-standard"), message!("power-in-standard.help"));
            return Ok(ExpressionKind::Error);
        }
        Ok(ExpressionKind::Binary(operator, sign.span, left, right))
    }

    fn unary(&mut self, prefix: Prefix, span: Span, operand: Node<Signed>) -> Built<ExpressionKind> {
        Ok(ExpressionKind::Unary(prefix, self.nested(span, |builder| builder.operand(operand))?))
    }

    pub(super) fn parenthesised(&mut self, span: Span, inner: Node<impl Operand>) -> Built<ExpressionKind> {
        self.nested(span, |builder| builder.operand(inner)).map(ExpressionKind::Parenthesised)
    }

    pub(super) fn integer(&self, token: Token) -> ExpressionKind {
        let digits = self.source.text_of(token.span).as_bytes();
        match literal::integer(digits) {
            i64::MAX => ExpressionKind::LargeInteger(literal::large_integer(digits)),
            value => ExpressionKind::Integer(value),
        }
    }

    fn real(&self, token: Token) -> ExpressionKind {
        ExpressionKind::Real(literal::real(self.source.text_of(token.span).as_bytes()))
    }

    fn text(&self, token: Token) -> ExpressionKind {
        let encoding = &self.source.origin(token.span.start).0.encoding;
        ExpressionKind::Text(literal::text(self.source.text_of(token.span).as_bytes(), encoding))
    }

    pub(super) fn ranges(&mut self, list: Node<RangeList>) -> Built<Vec<Range>> {
        self.each(list, |builder, node| {
            Ok(match builder.rule(node) {
                rule::Range::Expression(only) => Range { first: builder.expression(only)?, last: None },
                rule::Range::DotDot(first, _, last) => {
                    Range { first: builder.expression(first)?, last: Some(builder.expression(last)?) }
                }
            })
        })
    }

    pub(super) fn call(&mut self, node: Node<Call>) -> Built<(Name, Vec<Argument>)> {
        Ok(match self.rule(node) {
            Call::NoArguments(name, _, _) => (self.name(name), Vec::new()),
            Call::Arguments(name, _, arguments, _) => (self.name(name), self.each(arguments, Self::argument)?),
        })
    }

    /// `array[subscripts]`, which is all of `span`.
    pub(super) fn element_of(
        &mut self,
        array: Node<Primary>,
        subscripts: Node<ExpressionList>,
        span: Span,
    ) -> Built<Expression> {
        let array = self.operand(array)?;
        let subscripts = self.nested(subscripts.span, |it| it.each(subscripts, Builder::expression))?;
        Ok(Expression { kind: ExpressionKind::Element(array, subscripts), span })
    }

    /// `record.name`.
    pub(super) fn field_of(&mut self, record: Node<Primary>, name: Token) -> Built<Expression> {
        Ok(Expression {
            kind: ExpressionKind::Field(self.operand(record)?, self.name(name)),
            span: record.span.to(name.span),
        })
    }

    /// What is called, and the arguments.
    pub(super) fn selected_call(&mut self, node: Node<SelectedCall>) -> Built<(Expression, Vec<Argument>)> {
        let (callee, arguments) = match self.rule(node) {
            SelectedCall::Field(record, _, name, _, _) => (self.field_of(record, name)?, None),
            SelectedCall::FieldWith(record, _, name, _, arguments, _) => {
                (self.field_of(record, name)?, Some(arguments))
            }
            SelectedCall::Element(array, _, subscripts, last, _, _) => {
                (self.element_of(array, subscripts, array.span.to(last.span))?, None)
            }
            SelectedCall::ElementWith(array, _, subscripts, last, _, arguments, _) => {
                (self.element_of(array, subscripts, array.span.to(last.span))?, Some(arguments))
            }
        };
        let arguments = arguments.map(|list| self.nested(list.span, |it| it.each(list, Self::argument))).transpose()?;
        Ok((callee, arguments.unwrap_or_default()))
    }

    fn argument(&mut self, node: Node<rule::Argument>) -> Built<Argument> {
        let (value, width, decimals) = match self.rule(node) {
            rule::Argument::Expression(value) => (value, None, None),
            rule::Argument::Width(value, _, width) => (value, Some(width), None),
            rule::Argument::Decimals(value, _, width, _, decimals) => (value, Some(width), Some(decimals)),
        };
        Ok(Argument {
            value: self.expression(value)?,
            width: width.map(|width| self.expression(width)).transpose()?,
            decimals: decimals.map(|decimals| self.expression(decimals)).transpose()?,
        })
    }
}

impl Operand for rule::Expression {
    fn build(builder: &mut Builder, node: Node<Self>) -> Built<ExpressionKind> {
        match builder.rule(node) {
            Self::Exp(exp) => Exp::build(builder, exp),
            Self::Equal(left, sign, right) => builder.binary(Operator::Equal, left, sign, right),
            Self::NotEqual(left, sign, right) => builder.binary(Operator::NotEqual, left, sign, right),
            Self::In(left, sign, right) => builder.binary(Operator::In, left, sign, right),
            Self::Less(left, sign, right) => builder.binary(Operator::Less, left, sign, right),
            Self::LessOrEqual(left, sign, right) => builder.binary(Operator::LessOrEqual, left, sign, right),
            Self::Greater(left, sign, right) => builder.binary(Operator::Greater, left, sign, right),
            Self::GreaterOrEqual(left, sign, right) => builder.binary(Operator::GreaterOrEqual, left, sign, right),
        }
    }
}

impl Operand for Exp {
    fn build(builder: &mut Builder, node: Node<Self>) -> Built<ExpressionKind> {
        match builder.rule(node) {
            Self::Term(term) => Term::build(builder, term),
            Self::Plus(left, sign, right) => builder.binary(Operator::Add, left, sign, right),
            Self::Minus(left, sign, right) => builder.binary(Operator::Subtract, left, sign, right),
            Self::Or(left, sign, right) => builder.binary(Operator::Or, left, sign, right),
            Self::Xor(left, sign, right) => builder.binary(Operator::Xor, left, sign, right),
        }
    }
}

impl Operand for Term {
    fn build(builder: &mut Builder, node: Node<Self>) -> Built<ExpressionKind> {
        match builder.rule(node) {
            Self::Signed(signed) => Signed::build(builder, signed),
            Self::Star(left, sign, right) => builder.binary(Operator::Multiply, left, sign, right),
            Self::Slash(left, sign, right) => builder.binary(Operator::Divide, left, sign, right),
            Self::Div(left, sign, right) => builder.binary(Operator::Div, left, sign, right),
            Self::Mod(left, sign, right) => builder.binary(Operator::Mod, left, sign, right),
            Self::And(left, sign, right) => builder.binary(Operator::And, left, sign, right),
            Self::Shl(left, sign, right) => builder.binary(Operator::Shl, left, sign, right),
            Self::Shr(left, sign, right) => builder.binary(Operator::Shr, left, sign, right),
        }
    }
}

impl Operand for Signed {
    fn build(builder: &mut Builder, node: Node<Self>) -> Built<ExpressionKind> {
        match builder.rule(node) {
            Self::Factor(factor) => Factor::build(builder, factor),
            Self::Power(left, sign, right) => builder.binary(Operator::Power, left, sign, right),
            Self::Plus(_, operand) => builder.unary(Prefix::Plus, node.span, operand),
            Self::Minus(_, operand) => builder.unary(Prefix::Minus, node.span, operand),
            Self::Not(_, operand) => builder.unary(Prefix::Not, node.span, operand),
        }
    }
}

impl Operand for Factor {
    fn build(builder: &mut Builder, node: Node<Self>) -> Built<ExpressionKind> {
        match builder.rule(node) {
            Self::Primary(primary) => Primary::build(builder, primary),
            Self::Integer(token) => Ok(builder.integer(token)),
            Self::Real(token) => Ok(builder.real(token)),
            Self::Nil(_) => Ok(ExpressionKind::Nil),
            Self::Address(_, variable) => builder.operand(variable).map(ExpressionKind::Address),
            Self::EmptySet(_, _) => Ok(ExpressionKind::Set(Vec::new())),
            Self::Set(_, ranges, _) => builder.nested(node.span, |it| it.ranges(ranges)).map(ExpressionKind::Set),
        }
    }
}

impl Operand for Primary {
    fn build(builder: &mut Builder, node: Node<Self>) -> Built<ExpressionKind> {
        match builder.rule(node) {
            Self::Identifier(name) => Ok(ExpressionKind::Name(builder.name(name))),
            Self::Text(token) => Ok(builder.text(token)),
            Self::Call(call) => Call::build(builder, call),
            Self::Parenthesised(_, inner, _) => builder.parenthesised(node.span, inner),
            Self::SelectedCall(call) => {
                let (callee, arguments) = builder.selected_call(call)?;
                Ok(ExpressionKind::SelectedCall(Box::new(callee), arguments))
            }
            Self::Element(array, _, subscripts, _) => Ok(builder.element_of(array, subscripts, node.span)?.kind),
            Self::Field(record, _, name) => Ok(builder.field_of(record, name)?.kind),
            Self::Target(pointer, _) => builder.operand(pointer).map(ExpressionKind::Target),
        }
    }
}

impl Operand for Call {
    fn build(builder: &mut Builder, node: Node<Self>) -> Built<ExpressionKind> {
        let (name, arguments) = match builder.rule(node) {
            Self::NoArguments(..) => builder.call(node)?,
            Self::Arguments(..) => builder.nested(node.span, |it| it.call(node))?,
        };
        Ok(ExpressionKind::Call(name, arguments))
    }
}

impl Operand for Bound {
    fn build(builder: &mut Builder, node: Node<Self>) -> Built<ExpressionKind> {
        match builder.rule(node) {
            Self::BoundTerm(term) => BoundTerm::build(builder, term),
            Self::Plus(left, sign, right) => builder.binary(Operator::Add, left, sign, right),
            Self::Minus(left, sign, right) => builder.binary(Operator::Subtract, left, sign, right),
        }
    }
}

impl Operand for BoundTerm {
    fn build(builder: &mut Builder, node: Node<Self>) -> Built<ExpressionKind> {
        match builder.rule(node) {
            Self::BoundFactor(factor) => BoundFactor::build(builder, factor),
            Self::Star(left, sign, right) => builder.binary(Operator::Multiply, left, sign, right),
            Self::Div(left, sign, right) => builder.binary(Operator::Div, left, sign, right),
            Self::Mod(left, sign, right) => builder.binary(Operator::Mod, left, sign, right),
            Self::Shl(left, sign, right) => builder.binary(Operator::Shl, left, sign, right),
            Self::Shr(left, sign, right) => builder.binary(Operator::Shr, left, sign, right),
        }
    }
}

impl Operand for BoundFactor {
    fn build(builder: &mut Builder, node: Node<Self>) -> Built<ExpressionKind> {
        match builder.rule(node) {
            Self::Identifier(name) => Ok(ExpressionKind::Name(builder.name(name))),
            Self::Integer(token) => Ok(builder.integer(token)),
            Self::Real(token) => Ok(builder.real(token)),
            Self::Text(token) => Ok(builder.text(token)),
            Self::Call(call) => Call::build(builder, call),
            Self::Plus(_, operand) => builder.unary(Prefix::Plus, node.span, operand),
            Self::Minus(_, operand) => builder.unary(Prefix::Minus, node.span, operand),
        }
    }
}
