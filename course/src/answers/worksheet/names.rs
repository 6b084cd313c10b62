//! Rows that are known by their names, as those of a symbol table are. A name says which cells its row needs.

use super::Worksheet;
use crate::answers::Answer;
use crate::answers::read::english::restore_rows;
use crate::answers::read::{Entry, Filled};

/// A row is looked for by its name only in a table that someone could have typed.
const MOST_ROWS: usize = 200;

impl Worksheet {
    /// The given cells of the one row that has a name among them. The other cells are empty.
    fn row_named(&self, name: &str) -> Option<Vec<String>> {
        let has_name = |cells: &&Vec<String>| self.given_columns().any(|it| cells[it].eq_ignore_ascii_case(name));
        let [row] = self.cells.iter().filter(has_name).collect::<Vec<_>>()[..] else { return None };
        let mut given = vec![String::new(); row.len()];
        for column in self.given_columns() {
            given[column].clone_from(&row[column]);
        }
        Some(given)
    }

    /// A table without headings whose rows each have a name, and then as many cells as that row needs.
    pub(super) fn named(&self, answer: &Answer) -> Option<Filled> {
        if self.names.is_empty() || self.len() > MOST_ROWS {
            return None;
        }
        let mut filled = self.nothing_filled();
        for row in answer.rows() {
            let mut words: Vec<&str> = row.cells.iter().flat_map(|cell| words_in(cell)).collect();
            words.truncate(words.iter().rposition(|word| !word.is_empty())? + 1);
            let (mut cells, work) = (self.row_named(words[0])?, &words[1..]);
            let repeats_given = work.iter().any(|word| !word.is_empty() && cells.iter().any(|given| given == word));
            if repeats_given || work.len() > self.asked_columns().count() || filled.rows.len() == self.len() {
                return None;
            }
            for (column, &word) in self.asked_columns().zip(work) {
                cells[column] = word.to_owned();
            }
            filled.rows.push(Entry { line: row.line, cells });
        }
        restore_rows(&mut filled.rows, &self.table);
        (filled.rows.len() > 1).then_some(filled)
    }

    /// Where one column has all the names, as sections and symbols often share one, puts each in its own.
    pub(super) fn sort_names(&self, filled: &mut Filled) {
        let &[shared] = self.names.as_slice() else { return };
        let present = self.given_columns().filter(|&column| filled.has(&self.table.columns[column].key));
        if !present.eq([shared]) || self.len() > MOST_ROWS {
            return;
        }
        for row in &mut filled.rows {
            if let Some(cells) = self.row_named(&row.cells[shared]).filter(|cells| cells[shared].is_empty()) {
                self.given_columns().for_each(|column| row.cells[column].clone_from(&cells[column]));
            }
        }
    }
}

/// An empty cell counts as a word, so that the others keep their columns.
fn words_in(cell: &str) -> Vec<&str> {
    if cell.is_empty() { vec![cell] } else { cell.split_whitespace().collect() }
}
