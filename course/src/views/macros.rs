//! The macro processor's three tables (Fig. 4.4), and the steps by which it expands each call.

use sicpas_assembler::journal::{Effect, Entry, Journal, MOST_ENTRIES, Step};
use sicpas_base::{Message, message};

use super::{Session, View};
use crate::failure::Outcome;
use crate::page::Page;
use crate::source::Language;
use crate::table::{Cell, Table, row};

pub(super) const MACRO_TABLES: View = View {
    name: "macro-tables",
    reads: &[Language::Assembly],
    takes: &[],
    show: |session, page| with_journal(session, page, &[namtab, deftab, argtab]),
};

pub(super) const MACRO_TRACE: View = View {
    name: "macro-trace",
    reads: &[Language::Assembly],
    takes: &[],
    show: |session, page| with_journal(session, page, &[trace]),
};

/// Runs the macro processor alone, and shows tables of what it did, also if it then met an error.
fn with_journal(session: &Session, page: &mut Page, tables: &[fn(&Journal) -> Table]) -> Outcome {
    let (journal, mut diagnostics) = sicpas_assembler::watch_macros(session.source()?);
    // Definitions alone are nothing to assemble, but they are a fair question about the tables.
    diagnostics.retain(|diagnostic| journal.deftab.is_empty() || diagnostic.code() != Some("no-statement"));
    for table in tables {
        page.table(table(&journal))?;
    }
    session.accept(Some(()), &diagnostics)
}

fn namtab(journal: &Journal) -> Table {
    let rows = journal.namtab.iter().map(|(name, entries)| row![name, entries.start + 1, entries.end]);
    let table = Table::new(Message::verbatim("NAMTAB"), ["name", "begins", "ends"]).with_rows(rows);
    table.with_note(message!("namtab-note"))
}

fn deftab(journal: &Journal) -> Table {
    let mut table = Table::new(Message::verbatim("DEFTAB"), ["entry", "line", "label", "operation", "operand"]);
    for (number, Entry { line, label, operation, operand }) in (1_usize..).zip(&journal.deftab) {
        table.push(row![number, *line, label, operation, operand]);
    }
    table
}

fn argtab(journal: &Journal) -> Table {
    let columns = ["call", "line", "macro", "labels", "position", "parameter", "argument"];
    let mut table = Table::new(message!("argtab-title"), columns);
    for (number, call) in (1_usize..).zip(&journal.calls) {
        let heading = row![number, call.line, &call.name, format!("${}", call.serial)];
        if call.argtab.is_empty() {
            table.push(heading.clone());
        }
        for (position, (parameter, argument)) in (1..).zip(&call.argtab) {
            let heading = if position == 1 { heading.clone() } else { vec![Cell::Empty; heading.len()] };
            table.push([heading, row![format!("?{position}"), format!("&{parameter}"), argument]].concat());
        }
    }
    if journal.tables_are_cut {
        table.notes.push(message!("macro-tables-cut-note", most = MOST_ENTRIES));
    }
    table
}

fn trace(journal: &Journal) -> Table {
    let columns = ["call", "macro", "line", "statement", "with values", "result"];
    let mut table = Table::new(message!("macro-trace-title"), columns);
    for Step { call, model, effect } in &journal.steps {
        let (with_values, result) = match effect {
            Effect::Set { operand, value } => (
                spelt(&Entry { operand: operand.clone(), ..model.clone() }),
                Message::verbatim(format!("{} = {value}", model.label)),
            ),
            Effect::If { operand, holds: true } => (format!("IF {operand}"), message!("if-true")),
            Effect::If { operand, holds: false } => (format!("IF {operand}"), message!("if-false")),
            Effect::While { operand, holds: true } => (format!("WHILE {operand}"), message!("while-true")),
            Effect::While { operand, holds: false } => (format!("WHILE {operand}"), message!("while-false")),
            Effect::Generated(statement) => (spelt(statement), message!("line-generated")),
        };
        table.push(row![call + 1, &journal.calls[*call].name, model.line, spelt(model), with_values, result]);
    }
    table.notes.push(message!("macro-trace-note"));
    if journal.steps_are_cut {
        table.notes.push(message!("macro-trace-cut-note", most = MOST_ENTRIES));
    }
    table
}

fn spelt(entry: &Entry) -> String {
    format!("{} {} {}", entry.label, entry.operation, entry.operand).trim().to_owned()
}
