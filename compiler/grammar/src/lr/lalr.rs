//! LALR(1) lookaheads, found on the LR(0) automaton by the method of DeRemer and Pennello.
//!
//! It asks, for each move on a nonterminal (a *goto*), which tokens can come next:
//!
//! - those that the state after the goto shifts, at once or after gotos on nullable nonterminals (*reads*);
//! - for the goto on `B` in `A ::= α B β` with β nullable, those that follow the goto on `A` (*includes*).
//!
//! An item's lookaheads are then the tokens that follow the gotos on its left side, in the states where it began.

use index_vec::{IndexVec, define_index_type};
use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::collection::Closure;
use super::{Item, Node, State};
use crate::sets::Inclusions;
use crate::{Grammar, Nonterminal, Production, Sets, Symbol, Terminal, TerminalSet};

define_index_type! {
    struct Goto = u32;
}

/// The state that each goto leads to. Its place in the map is its number.
type Gotos = IndexMap<(State, Nonterminal), State, FxBuildHasher>;

pub(super) fn add_lookaheads(closure: &Closure, sets: &Sets, nodes: &mut IndexVec<State, Node>) {
    let grammar = closure.grammar;
    let gotos: Gotos = nodes.iter_enumerated().flat_map(|(state, node)| gotos_of(state, node)).collect();
    let beginnings = || {
        gotos.keys().enumerate().flat_map(|(goto, &(state, left))| {
            closure.alternatives[left].iter().map(move |&production| (Goto::new(goto), state, production))
        })
    };

    let mut follow = Inclusions::new(read_sets(grammar, sets, nodes, &gotos));
    let mut path = Vec::new();
    for (goto, state, production) in beginnings() {
        let right = &grammar[production].right;
        walk(nodes, state, right, &mut path);
        for (symbol, &before) in right.iter().zip(&path).rev() {
            let Some(inner) = symbol.nonterminal() else { break };
            follow.include(goto, number(&gotos, before, inner));
            if !sets.nullable[inner] {
                break;
            }
        }
    }
    let follow = follow.solve();

    let end = TerminalSet::of(grammar, [Terminal::END]);
    let all = beginnings().map(|(goto, state, production)| (&follow[goto], state, production));
    for (lookaheads, state, production) in all.chain([(&end, State::START, Production::ACCEPT)]) {
        walk(nodes, state, &grammar[production].right, &mut path);
        for (dot, &state) in (0..).zip(&path) {
            absorb(&mut nodes[state].kernel, Item { production, dot }, lookaheads);
        }
        absorb(&mut nodes[path[path.len() - 1]].reductions, production, lookaheads);
    }
}

/// The tokens that can be shifted after each goto with no reduction between, but of the empty string.
fn read_sets(
    grammar: &Grammar,
    sets: &Sets,
    nodes: &IndexVec<State, Node>,
    gotos: &Gotos,
) -> IndexVec<Goto, TerminalSet> {
    // They depend only on the state that the goto leads to.
    let mut read = Inclusions::new(nodes.iter().map(|node| TerminalSet::of(grammar, node.shifts())).collect());
    for (&(state, nonterminal), &target) in gotos {
        if sets.nullable[nonterminal] {
            read.include(target, state);
        }
    }
    let read = read.solve();
    gotos.values().map(|&target| read[target].clone()).collect()
}

fn gotos_of(state: State, node: &Node) -> impl Iterator<Item = ((State, Nonterminal), State)> {
    node.moves.iter().filter_map(move |&(symbol, target)| Some(((state, symbol.nonterminal()?), target)))
}

fn number(gotos: &Gotos, state: State, nonterminal: Nonterminal) -> Goto {
    Goto::new(gotos.get_index_of(&(state, nonterminal)).expect("every move on a nonterminal is a goto"))
}

/// Fills `path` with the states passed on reading `symbols`, from `start` on.
fn walk(nodes: &IndexVec<State, Node>, start: State, symbols: &[Symbol], path: &mut Vec<State>) {
    path.clear();
    path.push(start);
    for &symbol in symbols {
        path.push(nodes[path[path.len() - 1]].target(symbol).expect("a state has a move for each of its items"));
    }
}

/// Adds lookaheads to the entry for `key`, if the sorted `entries` have one.
fn absorb<K: Ord + Copy>(entries: &mut [(K, TerminalSet)], key: K, lookaheads: &TerminalSet) {
    if let Ok(at) = entries.binary_search_by_key(&key, |(key, _)| *key) {
        entries[at].1.absorb(lookaheads);
    }
}
