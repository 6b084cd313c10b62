//! The sets of terminals from which every parse table is made.
//!
//! Each is the least solution of rules of two kinds: "this terminal is in that set", and "this set is part of that
//! one". [`Inclusions`] collects such rules and solves them, here and for LALR(1) lookaheads.

use std::collections::VecDeque;

use fixedbitset::FixedBitSet;
use index_vec::{Idx, IndexVec, index_vec};

use crate::{Grammar, Nonterminal, Symbol, Terminal};

/// A set of terminals.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct TerminalSet(FixedBitSet);

impl TerminalSet {
    pub(crate) fn empty(grammar: &Grammar) -> Self {
        Self(FixedBitSet::with_capacity(grammar.terminals.len()))
    }

    pub(crate) fn of(grammar: &Grammar, terminals: impl IntoIterator<Item = Terminal>) -> Self {
        let mut set = Self::empty(grammar);
        for terminal in terminals {
            set.insert(terminal);
        }
        set
    }

    /// Whether `terminal` is a member.
    pub fn contains(&self, terminal: Terminal) -> bool {
        self.0.contains(terminal.index())
    }

    /// The members in order, with `$` last.
    pub fn iter(&self) -> impl Iterator<Item = Terminal> {
        let written = self.0.ones().filter(|&index| index > 0).map(Terminal::new);
        written.chain(self.contains(Terminal::END).then_some(Terminal::END))
    }

    pub(crate) fn insert(&mut self, terminal: Terminal) {
        self.0.insert(terminal.index());
    }

    pub(crate) fn remove(&mut self, terminal: Terminal) {
        self.0.remove(terminal.index());
    }

    /// The terminals that are in more than one of `sets`.
    pub(crate) fn contested(grammar: &Grammar, sets: impl Iterator<Item = TerminalSet>) -> Self {
        let (mut claimed, mut contested) = (Self::empty(grammar), Self::empty(grammar));
        for set in sets {
            contested.0 |= &claimed.0 & &set.0;
            claimed.absorb(&set);
        }
        contested
    }

    /// Adds the members of `other`, and says whether any was new.
    pub(crate) fn absorb(&mut self, other: &TerminalSet) -> bool {
        let grows = !other.0.is_subset(&self.0);
        if grows {
            self.0.union_with(&other.0);
        }
        grows
    }
}

/// Sets of terminals, some of which must include others.
pub(crate) struct Inclusions<I: Idx> {
    pub sets: IndexVec<I, TerminalSet>,
    supersets: IndexVec<I, Vec<I>>,
}

impl<I: Idx> Inclusions<I> {
    pub(crate) fn new(sets: IndexVec<I, TerminalSet>) -> Self {
        Self { supersets: index_vec![Vec::new(); sets.len()], sets }
    }

    pub(crate) fn include(&mut self, part: I, whole: I) {
        self.supersets[part].push(whole);
    }

    /// Passes each set on to those that include it, until none grows.
    pub(crate) fn solve(mut self) -> IndexVec<I, TerminalSet> {
        let mut pending: VecDeque<I> = self.parts_first();
        let mut is_pending: IndexVec<I, bool> = index_vec![true; self.sets.len()];
        while let Some(part) = pending.pop_front() {
            is_pending[part] = false;
            let members = std::mem::take(&mut self.sets[part]);
            for &whole in self.supersets[part].iter().filter(|&&whole| whole != part) {
                if self.sets[whole].absorb(&members) && !std::mem::replace(&mut is_pending[whole], true) {
                    pending.push_back(whole);
                }
            }
            self.sets[part] = members;
        }
        self.sets
    }

    /// The sets in reverse postorder: each comes before those that include it, unless they are in a cycle. Most are then
    /// complete by the time that they are first passed on.
    fn parts_first(&self) -> VecDeque<I> {
        let mut order = VecDeque::with_capacity(self.sets.len());
        let mut is_seen: IndexVec<I, bool> = index_vec![false; self.sets.len()];
        let mut path = Vec::new();
        for root in self.sets.indices() {
            if !std::mem::replace(&mut is_seen[root], true) {
                path.push((root, self.supersets[root].iter()));
            }
            while let Some((part, wholes)) = path.last_mut() {
                match wholes.find(|&&whole| !std::mem::replace(&mut is_seen[whole], true)) {
                    Some(&whole) => path.push((whole, self.supersets[whole].iter())),
                    None => {
                        order.push_front(*part);
                        path.pop();
                    }
                }
            }
        }
        order
    }
}

type PerNonterminal<T> = IndexVec<Nonterminal, T>;

/// What is known about the strings that each nonterminal derives.
#[derive(Clone, Debug)]
pub struct Sets {
    /// Whether it derives the empty string.
    pub nullable: IndexVec<Nonterminal, bool>,
    /// The terminals that can begin it.
    pub first: IndexVec<Nonterminal, TerminalSet>,
    /// The terminals that can come right after it.
    pub follow: IndexVec<Nonterminal, TerminalSet>,
    /// The terminals that can be its first terminal, with or without nonterminals before them.
    pub leading: IndexVec<Nonterminal, TerminalSet>,
    /// The terminals that can be its last terminal, with or without nonterminals after them.
    pub trailing: IndexVec<Nonterminal, TerminalSet>,
}

impl Sets {
    /// Computes the sets of every nonterminal.
    pub fn new(grammar: &Grammar) -> Self {
        let nullable = grammar.deriving(false);
        let mut sets = Self {
            first: outermost(grammar, End::Left, |nonterminal| nullable[nonterminal]),
            leading: outermost(grammar, End::Left, |_| true),
            trailing: outermost(grammar, End::Right, |_| true),
            follow: IndexVec::new(),
            nullable,
        };
        sets.follow = sets.find_follow(grammar);
        sets
    }

    /// The sets as they would be without the productions that derive no string of terminals.
    pub(crate) fn of_productive_rules(grammar: &Grammar) -> Self {
        let productive = grammar.deriving(true);
        let mut pruned = grammar.clone();
        // `A ::= A` adds nothing to any set, and leaves the productions their numbers.
        for rule in pruned.rules.iter_mut().filter(|rule| rule.nonterminals().any(|it| !productive[it])) {
            rule.right = vec![rule.left.into()];
        }
        Self::new(&pruned)
    }

    /// For each place in `symbols`, the end included: FIRST of the rest, and whether the rest is nullable.
    pub(crate) fn first_of_suffixes(&self, grammar: &Grammar, symbols: &[Symbol]) -> Vec<(TerminalSet, bool)> {
        let mut suffixes = vec![(TerminalSet::empty(grammar), true)];
        for &symbol in symbols.iter().rev() {
            suffixes.push(match symbol {
                Symbol::Terminal(terminal) => (TerminalSet::of(grammar, [terminal]), false),
                Symbol::Nonterminal(it) if !self.nullable[it] => (self.first[it].clone(), false),
                Symbol::Nonterminal(it) => {
                    let mut rest = suffixes[suffixes.len() - 1].clone();
                    rest.0.absorb(&self.first[it]);
                    rest
                }
            });
        }
        suffixes.reverse();
        suffixes
    }

    /// In `A ::= α B β`, FOLLOW(B) has FIRST(β), and FOLLOW(A) too if β is nullable.
    fn find_follow(&self, grammar: &Grammar) -> PerNonterminal<TerminalSet> {
        let mut follow = no_terminals(grammar);
        follow.sets[Nonterminal::GOAL].insert(Terminal::END);
        for (_, rule) in grammar.reachable_rules() {
            let suffixes = self.first_of_suffixes(grammar, &rule.right);
            for (symbol, (first, nullable)) in rule.right.iter().zip(&suffixes[1..]) {
                let Some(nonterminal) = symbol.nonterminal() else { continue };
                follow.sets[nonterminal].absorb(first);
                if *nullable {
                    follow.include(rule.left, nonterminal);
                }
            }
        }
        follow.solve()
    }
}

#[derive(Clone, Copy)]
enum End {
    Left,
    Right,
}

/// The terminals met first from one end of each nonterminal, looking past the nonterminals that `look_past` allows.
fn outermost(grammar: &Grammar, end: End, look_past: impl Fn(Nonterminal) -> bool) -> PerNonterminal<TerminalSet> {
    let mut found = no_terminals(grammar);
    for rule in &grammar.rules {
        let mut symbols = rule.right.iter();
        while let Some(&symbol) = if let End::Left = end { symbols.next() } else { symbols.next_back() } {
            match symbol {
                Symbol::Terminal(terminal) => found.sets[rule.left].insert(terminal),
                Symbol::Nonterminal(nonterminal) => found.include(nonterminal, rule.left),
            }
            if !symbol.nonterminal().is_some_and(&look_past) {
                break;
            }
        }
    }
    found.solve()
}

fn no_terminals(grammar: &Grammar) -> Inclusions<Nonterminal> {
    Inclusions::new(index_vec![TerminalSet::empty(grammar); grammar.nonterminals.len()])
}
