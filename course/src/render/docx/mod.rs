//! A document for Word or LibreOffice, in Office Open XML (ECMA-376).
//!
//! The file is a zip [`package`] whose main part is a list of paragraphs and [`tables`]. A paragraph names one of the
//! styles in `styles.xml`, so that a student can restyle the whole document, and is made of runs of [`text`].

mod package;
mod picture;
mod tables;
mod text;

use std::io::{self, Write};

use sicpas_base::{Message, message};

use self::package::Package;
use self::picture::Picture;
use self::text::Look;
use super::drawing::Drawing;
use super::png::Fonts;
use super::sketch::sketch;
use super::{Opening, Part, Writer};
use crate::failure::Outcome;
use crate::graph::Graph;
use crate::markup::Inline;
use crate::page::Passage;
use crate::table::Table;

/// The text area of an A4 sheet, less room for a caption, in points.
const PAGE: (f64, f64) = (487.0, 680.0);
/// Word is of no use with more cells than this, and the document is made in memory.
const MOST_CELLS: usize = 250_000;

#[derive(Default)]
pub(super) struct Docx {
    /// The paragraphs and tables so far.
    body: String,
    package: Package,
    fonts: Fonts,
    /// Whether the title of a figure is a caption, and not a heading.
    captions: bool,
    /// The table whose rows are still coming. Its columns cannot be measured before they all have.
    growing: Option<Table>,
    cells: usize,
    /// The latest paragraph of our own, until it is known whether it introduces something.
    wording: Option<Message>,
}

impl Docx {
    /// Writes the paragraph that is waiting. If it `introduces` what comes next, the two stay on one page.
    fn end_wording(&mut self, introduces: bool) {
        if let Some(wording) = self.wording.take() {
            self.paragraph("BodyText", if introduces { "<w:keepNext/>" } else { "" }, &Inline::of_message(&wording));
        }
    }

    fn heading(&mut self, title: &Message) {
        self.end_wording(true);
        let title = title.to_string();
        if !title.is_empty() {
            self.paragraph(if self.captions { "Caption" } else { "Heading2" }, "", &[Inline::Text(title)]);
        }
    }

    fn paragraph(&mut self, style: &str, properties: &str, words: &[Inline]) {
        let runs = self.runs(words, Look::default());
        self.body += &text::paragraph(style, properties, &runs);
    }
}

impl Writer for Docx {
    fn open(&mut self, _: &mut dyn Write, opening: &Opening) -> io::Result<()> {
        self.fonts = opening.fonts.clone();
        self.captions = opening.has_markup;
        self.package.title = opening.name();
        if !opening.title.is_empty() {
            self.paragraph("Title", "", &[Inline::Text(opening.title.clone())]);
        }
        Ok(())
    }

    fn table(&mut self, _: &mut dyn Write, table: &Table, part: Part) -> io::Result<()> {
        self.cells += table.rows.len() * table.columns.len();
        if self.cells > MOST_CELLS {
            let refusal = message!("word-too-large", most = MOST_CELLS);
            return Err(io::Error::other(refusal.to_string()));
        }
        let mut whole = self.growing.take().unwrap_or_else(|| Table { rows: Vec::new(), ..table.clone() });
        whole.rows.extend_from_slice(&table.rows);
        if !part.last {
            self.growing = Some(whole);
            return Ok(());
        }
        self.heading(&whole.title);
        self.body += &tables::of_view(&whole);
        for note in &table.notes {
            self.paragraph("Note", "", &Inline::of_message(note));
        }
        Ok(())
    }

    fn picture(&mut self, _: &mut dyn Write, graph: &Graph) -> Outcome {
        self.heading(&graph.title);
        let drawing = match Drawing::of(graph) {
            Ok(drawing) => drawing,
            Err(refusal) => {
                self.paragraph("Note", "", &Inline::of_message(&message!("not-drawn", refusal)));
                return Ok(());
            }
        };
        // Word has fonts of its own, so a picture that cannot be painted here is still whole as a sketch.
        match (!drawing.sprawls(graph)).then(|| self.fonts.paint(&drawing)) {
            Some(Ok(png)) => {
                let run = Picture::of_drawing(&drawing, png, graph.title.to_string()).run(&mut self.package);
                self.body += &text::paragraph("BodyText", "", &run);
            }
            None | Some(Err(_)) => self.body += &text::code(&sketch(graph), ""),
        }
        Ok(())
    }

    fn passage(&mut self, _: &mut dyn Write, passage: &Passage) -> io::Result<()> {
        self.end_wording(matches!(passage, Passage::Code(_)));
        match passage {
            Passage::Prose(prose) => self.wording = Some(prose.clone()),
            Passage::Code(code) => self.body += &text::code(code, ""),
            Passage::Markup(blocks) => self.blocks(blocks, "BodyText", 0),
        }
        Ok(())
    }

    fn close(&mut self, out: &mut dyn Write) -> io::Result<()> {
        self.end_wording(false);
        out.write_all(&self.package.zip(&self.body)?)
    }
}
