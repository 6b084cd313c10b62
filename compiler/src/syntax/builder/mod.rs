//! From the parse tree to the syntax tree.
//!
//! Each function handles one nonterminal, with an arm for each production under the spelling that it has in
//! `pascal.bnf`. This is the first phase that recurses, so it is where the limits on nesting are enforced.

mod declarations;
mod expressions;
mod statements;

use rustc_hash::FxHashSet;

use super::kind::Kind;
use super::parse_tree::Node;
use super::tree::{Block, Dialect, Form, Name, Program};
use super::{MAX_NESTING, too_deep};
use crate::diagnostic::{Diagnostic, Phase, Span};

/// The syntax tree, and what is wrong with it although the grammar allows it. `Err` is for a limit that was passed.
pub(super) fn build(
    source: &[u8],
    root: Node,
    form: Form,
    dialect: Dialect,
    doubts: &[Span],
) -> Built<(Program, Vec<Diagnostic>)> {
    let (labels, diagnostics, skipped) = Default::default();
    let mut builder = Builder { source, dialect, doubts, labels, nesting: 0, height: 0, diagnostics, skipped };
    // <heading> <uses> <block> .
    let (heading, uses) = (root.child(0), root.child(1));
    let program = Program {
        form,
        dialect,
        name: heading.optional(1).map(|name| builder.name(name)),
        files: heading.optional(3).map_or_else(Vec::new, |files| builder.names(files)),
        uses: uses.optional(1).map_or_else(Vec::new, |units| builder.names(units)),
        block: builder.block(root.child(2))?,
        skipped: builder.skipped,
    };
    Ok((program, builder.diagnostics))
}

type Built<T> = Result<T, Box<Diagnostic>>;

struct Builder<'a> {
    source: &'a [u8],
    dialect: Dialect,
    /// Where recovery had to guess. A phrase that touches a guess becomes an `Error` node.
    doubts: &'a [Span],
    /// The labels declared so far, in lower case.
    labels: FxHashSet<String>,
    nesting: usize,
    /// How many operators surround the current expression.
    height: usize,
    diagnostics: Vec<Diagnostic>,
    skipped: Vec<Name>,
}

impl Builder<'_> {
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
        let text = if token.kind == Kind::Error { String::new() } else { token.text(self.source).into_owned() };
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

    fn error(&mut self, span: Span, message: impl Into<String>, help: impl Into<String>) {
        self.diagnostics.push(Diagnostic::error(Phase::Syntax, span, message).with_help(help));
    }
}
