//! Finding a worksheet's table in an answer, which may have no headings, and only some of the given columns.

use std::collections::HashSet;

use sicpas_base::message;

use super::{Attempt, Role, Worksheet};
use crate::answers::Answer;
use crate::answers::meaning::{self, Meaning};
use crate::answers::read::english::{restore_rows, says};
use crate::answers::read::{Entry, Filled};
use crate::failure::Outcome;

const ASIDES: [&str; 8] = ["INITIAL", "TOTAL", "初始", "初值", "合計", "合计", "總計", "总计"];

/// A row is looked for by its name only in a table that someone could have typed.
const MOST_NAMED_ROWS: usize = 200;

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

    /// Any line of so many words is a row of so many cells. Without headings, some cell must look like one of the key's.
    fn refuse_prose(&self, filled: &Filled, answer: &Answer) -> Outcome {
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
        let is_number = |cell: &str| {
            meaning::real(cell).is_some()
                || meaning::number(cell).is_some()
                || Meaning::Hexadecimal.spell(cell.trim_start_matches('-')).bytes().all(|it| it.is_ascii_hexdigit())
        };
        let words = written.iter().filter(|cell| !is_number(cell)).count();
        words > 2 && 4 * words > written.len()
    }

    /// Refuses a table that may have a column which is asked for, under a heading that is not known.
    fn refuse_unknown_heading(&self, filled: &Filled, answer: &Answer) -> Outcome {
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
    fn refuse_rounded(&self, attempt: &Attempt, answer: &Answer) -> Outcome {
        for (cells, paired) in self.cells.iter().zip(&attempt.pairs) {
            let Some(row) = paired.map(|paired| &attempt.filled.rows[paired]) else { continue };
            if let Some(column) = self.asked_columns().find(|&it| meaning::is_rounded(&row.cells[it], &cells[it])) {
                let problem = message!("cell-rounded", written = &row.cells[column]);
                return Err(answer.unreadable(row.line, problem).with_help(message!("cell-rounded.help")));
            }
        }
        Ok(())
    }

    /// Whether a row is a student's own, with the first values or the total, where the key has no such word.
    fn is_aside(&self, row: &Entry) -> bool {
        let Some(first) = row.cells.iter().find(|cell| !cell.is_empty()) else { return false };
        let word = meaning::words(first.trim_matches(['(', ')', ':']));
        ASIDES.contains(&word.as_str()) && !self.cells.iter().flatten().any(|cell| cell.eq_ignore_ascii_case(&word))
    }

    fn asked_columns(&self) -> impl Iterator<Item = usize> {
        (0..self.roles.len()).filter(|&column| matches!(self.roles[column], Some(Role::Asked(_))))
    }

    /// The given cells of the one row that has a name among them. The other cells are empty.
    fn row_named(&self, name: &str) -> Option<Vec<String>> {
        let given = |cells: &Vec<String>| -> Vec<String> {
            let kept = |(cell, role): (&String, _)| {
                if matches!(role, &Some(Role::Given)) { cell.clone() } else { String::new() }
            };
            cells.iter().zip(&self.roles).map(kept).collect()
        };
        let has_name = |cells: &&Vec<String>| {
            cells
                .iter()
                .zip(&self.roles)
                .any(|(cell, role)| matches!(role, Some(Role::Given)) && cell.eq_ignore_ascii_case(name))
        };
        let mut rows = self.cells.iter().filter(has_name);
        rows.next().filter(|_| rows.next().is_none()).map(given)
    }

    /// A table without headings whose rows each have a name, and then as many cells as that row needs.
    fn named(&self, answer: &Answer) -> Option<Filled> {
        if self.names.is_empty() || self.len() > MOST_NAMED_ROWS {
            return None;
        }
        let asked: Vec<usize> = self.asked_columns().collect();
        let mut filled = self.nothing_filled();
        for row in answer.rows() {
            let mut words: Vec<&str> = row.cells.iter().flat_map(|cell| words_in(cell)).collect();
            words.truncate(words.iter().rposition(|word| !word.is_empty())? + 1);
            let mut cells = self.row_named(words[0]).filter(|_| words.len() <= 1 + asked.len())?;
            if filled.rows.len() == self.len()
                || words[1..].iter().any(|word| !word.is_empty() && cells.iter().any(|given| given == word))
            {
                return None;
            }
            for (&column, word) in asked.iter().zip(&words[1..]) {
                cells[column] = (*word).to_owned();
            }
            filled.rows.push(Entry { line: row.line, cells });
        }
        restore_rows(&mut filled.rows, &self.table);
        (filled.rows.len() > 1).then_some(filled)
    }

    /// Where one column has all the names, as sections and symbols often share one, puts each in its own.
    fn sort_names(&self, filled: &mut Filled) {
        let given: Vec<usize> =
            (0..self.roles.len()).filter(|&it| matches!(self.roles[it], Some(Role::Given))).collect();
        let present: Vec<usize> = given.iter().copied().filter(|&it| filled.has(&self.table.columns[it].key)).collect();
        let (&[shared], true) = (present.as_slice(), self.names == present && self.len() <= MOST_NAMED_ROWS) else {
            return;
        };
        for row in &mut filled.rows {
            if let Some(cells) = self.row_named(&row.cells[shared]).filter(|cells| cells[shared].is_empty()) {
                given.iter().for_each(|&column| row.cells[column].clone_from(&cells[column]));
            }
        }
    }
}

/// An empty cell counts as a word, so that the others keep their columns.
fn words_in(cell: &str) -> Vec<&str> {
    if cell.is_empty() { vec![cell] } else { cell.split_whitespace().collect() }
}
