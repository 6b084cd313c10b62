//! One HTML file that needs no other, with its pictures inline and a style that prints well.

use std::io::{self, Write};

use sicpas_base::{Locale, Message, message};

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
/// How many characters of a table a printed line has room for: in the usual size, and in the smallest.
const PRINTED: usize = 95;
const PRINTED_SMALL: usize = 140;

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

    fn rows(&self, out: &mut dyn Write, table: &Table, part: Part) -> io::Result<()> {
        let class = |numeric| if numeric { " class=\"number\"" } else { "" };
        if part.first {
            write!(out, "<table{}>\n<thead><tr>", self.attributes(table))?;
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
        if part.last { writeln!(out, "</tbody>\n</table>") } else { Ok(()) }
    }

    /// What the style sheet has to know to print a table: whether it is one to write in, whether it may be split,
    /// and how wide it is if it has to be shrunk.
    fn attributes(&self, table: &Table) -> String {
        if self.fragment {
            return String::new();
        }
        let classes = [("blank", table.is_form), ("long", table.rows.len() > fit::KEPT_TOGETHER)];
        let classes: Vec<_> = classes.into_iter().filter_map(|(class, applies)| applies.then_some(class)).collect();
        let mut attributes =
            if classes.is_empty() { String::new() } else { format!(" class=\"{}\"", classes.join(" ")) };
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
        writeln!(
            out,
            "<!DOCTYPE html>\n<html lang=\"{}\">\n<head>\n<meta charset=\"utf-8\">",
            Locale::current().tag()
        )?;
        writeln!(out, "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">")?;
        writeln!(out, "<title>{}</title>", escape(&opening.name()))?;
        writeln!(out, "<style>\n{STYLE}</style>\n</head>\n<body>")?;
        if title.is_empty() { Ok(()) } else { writeln!(out, "<h1>{title}</h1>") }
    }

    fn table(&mut self, out: &mut dyn Write, table: &Table, part: Part) -> io::Result<()> {
        if part.first {
            write!(out, "<section>\n{}", self.heading(&table.title))?;
        }
        let bands = if part.first && part.last && !self.fragment { bands(table) } else { Vec::new() };
        if bands.len() > 1 {
            writeln!(out, "<div class=\"for-screen\">")?;
            self.rows(out, table, part)?;
            writeln!(out, "</div>\n<div class=\"for-paper\">")?;
            for band in &bands {
                self.rows(out, band, part)?;
            }
            writeln!(out, "</div>")?;
        } else {
            self.rows(out, table, part)?;
        }
        if part.last {
            for note in &table.notes {
                writeln!(out, "<p>{}</p>", inlines(&Inline::of_message(note)))?;
            }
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

/// A matrix cut into tables that each fit a sheet of paper. A browser would shrink the whole document, and then clip it.
fn bands(table: &Table) -> Vec<Table> {
    if table.columns.len() <= fit::MATRIX {
        return Vec::new();
    }
    let part = |band: Vec<usize>| {
        let rows = table.rows.iter().map(|row| band.iter().map(|&column| row[column].clone()).collect());
        Table::untitled(band.iter().map(|&column| table.columns[column].clone())).with_rows(rows)
    };
    fit::fit(&mut fit::grid(table, str::to_owned), PRINTED_SMALL).into_iter().map(part).collect()
}
