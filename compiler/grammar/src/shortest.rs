//! Shortest inputs that bring a parser to a given point, to show where a conflict arises.
//!
//! Each nonterminal has a shortest string of terminals. With those lengths as distances, the way to a state of an LR
//! automaton, or to a place in a production, is a shortest path.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hash::Hash;

use index_vec::{IndexVec, index_vec};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::lr::{Automaton, Item, State};
use crate::{Grammar, Nonterminal, Production, Symbol, Terminal};

/// Inputs are cut off after this many tokens, since the shortest can be exponentially long.
const LONGEST_SHOWN: usize = 200;

/// A point that a parser can reach.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum ParserPoint {
    State(State),
    Before(Nonterminal),
    Within(Item),
}

/// The length of a place's shortest input, and the last step to it: from where, and over which symbol.
type Route = (u64, Option<(ParserPoint, Option<Symbol>)>);

/// The shortest inputs to the places of one parser. One of more than 200 tokens is not given.
pub struct Shortest<'g> {
    grammar: &'g Grammar,
    /// The length of each nonterminal's shortest string, and the production that starts its derivation.
    strings: IndexVec<Nonterminal, Option<(u64, Production)>>,
    routes: FxHashMap<ParserPoint, Route>,
}

impl<'g> Shortest<'g> {
    /// Finds the ways to the states of an LR automaton, for [`Shortest::to_state`].
    pub fn in_automaton(grammar: &'g Grammar, automaton: &Automaton) -> Self {
        Self::search(grammar, ParserPoint::State(State::START), |place| {
            let ParserPoint::State(state) = place else { return Vec::new() };
            automaton.moves(state).iter().map(|&(symbol, target)| (Some(symbol), ParserPoint::State(target))).collect()
        })
    }

    /// Finds the ways into the productions, for [`Shortest::to_nonterminal`] and [`Shortest::to_pair`].
    pub fn in_grammar(grammar: &'g Grammar) -> Self {
        Self::search(grammar, ParserPoint::Before(Nonterminal::GOAL), |place| match place {
            ParserPoint::Before(nonterminal) => {
                let start = |&production| (None, ParserPoint::Within(Item { production, dot: 0 }));
                grammar.alternatives(nonterminal).iter().map(start).collect()
            }
            ParserPoint::Within(item) => {
                let over = item
                    .next(grammar)
                    .map(|next| (Some(next), ParserPoint::Within(Item { dot: item.dot + 1, ..item })));
                let into =
                    item.next(grammar).and_then(Symbol::nonterminal).map(|next| (None, ParserPoint::Before(next)));
                over.into_iter().chain(into).collect()
            }
            ParserPoint::State(_) => Vec::new(),
        })
    }

    /// What an LR parser has read when it is in `state`.
    pub fn to_state(&self, state: State) -> Option<Vec<Terminal>> {
        self.input(ParserPoint::State(state), None)
    }

    /// What a top-down parser has read when it must expand `nonterminal`.
    pub fn to_nonterminal(&self, nonterminal: Nonterminal) -> Option<Vec<Terminal>> {
        self.input(ParserPoint::Before(nonterminal), None)
    }

    /// What an operator-precedence parser has read when `left` is its topmost terminal and it could shift `right`.
    pub fn to_pair(&self, left: Terminal, right: Terminal) -> Option<Vec<Terminal>> {
        let mut ways = Vec::new();
        for (production, rule) in self.grammar.rules.iter_enumerated() {
            for dot in (1..rule.right.len()).filter(|&dot| rule.right[dot - 1] == left.into()) {
                let place = ParserPoint::Within(Item { production, dot: dot as u32 });
                let Some(&(before, _)) = self.routes.get(&place) else { continue };
                let between = self.leading_to(&rule.right[dot..], right).into_iter();
                ways.extend(between.filter_map(|it| Some((before.saturating_add(self.length(it)?), place, it))));
            }
        }
        ways.into_iter().min().and_then(|(_, place, between)| self.input(place, between))
    }

    /// What can stand before `terminal` when that is the first terminal of `symbols`: a nonterminal, or nothing.
    fn leading_to(&self, symbols: &[Symbol], terminal: Terminal) -> Vec<Option<Symbol>> {
        let mut found = Vec::new();
        let mut seen = FxHashSet::default();
        let mut pending = vec![symbols];
        while let Some(symbols) = pending.pop() {
            match *symbols {
                [Symbol::Terminal(first), ..] => {
                    if first == terminal {
                        found.push(None);
                    }
                }
                [Symbol::Nonterminal(first), ..] => {
                    if symbols.get(1) == Some(&terminal.into()) {
                        found.push(Some(first.into()));
                    }
                    if seen.insert(first) {
                        pending.extend(self.grammar.alternatives(first).iter().map(|&it| &self.grammar[it].right[..]));
                    }
                }
                [] => {}
            }
        }
        found
    }

    /// Dijkstra's algorithm.
    fn search(
        grammar: &'g Grammar,
        start: ParserPoint,
        steps: impl Fn(ParserPoint) -> Vec<(Option<Symbol>, ParserPoint)>,
    ) -> Self {
        let mut shortest = Self { grammar, strings: shortest_strings(grammar), routes: FxHashMap::default() };
        let mut nearest = BinaryHeap::from([Reverse((0u64, start, None))]);
        while let Some(Reverse((length, place, last_step))) = nearest.pop() {
            if shortest.routes.contains_key(&place) {
                continue;
            }
            shortest.routes.insert(place, (length, last_step));
            for (symbol, next) in steps(place).into_iter().filter(|(_, next)| !shortest.routes.contains_key(next)) {
                let further = shortest.length(symbol).map(|more| length.saturating_add(more));
                nearest.extend(further.map(|length| Reverse((length, next, Some((place, symbol))))));
            }
        }
        shortest
    }

    /// None for a nonterminal that derives no string of terminals.
    fn length(&self, symbol: Option<Symbol>) -> Option<u64> {
        match symbol {
            Some(Symbol::Nonterminal(nonterminal)) => self.strings[nonterminal].map(|(length, _)| length),
            terminal => Some(terminal.is_some().into()),
        }
    }

    /// The shortest input to `place`, followed by that for `then`.
    fn input(&self, place: ParserPoint, then: Option<Symbol>) -> Option<Vec<Terminal>> {
        let steps = std::iter::successors(self.routes.get(&place)?.1, |(before, _)| self.routes[before].1);
        let mut pending: Vec<Symbol> = then.into_iter().chain(steps.filter_map(|(_, symbol)| symbol)).collect();
        let mut input = Vec::new();
        while let Some(symbol) = pending.pop() {
            match symbol {
                Symbol::Terminal(_) if input.len() == LONGEST_SHOWN => return None,
                Symbol::Terminal(terminal) => input.push(terminal),
                Symbol::Nonterminal(nonterminal) => match self.strings[nonterminal]? {
                    (0, _) => {}
                    (_, production) => pending.extend(self.grammar[production].right.iter().rev()),
                },
            }
        }
        Some(input)
    }
}

/// Knuth's form of Dijkstra's algorithm: a production is ready when all its nonterminals have their final length, and
/// the shortest ready production gives its left side its own.
fn shortest_strings(grammar: &Grammar) -> IndexVec<Nonterminal, Option<(u64, Production)>> {
    let mut uses = grammar.uses();
    // For each production, the nonterminals that it waits for and its length without them.
    let mut partial: IndexVec<Production, (usize, u64)> =
        grammar.rules.iter().map(|rule| (rule.nonterminals().count(), rule.terminals().count() as u64)).collect();
    let ready = partial.iter_enumerated().filter(|(_, (missing, _))| *missing == 0);
    let mut ready: BinaryHeap<_> = ready.map(|(production, &(_, length))| Reverse((length, production))).collect();
    let mut strings = index_vec![None; grammar.nonterminals.len()];
    while let Some(Reverse((length, production))) = ready.pop() {
        let left = grammar[production].left;
        strings[left].get_or_insert((length, production));
        for user in std::mem::take(&mut uses[left]) {
            let (missing, sum) = &mut partial[user];
            (*missing, *sum) = (*missing - 1, sum.saturating_add(length));
            if *missing == 0 {
                ready.push(Reverse((*sum, user)));
            }
        }
    }
    strings
}
