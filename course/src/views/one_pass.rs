//! The one-pass assembler's forward references, with SYMTAB and memory as they stand after some line (Fig. 2.19).

use std::collections::HashSet;

use indexmap::IndexMap;
use sicpas_assembler::object::{self, Field};
use sicpas_assembler::{Assembly, ForwardReference, Options, Passes, SymbolKind};
use sicpas_base::message;

use super::assembler::{Errors, by_line, flagged, lines_read, location, source_lines, statement};
use super::memory::{Byte, Picture};
use super::{Session, View};
use crate::failure::Outcome;
use crate::page::Page;
use crate::settings::Setting;
use crate::source::Language;
use crate::table::{Table, row};

pub(super) const FORWARD_REFERENCES: View = View {
    name: "forward-references",
    reads: &[Language::Assembly],
    takes: &[&[Setting::Machine, Setting::After]],
    show: forward_references,
};

fn forward_references(session: &Session, page: &mut Page) -> Outcome {
    let options = Options { machine: session.settings.machine, passes: Passes::One, ..Options::default() };
    let (assembly, diagnostics) = sicpas_assembler::assemble_anyway(session.source()?, options);
    if let Some(assembly) = &assembly {
        let (read, line) = lines_read(session, assembly)?;
        let section = assembly.lines[..read].last().map_or(0, |last| last.section);
        let moment = Moment { assembly, read, line, section };
        page.table(moment.references(&by_line(&diagnostics)))?;
        page.table(moment.symbols())?;
        page.table(moment.memory())?;
    }
    session.accept(assembly, &diagnostics).map(drop)
}

/// The assembler between two lines of the source.
struct Moment<'a> {
    assembly: &'a Assembly,
    /// How many lines of the listing it has read.
    read: usize,
    /// The number of the last line of the source that it has read.
    line: u32,
    /// The index of the control section that it is in.
    section: usize,
}

impl Moment<'_> {
    /// Every forward reference so far.
    fn made(&self) -> impl Iterator<Item = &ForwardReference> {
        self.assembly.forward_references.iter().filter(|reference| reference.since < self.read)
    }

    /// The index of the line that has defined what a reference waited for, if one has by now.
    fn defined_at(&self, reference: &ForwardReference) -> Option<usize> {
        reference.until.filter(|&until| until < self.read)
    }

    /// The references of this section that are still on a list.
    fn waiting(&self) -> impl Iterator<Item = &ForwardReference> {
        let is_here = |reference: &&ForwardReference| self.assembly.lines[reference.line].section == self.section;
        self.made().filter(is_here).filter(|reference| self.defined_at(reference).is_none())
    }

    fn references(&self, errors: &Errors) -> Table {
        let columns = ["line", "statement", "symbol", "field", "defined on", "filled with"];
        let table = Table::new(message!("forward-references-title", line = self.line), columns);
        let read_at = source_lines(self.assembly);
        let unfinished: HashSet<usize> =
            self.made().filter(|it| self.defined_at(it).is_none()).map(|it| it.line).collect();
        let mut rows = Vec::new();
        for reference in self.made() {
            let line = &self.assembly.lines[reference.line];
            let filled = reference
                .field
                .filter(|_| !unfinished.contains(&reference.line))
                .and_then(|field| self.assembly.code(line).get((field - line.address) as usize..).map(first_bytes));
            let statement = statement(self.assembly, line);
            let defined_on = self.defined_at(reference).map(|index| read_at[index]);
            let row =
                row![line.number(), statement, &reference.name, reference.field.map(location), defined_on, filled];
            rows.push((Some(line.number()), row));
        }
        flagged(table, rows, errors)
    }

    fn symbols(&self) -> Table {
        let title = message!("symtab-after-title", line = self.line);
        let mut table = Table::new(title, ["symbol", "value", "forward references"]);
        for (name, symbol) in self.assembly.sections[self.section].symbols() {
            if symbol.line < self.read && symbol.kind != SymbolKind::External {
                table.push(row![name, location(symbol.value as u32)]);
            }
        }
        let mut lists: IndexMap<&str, Vec<String>> = IndexMap::new();
        for reference in self.waiting() {
            lists.entry(&reference.name).or_default().extend(reference.field.map(location));
        }
        if !lists.is_empty() {
            table.notes.push(message!("forward-lists-note"));
        }
        table.with_rows(lists.into_iter().map(|(name, fields)| row![name, "*", fields.join(", ")]))
    }

    /// What a load-and-go assembler would have in memory: the Text records so far, each copied over those before it.
    fn memory(&self) -> Table {
        let mut picture = Picture::default();
        for field in self.assembly.records(self.section).into_iter().flat_map(|record| record.fields) {
            if let Field::Code(bytes, address, Some(piece)) = field
                && piece.patched_at.unwrap_or(piece.line) < self.read
            {
                picture.put_all(address, bytes);
            }
        }
        let mut blank = HashSet::new();
        for reference in self.waiting() {
            let line = &self.assembly.lines[reference.line];
            if let Some(field) = reference.field
                && blank.insert(reference.line)
            {
                for address in field..line.address + line.length {
                    picture.put(address, Byte::Blank);
                }
            }
        }
        let table = picture.into_table(message!("memory-after-title", line = self.line));
        if blank.is_empty() { table } else { table.with_note(message!("blank-fields-note")) }
    }
}

/// The bytes of a field. Only a long list of words has too many to show.
fn first_bytes(bytes: &[u8]) -> String {
    const MOST: usize = 12;
    if bytes.len() > MOST { object::hex(&bytes[..MOST]) + "..." } else { object::hex(bytes) }
}
