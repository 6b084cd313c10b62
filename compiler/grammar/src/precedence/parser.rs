//! The operator-precedence driver: shift on `<` and `=`; on `>`, reduce back to the nearest `<`.
//!
//! The matrix alone lets through strings such as `a +`, so each handle is matched against the right sides. A handle
//! may fit several: `id` may be a factor or a list of one name. Its nonterminal `N` therefore carries every nonterminal
//! that it may be, directly or through chain rules such as `<exp> ::= <term>`, which are never reduced themselves.
//!
//! Like the shift-reduce driver it takes one step at a time, and the caller owns the loop.

use std::ops::Range;
use std::vec::Drain;

use rustc_hash::FxHashMap;

use super::tables::Index;
use super::{Relation, Tables};
use crate::{Nonterminal, Production, Symbol, Terminal};

/// What an operator-precedence parser does next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Push the token.
    Shift,
    /// Replace the handle by a nonterminal.
    Reduce,
    /// The input is a sentence.
    Accept,
    /// No sentence goes on with this token.
    Error,
}

/// A nonterminal that an `N` may be, and the production that makes it so.
type Candidate = (Nonterminal, Production);

#[derive(Clone, Debug)]
enum Entry {
    /// With the place at which the handle that it belongs to starts.
    Terminal(Terminal, usize),
    /// With its part of `Parser::candidates`.
    Nonterminal(Range<usize>),
}

/// An operator-precedence parser whose stack holds a `V` for each symbol.
#[derive(Clone, Debug)]
pub struct Parser<'t, V> {
    tables: &'t Tables,
    index: Index,
    stack: Vec<Entry>,
    values: Vec<V>,
    /// What each `N` on the stack may be.
    candidates: Vec<Candidate>,
    /// For the candidates that have fitted some handle, those that the chain rules add.
    chains: FxHashMap<Vec<Candidate>, Vec<Candidate>>,
}

impl<'t, V> Parser<'t, V> {
    /// A parser with an empty stack.
    pub fn new(tables: &'t Tables) -> Self {
        Self {
            tables,
            index: tables.index(),
            stack: Vec::new(),
            values: Vec::new(),
            candidates: Vec::new(),
            chains: FxHashMap::default(),
        }
    }

    /// The symbols on the stack, bottom first; `None` is a nonterminal.
    pub fn stack(&self) -> impl DoubleEndedIterator<Item = Option<Terminal>> + ExactSizeIterator {
        self.stack.iter().map(|entry| if let Entry::Terminal(terminal, _) = entry { Some(*terminal) } else { None })
    }

    /// The values on the stack, bottom first.
    pub fn values(&self) -> &[V] {
        &self.values
    }

    /// The topmost terminal, or `$` if there is none.
    pub fn top(&self) -> Terminal {
        self.topmost().0
    }

    /// How many symbols the topmost handle has so far.
    pub fn handle_length(&self) -> usize {
        self.stack.len() - self.topmost().1
    }

    /// The productions that the nonterminal on top of the stack may come from, chain rules included.
    pub fn productions(&self) -> impl Iterator<Item = Production> {
        self.candidates().iter().map(|&(_, production)| production)
    }

    fn topmost(&self) -> (Terminal, usize) {
        match self.stack[..] {
            [.., Entry::Terminal(terminal, start)] | [.., Entry::Terminal(terminal, start), _] => (terminal, start),
            _ => (Terminal::END, 0),
        }
    }

    /// What the nonterminal on top of the stack may be.
    fn candidates(&self) -> &[Candidate] {
        if let Some(Entry::Nonterminal(own)) = self.stack.last() { &self.candidates[own.clone()] } else { &[] }
    }

    /// What to do when `next` is the next token.
    pub fn action(&self, next: Terminal) -> Action {
        let is_sentence = || self.stack.len() == 1 && self.candidates().iter().any(|it| it.0 == Nonterminal::GOAL);
        match self.tables.relation(self.top(), next) {
            Some(Relation::Less | Relation::Equal) => Action::Shift,
            Some(Relation::Greater) => Action::Reduce,
            None if next == Terminal::END && is_sentence() => Action::Accept,
            None => Action::Error,
        }
    }

    /// Carries out [`Action::Shift`].
    pub fn shift(&mut self, terminal: Terminal, value: V) {
        let start = match (self.tables.relation(self.top(), terminal), self.stack.last()) {
            (Some(Relation::Equal), _) => self.topmost().1,
            (_, Some(Entry::Nonterminal(_))) => self.stack.len() - 1,
            _ => self.stack.len(),
        };
        self.stack.push(Entry::Terminal(terminal, start));
        self.values.push(value);
    }

    /// Carries out [`Action::Reduce`]. `build` gets the first production that fits, and the values of the handle.
    /// If none fits, the stack is left as it is and the answer is false.
    pub fn reduce(&mut self, build: impl FnOnce(Production, Drain<'_, V>) -> V) -> bool {
        let (last, start) = self.topmost();
        let found = self.candidates.len();
        for (production, left, right) in self.tables.rules(&self.index, last.into()) {
            let handle = &self.stack[start..];
            if right.len() == handle.len() && right.zip(handle).all(|(symbol, entry)| self.fits(entry, symbol)) {
                self.candidates.push((left, production));
            }
        }
        let Some(&(_, production)) = self.candidates.get(found) else { return false };
        self.add_chain_rules(found);

        let own = |entry| if let Entry::Nonterminal(own) = entry { Some(own.start) } else { None };
        let freed = self.stack.drain(start..).find_map(own).unwrap_or(found);
        self.candidates.drain(freed..found);
        self.stack.push(Entry::Nonterminal(freed..self.candidates.len()));
        let value = build(production, self.values.drain(start..));
        self.values.push(value);
        true
    }

    /// Empties the stack for the next input. After [`Action::Accept`] it returns the value of the sentence.
    pub fn finish(&mut self) -> Option<V> {
        let whole = matches!(self.stack[..], [Entry::Nonterminal(_)]);
        self.stack.clear();
        self.candidates.clear();
        self.values.drain(..).next().filter(|_| whole)
    }

    fn fits(&self, entry: &Entry, symbol: Symbol) -> bool {
        match (entry, symbol) {
            (Entry::Terminal(terminal, _), Symbol::Terminal(wanted)) => *terminal == wanted,
            (Entry::Nonterminal(own), Symbol::Nonterminal(wanted)) => self.may_be(own.clone(), wanted),
            _ => false,
        }
    }

    fn may_be(&self, own: Range<usize>, nonterminal: Nonterminal) -> bool {
        self.candidates[own].iter().any(|&(candidate, _)| candidate == nonterminal)
    }

    /// With `B`, the candidates from `first` on get `A` for each chain rule `A ::= B`.
    fn add_chain_rules(&mut self, first: usize) {
        if let Some(added) = self.chains.get(&self.candidates[first..]) {
            return self.candidates.extend_from_slice(added);
        }
        let fitted = self.candidates.len();
        let mut done = first;
        while let Some(&(below, _)) = self.candidates.get(done) {
            for (production, left, _) in self.tables.rules(&self.index, below.into()) {
                if !self.may_be(first..self.candidates.len(), left) {
                    self.candidates.push((left, production));
                }
            }
            done += 1;
        }
        self.chains.insert(self.candidates[first..fitted].to_vec(), self.candidates[fitted..].to_vec());
    }
}
