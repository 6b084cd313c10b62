//! Signs that a table has not been understood. A low mark would then be unjust, so the answer gets none.

use std::collections::HashSet;

use sicpas_base::message;

use super::{Attempt, Worksheet};
use crate::answers::Answer;
use crate::answers::meaning::{self, Meaning};
use crate::answers::read::Filled;
use crate::failure::Outcome;

impl Worksheet {
    /// Any line of so many words is a row of so many cells. Without headings, some cell must look like one of the key's.
    pub(super) fn refuse_prose(&self, filled: &Filled, answer: &Answer) -> Outcome {
        let is_likely = |column: usize| {
            let meaning = self.meaning(column);
            let known: HashSet<String> = self.cells.iter().map(|cells| meaning.spell(&cells[column])).collect();
            let mut written = filled.rows.iter().map(|row| &row.cells[column]).filter(|cell| !cell.is_empty());
            written.any(|cell| {
                cell.contains(|it: char| it.is_ascii_digit()) && meaning::hexadecimal(cell).is_some()
                    || known.contains(&meaning.spell(cell))
            })
        };
        if filled.headings.is_some()
            || filled.rows.is_empty()
            || (0..self.roles.len()).any(is_likely) && !self.is_misread(filled)
        {
            return Ok(());
        }
        Err(answer.has_no_table(&self.table, &self.shown()))
    }

    /// Whether so many of the cells that should be numbers are words that the columns must have been mistaken.
    fn is_misread(&self, filled: &Filled) -> bool {
        let is_numeric =
            |&it: &usize| matches!(self.meaning(it), Meaning::Hexadecimal | Meaning::Bytes | Meaning::Number);
        let cells =
            self.asked_columns().filter(is_numeric).flat_map(|it| filled.rows.iter().map(move |row| &row.cells[it]));
        let written: Vec<&String> = cells.filter(|cell| !meaning::says_nothing(cell)).collect();
        let words = written.iter().filter(|cell| !is_number(cell)).count();
        words > 2 && 4 * words > written.len()
    }

    /// Refuses a table that may have a column which is asked for, under a heading that is not known.
    pub(super) fn refuse_unknown_heading(&self, filled: &Filled, answer: &Answer) -> Outcome {
        let is_needed = |&column: &usize| self.cells.iter().any(|cells| !cells[column].is_empty());
        let mut needed = self.asked_columns().filter(is_needed).map(|column| &self.table.columns[column]);
        match (filled.headings, &filled.unknown_heading, needed.find(|column| !filled.has(&column.key))) {
            (Some(line), Some(heading), Some(missing)) => {
                Err(answer.unreadable(line, message!("unknown-heading", heading, label = &missing.label)))
            }
            _ => Ok(()),
        }
    }

    /// Refuses a cell that may have been right until a spreadsheet rounded it.
    pub(super) fn refuse_rounded(&self, attempt: &Attempt, answer: &Answer) -> Outcome {
        for (cells, paired) in self.cells.iter().zip(&attempt.pairs) {
            let Some(row) = paired.map(|paired| &attempt.filled.rows[paired]) else { continue };
            if let Some(column) = self.asked_columns().find(|&it| meaning::is_rounded(&row.cells[it], &cells[it])) {
                let problem = message!("cell-rounded", written = &row.cells[column]);
                return Err(answer.unreadable(row.line, problem).with_help(message!("cell-rounded.help")));
            }
        }
        Ok(())
    }
}

/// Whether a cell is a number in any base.
fn is_number(cell: &str) -> bool {
    let digits = Meaning::Hexadecimal.spell(cell.trim_start_matches('-'));
    meaning::real(cell).is_some() || meaning::number(cell).is_some() || digits.bytes().all(|it| it.is_ascii_hexdigit())
}
