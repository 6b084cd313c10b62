//! A table that is judged cell by cell.
//!
//! Some of its columns are given, and the others are asked for. The student's rows are [found](reading) and
//! [paired](pairing) with the key's, which makes an [`Attempt`], and then each cell of that is judged.

mod attempt;
mod doubts;
mod names;
mod pairing;
mod reading;

pub(crate) use self::attempt::{Attempt, Finding};
use super::meaning::Meaning;
use super::read::{Filled, tidy};
use super::verdict::Verdict;
use super::{Answer, Checker, meaning};
use crate::failure::Outcome;
use crate::table::{Cell, Table};

/// A blank table in which nothing is given has a multiple of this many rows, so as not to say how many are needed.
const BLANK_ROWS: usize = 5;

/// What a column is for. One that has no role is left out of the key and the blank, and is passed over in an answer.
#[derive(Clone, Copy)]
pub(crate) enum Role {
    /// It is filled in already, and tells which row is which.
    Given,
    /// It is to be filled in.
    Asked(Meaning),
    /// It is not asked for and earns nothing, but what is written in it must be right.
    Optional(Meaning),
}

/// A key, and the roles of its columns.
pub(crate) struct Worksheet {
    /// All that the view has, since an answer may have all of it too.
    table: Table,
    /// The cells of that table, as an answer's would be read.
    cells: Vec<Vec<String>>,
    roles: Vec<Option<Role>>,
    /// The columns that tell the rows apart, if these may come in any order.
    names: Vec<usize>,
    other_layout: Option<Reader>,
}

/// Reads an answer that has other columns than the key, if it is such a one.
type Reader = fn(&Worksheet, &Answer) -> Option<Filled>;

impl Worksheet {
    /// A role for a column that the table lacks is passed over, since some views have a column only when they need it.
    pub(crate) fn new(table: Table, roles: &[(&str, Role)]) -> Self {
        let role = |key| roles.iter().find(|&&(name, _)| name == key).map(|&(_, role)| role);
        let cells = table.rows.iter().map(|row| row.iter().map(|cell| tidy(&cell.to_string())).collect()).collect();
        Self { roles: table.keys().map(role).collect(), cells, names: Vec::new(), other_layout: None, table }
    }

    /// The same, where the rows may come in any order and are known by these columns.
    pub(crate) fn in_any_order(self, names: &[&str]) -> Self {
        Self { names: names.iter().filter_map(|name| self.column(name)).collect(), ..self }
    }

    /// The same, where an answer may also be laid out as `reader` knows.
    pub(crate) fn also_read_by(self, reader: Reader) -> Self {
        Self { other_layout: Some(reader), ..self }
    }

    fn column(&self, name: &str) -> Option<usize> {
        self.table.keys().position(|key| key == name)
    }

    /// The checker in which `examine` is asked about each cell that differs from the key, by its row and column.
    pub(crate) fn examined_by(self, examine: impl Fn(&Attempt, usize, &str) -> Finding + 'static) -> Box<dyn Checker> {
        Box::new(Examined { sheet: self, examine })
    }

    /// The key, with the columns that have no role.
    pub(crate) fn table(&self) -> &Table {
        &self.table
    }

    /// A student's table with every column and no rows yet, for a reader of some other notation.
    pub(crate) fn nothing_filled(&self) -> Filled {
        Filled::with_columns_of(&self.table)
    }

    /// How many rows the key has.
    pub(crate) fn len(&self) -> usize {
        self.cells.len()
    }

    /// What the key has in a cell.
    pub(crate) fn expected(&self, row: usize, column: &str) -> &str {
        self.column(column).map_or("", |column| &self.cells[row][column])
    }

    fn keys_where(&self, has_role: impl Fn(Option<Role>) -> bool) -> Vec<&str> {
        self.table.keys().zip(&self.roles).filter(|&(_, &role)| has_role(role)).map(|(key, _)| key).collect()
    }

    fn asked(&self) -> Vec<&str> {
        self.keys_where(|role| matches!(role, Some(Role::Asked(_))))
    }

    fn asked_columns(&self) -> impl Iterator<Item = usize> {
        (0..self.roles.len()).filter(|&column| matches!(self.roles[column], Some(Role::Asked(_))))
    }

    fn given_columns(&self) -> impl Iterator<Item = usize> {
        (0..self.roles.len()).filter(|&column| matches!(self.roles[column], Some(Role::Given)))
    }

    fn shown(&self) -> Vec<&str> {
        self.keys_where(|role| matches!(role, Some(Role::Given | Role::Asked(_))))
    }

    /// Whether there is work to do, and none has been done.
    fn is_untouched(&self, filled: &Filled) -> bool {
        !filled.rows.iter().any(|row| self.has_work(&row.cells)) && self.cells.iter().any(|cells| self.has_work(cells))
    }

    /// Pairs the rows of a table that has been read.
    pub(crate) fn attempt(&self, filled: Filled) -> Attempt<'_> {
        Attempt { worksheet: self, pairs: self.pair(&filled), filled }
    }

    fn meaning(&self, column: usize) -> Meaning {
        match self.roles[column] {
            Some(Role::Asked(meaning) | Role::Optional(meaning)) => meaning,
            Some(Role::Given) | None => Meaning::Spelt(|text| meaning::words(text).trim_start_matches('0').to_owned()),
        }
    }

    /// Whether a row has something in a column that is asked for.
    fn has_work(&self, cells: &[String]) -> bool {
        cells.iter().zip(&self.roles).any(|(cell, role)| matches!(role, Some(Role::Asked(_))) && !cell.is_empty())
    }

    fn with_columns(&self, columns: &[&str]) -> Table {
        let others = self.table.keys().filter(|key| !columns.contains(key));
        others.fold(Table { notes: Vec::new(), ..self.table.clone() }, Table::without)
    }
}

impl Checker for Worksheet {
    fn key(&self) -> Table {
        self.with_columns(&self.shown())
    }

    fn blank(&self) -> Table {
        let (mut table, asked) = (self.key(), self.asked());
        let is_asked: Vec<bool> = table.keys().map(|key| asked.contains(&key)).collect();
        if !is_asked.contains(&false) {
            return empty(table);
        }
        for row in &mut table.rows {
            row.iter_mut().zip(&is_asked).filter(|(_, is_asked)| **is_asked).for_each(|(cell, _)| *cell = Cell::Empty);
        }
        table
    }

    fn check(&self, answer: &Answer) -> Outcome<Verdict> {
        Ok(self.read(answer)?.judge(|_, _| Finding::Unexplained))
    }
}

/// A worksheet, and someone who knows its subject.
struct Examined<F> {
    sheet: Worksheet,
    examine: F,
}

impl<F: Fn(&Attempt, usize, &str) -> Finding> Checker for Examined<F> {
    fn key(&self) -> Table {
        self.sheet.key()
    }

    fn blank(&self) -> Table {
        self.sheet.blank()
    }

    fn check(&self, answer: &Answer) -> Outcome<Verdict> {
        let attempt = self.sheet.read(answer)?;
        Ok(attempt.judge(|row, column| (self.examine)(&attempt, row, column)))
    }
}

/// The blank of a key of which nothing is given: its headings, and room to write.
pub(crate) fn empty(key: Table) -> Table {
    let rows = (key.rows.len() + 1).next_multiple_of(BLANK_ROWS);
    Table { rows: vec![vec![Cell::Empty; key.columns.len()]; rows], notes: Vec::new(), ..key }
}
