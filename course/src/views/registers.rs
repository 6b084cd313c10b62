//! The code that was made from the quadruples, and what the compiler knew of the registers as it made it.

use std::collections::HashMap;

use sicpas_assembler::isa::Register;
use sicpas_assembler::object;
use sicpas_base::{Message, message};
use sicpas_compiler::codegen::{Assembly, Part, RegisterContents, Statement};
use sicpas_compiler::optimise::Level;
use sicpas_compiler::quad::listing::Row;

use super::quadruples::{Chosen, Comments, READS};
use super::{Session, View};
use crate::failure::Outcome;
use crate::page::Page;
use crate::program::{Compiled, LoadedProgram};
use crate::settings::{COMPILING, PARSING, STORAGE, Setting};
use crate::table::{Cell, Column, Table, row};

pub(super) const REGISTERS: View = View {
    name: "registers",
    reads: READS,
    takes: &[
        PARSING,
        STORAGE,
        &[Setting::Optimise, Setting::Pass, Setting::Checks, Setting::NoChecks, Setting::Registers, Setting::Routine],
    ],
    show: registers,
};

pub(super) const CODE: View = View { name: "code", reads: READS, takes: &[PARSING, STORAGE, COMPILING], show: code };

pub(super) const PIPELINE: View = View { name: "pipeline", reads: READS, takes: REGISTERS.takes, show: pipeline };

/// A statement on one line.
fn spelt(statement: &Statement) -> String {
    let label = if statement.label.is_empty() { String::new() } else { format!("{}: ", statement.label) };
    format!("{label}{} {}", statement.operation, statement.operand).trim_end().to_owned()
}

/// What some code was made for.
enum Purpose<'a> {
    Entry,
    Quadruple(&'a Row),
    /// The return that ends the program, which has no row.
    End,
}

/// The positions of the statements that were made for each quadruple, and for the ends of each routine.
fn by_quadruple<'a>(rows: &'a [Row], assembly: &Assembly) -> Vec<(Purpose<'a>, Vec<usize>)> {
    let (mut entries, mut bodies): (HashMap<_, Vec<_>>, HashMap<_, Vec<_>>) = Default::default();
    for (position, statement) in assembly.statements.iter().enumerate() {
        match statement.site {
            Some(site) if site.part == Part::Prologue => entries.entry(site.routine).or_default().push(position),
            Some(site) if site.part != Part::Fault => {
                bodies.entry((site.routine, site.row)).or_default().push(position)
            }
            _ => {}
        }
    }
    let mut all = Vec::new();
    for rows in rows.chunk_by(|a, b| a.routine == b.routine) {
        let routine = rows[0].routine;
        all.extend(entries.remove(&routine).map(|code| (Purpose::Entry, code)));
        for row in rows {
            let code = row.number.and_then(|number| bodies.remove(&(routine, number)));
            all.push((Purpose::Quadruple(row), code.unwrap_or_default()));
        }
        let end = rows.iter().rev().find_map(|row| row.number).map(|last| (routine, last + 1));
        all.extend(end.and_then(|end| bodies.remove(&end)).map(|code| (Purpose::End, code)));
    }
    all
}

impl Purpose<'_> {
    /// Its number and its text.
    fn cells(&self) -> [Cell; 2] {
        match self {
            Self::Entry => [Cell::Empty, message!("routine-entry").into()],
            Self::Quadruple(row) => [row.number.into(), row.to_string().into()],
            Self::End => [Cell::Empty, message!("routine-end").into()],
        }
    }
}

fn registers(session: &Session, page: &mut Page) -> Outcome {
    use Register::*;
    let compilation = session.compiled(false)?;
    let (quadruples, assembly) = (&compilation.quadruples, &compilation.assembly);
    let chosen = Chosen::of(session, quadruples)?;
    let rows = chosen.rows(quadruples);
    let after: HashMap<_, _> = assembly.registers().into_iter().map(|contents| (contents.row, contents)).collect();
    let held = |contents: &RegisterContents, register| {
        let values = contents.held.iter().filter(|held| held.0 == register).flat_map(|held| &held.1);
        values
            .map(|value| if contents.unsaved.contains(value) { format!("{value}*") } else { value.clone() })
            .collect::<Vec<_>>()
            .join(" ")
    };
    let is_used = |register: &Register| after.values().any(|contents| !held(contents, *register).is_empty());
    let shown: Vec<_> = [A, X, S, T].into_iter().chain([L, B, F].into_iter().filter(is_used)).collect();

    let columns = ["n", "quadruple", "position", "instructions"]
        .map(Column::from)
        .into_iter()
        .chain(shown.iter().map(|register| Column::verbatim(register.to_string())));
    let mut table = Table::new(message!("registers-title"), columns).with_note(message!("unsaved-note"));
    let grouped = by_quadruple(&rows, assembly);
    let mut in_order: Vec<usize> = grouped.iter().flat_map(|(_, code)| code).copied().collect();
    let is_reordered = compilation.level != Level::O0 && !in_order.is_sorted();
    in_order.sort_unstable();
    for (purpose, code) in grouped {
        let places: Vec<_> =
            code.iter().map(|position| in_order.partition_point(|it| it <= position).to_string()).collect();
        let contents =
            if let Purpose::Quadruple(row) = purpose { row.number.and_then(|number| after.get(&number)) } else { None };
        let instructions: Vec<_> = code.iter().map(|&position| spelt(&assembly.statements[position])).collect();
        let cells = purpose.cells().into_iter().chain([places.join("\n").into(), instructions.join("\n").into()]);
        let held = shown.iter().map(|&register| contents.map(|contents| held(contents, register)).into());
        table.push(cells.chain(held).collect());
    }
    let mut table = if is_reordered { table.with_note(message!("reordered-note")) } else { table.without("position") };
    if compilation.level == Level::O0 {
        table.notes.push(message!("registers-forgotten-note"));
    }
    for choice in assembly.choices().iter().filter(|it| it.is_loop && chosen.has(it.routine)) {
        let kept = choice.candidates.iter().filter_map(|candidate| {
            Some(message!("values-in-register", values = candidate.value, register = candidate.register?.name()))
        });
        let kept: Vec<_> = kept.collect();
        if !kept.is_empty() {
            table.notes.push(message!("loop-registers-note", row = choice.row, kept = Message::list(kept)));
        }
    }
    page.table(table)
}

fn code(session: &Session, page: &mut Page) -> Outcome {
    let (assembly, source) = (&session.compiled(false)?.assembly, session.source()?);
    let (mut table, mut latest) =
        (Table::new(message!("code-title"), ["line", "label", "operation", "operand", "comment"]), None);
    for Statement { label, operation, operand, comment, site, .. } in
        assembly.statements.iter().filter(|statement| !statement.operation.is_empty())
    {
        let line = site.map(|site| source.line(site.span));
        let new_line = line.filter(|_| std::mem::replace(&mut latest, line) != line);
        table.push(row![new_line, label.as_str(), operation.as_str(), operand.as_str(), comment.as_str()]);
    }
    page.table(table)
}

fn pipeline(session: &Session, page: &mut Page) -> Outcome {
    let program = LoadedProgram::of_compilation(session, session.compiled_with(&session.driver(true))?)?;
    let Some(Compiled { unit, quadruples, executable, .. }) = program.compiled() else { return Ok(()) };
    let (rows, assembly) = (Chosen::of(session, quadruples)?.rows(quadruples), executable.assembly());
    let columns = ["line", "source", "n", "quadruple", "location", "instruction", "object code"];
    let mut table = Table::new(message!("pipeline-title"), columns);
    let mut comments = Comments::new(&unit.source);
    for (purpose, code) in by_quadruple(&rows, assembly) {
        let first_site = code.first().and_then(|&position| assembly.statements[position].site);
        let span =
            if let Purpose::Quadruple(row) = purpose { Some(row.span) } else { first_site.map(|site| site.span) };
        let (line, text) = span.and_then(|span| comments.at(span)).unzip();
        let mut lead = [row![line, text], purpose.cells().to_vec()].concat();
        if code.is_empty() {
            table.push(lead.clone());
        }
        for position in code {
            let bytes = executable.assembled().code(&executable.assembled().lines[position]);
            let location = format!("{:04X}", executable.addresses()[position]);
            let lead = std::mem::replace(&mut lead, vec![Cell::Empty; 4]);
            table.push([lead, row![location, spelt(&assembly.statements[position]), object::hex(bytes)]].concat());
        }
    }
    page.table(table)
}
