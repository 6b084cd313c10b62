//! What pass 1 of the assembler leaves for pass 2: the intermediate file, and SYMTAB.

use sicpas_assembler::{Assembly, Line, Parts, Passes, Role};
use sicpas_base::{Diagnostic, message};

use super::assembler::{self, ASSEMBLED, Errors, TAKES, by_line, flagged, has_blocks, location};
use super::{Session, View};
use crate::failure::{Failure, Outcome};
use crate::page::Page;
use crate::source::Language;
use crate::table::{Table, row};

pub(super) const PASS1: View = View { name: "pass1", reads: ASSEMBLED, takes: TAKES, show: first_pass };

fn first_pass(session: &Session, page: &mut Page) -> Outcome {
    if session.settings.passes == Some(Passes::One) {
        return Err(Failure::usage(message!("no-intermediate-file")).with_help(message!("no-intermediate-file.help")));
    }
    if session.unit()?.language != Language::Assembly {
        return assembler::with_compiled(session, |assembly| show(assembly, &[], page));
    }
    let (assembly, diagnostics) = sicpas_assembler::first_pass(session.source()?, session.settings.assembler());
    if let Some(assembly) = &assembly {
        show(assembly, &diagnostics, page)?;
    }
    session.accept(assembly, &diagnostics).map(drop)
}

/// What pass 1 makes, if it finds no errors.
pub(crate) fn assembled(session: &Session) -> Outcome<Assembly> {
    if session.unit()?.language != Language::Assembly {
        return assembler::assembled(session);
    }
    let (assembly, diagnostics) = sicpas_assembler::first_pass(session.source()?, session.settings.assembler());
    session.accept(assembly, &diagnostics)
}

/// Whether a line goes into the intermediate file.
pub(crate) fn has_row(line: &Line) -> bool {
    !matches!(line.role, Role::Comment | Role::Definition)
}

fn show(assembly: &Assembly, diagnostics: &[Diagnostic], page: &mut Page) -> Outcome {
    page.table(intermediate_file(assembly, &by_line(diagnostics)))?;
    page.table(assembler::symbols(assembly, &Errors::new()))
}

/// LOCCTR at a line. That of a named block counts from 0, since pass 1 does not yet know where the block will be.
fn counter(assembly: &Assembly, line: &Line) -> u32 {
    match line.block {
        0 => line.address,
        block => line.address - assembly.sections[line.section].blocks[block].address,
    }
}

fn intermediate_file(assembly: &Assembly, errors: &Errors) -> Table {
    let columns = ["line", "location", "block", "label", "operation", "operand", "bytes", "next location"];
    let mut table = Table::new(message!("pass1-title"), columns);
    let mut rows = Vec::new();
    for line in assembly.lines.iter().filter(|line| has_row(line)) {
        let counter = counter(assembly, line);
        let has_location = match line.role {
            Role::Call => false,
            Role::Directive => !assembly.parts(line).label.is_empty(),
            _ => true,
        };
        let number = (line.role != Role::Literal).then(|| line.number());
        let mut row = row![number];
        row.extend(if has_location { row![location(counter), line.block] } else { row!["", ""] });
        let label = if line.role == Role::Literal { b"*" } else { assembly.parts(line).label };
        let fields = assembler::fields(Parts { label, ..assembly.parts(line) }, line.role == Role::Call);
        row.extend(fields.into_iter().take(3));
        if line.length > 0 {
            let sum = format!("{} + {:X} = {}", location(counter), line.length, location(counter + line.length));
            row.extend(row![line.length, sum]);
        }
        rows.push((number, row));
    }
    table.notes.push(message!("pass1-note"));
    for section in &assembly.sections {
        let length = location(section.blocks.iter().fold(0, |length, block| block.length.saturating_add(length)));
        table.notes.push(match section.name.as_str() {
            "" => message!("program-length-note", length),
            name => message!("section-length-note", name, length),
        });
    }
    let table = flagged(table, rows, errors);
    if has_blocks(assembly) { table } else { table.without("block") }
}
