//! Tables and pictures as text, Markdown, CSV, JSON, LaTeX, HTML, SVG or DOT, or for Word, Excel or a PNG file.
//!
//! A [`Document`] takes figures, whole or as a page streams them, and hands them to the [`Writer`] of its format.
//! LaTeX and the formats that are not text have to keep them all until the end.

mod csv;
#[cfg(feature = "office")]
mod docx;
mod dot;
mod drawing;
mod fit;
mod html;
mod jflap;
mod json;
mod latex;
mod layered;
mod markdown;
mod markup;
mod matrix;
mod photo;
#[cfg(feature = "office")]
mod png;
mod screen;
mod sketch;
mod stacked;
mod svg;
#[cfg(test)]
mod tests;
mod text;
#[cfg(feature = "office")]
mod xlsx;

use std::io::{self, Write};
use std::path::Path;

pub(crate) use self::fit::WIDEST;
use self::markup::markdown::as_text;
#[cfg(feature = "office")]
pub use self::png::{FontList, Fonts};
use crate::choice::{Choice, choice};
use crate::failure::{Failure, Outcome};
use crate::graph::Graph;
use crate::markup::{Block, plain};
use crate::page::{Figure, Medium, Part, Passage, Sink};
use crate::table::{Table, row};

/// A kind of file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Format {
    #[default]
    Text,
    Markdown,
    Csv,
    Json,
    Latex,
    Html,
    Svg,
    Dot,
    Xlsx,
    Docx,
    Png,
    Jflap,
}

choice!(Format {
    Text => "text" | "txt",
    Markdown => "markdown" | "md",
    Csv => "csv",
    Json => "json",
    Latex => "latex" | "tex",
    Html => "html" | "htm",
    Svg => "svg",
    Dot => "dot" | "gv",
    Xlsx => "xlsx" | "excel",
    Docx => "docx" | "word",
    Png => "png",
    Jflap => "jff" | "jflap",
});

impl Format {
    /// The format that a file's extension names.
    pub fn of(path: &Path) -> Option<Self> {
        Self::named(path.extension()?.to_str()?)
    }

    /// The usual extension of its files.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Text => "txt",
            Self::Markdown => "md",
            Self::Csv => "csv",
            Self::Json => "json",
            Self::Latex => "tex",
            Self::Html => "html",
            Self::Svg => "svg",
            Self::Dot => "dot",
            Self::Xlsx => "xlsx",
            Self::Docx => "docx",
            Self::Png => "png",
            Self::Jflap => "jff",
        }
    }

    /// What a page in this format is for.
    pub fn medium(self) -> Medium {
        match self {
            Self::Text => Medium::Text,
            Self::Markdown | Self::Latex | Self::Html | Self::Docx => Medium::Document,
            Self::Csv | Self::Json | Self::Xlsx => Medium::Data,
            Self::Svg | Self::Dot | Self::Png => Medium::Picture,
            Self::Jflap => Medium::Jflap,
        }
    }

    /// Whether its files are anything but text.
    pub fn is_binary(self) -> bool {
        matches!(self, Self::Xlsx | Self::Docx | Self::Png)
    }

    /// Whether it holds pictures and no tables. JFLAP's diagrams count as pictures.
    pub fn is_picture(self) -> bool {
        matches!(self.medium(), Medium::Picture | Medium::Jflap)
    }
}

/// What a writer is told before the first figure.
#[derive(Default)]
struct Opening {
    /// It is empty unless the document is a report.
    title: String,
    /// Whether the document has an author's own text, among whose headings the title of a figure is only a caption.
    has_markup: bool,
    /// The first of those headings.
    first_heading: Option<String>,
    fonts: Fonts,
}

impl Opening {
    /// What a window or a list of files calls the document.
    fn name(&self) -> String {
        let title = Some(self.title.as_str()).filter(|title| !title.is_empty());
        fit::one_line(title.or(self.first_heading.as_deref()).unwrap_or("sicpas"))
    }
}

impl Passage {
    /// The same text for a format that has only tables.
    fn to_table(&self) -> Table {
        let text = match self {
            Self::Prose(prose) => prose.to_string(),
            Self::Code(code) => code.clone(),
            Self::Markup(blocks) => as_text(blocks),
        };
        Table::untitled(["text"]).with_rows(text.lines().map(|line| row![line]))
    }
}

/// One format.
trait Writer {
    /// Starts the document.
    fn open(&mut self, _out: &mut dyn Write, _opening: &Opening) -> io::Result<()> {
        Ok(())
    }

    fn table(&mut self, _out: &mut dyn Write, _table: &Table, _part: Part) -> io::Result<()> {
        Ok(())
    }

    fn picture(&mut self, out: &mut dyn Write, graph: &Graph) -> Outcome;

    fn passage(&mut self, out: &mut dyn Write, passage: &Passage) -> io::Result<()> {
        self.table(out, &passage.to_table(), Part { first: true, last: true })
    }

    fn close(&mut self, _out: &mut dyn Write) -> io::Result<()> {
        Ok(())
    }
}

/// A build that paints no pictures has no fonts.
#[cfg(not(feature = "office"))]
#[derive(Clone, Default)]
pub struct Fonts {}

/// Stands for a format that this build does not have.
#[cfg(not(feature = "office"))]
struct LeftOut;

#[cfg(not(feature = "office"))]
impl Writer for LeftOut {
    fn open(&mut self, _out: &mut dyn Write, _opening: &Opening) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }

    fn picture(&mut self, out: &mut dyn Write, _graph: &Graph) -> Outcome {
        Ok(self.open(out, &Opening::default())?)
    }
}

/// A document that is being written.
pub struct Document<'a> {
    out: &'a mut dyn Write,
    writer: Box<dyn Writer>,
    opening: Opening,
    opened: bool,
}

impl<'a> Document<'a> {
    /// `width` is that of the terminal, if text is to be wrapped to one.
    pub fn new(out: &'a mut dyn Write, format: Format, width: Option<usize>) -> Self {
        let writer: Box<dyn Writer> = match format {
            Format::Text => Box::new(text::Text::new(width)),
            Format::Markdown => Box::<markdown::Markdown>::default(),
            Format::Csv => Box::<csv::Csv>::default(),
            Format::Json => Box::<json::Json>::default(),
            Format::Latex => Box::<latex::Latex>::default(),
            Format::Html => Box::<html::Html>::default(),
            Format::Svg => Box::<svg::Svg>::default(),
            Format::Dot => Box::new(dot::Dot),
            Format::Jflap => Box::new(jflap::Jflap),
            #[cfg(feature = "office")]
            Format::Xlsx => Box::<xlsx::Xlsx>::default(),
            #[cfg(feature = "office")]
            Format::Docx => Box::<docx::Docx>::default(),
            #[cfg(feature = "office")]
            Format::Png => Box::<png::Png>::default(),
            #[cfg(not(feature = "office"))]
            Format::Xlsx | Format::Docx | Format::Png => Box::new(LeftOut),
        };
        Self { out, writer, opening: Opening::default(), opened: false }
    }

    /// HTML that is to be part of the workbench's page.
    pub(crate) fn fragment(out: &'a mut dyn Write) -> Self {
        Self { writer: Box::new(html::Html::fragment()), ..Self::new(out, Format::Html, None) }
    }

    /// The same document with a title above all its tables.
    pub fn titled(mut self, title: impl Into<String>) -> Self {
        self.opening.title = title.into();
        self
    }

    /// The same document, with fonts for the characters of a picture that the built-in one lacks.
    pub fn with_fonts(mut self, fonts: Fonts) -> Self {
        self.opening.fonts = fonts;
        self
    }

    /// Writes a whole document.
    pub fn write(mut self, figures: &[Figure]) -> Outcome {
        for figure in figures {
            if let Figure::Passage(Passage::Markup(blocks)) = figure {
                self.opening.has_markup = true;
                if let (None, Some(Block::Heading(_, words))) = (&self.opening.first_heading, blocks.first()) {
                    self.opening.first_heading = Some(plain(words));
                }
            }
        }
        let written = figures.iter().try_for_each(|figure| match figure {
            Figure::Table(table) => self.table(table, Part { first: true, last: true }),
            Figure::Picture(graph) => self.picture(graph),
            Figure::Passage(passage) => self.passage(passage),
        });
        self.close(written)
    }

    /// Ends the document properly, even if what was filling it has failed. One that failed at once stays empty.
    pub fn close(mut self, filled: Outcome) -> Outcome {
        if filled.is_err() && !self.opened {
            return filled;
        }
        let closed = self.open().and_then(|()| self.writer.close(self.out));
        filled.and(closed.map_err(Failure::from))
    }

    fn open(&mut self) -> io::Result<()> {
        if !std::mem::replace(&mut self.opened, true) {
            self.writer.open(self.out, &self.opening)?;
        }
        Ok(())
    }
}

impl Sink for Document<'_> {
    fn table(&mut self, table: &Table, part: Part) -> Outcome {
        self.open()?;
        Ok(self.writer.table(self.out, table, part)?)
    }

    fn picture(&mut self, graph: &Graph) -> Outcome {
        self.open()?;
        self.writer.picture(self.out, graph)
    }

    fn passage(&mut self, passage: &Passage) -> Outcome {
        self.open()?;
        Ok(self.writer.passage(self.out, passage)?)
    }
}
