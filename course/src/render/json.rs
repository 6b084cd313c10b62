//! JSON, for scripts: `{"tables": [{"title": "...", "rows": [{"column": value}]}]}`, a row to a line.

use std::io::{self, Write};

use serde::Serializer as _;
use serde_json::json;

use super::{Opening, Part, Writer};
use crate::failure::Outcome;
use crate::graph::Graph;
use crate::table::Table;

#[derive(Default)]
pub(super) struct Json {
    started: bool,
    has_table: bool,
}

impl Json {
    fn write(&mut self, out: &mut dyn Write, table: &Table, part: Part) -> io::Result<()> {
        if part.first {
            let comma = if std::mem::replace(&mut self.started, true) { "," } else { "" };
            let (title, columns) = (json!(table.title), json!(table.keys().collect::<Vec<_>>()));
            write!(out, "{comma}\n  {{\"title\": {title}, \"columns\": {columns}, \"rows\": [")?;
        }
        for (index, row) in table.rows.iter().enumerate() {
            write!(out, "{}\n    ", if part.first && index == 0 { "" } else { "," })?;
            serde_json::Serializer::new(&mut *out).collect_map(table.keys().zip(row))?;
        }
        if part.last {
            write!(out, "\n  ], \"notes\": {}}}", json!(table.notes))?;
        }
        Ok(())
    }
}

impl Writer for Json {
    fn open(&mut self, out: &mut dyn Write, _opening: &Opening) -> io::Result<()> {
        write!(out, "{{\"tables\": [")
    }

    fn table(&mut self, out: &mut dyn Write, table: &Table, part: Part) -> io::Result<()> {
        self.has_table = true;
        self.write(out, table, part)
    }

    fn picture(&mut self, out: &mut dyn Write, graph: &Graph) -> Outcome {
        if !self.has_table {
            self.write(out, &graph.to_table(), Part { first: true, last: true })?;
        }
        Ok(())
    }

    fn close(&mut self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "\n]}}")
    }
}
