//! The activation record of each routine, as the code generator laid it out (Figs. 5.29 and 5.30).

use sicpas_compiler::check::typed::{Program, Storage};
use sicpas_compiler::codegen::{Frame, FrameField, FrameKind};
use sicpas_compiler::ids::MAIN;

use super::{Session, View};
use crate::failure::{Failure, Outcome};
use crate::graph::{Graph, Kind, Node};
use crate::page::Page;
use crate::program::blocks::Blocks;
use crate::settings::{PARSING, STORAGE, Setting};
use crate::source::Language::Pascal;
use crate::table::{Table, row};

pub(super) const FRAMES: View = View {
    name: "frames",
    summary: "Each routine's activation record, field by field (Fig. 5.30)",
    reads: &[Pascal],
    takes: &[
        PARSING,
        STORAGE,
        &[Setting::Optimise, Setting::Pass, Setting::Checks, Setting::NoChecks, Setting::Registers, Setting::Routine],
    ],
    show: frames,
};

fn frames(session: &Session, page: &mut Page) -> Outcome {
    let compilation = session.compiled(true)?;
    let program = compilation.program.as_ref().ok_or_else(|| Failure::usage("only Pascal has activation records"))?;
    let blocks = Blocks::of(program);
    let chosen = blocks.chosen(session.settings.routine.as_deref())?;
    let mut frames = compilation.assembly.frames();
    frames.retain(|frame| chosen.binary_search(&frame.routine).is_ok());
    frames.sort_by_key(|frame| frame.routine);
    if page.is_picture() {
        return page.picture(&picture(blocks, &frames));
    }
    let mut table = Table::new("Activation records", ["routine", "offset", "field", "bytes", "type", "holds"]);
    for frame in &frames {
        for field in &frame.fields {
            let ty = field.variable.map(|variable| program.types.describe(program.variables[variable].ty));
            table.push(row![
                blocks.name(frame.routine),
                field.offset,
                &field.name,
                field.size,
                ty,
                purpose(program, frame, field)
            ]);
        }
    }
    if chosen.contains(&MAIN) {
        table.notes.push(format!("The variables of {} are static, and so in no record.", blocks.name(MAIN)).into());
    }
    page.table(table)?;
    let rows = frames
        .iter()
        .map(|frame| row![blocks.name(frame.routine), blocks.level(frame.routine), frame.size, storage(frame.kind)]);
    page.table(Table::new("Sizes", ["routine", "level", "bytes", "storage"]).with_rows(rows))
}

fn storage(kind: FrameKind) -> &'static str {
    match kind {
        FrameKind::Static => "static: one record, at fixed addresses",
        FrameKind::Linked => "automatic: a record for each call, which B points at",
        FrameKind::Unlinked => "automatic: a record for each call, without links",
    }
}

fn purpose(program: &Program, frame: &Frame, field: &FrameField) -> &'static str {
    let routine = &program.routines[frame.routine];
    let Some(id) = field.variable else {
        return match field.name.as_str() {
            "PREV" => "the address of the caller's record",
            "NEXT" => "where the next record will start",
            "RETADR" => "the return address",
            "OLD_DISPLAY" => "the display's entry for this level, to put back on return",
            "DISPLAY_COPY" => "the whole display, for routine parameters and gotos",
            _ => "a working value",
        };
    };
    let variable = &program.variables[id];
    match (routine.parameters.contains(&id), variable.storage == Storage::Reference) {
        (true, true) if variable.span == routine.span => "the address for the result",
        (true, true) => "the address of an argument",
        (true, false) => "a parameter",
        _ if routine.result == Some(id) => "the result",
        (false, true) => "an address being worked with",
        (false, false) if variable.hidden => "a working value",
        (false, false) => "a variable",
    }
}

/// The records side by side, with the offset of each field.
fn picture(blocks: Blocks, frames: &[Frame]) -> Graph {
    let mut graph = Graph::new("Activation records, with offsets", Kind::Records);
    graph.smaller = Some("use --routine".to_owned());
    for (column, frame) in frames.iter().enumerate() {
        let fields = frame
            .fields
            .iter()
            .map(|field| (field.name.clone(), field.offset.map(|offset| offset.to_string()).unwrap_or_default()));
        graph.add(Node::record(format!("{}, {} bytes", blocks.name(frame.routine), frame.size), column, fields));
    }
    graph
}
