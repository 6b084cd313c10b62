//! Plain text, for a terminal.

use std::io::{self, Write};

use tabled::builder::Builder;
use tabled::settings::object::Columns;
use tabled::settings::style::HorizontalLine;
use tabled::settings::{Alignment, Padding, Style};

use super::fit::{self, one_line, printable};
use super::{Part, Writer, sketch};
use crate::failure::Outcome;
use crate::graph::Graph;
use crate::table::Table;

pub(super) struct Text {
    width: usize,
    started: bool,
}

impl Text {
    pub(super) fn new(width: Option<usize>) -> Self {
        Self { width: width.unwrap_or(usize::MAX), started: false }
    }

    /// Writes lines, with an empty one between them and whatever came before.
    fn paragraph(&mut self, out: &mut dyn Write, text: &str) -> io::Result<()> {
        if text.is_empty() {
            return Ok(());
        }
        if std::mem::replace(&mut self.started, true) {
            writeln!(out)?;
        }
        text.lines().try_for_each(|line| writeln!(out, "{}", line.trim_end()))
    }
}

impl Writer for Text {
    fn open(&mut self, out: &mut dyn Write, title: &str) -> io::Result<()> {
        self.paragraph(out, &one_line(title))
    }

    fn table(&mut self, out: &mut dyn Write, table: &Table, part: Part) -> io::Result<()> {
        if part.first {
            self.paragraph(out, &one_line(&table.title))?;
        }
        let mut grid = fit::grid(table, printable);
        for band in fit::fit(&mut grid, self.width).iter().filter(|band| !band.is_empty()) {
            self.paragraph(out, &aligned(table, &grid, band))?;
        }
        if part.last {
            let notes: Vec<_> = table.notes.iter().map(|note| fit::wrap(&one_line(note), self.width)).collect();
            self.paragraph(out, &notes.join("\n"))?;
        }
        Ok(())
    }

    fn picture(&mut self, out: &mut dyn Write, graph: &Graph) -> Outcome {
        self.paragraph(out, &one_line(&graph.title))?;
        Ok(self.paragraph(out, &sketch::sketch(graph))?)
    }
}

/// Some columns of a grid, under a rule.
fn aligned(table: &Table, grid: &[Vec<String>], band: &[usize]) -> String {
    let rows = grid.iter().map(|row| band.iter().map(|&column| row[column].as_str()));
    let mut aligned = Builder::from_iter(rows).build();
    let style = Style::empty().horizontals([(1, HorizontalLine::new('─'))]);
    aligned.with(style).with(Padding::new(fit::GAP, 0, 0, 0)).modify(Columns::first(), Padding::zero());
    for (place, _) in band.iter().enumerate().filter(|&(_, &column)| table.is_numeric(column)) {
        aligned.modify(Columns::one(place), Alignment::right());
    }
    aligned.to_string()
}
