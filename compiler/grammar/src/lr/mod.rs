//! Shift-reduce parsing by the LR methods.
//!
//! An *item* is a production with a dot that marks how much of it is on the stack. A *state* is the set of items that
//! fit the stack, and the states with their moves make a finite automaton. The parser shifts a token when the automaton
//! has a move on it, and reduces when the dot is at the end of an item and the token is one of the item's *lookaheads*.
//! The four methods differ only in how exactly they know the lookaheads.

mod actions;
mod collection;
mod lalr;
mod parser;
mod tables;

use index_vec::{IndexVec, define_index_type};
use sicpas_base::Diagnostic;

pub use actions::Conflict;
pub use parser::Parser;
pub use tables::{Action, Tables};

use crate::{Grammar, Production, Sets, Symbol, Terminal, TerminalSet};
use collection::Closure;

define_index_type! {
    /// A state of an LR parser. The first is 0, and the others are numbered breadth first.
    pub struct State = u32;
}

impl State {
    /// The state in which parsing starts.
    pub const START: Self = Self::from_raw_unchecked(0);
}

/// How lookaheads are found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// None are used: a complete item reduces on every token.
    Lr0,
    /// FOLLOW of the item's left side.
    Slr,
    /// The tokens that can follow in this state, on any path to it. This is YACC's method.
    Lalr,
    /// As `Lalr`, but paths with different lookaheads lead to different states.
    Lr1,
}

/// A production, and how many of its symbols have been seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Item {
    /// The production.
    pub production: Production,
    /// The number of symbols before the dot.
    pub dot: u32,
}

impl Item {
    /// The symbol after the dot.
    pub fn next(self, grammar: &Grammar) -> Option<Symbol> {
        grammar[self.production].right.get(self.dot as usize).copied()
    }

    /// The item as text: `E -> E • + T`.
    pub fn show(self, grammar: &Grammar) -> String {
        let rule = &grammar[self.production];
        let mut names: Vec<_> = rule.right.iter().map(|&symbol| grammar.name(symbol)).collect();
        names.insert(self.dot as usize, "•");
        format!("{} {} {}", grammar.name(rule.left), grammar.arrow, names.join(" "))
    }
}

/// The items that a move leads to, with their lookaheads. The rest of a state follows from them.
type Kernel = Vec<(Item, TerminalSet)>;

#[derive(Clone, Debug, Default)]
struct Node {
    /// Sorted by item.
    kernel: Kernel,
    /// Sorted by symbol.
    moves: Vec<(Symbol, State)>,
    /// The complete items and their lookaheads, sorted by production. `S' ::= S •` is not among them.
    reductions: Vec<(Production, TerminalSet)>,
    /// The tokens that `%nonassoc` forbids here.
    refused: Vec<Terminal>,
}

impl Node {
    fn target(&self, symbol: Symbol) -> Option<State> {
        self.moves.binary_search_by_key(&symbol, |&(on, _)| on).ok().map(|at| self.moves[at].1)
    }

    fn accepts(&self) -> bool {
        self.kernel[0].0 == Item { production: Production::ACCEPT, dot: 1 }
    }
}

/// The states of an LR parser, after precedence declarations have resolved the conflicts that they can.
pub struct Automaton<'g> {
    grammar: &'g Grammar,
    method: Method,
    closure: Closure<'g>,
    nodes: IndexVec<State, Node>,
}

impl<'g> Automaton<'g> {
    /// Builds the automaton, unless it is too large.
    pub fn new(grammar: &'g Grammar, method: Method) -> Result<Self, Diagnostic> {
        let sets = Sets::of_productive_rules(grammar);
        let closure = Closure::new(grammar, &sets);
        let mut nodes = collection::build(&closure, method == Method::Lr1)?;
        let reductions = nodes.iter_mut().flat_map(|node| &mut node.reductions);
        match method {
            Method::Lr0 => {
                let every_token = TerminalSet::of(grammar, grammar.terminals.indices());
                reductions.for_each(|(_, on)| *on = every_token.clone());
            }
            Method::Slr => reductions.for_each(|(production, on)| *on = sets.follow[grammar[*production].left].clone()),
            Method::Lalr => lalr::add_lookaheads(&closure, &sets, &mut nodes),
            Method::Lr1 => {}
        }
        nodes.iter_mut().for_each(|node| actions::resolve_conflicts(grammar, node));
        Ok(Self { grammar, method, closure, nodes: actions::without_unreachable(nodes) })
    }

    /// The states.
    pub fn states(&self) -> impl ExactSizeIterator<Item = State> + use<> {
        (0..self.nodes.len()).map(State::new)
    }

    /// The moves out of a state: shifts first, then gotos.
    pub fn moves(&self, state: State) -> &[(Symbol, State)] {
        &self.nodes[state].moves
    }

    /// The state that a move on `symbol` leads to.
    pub fn target(&self, state: State, symbol: Symbol) -> Option<State> {
        self.nodes[state].target(symbol)
    }

    /// The items of a state, kernel first, with their lookaheads. Those of LR(0) and SLR(1) items are empty.
    pub fn items(&self, state: State) -> Vec<(Item, TerminalSet)> {
        self.closure.of(&self.nodes[state].kernel, matches!(self.method, Method::Lalr | Method::Lr1))
    }
}
