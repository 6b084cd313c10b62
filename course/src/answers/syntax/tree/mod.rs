//! A parse tree, as in Figs. 5.3 and 5.4.
//!
//! A tree is right if its leaves are the tokens, and each other node with its children is a rule. An ambiguous
//! sentence has several such trees, and any will do, unless declarations of precedence have chosen one.

mod read;

use std::collections::{HashMap, HashSet};
use std::hash::Hash;
use std::ops::Range;

use sicpas_base::{Message, message};
use sicpas_grammar::Symbol;
use sicpas_grammar::parse::{self, Tree};

use self::read::{Label, Reader, is_spelling_of};
use super::rules::has_rule;
use super::vocabulary::Vocabulary;
use crate::answers::verdict::{Mistake, Verdict};
use crate::answers::{Answer, Checker, worksheet};
use crate::failure::Outcome;
use crate::table::{Table, row};
use crate::views::parsing::Sentence;

/// The key is indented this far and no further.
const DEEPEST: usize = 40;
/// So many nodes that the key lacks are searched for a wrong grouping.
const MOST_SEARCHED: usize = 200;

pub(super) struct ParseTree {
    vocabulary: Vocabulary,
    title: Message,
    key: Vec<Node>,
    /// Whether no other tree will do.
    is_only: bool,
}

/// A node of a tree, which is a list of them from the root down.
struct Node {
    symbol: Symbol,
    spelling: Option<String>,
    depth: usize,
    /// Which of the written nodes it is, from 1.
    row: usize,
    children: Vec<usize>,
    /// Which of the leaves are below it.
    leaves: Range<usize>,
}

/// Adds a node, and returns its place.
fn add(nodes: &mut Vec<Node>, parent: Option<usize>, symbol: Symbol, spelling: Option<String>) -> usize {
    let place = nodes.len();
    let depth = parent.map_or(0, |parent| nodes[parent].depth + 1);
    nodes.push(Node { symbol, spelling, depth, row: place + 1, children: Vec::new(), leaves: 0..0 });
    if let Some(parent) = parent {
        nodes[parent].children.push(place);
    }
    place
}

fn number_leaves(nodes: &mut [Node]) {
    let mut count = 0;
    for node in nodes.iter_mut() {
        let first = count;
        count += usize::from(node.is_leaf());
        node.leaves = first..count;
    }
    for place in (0..nodes.len()).rev() {
        if let Some(&last) = nodes[place].children.last() {
            nodes[place].leaves.end = nodes[last].leaves.end;
        }
    }
}

impl Node {
    fn is_leaf(&self) -> bool {
        self.symbol.terminal().is_some() && self.children.is_empty()
    }

    /// Its symbol, and those of its children.
    fn rule(&self, nodes: &[Node]) -> (Symbol, Vec<Symbol>) {
        (self.symbol, self.children.iter().map(|&child| nodes[child].symbol).collect())
    }

    /// Which leaf is its operator, if it has the form `a + b`.
    fn operator(&self, nodes: &[Node]) -> Option<usize> {
        let &operator = self.children.get(1).filter(|&&child| nodes[child].is_leaf())?;
        Some(nodes[operator].leaves.start)
    }
}

fn inner(nodes: &[Node]) -> impl Iterator<Item = &Node> {
    nodes.iter().filter(|node| !node.is_leaf())
}

/// How many things two collections have in common.
fn in_common<T: Eq + Hash>(some: impl Iterator<Item = T>, others: impl Iterator<Item = T>) -> usize {
    let mut counts: HashMap<T, (usize, usize)> = HashMap::new();
    for thing in some {
        counts.entry(thing).or_default().0 += 1;
    }
    for thing in others {
        counts.entry(thing).or_default().1 += 1;
    }
    counts.into_values().map(|(one, other)| one.min(other)).sum()
}

impl ParseTree {
    pub(super) fn new(sentence: &Sentence, tree: &Tree, is_only: bool) -> Self {
        let vocabulary = Vocabulary::of_sentence(sentence);
        let mut key = Vec::new();
        let mut pending = vec![(None, tree.root())];
        while let Some((parent, place)) = pending.pop() {
            let node = &tree.nodes[place];
            let spelling = match *node {
                parse::Node::Leaf { token, .. } => Some(vocabulary.spellings[token].clone()),
                parse::Node::Inner { .. } => None,
            };
            let added = add(&mut key, parent, node.symbol(sentence.grammar), spelling);
            pending.extend(node.children().iter().rev().map(|&child| (Some(added), child)));
        }
        number_leaves(&mut key);
        Self { vocabulary, title: message!("parse-tree-title", grammar = sentence.grammar_name), key, is_only }
    }

    fn build(&self, labels: &[Label], answer: &Answer) -> Outcome<Vec<Node>> {
        let mut nodes: Vec<Node> = Vec::new();
        let mut ancestors: Vec<(&Label, usize)> = Vec::new();
        for (row, label) in (1..).zip(labels) {
            while ancestors.pop_if(|(ancestor, _)| ancestor.depth >= label.depth).is_some() {}
            let parent = ancestors.last().copied();
            if let Some((kind, place)) = parent {
                if is_spelling_of(&label.word, &kind.word) && nodes[place].spelling.is_none() {
                    nodes[place].spelling.clone_from(&label.word.spelling);
                    continue;
                } else if let Some(nonterminal) = self.vocabulary.nonterminal(&kind.word.text) {
                    nodes[place].symbol = nonterminal.into();
                }
            } else if !nodes.is_empty() {
                let problem = message!("second-root", name = label.word.text);
                return Err(answer.unreadable(label.line, problem));
            }
            if let Some(symbol) = label.word.symbol() {
                let place = add(&mut nodes, parent.map(|(_, place)| place), symbol, label.word.spelling.clone());
                nodes[place].row = row;
                ancestors.push((label, place));
            }
        }
        number_leaves(&mut nodes);
        Ok(nodes)
    }

    /// The first mistake, and which node has it.
    fn mistake(&self, nodes: &[Node]) -> Option<(usize, Message)> {
        if let Some(place) = nodes.iter().position(|node| node.symbol.terminal().is_some() && !node.is_leaf()) {
            let token = self.vocabulary.name(nodes[place].symbol);
            return Some((place, message!("token-with-children", token)));
        }
        let grouping = || self.wrong_grouping(nodes).filter(|_| self.is_only);
        self.wrong_leaf(nodes).or_else(grouping).or_else(|| self.wrong_rule(nodes)).or_else(|| self.wrong_root(nodes))
    }

    fn wrong_leaf(&self, nodes: &[Node]) -> Option<(usize, Message)> {
        let mut tokens = self.key.iter().filter(|node| node.is_leaf());
        for (place, leaf) in nodes.iter().enumerate().filter(|(_, node)| node.is_leaf()) {
            let written = leaf.spelling.as_deref().unwrap_or(self.vocabulary.name(leaf.symbol));
            let Some(token) = tokens.next() else {
                return Some((place, message!("leaf-not-wanted", written)));
            };
            let spelling = token.spelling.as_deref().unwrap_or_default();
            if leaf.symbol != token.symbol
                || leaf.spelling.as_ref().is_some_and(|it| !it.eq_ignore_ascii_case(spelling))
            {
                return Some((place, message!("leaf-wrong", written, spelling)));
            }
        }
        let spelling = tokens.next()?.spelling.as_deref().unwrap_or_default();
        Some((nodes.len() - 1, message!("leaf-missing", spelling)))
    }

    /// Finds a subtree that takes a part of one of the key's, and something else.
    fn wrong_grouping(&self, nodes: &[Node]) -> Option<(usize, Message)> {
        let phrases: HashSet<&Range<usize>> = self.key.iter().map(|node| &node.leaves).collect();
        let crosses = |one: &Range<usize>, other: &Range<usize>| {
            one.start < other.start && other.start < one.end && one.end < other.end
        };
        let strange = nodes.iter().enumerate().rev().filter(|(_, node)| !phrases.contains(&node.leaves));
        let (place, node, crossed) = strange.take(MOST_SEARCHED).find_map(|(place, node)| {
            let is_crossed =
                |other: &&Node| crosses(&node.leaves, &other.leaves) || crosses(&other.leaves, &node.leaves);
            Some((place, node, self.key.iter().rfind(is_crossed)?))
        })?;
        let spellings: Vec<&str> = self.key.iter().filter_map(|node| node.spelling.as_deref()).collect();
        let phrase = spellings[node.leaves.clone()].join(" ");
        let Some((own, other)) = node.operator(nodes).zip(crossed.operator(&self.key)) else {
            return Some((place, message!("tree-grouping", phrase)));
        };
        let holder = self.key.iter().find(|node| node.operator(&self.key) == Some(own));
        let (own, other) = (spellings[own], spellings[other]);
        Some((
            place,
            if holder.is_some_and(|holder| holder.symbol == crossed.symbol) {
                let nonterminal = self.vocabulary.name(crossed.symbol);
                message!("tree-associativity", phrase, nonterminal)
            } else {
                message!("tree-precedence", phrase, own, other)
            },
        ))
    }

    fn wrong_rule(&self, nodes: &[Node]) -> Option<(usize, Message)> {
        let grammar = &self.vocabulary.grammar;
        let mut known: HashSet<_> = inner(&self.key).map(|node| node.rule(&self.key)).collect();
        for (place, node) in nodes.iter().enumerate() {
            let (Some(left), rule) = (node.symbol.nonterminal(), node.rule(nodes)) else { continue };
            if known.contains(&rule) || has_rule(grammar, left, &rule.1) {
                known.insert(rule);
                continue;
            }
            let (nonterminal, children) = (grammar.name(left), grammar.spell(&rule.1));
            let is_same_phrase = |other: &&Node| other.symbol == node.symbol && other.leaves == node.leaves;
            let skips = self.key.iter().find(is_same_phrase).is_some_and(|it| it.children.len() <= node.children.len());
            return Some((
                place,
                if skips {
                    message!("tree-skips-rule", nonterminal, children)
                } else {
                    message!("tree-no-rule", nonterminal, children)
                },
            ));
        }
        None
    }

    /// A tree may go on above the construct that was asked for, as `<stmt>` stands above `<assign>`.
    fn wrong_root(&self, nodes: &[Node]) -> Option<(usize, Message)> {
        let chain = nodes.iter().take_while(|node| node.children.len() == 1).count();
        let Some(root) = nodes.iter().take(chain + 1).position(|node| node.symbol == self.key[0].symbol) else {
            let start = self.vocabulary.name(self.key[0].symbol);
            return Some((0, message!("tree-root", start)));
        };
        let differs = |(node, other): (&Node, &Node)| node.rule(nodes) != other.rule(&self.key);
        let place = root + nodes[root..].iter().zip(&self.key).position(differs).filter(|_| self.is_only)?;
        let nonterminal = self.vocabulary.name(nodes[place].symbol);
        Some((place, message!("tree-other-choice", nonterminal)))
    }
}

impl Checker for ParseTree {
    fn key(&self) -> Table {
        let mut table = Table::new(self.title.clone(), ["depth", "symbol"]);
        let indented = |depth: usize, label: &str| row![depth, format!("{}{label}", "  ".repeat(depth.min(DEEPEST)))];
        for node in &self.key {
            let name = self.vocabulary.name(node.symbol);
            table.push(match &node.spelling {
                Some(spelling) if !spelling.eq_ignore_ascii_case(name) => {
                    indented(node.depth, &format!("{name} {{{spelling}}}"))
                }
                _ => indented(node.depth, name),
            });
            if !node.is_leaf() && node.children.is_empty() {
                table.push(indented(node.depth + 1, "ε"));
            }
        }
        table
    }

    fn blank(&self) -> Table {
        worksheet::empty(self.key())
    }

    fn check(&self, answer: &Answer) -> Outcome<Verdict> {
        let labels = Reader { vocabulary: &self.vocabulary, answer }.labels()?;
        let (nodes, key) = (&self.build(&labels, answer)?, &self.key);
        if nodes.is_empty() {
            return Ok(Verdict::untouched());
        }
        let Some((place, reason)) = self.mistake(nodes) else { return Ok(Verdict::right()) };
        // A node earns one part for its rule, and one for the tokens below it.
        let rules = in_common(inner(nodes).map(|node| node.rule(nodes)), inner(key).map(|node| node.rule(key)));
        let phrase = |node: &Node| (node.symbol, node.leaves.clone());
        let phrases = in_common(inner(nodes).map(phrase), inner(key).map(phrase));
        let parts = 2 * inner(nodes).count().max(inner(key).count());
        Ok(Verdict::partly(rules + phrases, parts, Mistake::in_row(nodes[place].row, reason)))
    }
}
