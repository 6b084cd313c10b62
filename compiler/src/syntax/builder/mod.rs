//! From the parse tree to the syntax tree.
//!
//! Each function handles one nonterminal, with an arm for each production under the spelling that it has in
//! `pascal.bnf`. This is the first phase that recurses, so it is where the limits on nesting are enforced.

mod book;
mod declarations;
mod expressions;
mod statements;

use sicpas_base::{Diagnostic, Message, Phase, Source, Span};

use super::kind::Kind;
use super::parse_tree::Node;
use super::tree::{Block, Dialect, Form, Name, Program};
use super::{MAX_NESTING, too_deep};

/// A tree, unless a limit was passed.
pub(super) type Built<T> = Result<T, Box<Diagnostic>>;

pub(super) struct Builder<'a> {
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
        source: &'a Source,
        dialect: Dialect,
        doubts: &'a [Span],
        diagnostics: &'a mut Vec<Diagnostic>,
    ) -> Self {
        Self { source, dialect, doubts, nesting: 0, height: 0, diagnostics, skipped: Vec::new() }
    }

    /// `<heading> <uses> <block> .`
    pub(super) fn program(mut self, root: Node, form: Form) -> Built<Program> {
        let (heading, uses) = (root.child(0), root.child(1));
        let mut program = Program::of(form, self.dialect, self.block(root.child(2))?);
        program.name = heading.optional(1).map(|name| self.name(name));
        program.files = heading.optional(3).map_or_else(Vec::new, |files| self.names(files));
        program.uses = uses.optional(1).map_or_else(Vec::new, |units| self.names(units));
        program.skipped = self.skipped;
        Ok(program)
    }

    /// `<declarations> BEGIN <stmt-list> END`
    fn block(&mut self, node: Node) -> Built<Block> {
        Ok(Block {
            declarations: self.declarations(node.child(0))?,
            statements: self.statements(node.child(2))?,
            begin: node.child(1).span(),
            end: node.child(3).span(),
        })
    }

    fn name(&self, node: Node) -> Name {
        let token = node.token();
        let text = if token.kind == Kind::Error { String::new() } else { self.source.text_of(token.span).to_owned() };
        Name { text, span: token.span }
    }

    fn names(&self, list: Node) -> Vec<Name> {
        list.items(Kind::Comma).into_iter().map(|name| self.name(name)).collect()
    }

    /// Builds each item of a list.
    fn each<T>(&mut self, list: Node, separator: Kind, build: fn(&mut Self, Node) -> Built<T>) -> Built<Vec<T>> {
        list.items(separator).into_iter().map(|item| build(self, item)).collect()
    }

    /// Builds something that lies one level further in.
    fn nested<T>(&mut self, node: Node, build: impl FnOnce(&mut Self, Node) -> Built<T>) -> Built<T> {
        if self.nesting == MAX_NESTING {
            return Err(too_deep(node.span()).into());
        }
        self.nesting += 1;
        let built = build(self, node);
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
