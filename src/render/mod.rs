//! Tables and pictures as text, Markdown, CSV, JSON, LaTeX, HTML, SVG or DOT.
//!
//! A view puts its tables and pictures on a [`Page`], one after another, and never learns where they go. The page hands
//! them to the [`Writer`] of its format. A trace adds rows as the program runs, and they leave in batches, so that it
//! needs no more memory for a million steps than for a thousand. Only LaTeX keeps them all.

mod csv;
mod dot;
mod drawing;
mod fit;
mod html;
mod json;
mod latex;
mod layered;
mod markdown;
mod sketch;
mod stacked;
mod svg;
#[cfg(test)]
mod tests;
mod text;

use std::io::{self, Write};
use std::path::Path;

use clap::ValueEnum;

use crate::failure::{Failure, Outcome, Status};
use crate::graph::Graph;
use crate::table::{Row, Table};

/// How many rows of a growing table are held back, to be lined up with each other.
const BATCH: usize = 500;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub(crate) enum Format {
    #[default]
    #[value(alias = "txt")]
    Text,
    #[value(alias = "md")]
    Markdown,
    Csv,
    Json,
    #[value(alias = "tex")]
    Latex,
    #[value(alias = "htm")]
    Html,
    Svg,
    #[value(alias = "gv")]
    Dot,
}

impl Format {
    /// The format that a file's extension names.
    pub(crate) fn of(path: &Path) -> Option<Self> {
        Self::from_str(path.extension()?.to_str()?, true).ok()
    }

    pub(crate) fn extension(self) -> &'static str {
        match self {
            Self::Text => "txt",
            Self::Markdown => "md",
            Self::Csv => "csv",
            Self::Json => "json",
            Self::Latex => "tex",
            Self::Html => "html",
            Self::Svg => "svg",
            Self::Dot => "dot",
        }
    }

    /// Whether it holds pictures and nothing else.
    pub(crate) fn is_picture(self) -> bool {
        matches!(self, Self::Svg | Self::Dot)
    }
}

/// Where a batch of rows stands in its table. A table that is written whole is both first and last.
#[derive(Clone, Copy)]
struct Part {
    first: bool,
    last: bool,
}

/// One format.
trait Writer {
    /// Starts the document. `title` is empty unless it is a report.
    fn open(&mut self, _out: &mut dyn Write, _title: &str) -> io::Result<()> {
        Ok(())
    }

    fn table(&mut self, _out: &mut dyn Write, _table: &Table, _part: Part) -> io::Result<()> {
        Ok(())
    }

    fn picture(&mut self, out: &mut dyn Write, graph: &Graph) -> Outcome;

    fn close(&mut self, _out: &mut dyn Write) -> io::Result<()> {
        Ok(())
    }
}

/// A document that is being written.
pub(crate) struct Page<'a> {
    out: &'a mut dyn Write,
    format: Format,
    writer: Box<dyn Writer>,
    title: String,
    opened: bool,
    has_picture: bool,
    /// The latest table, with those of its rows that are not yet written.
    growing: Option<Table>,
    /// Whether earlier rows of that table have been written.
    continued: bool,
    /// How many more rows there is room for.
    room: usize,
}

impl<'a> Page<'a> {
    /// `width` is that of the terminal, if text is to be wrapped to one.
    pub(crate) fn new(out: &'a mut dyn Write, format: Format, width: Option<usize>) -> Self {
        let writer: Box<dyn Writer> = match format {
            Format::Text => Box::new(text::Text::new(width)),
            Format::Markdown => Box::<markdown::Markdown>::default(),
            Format::Csv => Box::<csv::Csv>::default(),
            Format::Json => Box::<json::Json>::default(),
            Format::Latex => Box::<latex::Latex>::default(),
            Format::Html => Box::new(html::Html { fragment: false }),
            Format::Svg => Box::<svg::Svg>::default(),
            Format::Dot => Box::new(dot::Dot),
        };
        let (title, room) = (String::new(), usize::MAX);
        Self { out, format, writer, title, opened: false, has_picture: false, growing: None, continued: false, room }
    }

    /// A page of HTML that is to be part of the workbench's.
    pub(crate) fn fragment(out: &'a mut dyn Write) -> Self {
        Self { writer: Box::new(html::Html { fragment: true }), ..Self::new(out, Format::Html, None) }
    }

    /// The same page with a title above all its tables.
    pub(crate) fn titled(self, title: impl Into<String>) -> Self {
        Self { title: title.into(), ..self }
    }

    /// The same page, closed to further rows once it has this many.
    pub(crate) fn with_room_for(self, rows: usize) -> Self {
        Self { room: rows, ..self }
    }

    pub(crate) fn format(&self) -> Format {
        self.format
    }

    /// Lets `fill` put things on the page, and ends the document properly even if it then fails.
    pub(crate) fn fill(mut self, fill: impl FnOnce(&mut Self) -> Outcome) -> Outcome {
        let filled = fill(&mut self);
        if filled.is_ok() && self.format.is_picture() && !self.has_picture {
            return Err(Failure::usage("there is no picture here, and SVG and DOT hold only pictures")
                .with_help("a table can be text, markdown, csv, json, latex or html"));
        }
        let has_content = self.opened || self.growing.is_some();
        let closed = if filled.is_ok() || has_content { self.close() } else { Ok(()) };
        filled.and(closed.map_err(Failure::from))
    }

    pub(crate) fn table(&mut self, mut table: Table) -> Outcome {
        self.flush(true)?;
        let cut = table.rows.len() > self.room;
        table.rows.truncate(self.room);
        self.room -= table.rows.len();
        self.growing = Some(table);
        if cut { self.full() } else { Ok(()) }
    }

    /// Adds a row to the latest table.
    pub(crate) fn row(&mut self, row: Row) -> Outcome {
        if self.room == 0 {
            return self.full();
        }
        self.room -= 1;
        if self.growing.as_ref().is_some_and(|table| table.rows.len() >= BATCH) {
            self.flush(false)?;
        }
        self.growing.as_mut().expect("a row follows a table").push(row);
        Ok(())
    }

    /// Adds a remark below the latest table.
    pub(crate) fn note(&mut self, note: impl Into<String>) {
        self.growing.as_mut().expect("a note follows a table").notes.push(note.into());
    }

    /// Adds a picture. CSV and JSON list its nodes instead, unless a table has come before it.
    pub(crate) fn picture(&mut self, graph: &Graph) -> Outcome {
        self.flush(true)?;
        self.has_picture = true;
        self.writer.picture(self.out, graph)
    }

    fn full(&mut self) -> Outcome {
        self.note("The rest is left out here. The command line gives it all.");
        Err(Failure::quiet(Status::Closed))
    }

    /// Writes the rows that are held back, and with `last` the end of their table.
    fn flush(&mut self, last: bool) -> io::Result<()> {
        if !std::mem::replace(&mut self.opened, true) {
            self.writer.open(self.out, &self.title)?;
        }
        let Some(mut table) = self.growing.take() else { return Ok(()) };
        self.writer.table(self.out, &table, Part { first: !self.continued, last })?;
        table.rows.clear();
        self.continued = !last;
        self.growing = self.continued.then_some(table);
        Ok(())
    }

    fn close(&mut self) -> io::Result<()> {
        self.flush(true)?;
        self.writer.close(self.out)
    }
}
