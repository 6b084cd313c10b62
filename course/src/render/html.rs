//! One HTML file that needs no other, with its pictures inline and a style that prints well.

use std::io::{self, Write};

use sicpas_base::message;

use super::drawing::Drawing;
use super::sketch::sketch;
use super::svg::{self, escape};
use super::{Part, Writer};
use crate::failure::Outcome;
use crate::graph::Graph;
use crate::page::Passage;
use crate::table::{Cell, Table};

const STYLE: &str = include_str!("document.css");

pub(super) struct Html {
    /// Whether to write the sections alone, for a page that has its own head and style.
    pub(super) fragment: bool,
}

impl Writer for Html {
    fn open(&mut self, out: &mut dyn Write, title: &str) -> io::Result<()> {
        if self.fragment {
            return Ok(());
        }
        let title = escape(title);
        writeln!(out, "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">")?;
        writeln!(out, "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">")?;
        writeln!(out, "<title>{}</title>", if title.is_empty() { "sicpas" } else { &title })?;
        writeln!(out, "<style>\n{STYLE}</style>\n</head>\n<body>")?;
        if title.is_empty() { Ok(()) } else { writeln!(out, "<h1>{title}</h1>") }
    }

    fn table(&mut self, out: &mut dyn Write, table: &Table, part: Part) -> io::Result<()> {
        let class = |numeric| if numeric { " class=\"number\"" } else { "" };
        if part.first {
            write!(out, "<section>\n<h2>{}</h2>\n<table>\n<thead><tr>", escape(&table.title.to_string()))?;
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
            table.notes.iter().try_for_each(|note| writeln!(out, "<p>{}</p>", escape(&note.to_string())))?;
            writeln!(out, "</section>")?;
        }
        Ok(())
    }

    fn picture(&mut self, out: &mut dyn Write, graph: &Graph) -> Outcome {
        writeln!(out, "<section class=\"picture\">\n<h2>{}</h2>", escape(&graph.title.to_string()))?;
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
            Passage::Prose(prose) => writeln!(out, "<p>{}</p>", escape(&prose.to_string())),
            Passage::Code(code) => writeln!(out, "<pre>{}</pre>", escape(code)),
        }
    }

    fn close(&mut self, out: &mut dyn Write) -> io::Result<()> {
        if self.fragment { Ok(()) } else { writeln!(out, "</body>\n</html>") }
    }
}
