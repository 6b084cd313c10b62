//! The syntax tree of a parse tree in the book's grammar. Its expressions have the shapes of the full grammar's.

use sicpas_base::{Span, message};

use super::{Builder, Built};
use crate::syntax::kind::Kind::{Comma, Semicolon};
use crate::syntax::parse_tree::Node;
use crate::syntax::tree::{
    Argument, Block, Declaration, Expression, ExpressionKind, For, Form, Program, Statement, StatementKind, Type,
    TypeKind, Variables,
};

impl Builder<'_> {
    /// `start` is the nonterminal at the root.
    pub(in crate::syntax) fn book(mut self, root: Node, start: &str) -> Built<Program> {
        let mut block = Block { begin: root.span().at_start(), end: root.span().at_end(), ..Block::default() };
        let (mut form, mut name) = (Form::Fragment, None);
        match start {
            // PROGRAM <prog-name> VAR <dec-list> BEGIN <stmt-list> END.
            "<prog>" => {
                (form, name) = (Form::Program, Some(self.name(root.child(1))));
                let end = root.child(6).span();
                block.begin = root.child(4).span();
                block.end = Span { end: end.start + "END".len() as u32, ..end };
                block.declarations = self.each(root.child(3), Semicolon, Self::dec)?;
                block.statements = self.each(root.child(5), Semicolon, Self::stmt)?;
            }
            "<dec>" | "<dec-list>" => block.declarations = self.each(root, Semicolon, Self::dec)?,
            "<id-list>" | "<prog-name>" => {
                let variables = Variables { names: self.names(root), ty: None, initializer: None };
                block.declarations.push(Declaration::Variables(variables));
            }
            "<exp>" | "<term>" | "<factor>" => {
                block
                    .statements
                    .push(Statement { kind: StatementKind::Value(self.expression(root)?), span: root.span() });
            }
            "<type>" | "<index-exp>" => {
                let help = message!("meaningless-fragment.help");
                self.error(root.span(), message!("meaningless-fragment", start), help);
            }
            _ => block.statements = self.each(root, Semicolon, Self::stmt)?,
        }
        let mut program = Program::of(form, self.dialect, block);
        program.name = name;
        Ok(program)
    }

    /// `<id-list> : <type>`
    fn dec(&mut self, node: Node) -> Built<Declaration> {
        let ty = node.child(2);
        let ty = ty.token().is_written().then(|| Type { kind: TypeKind::Named(self.name(ty)), span: ty.span() });
        Ok(Declaration::Variables(Variables { names: self.names(node.child(0)), ty, initializer: None }))
    }

    fn stmt(&mut self, node: Node) -> Built<Statement> {
        let kind = match node.rule() {
            "id := <exp>" => StatementKind::Assign(self.id(node.child(0)), self.expression(node.child(2))?),
            "FOR <index-exp> DO <body>" => return self.nested(node, Self::for_stmt),
            "BEGIN <stmt-list> END" => {
                let kind = StatementKind::Compound(self.each(node.child(1), Semicolon, Self::stmt)?);
                return Ok(Statement { kind, span: node.child(0).span() });
            }
            // READ ( <id-list> ) | WRITE ( <id-list> )
            _ => {
                let argument = |id| Argument { value: self.id(id), width: None, decimals: None };
                let arguments = node.child(2).items(Comma).into_iter().map(argument).collect();
                StatementKind::Call(self.name(node.child(0)), arguments)
            }
        };
        Ok(Statement { kind, span: node.span() })
    }

    /// `FOR <index-exp> DO <body>`, where the first is `id := <exp> TO <exp>`
    fn for_stmt(&mut self, node: Node) -> Built<Statement> {
        let index = node.child(1);
        let (from, to) = (self.expression(index.child(2))?, self.expression(index.child(4))?);
        let counting =
            For { variable: self.name(index.child(0)), from, down: false, to, body: self.stmt(node.child(3))? };
        Ok(Statement {
            kind: StatementKind::For(Box::new(counting)),
            span: node.child(0).span().to(node.child(2).span()),
        })
    }

    fn id(&self, node: Node) -> Expression {
        Expression { kind: ExpressionKind::Name(self.name(node)), span: node.span() }
    }
}
