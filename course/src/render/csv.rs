//! CSV, for a spreadsheet: the headings and the rows, with an empty line between one table and the next.

use std::io::{self, Write};

use super::{Part, Writer};
use crate::failure::Outcome;
use crate::graph::Graph;
use crate::table::Table;

#[derive(Default)]
pub(super) struct Csv {
    started: bool,
    has_table: bool,
}

impl Csv {
    fn write(&mut self, out: &mut dyn Write, table: &Table, first: bool) -> io::Result<()> {
        let mut records = csv::Writer::from_writer(Vec::new());
        if first {
            if std::mem::replace(&mut self.started, true) {
                writeln!(out)?;
            }
            records.write_record(table.labels().iter().map(|heading| inert(heading)))?;
        }
        for row in &table.rows {
            records.write_record(
                row.iter().map(|cell| if cell.is_text() { inert(&cell.to_string()) } else { cell.to_string() }),
            )?;
        }
        records.flush()?;
        out.write_all(records.get_ref())
    }
}

impl Writer for Csv {
    fn table(&mut self, out: &mut dyn Write, table: &Table, part: Part) -> io::Result<()> {
        self.has_table = true;
        self.write(out, table, part.first)
    }

    fn picture(&mut self, out: &mut dyn Write, graph: &Graph) -> Outcome {
        if !self.has_table {
            self.write(out, &graph.to_table(), true)?;
        }
        Ok(())
    }
}

/// Puts an apostrophe before text that a spreadsheet would take for a formula, as `=C'EOF'` and `+JSUB` would be.
fn inert(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']) && text.parse::<i64>().is_err();
    if is_formula { format!("'{text}") } else { text.to_owned() }
}
