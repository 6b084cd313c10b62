//! The LL(1) table. A cell has a right side, a whole production or its number, and a conflict has several.

use std::collections::BTreeSet;

use sicpas_base::{Message, message};
use sicpas_grammar::{Grammar, Nonterminal, Production, Terminal, ll1};

use super::cells::{self, says_error};
use super::rules::Citation;
use super::vocabulary::Vocabulary;
use crate::answers::read::grid::Axes;
use crate::answers::verdict::{Mistake, Verdict};
use crate::answers::{Answer, Checker};
use crate::failure::Outcome;
use crate::table::Table;

pub(super) struct PredictiveTable {
    vocabulary: Vocabulary,
    key: Table,
}

/// What a cell turns out to hold.
enum Held {
    Productions(BTreeSet<Production>),
    /// Symbols of the grammar that are no production of the row's nonterminal.
    NoProduction,
    Unreadable,
}

impl PredictiveTable {
    pub(super) fn new(grammar: &Grammar, key: Table) -> Self {
        Self { vocabulary: Vocabulary::of_grammar(grammar), key: Table { notes: Vec::new(), ..key } }
    }

    /// Where a text could be either of two productions, as the number of a rule can, one that is `expected` is taken.
    fn read(&self, text: &str, row: Nonterminal, expected: &BTreeSet<Production>) -> Held {
        let grammar = &self.vocabulary.grammar;
        let named = |text: &str| -> Option<Vec<Production>> {
            let citation = Citation::read(&self.vocabulary, text.trim());
            let named = grammar.alternatives(row).iter().copied().filter(|&it| citation.names(grammar, it));
            let (right, wrong): (Vec<_>, Vec<_>) = named.partition(|production| expected.contains(production));
            [right, wrong].into_iter().find(|found| !found.is_empty())
        };
        let mut productions = BTreeSet::new();
        // A long right side may have been wrapped.
        if let Some(found) = named(text).filter(|_| expected.len() <= 1) {
            return Held::Productions(found.into_iter().collect());
        }
        for line in text.lines() {
            let parted = |separator| line.split(separator).map(named).collect::<Option<Vec<_>>>().map(|it| it.concat());
            match named(line).or_else(|| ['|', '/', ',', ';'].into_iter().find_map(parted)) {
                Some(found) => productions.extend(found),
                None if says_error(line) => {}
                None if line.split('|').all(|it| Citation::read(&self.vocabulary, it.trim()).is_readable()) => {
                    return Held::NoProduction;
                }
                None => return Held::Unreadable,
            }
        }
        Held::Productions(productions)
    }

    fn explain(&self, table: &ll1::Table, row: Nonterminal, next: Terminal, written: &BTreeSet<Production>) -> Message {
        let grammar = &self.vocabulary.grammar;
        let (nonterminal, terminal) = (grammar.name(row), grammar.name(next));
        match written.iter().find(|&&production| table.productions(row, next).all(|it| it != production)) {
            Some(&production) if grammar[production].right.is_empty() => {
                message!("prediction-not-follow", nonterminal, terminal, rule = grammar.show(production))
            }
            Some(&production) => message!("prediction-not-first", terminal, rule = grammar.show(production)),
            None if table.all_begin(row, next) => message!("prediction-lacks-first", terminal, nonterminal),
            None => message!("prediction-lacks-follow", nonterminal, terminal),
        }
    }
}

impl Checker for PredictiveTable {
    fn key(&self) -> Table {
        self.key.clone()
    }

    fn blank(&self) -> Table {
        cells::blank(self.key())
    }

    fn check(&self, answer: &Answer) -> Outcome<Verdict> {
        let nonterminal = |name: &str| self.vocabulary.nonterminal(name);
        let column = |name: &str| self.vocabulary.terminal(name);
        let grid =
            answer.grid(&Axes { key: &self.key, column: &column, is_row: &|name| nonterminal(name).is_some() })?;
        if grid.filled() == 0 {
            return Ok(Verdict::untouched());
        }
        let (written, rows) = (cells::by_name(&grid, nonterminal), cells::row_numbers(&grid, nonterminal));
        let grammar = &self.vocabulary.grammar;
        let table = ll1::Table::new(grammar);
        let mut verdict = Verdict::right();
        for row in grammar.nonterminals() {
            for next in grammar.terminals().chain([Terminal::END]) {
                let expected: BTreeSet<Production> = table.productions(row, next).collect();
                let (number, text) = written.get(&(row, next)).map_or((0, ""), |(number, text)| (*number, text));
                let reason = match self.read(text, row, &expected) {
                    Held::Productions(found) if found == expected => {
                        if !found.is_empty() {
                            verdict.credit();
                        }
                        continue;
                    }
                    Held::Productions(found) => self.explain(&table, row, next, &found),
                    Held::NoProduction => message!("no-production-of-row", text, nonterminal = grammar.name(row)),
                    Held::Unreadable => {
                        let problem = message!("not-a-production", text);
                        return Err(answer.unreadable(grid.rows[number - 1].line, problem));
                    }
                };
                verdict.fault(Mistake {
                    row: rows.get(&row).copied(),
                    column: Some(grammar.name(next).to_owned()),
                    reason,
                });
            }
        }
        Ok(verdict)
    }
}
