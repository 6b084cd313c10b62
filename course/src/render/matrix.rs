//! A table of many columns as text.
//!
//! A parse table is mostly blank cells, on which `tabled` would spend several times as long as it took to compute them.
//! So only the cells that have something are looked at, no copy is made of them, and each line leaves when it is ready.

use std::borrow::Cow;
use std::io::{self, Write};

use super::fit::{self, printable};
use crate::table::{Cell, Row, Table};

pub(super) struct Matrix<'t> {
    headings: Row,
    rows: &'t [Row],
    /// The width at which a cell wraps.
    limit: usize,
    widths: Vec<usize>,
    /// Whether each column has text below its heading. Any other lines up on the right, if it has numbers.
    has_text: Vec<Option<bool>>,
}

impl<'t> Matrix<'t> {
    /// Cells wrap if that helps the table to fit `room`.
    pub(super) fn new(table: &'t Table, room: usize) -> Self {
        let headings = table.labels().into_iter().map(Cell::from).collect();
        let mut matrix =
            Self { headings, rows: &table.rows, limit: usize::MAX, widths: Vec::new(), has_text: Vec::new() };
        matrix.measure();
        let limit = fit::limit(&matrix.widths, room);
        if matrix.widths.iter().any(|&width| width > limit) {
            matrix.limit = limit;
            matrix.measure();
        }
        matrix
    }

    fn measure(&mut self) {
        let mut widths: Vec<_> = self.headings.iter().map(|heading| fit::width(&self.text(heading))).collect();
        let mut has_text = vec![None; widths.len()];
        for row in self.rows {
            for (column, cell) in filled(row) {
                widths[column] = widths[column].max(fit::width(&self.text(cell)));
                has_text[column] = has_text[column].max(Some(cell.is_text()));
            }
        }
        (self.widths, self.has_text) = (widths, has_text);
    }

    fn text<'c>(&self, cell: &'c Cell) -> Cow<'c, str> {
        match cell {
            Cell::Text(text) if text.len() <= self.limit && fit::is_plain(text) => text.into(),
            Cell::Number(number) => number.to_string().into(),
            _ => match printable(&cell.to_string()) {
                text if fit::width(&text) > self.limit => fit::wrap_lines(&text, self.limit).into(),
                text => text.into(),
            },
        }
    }

    /// The columns of each band that fits `room`.
    pub(super) fn bands(&self, room: usize) -> Vec<Vec<usize>> {
        fit::bands(&self.widths, room)
    }

    /// Writes some of the columns, under a rule.
    pub(super) fn write(&self, out: &mut dyn Write, band: &[usize]) -> io::Result<()> {
        let mut starts = vec![None; self.widths.len()];
        let mut end = 0;
        for &column in band {
            starts[column] = Some(end);
            end += self.widths[column] + fit::GAP;
        }
        let blanks = " ".repeat(end);
        self.write_row(out, &self.headings, &starts, &blanks)?;
        writeln!(out, "{}", "─".repeat(end - fit::GAP))?;
        self.rows.iter().try_for_each(|row| self.write_row(out, row, &starts, &blanks))
    }

    /// `starts` says where each column of the band starts, and there are `blanks` enough for a whole line.
    fn write_row(&self, out: &mut dyn Write, row: &Row, starts: &[Option<usize>], blanks: &str) -> io::Result<()> {
        // Each line of the row, and its width so far.
        let mut lines = vec![(String::with_capacity(blanks.len()), 0)];
        for (column, cell) in filled(row) {
            let Some(start) = starts[column] else { continue };
            for (number, piece) in self.text(cell).split_terminator(['\n']).enumerate() {
                if number == lines.len() {
                    lines.push((String::new(), 0));
                }
                let (line, written) = &mut lines[number];
                let width = fit::width(piece);
                let indent = if self.has_text[column] == Some(false) { self.widths[column] - width } else { 0 };
                line.push_str(&blanks[*written..start + indent]);
                line.push_str(piece);
                *written = start + indent + width;
            }
        }
        lines.iter().try_for_each(|(line, _)| writeln!(out, "{}", line.trim_end()))
    }
}

/// The cells that are not empty, with their columns.
fn filled(row: &Row) -> impl Iterator<Item = (usize, &Cell)> {
    row.iter().enumerate().filter(|(_, cell)| !matches!(cell, Cell::Empty))
}
