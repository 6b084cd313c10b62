//! Reading a matrix: a table whose rows and columns are both named after things of the question, as a parse table's are.
//!
//! The corner may say anything or nothing, and the matrix may come in several pieces, as ACTION and GOTO often do.

use std::ops::Range;

use sicpas_base::message;

use super::english::is_chinese_sentence;
use super::heading::Ours;
use super::layout::{self, LAYOUTS, Layout, Record};
use super::{Answer, Entry};
use crate::failure::Outcome;
use crate::table::Table;

/// A line that stands apart and has this many words in small letters is a remark.
const SENTENCE: usize = 4;

/// A student's matrix, whose columns stand for things of the type `C`.
pub(crate) struct Grid<C> {
    pub(crate) columns: Vec<C>,
    /// A matrix in several pieces has several rows of one name.
    pub(crate) rows: Vec<GridRow<C>>,
}

pub(crate) struct GridRow<C> {
    pub(crate) line: u32,
    pub(crate) name: String,
    /// Without the empty ones.
    pub(crate) cells: Vec<(C, String)>,
}

/// How to know the parts of a matrix.
pub(crate) struct Axes<'a, C> {
    /// Our own table. One without headings has its columns.
    pub(crate) key: &'a Table,
    /// What a heading stands for.
    pub(crate) column: &'a dyn Fn(&str) -> Option<C>,
    /// Whether a text can be the name of a row.
    pub(crate) is_row: &'a dyn Fn(&str) -> bool,
}

/// The headings of one piece.
struct Top<C> {
    columns: Vec<Option<C>>,
    places: Vec<Range<usize>>,
    /// Which cell of a row has its name, if there is a heading above that.
    corner: Option<usize>,
}

impl<C: Clone + PartialEq> Grid<C> {
    /// The matrix of some cells that were listed one by one. Each is a row by itself.
    pub(crate) fn of_cells(cells: Vec<(u32, String, C, String)>) -> Self {
        let mut grid = Self { columns: Vec::new(), rows: Vec::new() };
        for (line, name, column, text) in cells {
            if !grid.columns.contains(&column) {
                grid.columns.push(column.clone());
            }
            grid.rows.push(GridRow { line, name, cells: vec![(column, text)] });
        }
        grid
    }

    pub(crate) fn filled(&self) -> usize {
        self.rows.iter().map(|row| row.cells.len()).sum()
    }
}

impl Answer {
    /// The matrix in an answer, in the layout that makes most of it.
    pub(crate) fn grid<C: Clone + PartialEq>(&self, axes: &Axes<C>) -> Outcome<Grid<C>> {
        if let Some(grid) = self.bare_grid(axes) {
            return Ok(grid);
        }
        let mut best: Option<Grid<C>> = None;
        let mut failure = None;
        let merit = |grid: &Grid<C>| (grid.filled() > 0, grid.columns.len());
        for layout in LAYOUTS.into_iter().filter(|layout| layout.occurs_in(self)) {
            match self.grid_in(layout, axes) {
                Ok(grid) if grid.columns.is_empty() => {}
                Ok(grid) if best.as_ref().is_none_or(|best| merit(&grid) > merit(best)) => best = Some(grid),
                Ok(_) => {}
                Err(found) => failure = failure.or(Some(found)),
            }
        }
        if best.as_ref().is_none_or(|grid| grid.filled() == 0)
            && let Some(grid) = self.subscripted_grid(axes)
        {
            return grid;
        }
        match (best, failure, self.lines().find(|(_, text)| !text.trim().is_empty())) {
            (Some(grid), None, _) => Ok(grid),
            (Some(grid), _, _) if grid.filled() > 0 => Ok(grid),
            (_, Some(failure), _) => Err(failure),
            (None, None, None) => Ok(Grid { columns: Vec::new(), rows: Vec::new() }),
            (None, None, Some((line, _))) => Err(self
                .unreadable(line, message!("no-matrix-in-answer"))
                .with_help(message!("no-matrix-in-answer.help"))),
        }
    }

    /// A matrix that has nothing but rows, each with a cell for every column of the key.
    fn bare_grid<C: Clone + PartialEq>(&self, axes: &Axes<C>) -> Option<Grid<C>> {
        let order: Vec<&str> = axes.key.keys().collect();
        let columns: Vec<C> = order[1..].iter().map(|&heading| (axes.column)(heading)).collect::<Option<_>>()?;
        let rows = self.bare_table(axes.key, &[order])?.rows;
        let first_line = self.lines().find(|(_, text)| !text.trim().is_empty())?.0;
        let is_headings = |row: &Entry| row.cells[1..].iter().all(|cell| (axes.column)(cell).is_some());
        let first = rows.first().filter(|first| first.line == first_line)?;
        if is_headings(first) || !rows.iter().all(|row| (axes.is_row)(&row.cells[0])) {
            return None;
        }
        let row = |Entry { line, mut cells }| {
            let name = cells.remove(0);
            GridRow {
                line,
                name,
                cells: columns.iter().cloned().zip(cells).filter(|(_, text)| !text.is_empty()).collect(),
            }
        };
        Some(Grid { rows: rows.into_iter().map(row).collect(), columns })
    }

    fn grid_in<C: Clone + PartialEq>(&self, layout: Layout, axes: &Axes<C>) -> Outcome<Grid<C>> {
        let mut grid = Grid { columns: Vec::new(), rows: Vec::new() };
        let mut top: Option<Top<C>> = None;
        let mut next_line = 0;
        let ours = Ours::default();
        for mut record in layout.cut(self) {
            let follows_gap = record.line > next_line;
            if follows_gap || grid.columns.is_empty() {
                restore_headings(&mut record, axes, &ours);
            }
            next_line = record.line + 1 + record.cells.concat().matches('\n').count() as u32;
            let is_markdown = record.cells[0].starts_with('|') && record.cells[record.cells.len() - 1].ends_with('|');
            if record.is_rule() || layout != Layout::Bars && is_markdown {
                continue;
            }
            let row = top.as_ref().map(|top| top.row(&record));
            let is_row = |(name, _): &(String, Vec<String>)| (axes.is_row)(name) && !is_remark(&record, layout);
            if follows_gap && !row.as_ref().is_some_and(is_row) || grid.columns.is_empty() {
                // One known heading does not start another piece: a list of productions has `number`, which may be a terminal.
                top = Top::read(&record, axes)
                    .filter(|top| grid.columns.is_empty() || top.corner.is_none_or(|it| it == 0));
                for column in top.iter().flat_map(|top| top.columns.iter().flatten()) {
                    if !grid.columns.contains(column) {
                        grid.columns.push(column.clone());
                    }
                }
            } else if let (Some(top), Some((name, cells))) = (&top, row) {
                self.add_row(&mut grid, top, record.line, name, cells)?;
            }
        }
        match grid.rows.iter().find(|row| !row.cells.is_empty() && !(axes.is_row)(&row.name)) {
            Some(GridRow { line, name, .. }) => Err(self.unreadable(*line, message!("matrix-row-unknown", name))),
            None => Ok(grid),
        }
    }

    fn add_row<C: Clone + PartialEq>(
        &self,
        grid: &mut Grid<C>,
        top: &Top<C>,
        line: u32,
        name: String,
        texts: Vec<String>,
    ) -> Outcome {
        let mut cells = Vec::new();
        for (place, text) in texts.into_iter().enumerate() {
            match top.columns.get(place) {
                _ if text.is_empty() || top.corner == Some(place) => {}
                Some(Some(column)) => cells.push((column.clone(), text)),
                _ => return Err(self.unreadable(line, message!("matrix-cell-astray", text))),
            }
        }
        // A row without a name has the further lines of the cells above it.
        let Some(above) = grid.rows.last_mut().filter(|_| name.is_empty()) else {
            grid.rows.push(GridRow { line, name, cells });
            return Ok(());
        };
        for (column, text) in cells {
            match above.cells.iter_mut().find(|(other, _)| *other == column) {
                Some((_, so_far)) => *so_far += &format!("\n{text}"),
                None => above.cells.push((column, text)),
            }
        }
        Ok(())
    }

    /// The headings and the rows of the first table that is ruled as we print one, or as Markdown has it.
    pub(crate) fn ruled_table(&self) -> Option<Vec<Entry>> {
        let is_markdown = self.lines().any(|(_, text)| text.trim_start().starts_with('|'));
        let records = if is_markdown { Layout::Bars } else { Layout::Aligned }.cut(self);
        let is_rule = |record: &Record| record.is_rule() && (is_markdown || record.cells[0].starts_with('─'));
        let first = records.iter().skip(1).position(is_rule)?;
        let mut headings = if is_markdown { records[first].clone() } else { records[first].in_phrases() };
        let mut entries = vec![Entry { line: headings.line, cells: headings.cells.clone() }];
        for [before, record] in records[first..].array_windows() {
            if record.cells == records[first].cells && !is_markdown {
                headings = record.in_phrases();
            } else if is_markdown && record.cells.len() > 1 {
                entries.push(Entry { line: record.line, cells: record.cells.clone() });
            } else if record.line > before.line + 1 && (is_markdown || record.in_phrases().cells.len() == 1) {
                break;
            } else if !is_markdown && !record.is_rule() {
                entries.push(Entry { line: record.line, cells: layout::below(&headings.places, record) });
            }
        }
        Some(entries)
    }
}

impl<C> Top<C> {
    /// Reads a record as headings, if all its cells but the corner are known.
    fn read(record: &Record, axes: &Axes<C>) -> Option<Self> {
        if record.places.is_empty() {
            return Self::of_cells(record, axes);
        }
        // In `-  MOD int` the last two words are not a corner.
        let readings = [Self::of_cells(record, axes), Self::of_cells(&record.in_phrases(), axes)];
        readings
            .into_iter()
            .flatten()
            .max_by_key(|top| top.columns.iter().all(Option::is_some) || top.corner == Some(0))
    }

    fn of_cells(record: &Record, axes: &Axes<C>) -> Option<Self> {
        let column = |(place, cell): (usize, &String)| {
            if place == 0 && *cell == axes.key.columns[0].key { None } else { (axes.column)(cell) }
        };
        let columns: Vec<Option<C>> = record.cells.iter().enumerate().map(column).collect();
        let mut unknown =
            (0..columns.len()).filter(|&place| columns[place].is_none() && !record.cells[place].is_empty());
        let corner = unknown.next().or(record.cells[0].is_empty().then_some(0));
        let known = columns.iter().flatten().count();
        // A title may end with a word that could be a heading, but it has no wide gap.
        let is_title = known == 1 && (columns.len() == 1 || record.in_phrases().cells.len() == 1);
        (known > 0 && !is_title && unknown.next().is_none()).then(|| Self {
            columns,
            places: record.places.clone(),
            corner,
        })
    }

    /// The name of a row, and what it has below each heading.
    fn row(&self, record: &Record) -> (String, Vec<String>) {
        let place = |record: &Record| match record.in_phrases().cells {
            _ if self.places.is_empty() => record.cells.clone(),
            phrases if phrases.len() == self.places.len() => phrases,
            _ => layout::below(&self.places, record),
        };
        let Some(corner) = self.corner else {
            // Where the name is below the first heading, nothing is lined up, and the cells can only be counted.
            let is_counted =
                self.places.first().zip(record.places.first()).is_some_and(|(top, name)| top.start < name.end);
            let has_only_signs = !record.cells[1..].concat().contains(char::is_alphanumeric);
            if is_counted
                && has_only_signs
                && record.cells.len() <= self.places.len() + 1
                && record.in_phrases().cells.len() == 1
            {
                return (record.cells[0].clone(), record.cells[1..].to_vec());
            }
            let places = record.places.iter().skip(1).cloned().collect();
            let rest = Record { line: record.line, cells: record.cells[1..].to_vec(), places };
            return (record.cells[0].clone(), place(&rest));
        };
        let cells = place(record);
        (cells.get(corner).cloned().unwrap_or_default(), cells)
    }
}

/// Puts our own headings into English. A grammar's symbol may be Chinese too, and stays as it is.
fn restore_headings<C>(record: &mut Record, axes: &Axes<C>, ours: &Ours) {
    let names_row = |text: &str| axes.key.rows.iter().any(|row| row[0].to_string() == text);
    for cell in &mut record.cells {
        if let Some(english) = ours.english(cell)
            && (axes.column)(cell).is_none()
            && !names_row(cell)
        {
            english.clone_into(cell);
        }
    }
}

fn is_remark(record: &Record, layout: Layout) -> bool {
    if layout != Layout::Aligned {
        return record.cells.len() == 1;
    }
    let is_word = |word: &&String| word.chars().filter(|it| it.is_lowercase()).count() > 2;
    let is_sentence =
        record.cells.iter().filter(is_word).count() >= SENTENCE || is_chinese_sentence(&record.cells.concat());
    record.in_phrases().cells.len() == 1 && is_sentence
}
