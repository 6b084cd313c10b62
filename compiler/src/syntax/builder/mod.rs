//! From the parse tree to the syntax tree.
//!
//! Each function handles one nonterminal, with an arm for each of its productions: see [`super::rules`].
//! This is the first phase that recurses, so it is where the limits on nesting are enforced.

mod book;
mod declarations;
mod expressions;
mod statements;
mod units;

use sicpas_base::{Diagnostic, Message, Phase, Source, Span};

use super::kind::Kind;
use super::parse_tree::{FromNode, List, Node, ParseTree};
use super::rules::pascal::{self as rule, Heading};
use super::scanner::Token;
use super::tree::{Block, Dialect, Form, Name, SyntaxTree};
use super::{MAX_NESTING, too_deep};

/// A tree, unless a limit was passed.
pub(super) type Built<T> = Result<T, Box<Diagnostic>>;

pub(super) struct Builder<'a> {
    tree: &'a ParseTree,
    source: &'a Source,
    dialect: Dialect,
    /// Where recovery had to guess. A phrase that touches a guess becomes an `Error` node.
    doubts: &'a [Span],
    nesting: usize,
    /// How many operators surround the current expression.
    height: usize,
    /// What is wrong although the grammar allows it.
    diagnostics: &'a mut Vec<Diagnostic>,
    skipped: Vec<Name>,
}

impl<'a> Builder<'a> {
    pub(super) fn new(
        tree: &'a ParseTree,
        source: &'a Source,
        dialect: Dialect,
        doubts: &'a [Span],
        diagnostics: &'a mut Vec<Diagnostic>,
    ) -> Self {
        Self { tree, source, dialect, doubts, nesting: 0, height: 0, diagnostics, skipped: Vec::new() }
    }

    pub(super) fn program(mut self, form: Form) -> Built<SyntaxTree> {
        let rule::Program(heading, uses, block, _) = self.tree.root();
        let mut program = SyntaxTree::of(form, self.dialect, self.block(block)?);
        (program.name, program.files) = match self.rule(heading) {
            Heading::Name(_, name, _) => (Some(self.name(name)), Vec::new()),
            Heading::NameAndFiles(_, name, _, files, _, _) => (Some(self.name(name)), self.names(files)),
            Heading::Empty => (None, Vec::new()),
        };
        program.uses = self.uses(uses, &mut program.units)?;
        program.skipped = self.skipped;
        Ok(program)
    }

    fn block(&mut self, node: Node<rule::Block>) -> Built<Block> {
        let rule::Block(declarations, begin, statements, end) = self.rule(node);
        Ok(Block {
            declarations: self.declarations(declarations)?,
            statements: self.statements(statements)?,
            begin: begin.span,
            end: end.span,
        })
    }

    fn rule<N: FromNode>(&self, node: Node<N>) -> N {
        self.tree.rule(node)
    }

    fn name(&self, token: Token) -> Name {
        let text = if token.kind == Kind::Error { String::new() } else { self.source.text_of(token.span).to_owned() };
        Name { text, span: token.span }
    }

    fn names(&self, list: Node<impl List<Item = Token>>) -> Vec<Name> {
        self.tree.items(list).into_iter().map(|name| self.name(name)).collect()
    }

    /// Builds each item of a list.
    fn each<L: List, T>(&mut self, list: Node<L>, build: impl Fn(&mut Self, L::Item) -> Built<T>) -> Built<Vec<T>> {
        self.tree.items(list).into_iter().map(|item| build(self, item)).collect()
    }

    /// Builds something that lies one level further in.
    fn nested<T>(&mut self, span: Span, build: impl FnOnce(&mut Self) -> Built<T>) -> Built<T> {
        if self.nesting == MAX_NESTING {
            return Err(too_deep(span).into());
        }
        self.nesting += 1;
        let built = build(self);
        self.nesting -= 1;
        built
    }

    fn is_doubtful(&self, span: Span) -> bool {
        self.doubts.iter().any(|doubt| doubt.start <= span.end && span.start <= doubt.end)
    }

    fn is_all_in_doubt(&self, span: Span) -> bool {
        self.doubts.iter().any(|doubt| doubt.start <= span.start && span.end <= doubt.end)
    }

    fn error(&mut self, span: Span, message: Message, help: Message) {
        self.diagnostics.push(Diagnostic::error(Phase::Syntax, span, message).with_help(help));
    }
}
