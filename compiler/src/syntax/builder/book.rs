//! The syntax tree of a parse tree in the book's grammar.

use sicpas_base::{Span, message};

use super::expressions::Operand;
use super::{Builder, Built};
use crate::syntax::parse_tree::Node;
use crate::syntax::rules::book::{
    self as rule, Assign, Body, Dec, Exp, Factor, IdList, IndexExp, Phrase, Prog, ProgName, Read, Stmt, Term, Write,
};
use crate::syntax::scanner::Token;
use crate::syntax::tree::{
    Argument, Block, Declaration, Expression, ExpressionKind, For, Form, Operator, Statement, StatementKind,
    SyntaxTree, Type, TypeKind, Variables,
};

impl Builder<'_> {
    /// Any nonterminal may be at the root.
    pub(in crate::syntax) fn book(mut self) -> Built<SyntaxTree> {
        let root: Node<Phrase> = self.tree.root();
        let mut block = Block { begin: root.span.at_start(), end: root.span.at_end(), ..Block::default() };
        let untyped = |names| Declaration::Variables(Variables { names, ty: None, initializer: None });
        let value = |value| Statement { kind: StatementKind::Value(value), span: root.span };
        match self.rule(root) {
            Phrase::Prog(node) => return self.prog(node),
            Phrase::ProgName(node) => block.declarations.push(untyped(vec![self.name(self.rule(node).0)])),
            Phrase::IdList(list) => block.declarations.push(untyped(self.names(list))),
            Phrase::DecList(list) => block.declarations = self.each(list, Self::dec)?,
            Phrase::Dec(node) => block.declarations.push(self.dec(node)?),
            Phrase::StmtList(list) => block.statements = self.each(list, Self::stmt)?,
            Phrase::Stmt(node) => block.statements.push(self.stmt(node)?),
            Phrase::Assign(node) => block.statements.push(self.assign(node)?),
            Phrase::Read(node) => block.statements.push(self.read(node)),
            Phrase::Write(node) => block.statements.push(self.write(node)),
            Phrase::For(node) => block.statements.push(self.for_stmt(node)?),
            Phrase::Body(node) => block.statements.push(self.for_body(node)?),
            Phrase::Exp(node) => block.statements.push(value(self.expression(node)?)),
            Phrase::Term(node) => block.statements.push(value(self.expression(node)?)),
            Phrase::Factor(node) => block.statements.push(value(self.expression(node)?)),
            Phrase::Type(_) => self.meaningless(root.span, "<type>"),
            Phrase::IndexExp(_) => self.meaningless(root.span, "<index-exp>"),
        }
        Ok(SyntaxTree::of(Form::Fragment, self.dialect, block))
    }

    fn meaningless(&mut self, span: Span, start: &str) {
        self.error(span, message!("meaningless-fragment", start), message!("meaningless-fragment.help"));
    }

    fn prog(&mut self, node: Node<Prog>) -> Built<SyntaxTree> {
        let Prog(_, name, _, declarations, begin, statements, end) = self.rule(node);
        let ProgName(name) = self.rule(name);
        let block = Block {
            declarations: self.each(declarations, Self::dec)?,
            statements: self.each(statements, Self::stmt)?,
            begin: begin.span,
            end: Span { end: end.span.start + "END".len() as u32, ..end.span },
        };
        let mut program = SyntaxTree::of(Form::Program, self.dialect, block);
        program.name = Some(self.name(name));
        Ok(program)
    }

    fn dec(&mut self, node: Node<Dec>) -> Built<Declaration> {
        let Dec(names, _, ty) = self.rule(node);
        let rule::Type(ty) = self.rule(ty);
        let ty = ty.is_written().then(|| Type { kind: TypeKind::Named(self.name(ty)), span: ty.span });
        Ok(Declaration::Variables(Variables { names: self.names(names), ty, initializer: None }))
    }

    fn stmt(&mut self, node: Node<Stmt>) -> Built<Statement> {
        match self.rule(node) {
            Stmt::Assign(node) => self.assign(node),
            Stmt::Read(node) => Ok(self.read(node)),
            Stmt::Write(node) => Ok(self.write(node)),
            Stmt::For(node) => self.for_stmt(node),
        }
    }

    fn assign(&mut self, node: Node<Assign>) -> Built<Statement> {
        let Assign(target, _, value) = self.rule(node);
        Ok(Statement { kind: StatementKind::Assign(self.id(target), self.expression(value)?), span: node.span })
    }

    fn read(&self, node: Node<Read>) -> Statement {
        let Read(keyword, _, list, _) = self.rule(node);
        self.call_with_names(keyword, list, node.span)
    }

    fn write(&self, node: Node<Write>) -> Statement {
        let Write(keyword, _, list, _) = self.rule(node);
        self.call_with_names(keyword, list, node.span)
    }

    fn call_with_names(&self, routine: Token, list: Node<IdList>, span: Span) -> Statement {
        let argument = |id| Argument { value: self.id(id), width: None, decimals: None };
        let arguments = self.tree.items(list).into_iter().map(argument).collect();
        Statement { kind: StatementKind::Call(self.name(routine), arguments), span }
    }

    fn for_stmt(&mut self, node: Node<rule::For>) -> Built<Statement> {
        let rule::For(first, index, last, body) = self.rule(node);
        let IndexExp(variable, _, from, _, to) = self.rule(index);
        self.nested(node.span, |builder| {
            let (from, to) = (builder.expression(from)?, builder.expression(to)?);
            let counting =
                For { variable: builder.name(variable), from, down: false, to, body: builder.for_body(body)? };
            Ok(Statement { kind: StatementKind::For(Box::new(counting)), span: first.span.to(last.span) })
        })
    }

    fn for_body(&mut self, node: Node<Body>) -> Built<Statement> {
        match self.rule(node) {
            Body::Stmt(node) => self.stmt(node),
            Body::BeginEnd(begin, list, _) => {
                Ok(Statement { kind: StatementKind::Compound(self.each(list, Self::stmt)?), span: begin.span })
            }
        }
    }

    fn id(&self, token: Token) -> Expression {
        Expression { kind: ExpressionKind::Name(self.name(token)), span: token.span }
    }
}

impl Operand for Exp {
    fn build(builder: &mut Builder, node: Node<Self>) -> Built<ExpressionKind> {
        match builder.rule(node) {
            Self::Term(term) => Term::build(builder, term),
            Self::Plus(left, sign, right) => builder.binary(Operator::Add, left, sign, right),
            Self::Minus(left, sign, right) => builder.binary(Operator::Subtract, left, sign, right),
        }
    }
}

impl Operand for Term {
    fn build(builder: &mut Builder, node: Node<Self>) -> Built<ExpressionKind> {
        match builder.rule(node) {
            Self::Factor(factor) => Factor::build(builder, factor),
            Self::Star(left, sign, right) => builder.binary(Operator::Multiply, left, sign, right),
            Self::Div(left, sign, right) => builder.binary(Operator::Div, left, sign, right),
        }
    }
}

impl Operand for Factor {
    fn build(builder: &mut Builder, node: Node<Self>) -> Built<ExpressionKind> {
        match builder.rule(node) {
            Self::Identifier(name) => Ok(ExpressionKind::Name(builder.name(name))),
            Self::Integer(token) => Ok(builder.integer(token)),
            Self::Parenthesised(_, inner, _) => builder.parenthesised(node.span, inner),
        }
    }
}
