//! Finding a worksheet's table in an answer, which may have no headings, and only some of the given columns.

use std::collections::HashSet;

use super::{Attempt, Worksheet};
use crate::answers::read::english::says;
use crate::answers::read::{Entry, Filled};
use crate::answers::{Answer, meaning};
use crate::failure::Outcome;

/// What starts a row that a student has added for the first values, or for a sum.
const ASIDES: [&str; 8] = ["INITIAL", "TOTAL", "初始", "初值", "合計", "合计", "總計", "总计"];

impl Worksheet {
    /// A table without headings that has, before the cells to fill in, only the number or the name of each row.
    fn numbered(&self, answer: &Answer) -> Option<Filled> {
        let (shown, asked) = (self.shown(), self.asked());
        let first = *shown.first().filter(|first| !asked.contains(first) && shown.len() > asked.len() + 1)?;
        let column = self.table.keys().position(|key| key == first)?;
        let given: HashSet<&str> = self.cells.iter().map(|cells| cells[column].as_str()).collect();
        let filled = answer.bare_table(&self.table, &[[vec![first], asked].concat()])?;
        let is_numbered = |row: &Entry| given.contains(filled.cell(row, first)) && self.has_work(&row.cells);
        (filled.rows.len() > 1 && filled.rows.iter().all(is_numbered)).then_some(filled)
    }

    /// Finds the table in an answer. Without headings it has the blank's columns, the view's, or those to fill in.
    pub(crate) fn read(&self, answer: &Answer) -> Outcome<Attempt<'_>> {
        let (shown, asked) = (self.shown(), self.asked());
        let mut orders = vec![shown.clone(), self.table.keys().collect()];
        // The first column is often a number, which a student may not copy.
        if shown.first().is_some_and(|first| !asked.contains(first)) {
            orders.push(shown[1..].to_vec());
        }
        orders.push(asked.clone());
        let find = |answer: &Answer| {
            let found = self.other_layout.and_then(|read| read(self, answer));
            let found = found.or_else(|| answer.headed_table(&self.table, &asked));
            let found = found.or_else(|| self.named(answer)).or_else(|| self.numbered(answer));
            found.map_or_else(|| answer.table(&self.table, &asked, &orders), Ok)
        };
        let mut filled = find(answer)?;
        // A student may leave the blank as it is, and write below it.
        if self.is_untouched(&filled)
            && let Some(rest) = answer.below(&filled)
            // A workbook has the title below the table.
            && rest.lines().any(|(_, text)| !text.trim().is_empty() && !says(text, &self.table.title))
        {
            filled = find(&rest)?;
            self.refuse_prose(&filled, &rest)?;
        } else {
            self.refuse_prose(&filled, answer)?;
        }
        self.refuse_unknown_heading(&filled, answer)?;
        self.sort_names(&mut filled);
        filled.rows.retain(|row| !self.is_aside(row));
        let attempt = self.attempt(filled);
        self.refuse_rounded(&attempt, answer)?;
        Ok(attempt)
    }

    /// Whether a row is such a one. A symbol of the key may be called TOTAL too.
    fn is_aside(&self, row: &Entry) -> bool {
        let Some(first) = row.cells.iter().find(|cell| !cell.is_empty()) else { return false };
        let word = meaning::words(first.trim_matches(['(', ')', ':']));
        ASIDES.contains(&word.as_str()) && !self.cells.iter().flatten().any(|cell| cell.eq_ignore_ascii_case(&word))
    }
}
