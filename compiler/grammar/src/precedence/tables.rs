//! The matrix and the right sides as plain arrays: all that the parser needs of the grammar.

use std::borrow::Cow;

use super::{Matrix, Relation};
use crate::{Nonterminal, Production, Symbol, Terminal};

/// The tables of an operator-precedence parser.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tables {
    terminals: usize,
    /// A bit for each relation, for each pair of terminals.
    cells: Cow<'static, [u8]>,
    /// For each production, sorted: its key, its number, its left side, and where its right side starts and ends in
    /// `symbols`. The key is the last terminal, or else the only symbol.
    rules: Cow<'static, [[u32; 5]]>,
    /// The right sides, with the nonterminals numbered on from the terminals.
    symbols: Cow<'static, [u32]>,
}

/// Where the rules of each key start.
#[derive(Clone, Debug)]
pub(super) struct Index(Vec<usize>);

impl Matrix<'_> {
    /// The tables. Where there is a conflict they hold the first of [`Matrix::relations`], so the parser shifts.
    pub fn tables(&self) -> Tables {
        let terminals = self.grammar.terminals.len();
        let code = |symbol: Symbol| symbol.column(terminals) as u32;
        let (mut rules, mut symbols) = (Vec::new(), Vec::new());
        for (production, rule) in self.grammar.reachable_rules() {
            let only = if let [only] = rule.right[..] { Some(only) } else { None };
            let Some(key) = rule.last_terminal().map(Symbol::from).or(only) else { continue };
            let start = symbols.len() as u32;
            symbols.extend(rule.right.iter().copied().map(code));
            rules.push([code(key), production.raw(), rule.left.raw(), start, symbols.len() as u32]);
        }
        rules.sort_unstable();
        Tables { terminals, cells: self.cells.clone().into(), rules: rules.into(), symbols: symbols.into() }
    }
}

impl Tables {
    /// The tables that [`Tables::to_rust`] wrote.
    pub const fn from_static(
        terminals: usize,
        cells: &'static [u8],
        rules: &'static [[u32; 5]],
        symbols: &'static [u32],
    ) -> Self {
        Self { terminals, cells: Cow::Borrowed(cells), rules: Cow::Borrowed(rules), symbols: Cow::Borrowed(symbols) }
    }

    /// A constant Rust expression whose value is these tables.
    pub fn to_rust(&self) -> String {
        let Self { terminals, cells, rules, symbols } = self;
        format!("sicpas_grammar::precedence::Tables::from_static({terminals}, &{cells:?}, &{rules:?}, &{symbols:?})")
    }

    /// The relation between a terminal on the stack and the next token.
    #[inline]
    pub fn relation(&self, left: Terminal, right: Terminal) -> Option<Relation> {
        let cell = self.cells[left.index() * self.terminals + right.index()];
        Relation::ALL.get(cell.trailing_zeros() as usize).copied()
    }

    /// For each key, the place of the first rule that has it or a later one.
    pub(super) fn index(&self) -> Index {
        let mut starts = Vec::with_capacity(self.rules.last().map_or(0, |rule| rule[0] as usize) + 2);
        for (at, rule) in self.rules.iter().enumerate() {
            starts.resize(rule[0] as usize + 1, at);
        }
        starts.push(self.rules.len());
        Index(starts)
    }

    /// The productions whose last terminal is `key`; for a nonterminal, the chain rules `A ::= key`.
    #[inline]
    pub(super) fn rules(
        &self,
        index: &Index,
        key: Symbol,
    ) -> impl Iterator<Item = (Production, Nonterminal, impl ExactSizeIterator<Item = Symbol> + use<'_>)> + use<'_>
    {
        let symbol = |&code: &u32| match (code as usize).checked_sub(self.terminals) {
            Some(nonterminal) => Nonterminal::new(nonterminal).into(),
            None => Terminal::from_raw(code).into(),
        };
        let rules = match index.0.get(key.column(self.terminals)..) {
            Some(&[first, last, ..]) => &self.rules[first..last],
            _ => &[],
        };
        rules.iter().map(move |&[_, production, left, start, end]| {
            let right = self.symbols[start as usize..end as usize].iter().map(symbol);
            (Production::from_raw(production), Nonterminal::from_raw(left), right)
        })
    }
}
