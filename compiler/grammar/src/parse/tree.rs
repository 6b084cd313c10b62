//! The parse tree, as a flat list, so that nothing that walks or drops a deep one needs a deep stack.

use crate::{Grammar, Nonterminal, Production, Symbol, Terminal};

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
#[derive(Debug)]
pub struct TreeBuilder<'g> {
    grammar: &'g Grammar,
    nodes: Vec<Node>,
    /// The nodes that have no parent yet.
    orphans: Vec<usize>,
    /// For each symbol on the parser's stack, the first of its orphans. A helper has any number, others have one.
    stack: Vec<usize>,
    tokens: usize,
    /// What an operator-precedence parser has reduced since the last [`TreeBuilder::decide`].
    handles: Vec<Vec<Production>>,
}

enum Move {
    Shift(Terminal),
    Reduce(Production),
}

impl<'g> TreeBuilder<'g> {
    /// A builder that has seen nothing.
    pub fn new(grammar: &'g Grammar) -> Self {
        Self { grammar, nodes: Vec::new(), orphans: Vec::new(), stack: Vec::new(), tokens: 0, handles: Vec::new() }
    }

    /// How many tokens have been shifted.
    pub(crate) fn tokens(&self) -> usize {
        self.tokens
    }

    /// Adds the leaf for the next token.
    pub fn shift(&mut self, terminal: Terminal) {
        self.stack.push(self.orphans.len());
        self.add(Node::Leaf { terminal, token: self.tokens });
        self.tokens += 1;
    }

    /// Adds the node for the symbols on top of the stack.
    pub fn reduce(&mut self, production: Production) {
        let rule = &self.grammar[production];
        let first = self.stack.drain(self.stack.len() - rule.right.len()..).next().unwrap_or(self.orphans.len());
        self.stack.push(first);
        if !self.grammar.is_helper(rule.left) || rule.left == self.grammar.start() {
            let children = self.orphans.split_off(first);
            self.add(Node::Inner { production, children });
        }
    }

    /// Notes a reduction by an operator-precedence parser, which knows only that it is one of these productions. That
    /// parser's shifts need no note.
    pub fn reduce_handle(&mut self, productions: Vec<Production>) {
        self.handles.push(productions);
    }

    /// Adds the subtree for the handles that were noted, which together make `root`. It is found from the root down:
    /// what a parent wants tells which production each handle is, and by which chain rules.
    pub fn decide(&mut self, root: Nonterminal) {
        let grammar = self.grammar;
        // A rightmost derivation meets the handles last first, and the shifts and reductions backwards.
        let mut wanted = vec![Symbol::from(root)];
        let mut backwards = Vec::new();
        while let Some(symbol) = wanted.pop() {
            match symbol {
                Symbol::Terminal(terminal) => backwards.push(Move::Shift(terminal)),
                Symbol::Nonterminal(left) => {
                    let mut productions = self.handles.last().into_iter().flatten();
                    let &production = productions.find(|&&it| grammar[it].left == left).expect("the parent fitted");
                    let is_chain = grammar[production].last_terminal().is_none();
                    if !is_chain {
                        self.handles.pop();
                    }
                    backwards.push(Move::Reduce(production));
                    wanted.extend(&grammar[production].right);
                }
            }
        }
        for step in backwards.into_iter().rev() {
            match step {
                Move::Shift(terminal) => self.shift(terminal),
                Move::Reduce(production) => self.reduce(production),
            }
        }
    }

    fn add(&mut self, node: Node) {
        self.orphans.push(self.nodes.len());
        self.nodes.push(node);
    }

    /// The tree, whose root is the node that was added last.
    pub fn finish(self) -> Tree {
        Tree { nodes: self.nodes }
    }
}
