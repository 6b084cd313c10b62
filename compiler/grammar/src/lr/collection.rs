//! The canonical collection of sets of items: start from `S' ::= • S`, close each set, and follow every move.

use index_vec::{IndexVec, define_index_type, index_vec};
use indexmap::{IndexMap, IndexSet};
use rustc_hash::{FxBuildHasher, FxHashMap};
use sicpas_base::{Diagnostic, message};

use super::{Item, Kernel, Node, State};
use crate::sets::Inclusions;
use crate::{Grammar, Nonterminal, Production, STATE_LIMIT, Sets, Symbol, Terminal, TerminalSet};

/// The most items in all states together. It keeps the time short when states are few enough, but huge.
const ITEM_LIMIT: usize = 5_000_000;

define_index_type! {
    /// A nonterminal that follows a dot in the set being closed.
    struct Expected = u32;
}

/// Closes sets of items: with `A ::= α • B β` a set has `B ::= • γ` for every production of `B`.
pub(super) struct Closure<'g> {
    pub grammar: &'g Grammar,
    /// The productions of each nonterminal, without those that derive no sentence and so can never be reduced.
    pub alternatives: IndexVec<Nonterminal, Vec<Production>>,
    /// For each production and place of the dot: FIRST of what follows the dot, and whether that is nullable.
    rest: IndexVec<Production, Vec<(TerminalSet, bool)>>,
}

impl<'g> Closure<'g> {
    pub(super) fn new(grammar: &'g Grammar, sets: &Sets) -> Self {
        let alternatives = grammar.productive_alternatives();
        let rest = grammar.rules.iter().map(|rule| sets.first_of_suffixes(grammar, &rule.right)).collect();
        Self { grammar, alternatives, rest }
    }

    /// The kernel, then the items that it implies, in the order in which they are found.
    pub(super) fn of(&self, kernel: &Kernel, with_lookaheads: bool) -> Vec<(Item, TerminalSet)> {
        let mut items = kernel.clone();
        let mut expected: FxHashMap<Nonterminal, Expected> = FxHashMap::default();
        let mut done = 0;
        while let Some((item, _)) = items.get(done) {
            if let Some(Symbol::Nonterminal(next)) = item.next(self.grammar)
                && !expected.contains_key(&next)
            {
                expected.insert(next, Expected::new(expected.len()));
                let predicted = self.alternatives[next].iter().map(|&production| Item { production, dot: 0 });
                items.extend(predicted.map(|item| (item, TerminalSet::default())));
            }
            done += 1;
        }
        if with_lookaheads {
            self.spread_lookaheads(&mut items, kernel.len(), &expected);
        }
        items
    }

    /// `A ::= α • B β` gives the items of `B` the lookaheads FIRST(β), and its own if β is nullable.
    fn spread_lookaheads(
        &self,
        items: &mut [(Item, TerminalSet)],
        kernel: usize,
        expected: &FxHashMap<Nonterminal, Expected>,
    ) {
        let owner = |item: &Item| expected[&self.grammar[item.production].left];
        let mut lookaheads = Inclusions::new(index_vec![TerminalSet::empty(self.grammar); expected.len()]);
        for (place, (item, own)) in items.iter().enumerate() {
            let Some(Symbol::Nonterminal(next)) = item.next(self.grammar) else { continue };
            let (first, nullable) = &self.rest[item.production][item.dot as usize + 1];
            lookaheads.sets[expected[&next]].absorb(first);
            if *nullable && place < kernel {
                lookaheads.sets[expected[&next]].absorb(own);
            } else if *nullable {
                lookaheads.include(owner(item), expected[&next]);
            }
        }
        let lookaheads = lookaheads.solve();
        for (item, own) in &mut items[kernel..] {
            *own = lookaheads[owner(item)].clone();
        }
    }
}

/// The LR(1) states; without lookaheads, the LR(0) states.
pub(super) fn build(closure: &Closure, with_lookaheads: bool) -> Result<IndexVec<State, Node>, Diagnostic> {
    let grammar = closure.grammar;
    let method = if with_lookaheads { "LR(1)" } else { "LR(0)" };
    let end = if with_lookaheads { TerminalSet::of(grammar, [Terminal::END]) } else { TerminalSet::default() };
    let mut kernels: IndexSet<Kernel, FxBuildHasher> = IndexSet::default();
    kernels.insert(vec![(Item { production: Production::ACCEPT, dot: 0 }, end)]);
    let mut nodes = IndexVec::new();
    let mut item_count = 0;
    while let Some(kernel) = kernels.get_index(nodes.len()) {
        let items = closure.of(kernel, with_lookaheads);
        item_count += items.len();
        let (mut node, successors) = advance(grammar, items);
        for (symbol, mut kernel) in successors {
            kernel.sort_unstable_by_key(|(item, _)| *item);
            node.moves.push((symbol, State::new(kernels.insert_full(kernel).0)));
        }
        node.moves.sort_unstable();
        nodes.push(node);
        if kernels.len() > STATE_LIMIT {
            return Err(Diagnostic::new(message!("too-many-states", method)));
        }
        if item_count > ITEM_LIMIT {
            return Err(Diagnostic::new(message!("too-many-items", method)));
        }
    }
    nodes.iter_mut().zip(kernels).for_each(|(node, kernel)| node.kernel = kernel);
    Ok(nodes)
}

/// Sorts the items of a state into its reductions and the kernel that each symbol leads to.
fn advance(grammar: &Grammar, items: Vec<(Item, TerminalSet)>) -> (Node, IndexMap<Symbol, Kernel, FxBuildHasher>) {
    let mut node = Node::default();
    let mut successors = IndexMap::<Symbol, Kernel, FxBuildHasher>::default();
    for (item, lookaheads) in items {
        match item.next(grammar) {
            Some(symbol) => {
                successors.entry(symbol).or_default().push((Item { dot: item.dot + 1, ..item }, lookaheads))
            }
            None if item.production == Production::ACCEPT => {}
            None => node.reductions.push((item.production, lookaheads)),
        }
    }
    node.reductions.sort_unstable_by_key(|(production, _)| *production);
    (node, successors)
}
