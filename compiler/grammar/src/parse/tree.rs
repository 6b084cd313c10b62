//! The parse tree, as a flat list, so that nothing that walks or drops a deep one needs a deep stack.

use crate::{Grammar, Production, Symbol, Terminal};

/// A node of a parse tree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Node {
    /// A token.
    Leaf {
        /// Its kind.
        terminal: Terminal,
        /// Its place in the sentence.
        token: usize,
    },
    /// A nonterminal.
    Inner {
        /// The production that was used.
        production: Production,
        /// Their places in [`Tree::nodes`]. What a repetition, an option or a group matched stands here directly.
        children: Vec<usize>,
    },
}

impl Node {
    /// The symbol that the node is labelled with.
    pub fn symbol(&self, grammar: &Grammar) -> Symbol {
        match self {
            Self::Leaf { terminal, .. } => (*terminal).into(),
            Self::Inner { production, .. } => grammar[*production].left.into(),
        }
    }

    /// The places of its children.
    pub fn children(&self) -> &[usize] {
        if let Self::Inner { children, .. } = self { children } else { &[] }
    }
}

/// A parse tree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    /// In the order in which a bottom-up parser makes them: from the left, and children before their parent.
    pub nodes: Vec<Node>,
}

impl Tree {
    /// The place of the root.
    pub fn root(&self) -> usize {
        self.nodes.len() - 1
    }
}

/// Builds a tree from the shifts and reductions of a bottom-up parse.
pub(super) struct Builder<'g> {
    grammar: &'g Grammar,
    nodes: Vec<Node>,
    /// The nodes that have no parent yet.
    orphans: Vec<usize>,
    /// For each symbol on the parser's stack, the first of its orphans. A helper has any number, others have one.
    stack: Vec<usize>,
    tokens: usize,
}

impl<'g> Builder<'g> {
    pub(super) fn new(grammar: &'g Grammar) -> Self {
        Self { grammar, nodes: Vec::new(), orphans: Vec::new(), stack: Vec::new(), tokens: 0 }
    }

    /// How many tokens have been shifted.
    pub(super) fn tokens(&self) -> usize {
        self.tokens
    }

    pub(super) fn shift(&mut self, terminal: Terminal) {
        self.stack.push(self.orphans.len());
        self.add(Node::Leaf { terminal, token: self.tokens });
        self.tokens += 1;
    }

    pub(super) fn reduce(&mut self, production: Production) {
        let rule = &self.grammar[production];
        let first = self.stack.drain(self.stack.len() - rule.right.len()..).next().unwrap_or(self.orphans.len());
        self.stack.push(first);
        if !self.grammar.is_helper(rule.left) || rule.left == self.grammar.start() {
            let children = self.orphans.split_off(first);
            self.add(Node::Inner { production, children });
        }
    }

    fn add(&mut self, node: Node) {
        self.orphans.push(self.nodes.len());
        self.nodes.push(node);
    }

    pub(super) fn finish(self) -> Tree {
        Tree { nodes: self.nodes }
    }
}
