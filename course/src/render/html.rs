//! One HTML file that needs no other, with its pictures inline and a style that prints well.

use std::io::{self, Write};

use sicpas_base::{Message, message};

use super::drawing::Drawing;
use super::fit;
use super::markup::html::{blocks, inlines};
use super::sketch::sketch;
use super::svg::{self, escape};
use super::{Opening, Part, Writer};
use crate::failure::Outcome;
use crate::graph::Graph;
use crate::markup::Inline;
use crate::page::Passage;
use crate::table::{Cell, Table};

const STYLE: &str = include_str!("document.css");
/// How many characters of a table a printed line has room for.
const PRINTED: usize = 95;

#[derive(Default)]
pub(super) struct Html {
    /// Whether to write the sections alone, for a page that has its own head and style.
    fragment: bool,
    /// Whether the title of a figure is a caption, and not a heading.
    captions: bool,
}

impl Html {
    pub(super) fn fragment() -> Self {
        Self { fragment: true, captions: false }
    }

    fn heading(&self, title: &Message) -> String {
        match escape(&title.to_string()) {
            title if title.is_empty() => title,
            title if self.captions => format!("<p class=\"caption\">{title}</p>\n"),
            title => format!("<h2>{title}</h2>\n"),
        }
    }

    /// What the style sheet has to know to print a table: whether it is one to write in, and how wide it is if it
    /// has to be shrunk.
    fn attributes(&self, table: &Table) -> String {
        if self.fragment {
            return String::new();
        }
        let mut attributes = String::from(if table.is_form() { " class=\"blank\"" } else { "" });
        let widths = fit::widths(&fit::grid(table, str::to_owned));
        let characters = fit::span(widths.into_iter().map(|width| width.min(fit::WRAPPED)));
        if characters > PRINTED {
            attributes += &format!(" style=\"--characters: {characters}\"");
        }
        attributes
    }
}

impl Writer for Html {
    fn open(&mut self, out: &mut dyn Write, opening: &Opening) -> io::Result<()> {
        if self.fragment {
            return Ok(());
        }
        self.captions = opening.has_markup;
        let title = escape(&opening.title);
        writeln!(out, "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">")?;
        writeln!(out, "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">")?;
        writeln!(out, "<title>{}</title>", escape(&opening.name()))?;
        writeln!(out, "<style>\n{STYLE}</style>\n</head>\n<body>")?;
        if title.is_empty() { Ok(()) } else { writeln!(out, "<h1>{title}</h1>") }
    }

    fn table(&mut self, out: &mut dyn Write, table: &Table, part: Part) -> io::Result<()> {
        let class = |numeric| if numeric { " class=\"number\"" } else { "" };
        if part.first {
            write!(out, "<section>\n{}<table{}>\n<thead><tr>", self.heading(&table.title), self.attributes(table))?;
            for (column, heading) in table.labels().iter().enumerate() {
                write!(out, "<th{}>{}</th>", class(table.is_numeric(column)), escape(heading))?;
            }
            writeln!(out, "</tr></thead>\n<tbody>")?;
        }
        for row in &table.rows {
            write!(out, "<tr>")?;
            for cell in row {
                let numeric = matches!(cell, Cell::Number(_) | Cell::Real(_));
                write!(out, "<td{}>{}</td>", class(numeric), escape(&cell.to_string()))?;
            }
            writeln!(out, "</tr>")?;
        }
        if part.last {
            writeln!(out, "</tbody>\n</table>")?;
            table.notes.iter().try_for_each(|note| writeln!(out, "<p>{}</p>", inlines(&Inline::of_message(note))))?;
            writeln!(out, "</section>")?;
        }
        Ok(())
    }

    fn picture(&mut self, out: &mut dyn Write, graph: &Graph) -> Outcome {
        write!(out, "<section class=\"picture\">\n{}", self.heading(&graph.title))?;
        match Drawing::of(graph) {
            Ok(drawing) if drawing.sprawls(graph) && !self.fragment => {
                writeln!(out, "<div class=\"for-screen\">")?;
                svg::write(out, &graph.title.to_string(), &drawing)?;
                writeln!(out, "</div>\n<pre class=\"for-paper\">{}</pre>", escape(&sketch(graph)))?;
            }
            Ok(drawing) => svg::write(out, &graph.title.to_string(), &drawing)?,
            Err(refusal) => writeln!(out, "<p>{}</p>", escape(&message!("not-drawn", refusal).to_string()))?,
        }
        Ok(writeln!(out, "</section>")?)
    }

    fn passage(&mut self, out: &mut dyn Write, passage: &Passage) -> io::Result<()> {
        match passage {
            Passage::Prose(prose) => writeln!(out, "<p>{}</p>", inlines(&Inline::of_message(prose))),
            Passage::Markup(markup) => write!(out, "{}", blocks(markup)),
            Passage::Code(code) => writeln!(out, "<pre>{}</pre>", escape(code)),
        }
    }

    fn close(&mut self, out: &mut dyn Write) -> io::Result<()> {
        if self.fragment { Ok(()) } else { writeln!(out, "</body>\n</html>") }
    }
}
