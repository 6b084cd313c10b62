//! The ACTION and GOTO tables as plain arrays: all that the parser needs of the grammar.

use std::borrow::Cow;

use super::{Automaton, State};
use crate::{Nonterminal, Production, Symbol, Terminal};

/// What an LR parser does next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Push the token, and enter this state.
    Shift(State),
    /// Replace the right side of this production, on top of the stack, by its left side.
    Reduce(Production),
    /// The input is a sentence.
    Accept,
    /// No sentence goes on with this token.
    Error,
}

/// The tables of an LR parser.
///
/// There is a row for each state, with a column for each terminal and then each nonterminal. A cell holds `n > 0` for
/// a move to state `n`, `-1 - p` to reduce by production `p`, or 0. No reduction is made by default.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tables {
    terminals: usize,
    columns: usize,
    cells: Cow<'static, [i32]>,
    /// The left side and the length of each production.
    rules: Cow<'static, [(u32, u32)]>,
}

impl Automaton<'_> {
    /// The tables. Where there is a conflict they hold the first of the [`Automaton::actions`] for that token.
    pub fn tables(&self) -> Tables {
        let terminals = self.grammar.terminals.len();
        let columns = terminals + self.grammar.nonterminals.len();
        let reduce = |production: Production| -1 - production.raw() as i32;
        let mut cells = vec![0; self.nodes.len() * columns];
        for (node, row) in self.nodes.iter().zip(cells.chunks_mut(columns)) {
            for (production, lookaheads) in node.reductions.iter().rev() {
                lookaheads.iter().for_each(|terminal| row[terminal.index()] = reduce(*production));
            }
            for &(symbol, target) in &node.moves {
                row[symbol.column(terminals)] = target.raw() as i32;
            }
            if node.accepts() {
                row[Terminal::END.index()] = reduce(Production::ACCEPT);
            }
            node.refused.iter().for_each(|terminal| row[terminal.index()] = 0);
        }
        let rules = self.grammar.rules.iter().map(|rule| (rule.left.raw(), rule.right.len() as u32)).collect();
        Tables { terminals, columns, cells: cells.into(), rules }
    }
}

impl Tables {
    /// The tables that [`Tables::to_rust`] wrote.
    pub const fn from_static(
        terminals: usize,
        columns: usize,
        cells: &'static [i32],
        rules: &'static [(u32, u32)],
    ) -> Self {
        Self { terminals, columns, cells: Cow::Borrowed(cells), rules: Cow::Borrowed(rules) }
    }

    /// A constant Rust expression whose value is these tables.
    pub fn to_rust(&self) -> String {
        let Self { terminals, columns, cells, rules } = self;
        format!("sicpas_grammar::lr::Tables::from_static({terminals}, {columns}, &{cells:?}, &{rules:?})")
    }

    /// What to do in `state` when `terminal` comes next.
    #[inline]
    pub fn action(&self, state: State, terminal: Terminal) -> Action {
        match self.cell(state, terminal.into()) {
            0 => Action::Error,
            -1 => Action::Accept,
            target @ 1.. => Action::Shift(State::from_raw(target as u32)),
            code => Action::Reduce(Production::from_raw((-1 - code) as u32)),
        }
    }

    /// The state that follows `nonterminal`, if one can stand in `state`.
    #[inline]
    pub fn goto(&self, state: State, nonterminal: Nonterminal) -> Option<State> {
        let target = self.cell(state, nonterminal.into());
        (target > 0).then(|| State::from_raw(target as u32))
    }

    /// The left side of a production, and the length of its right side.
    #[inline]
    pub fn rule(&self, production: Production) -> (Nonterminal, usize) {
        let (left, length) = self.rules[production.index()];
        (Nonterminal::from_raw(left), length as usize)
    }

    #[inline]
    fn cell(&self, state: State, symbol: Symbol) -> i32 {
        self.cells[state.index() * self.columns + symbol.column(self.terminals)]
    }
}
