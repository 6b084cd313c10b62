//! The panes beside the source. Each row says which line and which quadruple it came from, so that the page can light
//! them together.

use serde::Serialize;
use serde_json::Value;
use sicpas_assembler::{Role, object};
use sicpas_base::message;
use sicpas_compiler::quad::listing;

use super::colours::{Piece, colours, operand_class};
use super::protocol::{self, Draft};
use crate::engine::Task;
use crate::failure::Outcome;
use crate::program::linked::Linked;
use crate::program::{Code, Compiled, LoadedProgram};

const MAX_ROWS: usize = 30_000;
/// No column is padded to more than this.
const WIDEST: usize = 9;

#[derive(Default, Serialize)]
struct Row {
    pieces: Vec<Piece>,
    line: Option<u32>,
    quad: Option<u32>,
    address: Option<u32>,
}

/// The colours of a source, its messages, and the panes.
#[derive(Serialize)]
pub struct Translation {
    colours: Vec<Vec<Piece>>,
    messages: Value,
    /// There are none while the source has errors.
    panes: Option<Panes>,
}

#[derive(Serialize)]
struct Panes {
    quads: Vec<Row>,
    code: Vec<Row>,
}

/// Colours a draft, and lists what it compiles to.
pub fn translate(draft: Draft) -> Outcome<Translation> {
    let request = draft.request(Task::Load, "")?;
    let colours = colours(&request.program[0]);
    let (program, warnings) = protocol::load(request);
    let (panes, mut messages) = match program.map(|program| panes(&program)) {
        Ok((quads, code)) => (Some(Panes { quads: aligned(quads), code: aligned(code) }), Vec::new()),
        Err(failure) => (None, failure.diagnostics),
    };
    messages.extend(warnings);
    Ok(Translation { colours, messages: protocol::messages(&messages), panes })
}

fn panes(program: &LoadedProgram) -> (Vec<Row>, Vec<Row>) {
    match &program.code {
        Code::Compiled(compiled) if compiled.options.one_pass => {
            (vec![remark("comment", message!("one-pass-quadruples-note"))], code(compiled))
        }
        Code::Compiled(compiled) => (quads(compiled), code(compiled)),
        Code::Linked(linked) => (Vec::new(), object_code(linked)),
    }
}

/// A row that runs across the columns.
fn remark(class: &'static str, text: impl Into<String>) -> Row {
    Row { pieces: vec![(class, text.into())], ..Row::default() }
}

fn quads(Compiled { quadruples, unit, .. }: &Compiled) -> Vec<Row> {
    let all = quadruples.rows();
    let mut rows = Vec::new();
    for routine in all.chunk_by(|a, b| a.routine == b.routine) {
        if routine.len() < all.len() {
            rows.push(remark("title", quadruples.routine_name(routine[0].routine)));
        }
        let start = rows.len();
        // A check belongs to the quadruple that it guards, and a PARAM to its CALL.
        let mut next = None;
        for listing::Row { number, operation, op1, op2, result, span, .. } in routine.iter().rev() {
            next = number.or(next);
            let operands = [op1, op2, result].map(|operand| (operand_class(operand), operand.clone()));
            let number = number.map(|number| format!("({number})")).unwrap_or_default();
            let class = if number.is_empty() { "aside" } else { "operation" };
            let pieces = [("aside", number), (class, operation.to_string())].into_iter().chain(operands).collect();
            rows.push(Row { pieces, line: Some(unit.source.line(*span)), quad: next, address: None });
        }
        rows[start..].reverse();
        for (index, _) in routine.iter().enumerate().filter(|(_, row)| row.kind == listing::RowKind::Parameter) {
            rows[start + index].quad = rows[(start + index).saturating_sub(1)].quad;
        }
    }
    rows
}

/// The source is in the next pane, so the comments that quote it are left out.
fn code(Compiled { executable, unit, .. }: &Compiled) -> Vec<Row> {
    let statements = executable.assembly().statements.iter().zip(executable.addresses());
    let rows = statements.filter(|(statement, _)| !statement.operation.is_empty()).map(|(statement, &address)| Row {
        pieces: vec![
            ("aside", format!("{address:04X}")),
            ("label", statement.label.to_string()),
            ("operation", statement.operation.to_string()),
            (operand_class(&statement.operand), statement.operand.to_string()),
            ("comment", statement.comment.to_string()),
        ],
        line: statement.site.map(|site| unit.source.line(site.span)),
        quad: statement.site.map(|site| site.row).filter(|&row| row > 0),
        address: statement.site.map(|_| address),
    });
    rows.collect()
}

fn object_code(linked: &Linked) -> Vec<Row> {
    let mut rows = Vec::new();
    for (_, assembly, map) in linked.assemblies() {
        for line in assembly.lines.iter().filter(|line| !matches!(line.role, Role::Comment | Role::Definition)) {
            let (parts, code) = (assembly.parts(line), assembly.code(line));
            let text = |field: &[u8]| String::from_utf8_lossy(field).into_owned();
            let address = line.address.wrapping_add(map[line.section].shift);
            let is_placed = !matches!(line.role, Role::Directive | Role::Equate | Role::Call);
            let pieces = vec![
                ("aside", if is_placed { format!("{address:04X}") } else { String::new() }),
                ("", object::hex(&code[..code.len().min(4)]) + if code.len() > 4 { "…" } else { "" }),
                ("label", text(parts.label)),
                ("operation", text(parts.operation)),
                (operand_class(&text(parts.operand)), text(parts.operand)),
            ];
            rows.push(Row {
                pieces,
                line: Some(line.number()),
                quad: None,
                address: (line.length > 0).then_some(address),
            });
        }
    }
    rows
}

/// Pads the pieces of the rows into columns.
fn aligned(mut rows: Vec<Row>) -> Vec<Row> {
    let is_cut = rows.len() > MAX_ROWS;
    rows.truncate(MAX_ROWS);
    for column in 0..rows.iter().map(|row| row.pieces.len()).max().unwrap_or(0).saturating_sub(1) {
        let mut cells: Vec<_> =
            rows.iter_mut().filter(|row| row.pieces.len() > 1).map(|row| &mut row.pieces[column].1).collect();
        let width = cells.iter().map(|cell| cell.chars().count()).filter(|&width| width <= WIDEST).max().unwrap_or(0);
        cells.iter_mut().for_each(|cell| **cell = format!("{cell:width$} "));
    }
    if is_cut {
        rows.push(remark("comment", message!("page-full")));
    }
    rows
}
