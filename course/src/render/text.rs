//! Plain text, for a terminal.

use std::io::{self, Write};

use tabled::builder::Builder;
use tabled::settings::object::Columns;
use tabled::settings::style::HorizontalLine;
use tabled::settings::{Alignment, Padding, Style};

use super::fit::{self, one_line, printable};
use super::matrix::Matrix;
use super::{Opening, Part, Writer, sketch};
use crate::failure::Outcome;
use crate::graph::Graph;
use crate::page::Passage;
use crate::table::Table;

/// A paragraph is hard to read in longer lines than this.
const PROSE_WIDTH: usize = 100;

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
        self.start_paragraph(out)?;
        text.lines().try_for_each(|line| writeln!(out, "{}", line.trim_end()))
    }

    fn start_paragraph(&mut self, out: &mut dyn Write) -> io::Result<()> {
        if std::mem::replace(&mut self.started, true) { writeln!(out) } else { Ok(()) }
    }
}

impl Writer for Text {
    fn open(&mut self, out: &mut dyn Write, opening: &Opening) -> io::Result<()> {
        self.paragraph(out, &one_line(&opening.title))
    }

    fn table(&mut self, out: &mut dyn Write, table: &Table, part: Part) -> io::Result<()> {
        if part.first {
            self.paragraph(out, &one_line(&table.title.to_string()))?;
        }
        if table.columns.len() > fit::MATRIX {
            let matrix = Matrix::new(table, self.width);
            for band in matrix.bands(self.width) {
                self.start_paragraph(out)?;
                matrix.write(out, &band)?;
            }
        } else if !table.columns.is_empty() {
            let mut grid = fit::grid(table, printable);
            for band in fit::fit(&mut grid, self.width) {
                self.paragraph(out, &aligned(table, &grid, &band))?;
            }
        }
        if part.last {
            let notes: Vec<_> =
                table.notes.iter().map(|note| fit::wrap(&one_line(&note.to_string()), self.width)).collect();
            self.paragraph(out, &notes.join("\n"))?;
        }
        Ok(())
    }

    fn passage(&mut self, out: &mut dyn Write, passage: &Passage) -> io::Result<()> {
        let text = match passage {
            Passage::Prose(prose) => fit::wrap(&one_line(&prose.to_string()), self.width.min(PROSE_WIDTH)),
            Passage::Code(code) => printable(code).lines().map(|line| format!("    {line}\n")).collect(),
            Passage::Markup(blocks) => super::as_text(blocks),
        };
        self.paragraph(out, &text)
    }

    fn picture(&mut self, out: &mut dyn Write, graph: &Graph) -> Outcome {
        self.paragraph(out, &one_line(&graph.title.to_string()))?;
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
