//! The panes beside the source. Each row says which line and which quadruple it came from, so that the page can light
//! them together.

use serde::{Serialize, Serializer};
use serde_json::Value;
use sicpas_assembler::{Role, object};
use sicpas_base::{Message, message};
use sicpas_compiler::driver;
use sicpas_compiler::quad::listing;

use super::colours::{Piece, colours, operand_class};
use super::draft::Draft;
use super::{messages, output};
use crate::engine::{self, Product, Task};
use crate::failure::Outcome;
use crate::page::Page;
use crate::program::linked::Linked;
use crate::program::{Code, Compiled, LoadedProgram};
use crate::session::Session;
use crate::source::{Language, Unit};
use crate::views;

const MAX_ROWS: usize = 30_000;
/// No column is padded to more than this.
const WIDEST: usize = 9;

#[derive(Default)]
struct Row {
    pieces: Vec<Piece>,
    line: Option<u32>,
    quad: Option<u32>,
    address: Option<u32>,
}

/// There are thousands at each keystroke, so each travels as a list, with tabs between its classes and between its texts.
impl Serialize for Row {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (mut classes, mut texts) = (String::with_capacity(64), String::with_capacity(64));
        for (class, text) in &self.pieces {
            classes.extend([class, "\t"]);
            // A tab of the user's is shown as a blank.
            texts.extend(text.split('\t').flat_map(|part| [part, " "]));
            texts.pop();
            texts.push('\t');
        }
        (self.line, self.quad, self.address, classes, texts).serialize(serializer)
    }
}

/// The colours of a source, its messages, and the panes.
#[derive(Serialize)]
pub(super) struct Translation {
    colours: Vec<(usize, usize, &'static str)>,
    messages: Value,
    idle: Vec<Message>,
    /// There are none while the source has errors.
    panes: Option<Panes>,
}

#[derive(Default, Serialize)]
struct Panes {
    quads: Vec<Row>,
    code: Vec<Row>,
}

/// Colours a draft and compiles it. The panes get their rows only if those are wanted.
pub(super) fn translate(draft: &Draft, wants_rows: bool) -> Outcome<Translation> {
    let colours = colours(&Unit::new(draft.document.language()?, draft.document.source()?));
    let (program, warnings) = draft.load(Default::default());
    if program.as_ref().is_err_and(|failure| failure.diagnostics.iter().any(|it| it.code() == Some("unit-alone"))) {
        let (checked, warnings) = draft.using_it().load(Default::default());
        let errors = checked.err().map(|failure| failure.diagnostics).unwrap_or_default();
        let (messages, panes) = (messages::of(&[errors, warnings].concat()), Some(Panes::default()));
        return Ok(Translation { colours, messages, idle: vec![message!("unit-has-no-code")], panes });
    }
    let (panes, idle, errors) =
        match program.map(|program| if wants_rows { panes(&program) } else { Default::default() }) {
            Ok((quads, code)) => {
                (Some(Panes { quads: aligned(quads), code: aligned(code) }), idle_passes(draft)?, Vec::new())
            }
            Err(failure) => (None, Vec::new(), failure.diagnostics),
        };
    Ok(Translation { colours, messages: messages::of(&[errors, warnings].concat()), idle, panes })
}

/// Why each of the ticked passes has changed nothing, if it has not.
fn idle_passes(draft: &Draft) -> Outcome<Vec<Message>> {
    if !draft.settings.contains_key("pass") {
        return Ok(Vec::new());
    }
    let request = draft.request(Task::Load)?;
    let session = Session::new(request.program, request.settings);
    let options = session.driver(true);
    let mut quadruples = if draft.is_in(Language::Pascal) {
        driver::translate(session.checked()?, &options)
    } else {
        session.plain_quadruples()?
    };
    let stages = session.unless_failed(driver::optimise_in_stages(&mut quadruples, &options))?;
    Ok(views::idle_passes(&session.settings.pass, &stages))
}

/// The file that `compile`, `asm` or `disasm` writes under a name with this extension.
pub(super) fn into_file(draft: &Draft, extension: &str) -> Outcome<Value> {
    let task = match draft.document.language()? {
        Language::Assembly => Task::Assemble,
        Language::Object => Task::Disassemble,
        _ => Task::compiling(None, Some(format!("program.{extension}").as_ref()))?,
    };
    let response = engine::respond(draft.request(task)?, Page::default());
    let Product::File(bytes) = response.outcome? else { unreachable!("a translation makes a file") };
    Ok(output::file(&bytes, &response.warnings))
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
        let cells: Vec<_> =
            rows.iter_mut().filter(|row| row.pieces.len() > 1).map(|row| &mut row.pieces[column].1).collect();
        let width = cells.iter().map(|cell| cell.chars().count()).filter(|&width| width <= WIDEST).max().unwrap_or(0);
        for cell in cells {
            cell.extend(std::iter::repeat_n(' ', width.saturating_sub(cell.chars().count()) + 1));
        }
    }
    if is_cut {
        rows.push(remark("comment", message!("page-full")));
    }
    rows
}
