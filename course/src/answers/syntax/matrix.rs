//! The precedence matrix, as in Fig. 5.11. A row and a column for `$` are not asked for, but are judged if they are there.

use std::collections::{BTreeMap, BTreeSet};

use sicpas_base::{Message, message};
use sicpas_grammar::precedence::{Matrix, Relation};
use sicpas_grammar::{Grammar, Symbol, Terminal};

use super::cells::{self, says_error};
use super::parts::written_lines;
use super::rules::mention;
use super::vocabulary::Vocabulary;
use crate::answers::meaning::words;
use crate::answers::read::grid::{Axes, Grid};
use crate::answers::verdict::{Mistake, Verdict};
use crate::answers::{Answer, Checker};
use crate::failure::Outcome;
use crate::page::Medium;
use crate::table::Table;
use crate::views::parsing;

type Relations = BTreeSet<Relation>;

/// The relations in a cell. The dot of `⋖` may be typed on either side, or left out.
pub(super) fn relations(text: &str) -> Option<Relations> {
    if says_error(text) || ["E", "ACC", "ACCEPT"].contains(&words(text).as_str()) {
        return Some(Relations::new());
    }
    let signs = text.chars().filter(|&it| !it.is_whitespace() && !".·•∙⋅\u{307},/[]'".contains(it));
    let relation = |sign| match sign {
        '<' | '⋖' | '≺' => Some(Relation::Less),
        '=' | '≐' | '≖' | '≗' | '≑' | '≡' => Some(Relation::Equal),
        '>' | '⋗' | '≻' => Some(Relation::Greater),
        _ => None,
    };
    signs.map(relation).collect()
}

pub(super) struct PrecedenceMatrix {
    vocabulary: Vocabulary,
    key: Table,
}

impl PrecedenceMatrix {
    pub(super) fn new(grammar: &Grammar, name: Message) -> Self {
        let key = Table { notes: Vec::new(), ..parsing::matrix(grammar, name, Medium::Data) };
        Self { vocabulary: Vocabulary::of_grammar(grammar), key }
    }

    /// Reads an answer that has nothing but a relation on each line, as `+ < *`.
    fn listed(&self, answer: &Answer) -> Option<Grid<Terminal>> {
        let cell = |(line, text): (u32, String)| {
            let [left, sign, right] = text.split_whitespace().collect::<Vec<_>>()[..] else { return None };
            self.vocabulary.terminal(left)?;
            relations(sign).filter(|relations| !relations.is_empty())?;
            Some((line, left.to_owned(), self.vocabulary.terminal(right)?, sign.to_owned()))
        };
        written_lines(answer).map(cell).collect::<Option<_>>().map(Grid::of_cells)
    }

    /// The nonterminal in whose rule a terminal stands between two operands.
    fn level(&self, terminal: Terminal) -> Option<Symbol> {
        let grammar = &self.vocabulary.grammar;
        grammar.productions().find_map(|production| match grammar[production].right[..] {
            [Symbol::Nonterminal(_), operator, Symbol::Nonterminal(_)] if operator == terminal.into() => {
                Some(grammar[production].left.into())
            }
            _ => None,
        })
    }

    fn explain(&self, matrix: &Matrix, pair: (Terminal, Terminal), written: &Relations) -> Message {
        let (left, right) = (self.vocabulary.name(pair.0), self.vocabulary.name(pair.1));
        let expected: Relations = matrix.relations(pair.0, pair.1).collect();
        let reasons = matrix.reasons(pair.0, pair.1);
        let source = reasons.iter().find(|(relation, _)| !written.contains(relation)).or(reasons.first());
        let Some(&(_, production)) = source.filter(|_| !expected.is_empty()) else {
            return if expected.is_empty() {
                message!("relation-not-wanted", right, left)
            } else {
                message!("relation-of-end")
            };
        };
        let rule = mention(&self.vocabulary.grammar, production);
        let is_reversed =
            written.len() == 1 && !written.contains(&Relation::Equal) && !expected.contains(&Relation::Equal);
        match self.level(pair.0).zip(self.level(pair.1)).filter(|_| is_reversed) {
            Some((one, other)) if one == other => {
                message!("relation-associativity", left, right, rule)
            }
            Some(_) => message!("relation-precedence", left, right, rule),
            None if written.is_subset(&expected) => message!("relation-missing", left, right, rule),
            None => message!("relation-wrong", left, right, rule),
        }
    }
}

impl Checker for PrecedenceMatrix {
    fn key(&self) -> Table {
        self.key.clone()
    }

    fn blank(&self) -> Table {
        cells::blank(self.key())
    }

    fn check(&self, answer: &Answer) -> Outcome<Verdict> {
        let terminal = |name: &str| self.vocabulary.terminal(name);
        let axes = Axes { key: &self.key, column: &terminal, is_row: &|name| terminal(name).is_some() };
        let grid = self.listed(answer).map_or_else(|| answer.grid(&axes), Ok)?;
        let mut written = BTreeMap::new();
        for (pair, (row, text)) in cells::by_name(&grid, terminal) {
            let problem = || answer.unreadable(grid.rows[row - 1].line, message!("no-such-relation", text));
            written.insert(pair, relations(&text).ok_or_else(problem)?);
        }
        if written.values().all(Relations::is_empty) && !self.key.rows.is_empty() {
            return Ok(Verdict::untouched());
        }
        let (grammar, rows) = (&self.vocabulary.grammar, cells::row_numbers(&grid, terminal));
        let matrix = Matrix::new(grammar);
        let expected = |left, right| matrix.relations(left, right).collect::<Relations>();
        let is_transposed = written.iter().all(|(&(left, right), cell)| *cell == expected(right, left))
            && written.iter().filter(|&(&(left, right), cell)| *cell != expected(left, right)).count() > 2;
        let mut verdict = Verdict::right();
        for left in grammar.terminals().chain(rows.contains_key(&Terminal::END).then_some(Terminal::END)) {
            for right in grammar.terminals().chain(grid.columns.contains(&Terminal::END).then_some(Terminal::END)) {
                let cell = written.get(&(left, right)).cloned().unwrap_or_default();
                // Some books write `=` for the acceptance between the two ends.
                if cell.is_empty() && expected(left, right).is_empty()
                    || (left, right) == (Terminal::END, Terminal::END)
                {
                    continue;
                } else if cell == expected(left, right) {
                    verdict.credit();
                    continue;
                }
                let reason = if is_transposed {
                    message!("matrix-transposed")
                } else {
                    self.explain(&matrix, (left, right), &cell)
                };
                verdict.fault(Mistake {
                    row: rows.get(&left).copied(),
                    column: Some(grammar.name(right).to_owned()),
                    reason,
                });
            }
        }
        Ok(verdict)
    }
}
