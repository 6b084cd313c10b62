//! Markdown, with the tables that GitHub and Pandoc read. A picture is its sketch in a code block.

use std::io::{self, Write};

use tabled::builder::Builder;
use tabled::settings::Style;

use super::fit::{self, one_line, printable};
use super::markup::markdown::{as_markdown, fenced, sentence};
use super::{Opening, Part, Writer, sketch};
use crate::failure::Outcome;
use crate::graph::Graph;
use crate::page::Passage;
use crate::table::Table;

#[derive(Default)]
pub(super) struct Markdown {
    started: bool,
    /// Whether the title of a figure is a caption, and not a heading.
    captions: bool,
}

impl Markdown {
    fn gap(&mut self) -> &'static str {
        if std::mem::replace(&mut self.started, true) { "\n" } else { "" }
    }

    fn code(&mut self, out: &mut dyn Write, lines: &str) -> io::Result<()> {
        writeln!(out, "{}{}", self.gap(), fenced("text", lines.strip_suffix('\n').unwrap_or(lines)))
    }

    fn heading(&mut self, out: &mut dyn Write, level: &str, title: &str) -> io::Result<()> {
        match title {
            "" => Ok(()),
            _ if self.captions => writeln!(out, "{}**{}**", self.gap(), escape(one_line(title).trim())),
            _ => writeln!(out, "{}{level} {}", self.gap(), escape(&one_line(title))),
        }
    }
}

impl Writer for Markdown {
    fn open(&mut self, out: &mut dyn Write, opening: &Opening) -> io::Result<()> {
        self.heading(out, "#", &opening.title)?;
        self.captions = opening.has_markup;
        Ok(())
    }

    fn table(&mut self, out: &mut dyn Write, table: &Table, part: Part) -> io::Result<()> {
        if part.first {
            self.heading(out, "##", &table.title.to_string())?;
        }
        if !table.columns.is_empty() {
            let (gap, heading_lines) = if part.first { (self.gap(), 0) } else { ("", 2) };
            write!(out, "{gap}")?;
            for line in lines(fit::grid(table, escape)).lines().skip(heading_lines) {
                writeln!(out, "{line}")?;
            }
        }
        table.notes.iter().filter(|_| part.last).try_for_each(|note| writeln!(out, "{}{}", self.gap(), sentence(note)))
    }

    fn picture(&mut self, out: &mut dyn Write, graph: &Graph) -> Outcome {
        self.heading(out, "##", &graph.title.to_string())?;
        Ok(self.code(out, &sketch::sketch(graph))?)
    }

    fn passage(&mut self, out: &mut dyn Write, passage: &Passage) -> io::Result<()> {
        match passage {
            Passage::Prose(prose) => writeln!(out, "{}{}", self.gap(), sentence(prose)),
            Passage::Markup(blocks) => writeln!(out, "{}{}", self.gap(), as_markdown(blocks)),
            Passage::Code(code) => self.code(out, &printable(code)),
        }
    }
}

/// The lines of a table: lined up, unless one long cell would pad every row.
fn lines(mut grid: Vec<Vec<String>>) -> String {
    if fit::widths(&grid).iter().all(|&width| width <= fit::WIDEST) {
        return Builder::from_iter(grid).build().with(Style::markdown()).to_string();
    }
    grid.insert(1, vec!["---".to_owned(); grid[0].len()]);
    grid.iter().map(|row| format!("| {} |\n", row.join(" | "))).collect()
}

/// Makes text stand for itself, indentation included.
fn escape(text: &str) -> String {
    let mut escaped = String::new();
    let mut indenting = true;
    for c in printable(text).chars() {
        match c {
            '\n' => escaped.push_str("<br>"),
            ' ' if indenting => escaped.push_str("&nbsp;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '&' => escaped.push_str("&amp;"),
            '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '~' | '$' | '^' => escaped.extend(['\\', c]),
            c => escaped.push(c),
        }
        indenting = c == '\n' || indenting && c == ' ';
    }
    escaped
}
