//! The parse tree: a leaf for each token and a node for each reduction, as in Fig. 5.4.
//!
//! The nodes lie in one array, children before parents, so a tree of any depth is built and freed without recursion.
//! As in Fig. 5.13, a chain rule such as `<exp> ::= <term>` makes no node. The tree is read through the types of
//! [`super::rules`], which put those rules back.

use std::marker::PhantomData;

use index_vec::IndexVec;
use sicpas_base::Span;
use sicpas_grammar::Production;

use super::kind::Kind;
use super::scanner::Token;

index_vec::define_index_type! {
    pub(crate) struct NodeId = u32;
}

pub(crate) struct ParseTree {
    nodes: IndexVec<NodeId, Entry>,
    children: Vec<NodeId>,
}

enum Entry {
    Leaf(Token),
    /// Its children are `children[first..last]`.
    Phrase {
        production: Production,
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
    pub(super) fn reduce(&mut self, production: Production, handle: impl Iterator<Item = NodeId>, next: u32) -> NodeId {
        let first = self.children.len();
        self.children.extend(handle);
        let span = match self.children[first..] {
            [] => Span::new(next as usize..next as usize),
            [only] if matches!(self.nodes[only], Entry::Phrase { .. }) => {
                self.children.pop();
                return only;
            }
            [only] => self.span(only),
            [head, .., tail] => self.span(head).to(self.span(tail)),
        };
        self.nodes.push(Entry::Phrase { production, first: first as u32, last: self.children.len() as u32, span })
    }

    /// The node that was made last.
    pub(super) fn root<T: FromNode>(&self) -> T {
        self.get(self.nodes.last_idx())
    }

    /// The production that made a node, with its children.
    #[inline]
    pub(super) fn rule<N: FromNode>(&self, node: Node<N>) -> N {
        self.get(node.id)
    }

    /// The items of a list, from left to right.
    ///
    /// It goes by the separators and not by the productions, because to an operator-precedence parser every `N , N`
    /// looks the same.
    pub(super) fn items<L: List>(&self, list: Node<L>) -> Vec<L::Item> {
        let mut items = Vec::new();
        let mut rest = list.id;
        while matches!(self.nodes[rest], Entry::Phrase { .. })
            && let (_, &[list, between, item]) = self.phrase(rest)
            && matches!(self.nodes[between], Entry::Leaf(token) if token.kind == L::SEPARATOR)
        {
            items.push(self.get(item));
            rest = list;
        }
        items.push(self.get(rest));
        items.reverse();
        items
    }

    #[inline]
    pub(super) fn get<T: FromNode>(&self, id: NodeId) -> T {
        T::from_node(self, id)
    }

    /// The production of a node that is no leaf, and its children.
    #[inline]
    pub(super) fn phrase(&self, id: NodeId) -> (Production, &[NodeId]) {
        let Entry::Phrase { production, first, last, .. } = self.nodes[id] else { unreachable!("a leaf") };
        (production, &self.children[first as usize..last as usize])
    }

    #[inline]
    fn span(&self, id: NodeId) -> Span {
        match self.nodes[id] {
            Entry::Leaf(Token { span, .. }) | Entry::Phrase { span, .. } => span,
        }
    }
}

/// A node of a [`ParseTree`] that stands for the nonterminal `N`.
#[derive(Clone, Copy)]
pub(crate) struct Node<N> {
    id: NodeId,
    pub(super) span: Span,
    nonterminal: PhantomData<N>,
}

/// A nonterminal whose rule is `<list> ::= <item> | <list> separator <item>`.
pub(super) trait List {
    type Item: FromNode;
    const SEPARATOR: Kind;
}

/// What a node can be read as.
pub(super) trait FromNode: Copy {
    fn from_node(tree: &ParseTree, id: NodeId) -> Self;
}

impl<N: Copy> FromNode for Node<N> {
    #[inline]
    fn from_node(tree: &ParseTree, id: NodeId) -> Self {
        Self { id, span: tree.span(id), nonterminal: PhantomData }
    }
}

impl FromNode for Token {
    /// The token of a leaf, or of a phrase of one token, such as the first item of a list of names.
    #[inline]
    fn from_node(tree: &ParseTree, id: NodeId) -> Self {
        match tree.nodes[id] {
            Entry::Leaf(token) => token,
            Entry::Phrase { .. } => tree.get(tree.phrase(id).1[0]),
        }
    }
}
