//! The parse tree: a leaf for each token and a node for each reduction, as in Fig. 5.4.
//!
//! The nodes lie in one array, children before parents, so a tree of any depth is built and freed without recursion.
//! As in Fig. 5.13, a chain rule such as `<exp> ::= <term>` makes no node.

use index_vec::IndexVec;
use sicpas_base::Span;

use super::kind::Kind;
use super::scanner::Token;

index_vec::define_index_type! {
    pub(super) struct NodeId = u32;
}

pub(super) struct ParseTree {
    nodes: IndexVec<NodeId, Entry>,
    children: Vec<NodeId>,
}

enum Entry {
    Leaf(Token),
    /// Its children are `children[first..last]`.
    Phrase {
        rule: &'static str,
        first: u32,
        last: u32,
        span: Span,
    },
}

impl ParseTree {
    /// An empty tree, with room for that of so many tokens.
    pub(super) fn for_tokens(count: usize) -> Self {
        Self { nodes: IndexVec::with_capacity(2 * count), children: Vec::with_capacity(2 * count) }
    }

    pub(super) fn leaf(&mut self, token: Token) -> NodeId {
        self.nodes.push(Entry::Leaf(token))
    }

    /// Makes the node for a handle. An empty one is placed at the offset `next`.
    pub(super) fn reduce(&mut self, rule: &'static str, handle: impl Iterator<Item = NodeId>, next: u32) -> NodeId {
        let first = self.children.len();
        self.children.extend(handle);
        let span = match self.children[first..] {
            [] => Span::new(next as usize..next as usize),
            [only] if matches!(self.nodes[only], Entry::Phrase { .. }) => {
                self.children.pop();
                return only;
            }
            [only] => self.node(only).span(),
            [head, .., tail] => self.node(head).span().to(self.node(tail).span()),
        };
        self.nodes.push(Entry::Phrase { rule, first: first as u32, last: self.children.len() as u32, span })
    }

    /// The node that was made last.
    pub(super) fn root(&self) -> Node<'_> {
        self.node(self.nodes.last_idx())
    }

    fn node(&self, id: NodeId) -> Node<'_> {
        Node { tree: self, id }
    }
}

/// A place in a [`ParseTree`].
#[derive(Clone, Copy)]
pub(super) struct Node<'a> {
    tree: &'a ParseTree,
    id: NodeId,
}

impl<'a> Node<'a> {
    /// The right side of its production, as the grammar spells it; for a leaf, its terminal.
    pub(super) fn rule(self) -> &'static str {
        match self.tree.nodes[self.id] {
            Entry::Leaf(token) => token.kind.terminal(),
            Entry::Phrase { rule, .. } => rule,
        }
    }

    pub(super) fn span(self) -> Span {
        match self.tree.nodes[self.id] {
            Entry::Leaf(Token { span, .. }) | Entry::Phrase { span, .. } => span,
        }
    }

    fn children(self) -> &'a [NodeId] {
        match self.tree.nodes[self.id] {
            Entry::Leaf(_) => &[],
            Entry::Phrase { first, last, .. } => &self.tree.children[first as usize..last as usize],
        }
    }

    /// The child for a symbol of [`Node::rule`], counting from 0.
    pub(super) fn child(self, index: usize) -> Node<'a> {
        self.tree.node(self.children()[index])
    }

    /// The same, where only some of the rules have it.
    pub(super) fn optional(self, index: usize) -> Option<Node<'a>> {
        self.children().get(index).map(|&child| self.tree.node(child))
    }

    /// The token of a leaf, or of a phrase of one token.
    pub(super) fn token(self) -> Token {
        match self.tree.nodes[self.id] {
            Entry::Leaf(token) => token,
            Entry::Phrase { .. } => self.child(0).token(),
        }
    }

    /// The items of `<list> ::= <item> | <list> separator <item>`, from left to right.
    pub(super) fn items(mut self, separator: Kind) -> Vec<Node<'a>> {
        let mut items = Vec::new();
        while let &[list, between, item] = self.children()
            && matches!(self.tree.nodes[between], Entry::Leaf(token) if token.kind == separator)
        {
            items.push(self.tree.node(item));
            self = self.tree.node(list);
        }
        items.push(self);
        items.reverse();
        items
    }
}
