//! What the tables of all methods share: a row for each of some things, a column for each symbol, and mostly nothing.

use std::collections::BTreeMap;

use crate::answers::meaning::{says_nothing, words};
use crate::answers::read::grid::Grid;
use crate::table::{Cell, Table};

/// The cells of a matrix by their row and column, each with the number of its row in the answer.
pub(super) type Cells<R, C> = BTreeMap<(R, C), (usize, String)>;

/// Whether a cell says that the parser has met an error there.
pub(super) fn says_error(text: &str) -> bool {
    says_nothing(text)
        || ["ERROR", "ERR", "SYNCH", "SYNC", "X", "×", "✗", "/", "錯誤", "错误"].contains(&words(text).as_str())
}

/// The cells of a matrix whose rows `name` knows. What is written twice for one cell is joined.
pub(super) fn by_name<R: Ord + Copy, C: Ord + Copy>(grid: &Grid<C>, name: impl Fn(&str) -> Option<R>) -> Cells<R, C> {
    let mut cells = Cells::new();
    for (number, row) in (1..).zip(&grid.rows) {
        let Some(name) = name(&row.name) else { continue };
        for (column, text) in &row.cells {
            cells
                .entry((name, *column))
                .and_modify(|(_, all)| *all += &format!("\n{text}"))
                .or_insert((number, text.clone()));
        }
    }
    cells
}

/// Which row of the answer has each name.
pub(super) fn row_numbers<R: Ord, C>(grid: &Grid<C>, name: impl Fn(&str) -> Option<R>) -> BTreeMap<R, usize> {
    grid.rows.iter().zip(1..).filter_map(|(row, number)| Some((name(&row.name)?, number))).collect()
}

/// A matrix with only the names of its rows and columns.
pub(super) fn blank(mut key: Table) -> Table {
    for row in &mut key.rows {
        row[1..].fill(Cell::Empty);
    }
    Table { notes: Vec::new(), ..key }
}
