//! A table of many columns as text.
//!
//! A parse table is mostly blank cells, on which `tabled` would spend several times as long as it took to compute them.
//! So the cells that have something are picked out once, no copy is made of them, and each line leaves when it is ready.

use std::borrow::Cow;
use std::io::{self, Write};

use super::fit::{self, printable};
use crate::table::{Cell, Table};

pub(super) struct Matrix<'t> {
    /// The headings, and then each row.
    rows: Vec<Vec<Entry<'t>>>,
    widths: Vec<usize>,
    /// Whether each column has text below its heading. Any other lines up on the right, if it has numbers.
    has_text: Vec<Option<bool>>,
}

/// A cell that is not empty.
struct Entry<'t> {
    column: usize,
    text: Cow<'t, str>,
    width: usize,
}

impl<'t> Entry<'t> {
    fn new(column: usize, cell: &'t Cell) -> Self {
        let text: Cow<str> = match cell {
            Cell::Text(text) if fit::is_plain(text) => return Self { column, text: text.into(), width: text.len() },
            Cell::Number(number) => number.to_string().into(),
            _ => printable(&cell.to_string()).into(),
        };
        Self { column, width: fit::width(&text), text }
    }

    fn heading((column, label): (usize, String)) -> Self {
        let text = printable(&label);
        Self { column, width: fit::width(&text), text: text.into() }
    }
}

impl<'t> Matrix<'t> {
    /// Cells wrap if that helps the table to fit `room`.
    pub(super) fn new(table: &'t Table, room: usize) -> Self {
        let mut rows = vec![table.labels().into_iter().enumerate().map(Entry::heading).collect()];
        let mut has_text = vec![None; table.columns.len()];
        for row in &table.rows {
            let mut entries = Vec::new();
            for (column, cell) in row.iter().enumerate().filter(|(_, cell)| !matches!(cell, Cell::Empty)) {
                has_text[column] = Some(cell.is_text() || matches!(has_text[column], Some(true)));
                entries.push(Entry::new(column, cell));
            }
            rows.push(entries);
        }
        let mut matrix = Self { rows, widths: Vec::new(), has_text };
        matrix.measure();
        let limit = fit::limit(&matrix.widths, room);
        if matrix.widths.iter().any(|&width| width > limit) {
            matrix.wrap(limit);
        }
        matrix
    }

    fn measure(&mut self) {
        self.widths = vec![0; self.has_text.len()];
        for entry in self.rows.iter().flatten() {
            self.widths[entry.column] = self.widths[entry.column].max(entry.width);
        }
    }

    fn wrap(&mut self, limit: usize) {
        for entry in self.rows.iter_mut().flatten().filter(|entry| entry.width > limit) {
            entry.text = fit::wrap_lines(&entry.text, limit).into();
            entry.width = fit::width(&entry.text);
        }
        self.measure();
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
        self.write_row(out, &self.rows[0], &starts, &blanks)?;
        writeln!(out, "{}", "─".repeat(end - fit::GAP))?;
        self.rows[1..].iter().try_for_each(|row| self.write_row(out, row, &starts, &blanks))
    }

    /// `starts` says where each column of the band starts, and there are `blanks` enough for a whole line.
    fn write_row(&self, out: &mut dyn Write, row: &[Entry], starts: &[Option<usize>], blanks: &str) -> io::Result<()> {
        // Each line of the row, and its width so far.
        let mut lines = vec![(String::with_capacity(blanks.len()), 0)];
        for entry @ &Entry { column, .. } in row {
            let Some(start) = starts[column] else { continue };
            let mut put = |number: usize, piece: &str, width: usize| {
                if number == lines.len() {
                    lines.push((String::new(), 0));
                }
                let (line, written) = &mut lines[number];
                let indent = if matches!(self.has_text[column], Some(false)) { self.widths[column] - width } else { 0 };
                line.push_str(&blanks[*written..start + indent]);
                line.push_str(piece);
                *written = start + indent + width;
            };
            if fit::is_plain(&entry.text) {
                put(0, &entry.text, entry.width);
            } else {
                entry.text.lines().enumerate().for_each(|(number, piece)| put(number, piece, fit::width(piece)));
            }
        }
        lines.iter().try_for_each(|(line, _)| writeln!(out, "{}", line.trim_end()))
    }
}
