//! A parse tree as a picture (Figs. 5.3 and 5.4), and as the derivation that it stands for.

use sicpas_base::{Message, message};
use sicpas_grammar::parse::{self, Tree};

use super::{Sentence, top_first, top_of};
use crate::failure::Outcome;
use crate::graph::{Graph, Kind, Node};
use crate::page::Page;
use crate::table::{Table, row};

/// Which nonterminal each step of a derivation replaces.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Derivation {
    /// The order of a top-down parser.
    Leftmost,
    /// The order of a bottom-up parser, backwards.
    Rightmost,
}

impl Sentence<'_> {
    pub(crate) fn tree(&self, tree: &Tree) -> Graph {
        self.annotated_tree(tree, message!("parse-tree-title", grammar = self.grammar_name), |_| Vec::new())
    }

    /// The tree with some lines below each nonterminal, which `annotate` gives for its place among the nodes.
    pub(crate) fn annotated_tree(&self, tree: &Tree, title: Message, annotate: impl Fn(usize) -> Vec<String>) -> Graph {
        let mut graph = Graph::new(title, Kind::Tree);
        graph.smaller = Some(message!("parse-tree-title.smaller"));
        // From the root down, so that the nodes are numbered in reading order.
        let mut pending = vec![(None, tree.root())];
        while let Some((parent, place)) = pending.pop() {
            let node = &tree.nodes[place];
            let drawn = graph.add(match *node {
                parse::Node::Leaf { token, .. } => self.leaf(token),
                parse::Node::Inner { .. } => {
                    Node::plain(self.grammar.name(node.symbol(self.grammar))).with_lines(annotate(place))
                }
            });
            if let Some(parent) = parent {
                graph.connect(parent, drawn);
            }
            if matches!(node, parse::Node::Inner { children, .. } if children.is_empty()) {
                let empty = graph.add(Node::plain("ε"));
                graph.connect(drawn, empty);
            }
            pending.extend(node.children().iter().rev().map(|&child| (Some(drawn), child)));
        }
        graph
    }

    /// A token's terminal, and below it in braces its spelling, if that says more.
    pub(super) fn leaf(&self, token: usize) -> Node {
        let (name, spelling) = (self.grammar.name(self.terminals[token]), &self.spellings[token]);
        Node::plain(name).with_lines((!name.eq_ignore_ascii_case(spelling)).then(|| format!("{{{spelling}}}")))
    }

    pub(crate) fn derivation(&self, tree: &Tree, order: Derivation, page: &mut Page) -> Outcome {
        let leftmost = order == Derivation::Leftmost;
        let title = match order {
            Derivation::Leftmost => message!("leftmost-derivation-title", grammar = self.grammar_name),
            Derivation::Rightmost => message!("rightmost-derivation-title", grammar = self.grammar_name),
        };
        page.table(Table::new(title, ["step", "form", "rule"]))?;
        let name = |place: &usize| self.grammar.name(tree.nodes[*place].symbol(self.grammar));
        // Two stacks whose tops meet at the nonterminal to be replaced.
        let (mut done, mut pending) = (Vec::new(), vec![tree.root()]);
        let mut number = 0;
        page.row(row![number, name(&tree.root())])?;
        while let Some(place) = pending.pop() {
            let parse::Node::Inner { production, children } = &tree.nodes[place] else {
                done.push(place);
                continue;
            };
            let (left, right) = if leftmost {
                pending.extend(children.iter().rev());
                (&done, &pending)
            } else {
                pending.extend(children);
                (&pending, &done)
            };
            let near: Vec<_> = left[left.len().saturating_sub(2 * super::STACK_SHOWN)..].iter().map(name).collect();
            let form = format!("{} {}", top_of(&near), top_first(right.iter().map(name)));
            number += 1;
            page.row(row![number, if form == " " { "ε" } else { form.trim() }, self.rule(*production)])?;
        }
        Ok(())
    }
}
