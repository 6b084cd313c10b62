//! Markdown, with the tables that GitHub and Pandoc read. A picture is its sketch in a code block.

use std::io::{self, Write};

use tabled::builder::Builder;
use tabled::settings::Style;

use super::fit::{self, one_line, printable};
use super::{Part, Writer, sketch};
use crate::failure::Outcome;
use crate::graph::Graph;
use crate::page::Passage;
use crate::table::Table;

#[derive(Default)]
pub(super) struct Markdown {
    started: bool,
}

impl Markdown {
    fn gap(&mut self) -> &'static str {
        if std::mem::replace(&mut self.started, true) { "\n" } else { "" }
    }

    fn code(&mut self, out: &mut dyn Write, lines: &str) -> io::Result<()> {
        let longest_run = lines.split(|c| c != '`').map(str::len).max().unwrap_or(0);
        let fence = "`".repeat(longest_run.max(2) + 1);
        writeln!(out, "{}{fence}text\n{lines}{fence}", self.gap())
    }

    fn heading(&mut self, out: &mut dyn Write, level: &str, title: &str) -> io::Result<()> {
        match title {
            "" => Ok(()),
            _ => writeln!(out, "{}{level} {}", self.gap(), escape(&one_line(title))),
        }
    }
}

impl Writer for Markdown {
    fn open(&mut self, out: &mut dyn Write, title: &str) -> io::Result<()> {
        self.heading(out, "#", title)
    }

    fn table(&mut self, out: &mut dyn Write, table: &Table, part: Part) -> io::Result<()> {
        if part.first {
            self.heading(out, "##", &table.title.to_string())?;
            write!(out, "{}", self.gap())?;
        }
        let heading_lines = if part.first { 0 } else { 2 };
        for line in lines(fit::grid(table, escape)).lines().skip(heading_lines) {
            writeln!(out, "{line}")?;
        }
        table.notes.iter().filter(|_| part.last).try_for_each(|note| writeln!(out, "\n{}", escape(&note.to_string())))
    }

    fn picture(&mut self, out: &mut dyn Write, graph: &Graph) -> Outcome {
        self.heading(out, "##", &graph.title.to_string())?;
        Ok(self.code(out, &sketch::sketch(graph))?)
    }

    fn passage(&mut self, out: &mut dyn Write, passage: &Passage) -> io::Result<()> {
        match passage {
            Passage::Prose(prose) => writeln!(out, "{}{}", self.gap(), escape(&prose.to_string())),
            Passage::Code(code) => self.code(out, &format!("{code}\n")),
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
