//! Operator-precedence parsing (Beck, section 5.1.3).
//!
//! The parser looks only at terminals. Between two that can stand side by side, with at most a nonterminal between
//! them, holds one of three relations: `a < b` if `b` begins a handle, `a = b` if they belong to the same handle, and
//! `a > b` if `a` ends one. The method needs an *operator grammar*: no right side is empty or has two nonterminals in
//! a row.

mod parser;
mod tables;

pub use parser::{Action, Parser};
pub use tables::Tables;

use crate::grammar::Verdict;
use crate::{Grammar, Production, Rule, Sets, Symbol, Terminal, TerminalSet};

/// How a terminal on the stack relates to the next token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Relation {
    /// It yields precedence: the token begins a handle.
    Less,
    /// They are parts of one handle.
    Equal,
    /// It takes precedence: it ends a handle.
    Greater,
}

impl Relation {
    const ALL: [Relation; 3] = [Self::Less, Self::Equal, Self::Greater];

    /// `<`, `=` or `>`.
    pub fn sign(self) -> &'static str {
        ["<", "=", ">"][self as usize]
    }

    fn bit(self) -> u8 {
        1 << self as u8
    }
}

/// The precedence matrix of a grammar, as in Fig. 5.11, with a row and a column for `$`.
pub struct Matrix<'g> {
    grammar: &'g Grammar,
    sets: Sets,
    /// For each pair of terminals, a bit for each relation that holds.
    cells: Vec<u8>,
}

impl<'g> Matrix<'g> {
    /// Finds the relations. Where both `<` and `>` hold, precedence declarations choose one.
    pub fn new(grammar: &'g Grammar) -> Self {
        let mut matrix = Self { grammar, sets: Sets::new(grammar), cells: Vec::new() };
        let mut cells = vec![0; grammar.terminals.len().pow(2)];
        for (production, _) in grammar.reachable_rules() {
            matrix.relate(production, |left, relation, right| cells[matrix.place(left, right)] |= relation.bit());
        }
        matrix.cells = cells;
        matrix.resolve_conflicts();
        matrix
    }

    /// The relations between two terminals. More than one is a conflict; none means that the pair is an error.
    pub fn relations(&self, left: Terminal, right: Terminal) -> impl Iterator<Item = Relation> + use<> {
        let cell = self.cells[self.place(left, right)];
        Relation::ALL.into_iter().filter(move |relation| cell & relation.bit() != 0)
    }

    /// The pairs of terminals with more than one relation.
    pub fn conflicts(&self) -> impl Iterator<Item = (Terminal, Terminal)> {
        let pairs = self.grammar.terminals().flat_map(|left| self.grammar.terminals().map(move |right| (left, right)));
        pairs.filter(|&(left, right)| self.relations(left, right).count() > 1)
    }

    /// The productions that an operator grammar may not have.
    pub fn obstacles(&self) -> impl Iterator<Item = Production> {
        let adjacent = |pair: &[Symbol]| matches!(pair, [Symbol::Nonterminal(_), Symbol::Nonterminal(_)]);
        let rules = self.grammar.reachable_rules();
        rules.filter(move |(_, rule)| rule.right.is_empty() || rule.right.windows(2).any(adjacent)).map(|(it, _)| it)
    }

    /// The productions that give rise to each relation between two terminals.
    pub fn reasons(&self, left: Terminal, right: Terminal) -> Vec<(Relation, Production)> {
        let mut reasons = Vec::new();
        let has_either = |rule: &Rule| rule.right.contains(&left.into()) || rule.right.contains(&right.into());
        for (production, _) in self.grammar.reachable_rules().filter(|(_, rule)| has_either(rule)) {
            self.relate(production, |a, relation, b| {
                if (a, b) == (left, right) {
                    reasons.push((relation, production));
                }
            });
        }
        reasons.sort_unstable();
        reasons.dedup();
        reasons
    }

    fn place(&self, left: Terminal, right: Terminal) -> usize {
        left.index() * self.grammar.terminals.len() + right.index()
    }

    /// Reports the relations that one production gives rise to. Production 0 is taken as `$ S $`.
    fn relate(&self, production: Production, mut report: impl FnMut(Terminal, Relation, Terminal)) {
        let framed = [Terminal::END.into(), self.grammar.start().into(), Terminal::END.into()];
        let right = if production == Production::ACCEPT { &framed[..] } else { &self.grammar[production].right };
        for (at, pair) in right.windows(2).enumerate() {
            match (pair[0], pair[1]) {
                (Symbol::Terminal(left), Symbol::Terminal(right)) => report(left, Relation::Equal, right),
                (Symbol::Terminal(left), Symbol::Nonterminal(between)) => {
                    self.sets.leading[between].iter().for_each(|first| report(left, Relation::Less, first));
                    if let Some(&Symbol::Terminal(after)) = right.get(at + 2).filter(|_| left != Terminal::END) {
                        report(left, Relation::Equal, after);
                    }
                }
                (Symbol::Nonterminal(before), Symbol::Terminal(right)) => {
                    self.sets.trailing[before].iter().for_each(|last| report(last, Relation::Greater, right));
                }
                (Symbol::Nonterminal(_), Symbol::Nonterminal(_)) => {}
            }
        }
    }

    fn resolve_conflicts(&mut self) {
        // A row serves every use of its terminal, so it cannot tell a unary minus under `%prec` from a binary one.
        let grammar = self.grammar;
        let declared = |terminal: Terminal| grammar.terminals[terminal].precedence;
        let overridden =
            grammar.rules.iter().filter_map(|rule| rule.last_terminal().filter(|&it| declared(it) != rule.precedence));
        let overridden = TerminalSet::of(grammar, overridden);
        let conflicts: Vec<_> = self.conflicts().filter(|&(left, _)| !overridden.contains(left)).collect();
        for (left, right) in conflicts {
            let place = self.place(left, right);
            if self.cells[place] == Relation::Less.bit() | Relation::Greater.bit()
                && let Some(verdict) = declared(left).zip(declared(right)).and_then(|(left, right)| left.against(right))
            {
                self.cells[place] = match verdict {
                    Verdict::Shift => Relation::Less.bit(),
                    Verdict::Reduce => Relation::Greater.bit(),
                    Verdict::Refuse => 0,
                };
            }
        }
    }
}
