//! LALR(1) lookaheads, found on the LR(0) automaton after DeRemer and Pennello.
//!
//! It asks, for each move on a nonterminal (a *goto*), which tokens can come next:
//!
//! - those that the state after the goto shifts, at once or after gotos on nullable nonterminals (*reads*);
//! - for the goto on `B` from an item `A ::= α • B β` with β nullable, the lookaheads of that item (*includes*).
//!
//! The lookaheads of `A ::= • γ` are the tokens that follow the goto on `A` in the same state, and an item keeps its
//! lookaheads as its dot moves on. So there is a set for each goto and each kernel item, and each item of each state says
//! that its own set is part of one or two others.

use index_vec::{IndexVec, define_index_type, index_vec};

use super::collection::Closure;
use super::{Item, Node, State};
use crate::sets::Inclusions;
use crate::{Grammar, Nonterminal, Sets, Symbol, Terminal, TerminalSet};

define_index_type! {
    /// A set that is to be found. Each state has one for each kernel item, and then one for each goto.
    struct Unknown = u32;
}

pub(super) fn add_lookaheads(closure: &Closure, sets: &Sets, nodes: &mut IndexVec<State, Node>) {
    let grammar = closure.grammar;
    let read = read_sets(grammar, sets, nodes);
    let mut known = IndexVec::new();
    let mut first_unknown: IndexVec<State, Unknown> = IndexVec::new();
    for node in nodes.iter() {
        first_unknown.push(known.next_idx());
        known.extend(node.kernel.iter().map(|_| TerminalSet::empty(grammar)));
        known.extend(node.gotos().map(|(_, target)| read[target].clone()));
    }
    // The first is that of `S' ::= • S`.
    known[0].insert(Terminal::END);

    let mut lookaheads = Inclusions::new(known);
    let mut complete = Vec::new();
    // Of the state in hand: where each symbol leads, and the set for each goto.
    let terminals = grammar.terminals.len();
    let mut targets = vec![State::START; terminals + grammar.nonterminals.len()];
    let mut gotos: IndexVec<Nonterminal, Unknown> = index_vec![Unknown::new(0); grammar.nonterminals.len()];
    for (state, node) in nodes.iter_enumerated() {
        for &(symbol, target) in &node.moves {
            targets[symbol.column(terminals)] = target;
        }
        for (place, (nonterminal, _)) in node.gotos().enumerate() {
            gotos[nonterminal] = first_unknown[state] + node.kernel.len() + place;
        }
        let kernel = node.kernel.iter().enumerate().map(|(place, &(item, _))| (item, first_unknown[state] + place));
        let predicted = node.gotos().flat_map(|(left, _)| &closure.alternatives[left]);
        let predicted = predicted.map(|&production| (Item { production, dot: 0 }, gotos[grammar[production].left]));
        for (item, own) in kernel.chain(predicted) {
            let Some(next) = item.next(grammar) else {
                complete.push((state, item.production, own));
                continue;
            };
            let (target, moved) = (targets[next.column(terminals)], Item { dot: item.dot + 1, ..item });
            let place = nodes[target].kernel.binary_search_by_key(&moved, |&(item, _)| item);
            lookaheads.include(own, first_unknown[target] + place.expect("a move takes each of its items along"));
            if let Symbol::Nonterminal(next) = next
                && closure.is_rest_nullable(moved)
            {
                lookaheads.include(own, gotos[next]);
            }
        }
    }

    let mut lookaheads = lookaheads.solve();
    for (state, production, own) in complete {
        // `S' ::= S •` is no reduction.
        let reductions = &mut nodes[state].reductions;
        if let Ok(place) = reductions.binary_search_by_key(&production, |&(production, _)| production) {
            reductions[place].1 = lookaheads[own].clone();
        }
    }
    for (node, first) in nodes.iter_mut().zip(first_unknown) {
        for (place, (_, own)) in node.kernel.iter_mut().enumerate() {
            *own = std::mem::take(&mut lookaheads[first + place]);
        }
    }
}

/// The tokens that can be shifted from each state with no reduction between, but of the empty string.
fn read_sets(grammar: &Grammar, sets: &Sets, nodes: &IndexVec<State, Node>) -> IndexVec<State, TerminalSet> {
    let mut read = Inclusions::new(nodes.iter().map(|node| TerminalSet::of(grammar, node.shifts())).collect());
    for (state, node) in nodes.iter_enumerated() {
        for (_, target) in node.gotos().filter(|&(nonterminal, _)| sets.nullable[nonterminal]) {
            read.include(target, state);
        }
    }
    read.solve()
}

impl Node {
    fn gotos(&self) -> impl Iterator<Item = (Nonterminal, State)> {
        self.moves.iter().filter_map(|&(symbol, target)| Some((symbol.nonterminal()?, target)))
    }
}
