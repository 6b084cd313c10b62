//! The canonical collection of sets of items: start from `S' ::= • S`, close each set, and follow every move.

use index_vec::{IndexVec, define_index_type, index_vec};
use indexmap::IndexSet;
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

    /// Whether all that follows the dot can derive the empty string.
    pub(super) fn is_rest_nullable(&self, item: Item) -> bool {
        self.rest[item.production][item.dot as usize].1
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
    let mut successors = Successors::new(grammar);
    let mut item_count = 0;
    while let Some(kernel) = kernels.get_index(nodes.len()) {
        let items = closure.of(kernel, with_lookaheads);
        item_count += items.len();
        let mut node = Node { reductions: successors.advance(items), ..Node::default() };
        node.moves.reserve_exact(successors.symbols.len());
        for symbol in successors.symbols.drain(..) {
            let kernel = &mut successors.kernels[symbol.column(grammar.terminals.len())];
            kernel.sort_unstable_by_key(|(item, _)| *item);
            let target = kernels.get_index_of(kernel).unwrap_or_else(|| kernels.insert_full(kernel.clone()).0);
            node.moves.push((symbol, State::new(target)));
            kernel.clear();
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

/// The kernel that each symbol leads to from one state. Most are those of known states, so the same room serves for all.
struct Successors<'g> {
    grammar: &'g Grammar,
    /// The symbols that have a kernel, in the order in which they were met.
    symbols: Vec<Symbol>,
    /// By the column of the symbol.
    kernels: Vec<Kernel>,
}

impl<'g> Successors<'g> {
    fn new(grammar: &'g Grammar) -> Self {
        let kernels = vec![Kernel::new(); grammar.terminals.len() + grammar.nonterminals.len()];
        Self { grammar, symbols: Vec::new(), kernels }
    }

    /// Moves the dot of each item over its next symbol, and returns the reductions of the items that have none.
    fn advance(&mut self, items: Vec<(Item, TerminalSet)>) -> Vec<(Production, TerminalSet)> {
        let mut reductions = Vec::new();
        for (item, lookaheads) in items {
            match item.next(self.grammar) {
                Some(symbol) => {
                    let kernel = &mut self.kernels[symbol.column(self.grammar.terminals.len())];
                    if kernel.is_empty() {
                        self.symbols.push(symbol);
                    }
                    kernel.push((Item { dot: item.dot + 1, ..item }, lookaheads));
                }
                None if item.production == Production::ACCEPT => {}
                None => reductions.push((item.production, lookaheads)),
            }
        }
        reductions.sort_unstable_by_key(|(production, _)| *production);
        reductions
    }
}
