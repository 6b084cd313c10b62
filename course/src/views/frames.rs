//! The activation record of each routine, as the code generator laid it out (Figs. 5.29 and 5.30).

use sicpas_base::{Message, message};
use sicpas_compiler::check::typed::{Program, Storage};
use sicpas_compiler::codegen::{FieldRole, Frame, FrameField, FrameKind};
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
    let program = compilation.program.as_ref().ok_or_else(|| Failure::usage(message!("frames-need-pascal")))?;
    let blocks = Blocks::of(program);
    let chosen = blocks.chosen(session.settings.routine.as_deref())?;
    let mut frames = compilation.assembly.frames();
    frames.retain(|frame| chosen.binary_search(&frame.routine).is_ok());
    frames.sort_by_key(|frame| frame.routine);
    if page.is_picture() {
        return page.picture(&picture(blocks, &frames));
    }
    let mut table = Table::new(message!("frames-title"), ["routine", "offset", "field", "bytes", "type", "holds"]);
    for frame in &frames {
        for field in &frame.fields {
            let ty = field.variable.map(|variable| program.types.describe(program.variables[variable].ty));
            let holds = purpose(program, frame, field);
            table.push(row![blocks.name(frame.routine), field.offset, &field.name, field.size, ty, holds]);
        }
    }
    if chosen.contains(&MAIN) {
        table.notes.push(message!("static-variables-note", program = blocks.name(MAIN)));
    }
    page.table(table)?;
    let rows = frames
        .iter()
        .map(|frame| row![blocks.name(frame.routine), blocks.level(frame.routine), frame.size, storage(frame.kind)]);
    page.table(Table::new(message!("sizes-title"), ["routine", "level", "bytes", "storage"]).with_rows(rows))
}

fn storage(kind: FrameKind) -> Message {
    match kind {
        FrameKind::Static => message!("storage-static"),
        FrameKind::Linked => message!("storage-linked"),
        FrameKind::Unlinked => message!("storage-unlinked"),
    }
}

fn purpose(program: &Program, frame: &Frame, field: &FrameField) -> Message {
    let routine = &program.routines[frame.routine];
    let Some(id) = field.variable else {
        return match field.role {
            FieldRole::Previous => message!("holds-previous"),
            FieldRole::Next => message!("holds-next"),
            FieldRole::ReturnAddress => message!("holds-return-address"),
            FieldRole::SavedDisplayEntry => message!("holds-display-entry"),
            FieldRole::DisplayCopy => message!("holds-display-copy"),
            FieldRole::Value => message!("holds-working-value"),
        };
    };
    let variable = &program.variables[id];
    match (routine.parameters.contains(&id), variable.storage == Storage::Reference) {
        (true, true) if variable.span == routine.span => message!("holds-result-address"),
        (true, true) => message!("holds-argument-address"),
        (true, false) => message!("holds-parameter"),
        _ if routine.result == Some(id) => message!("holds-result"),
        (false, true) => message!("holds-working-address"),
        (false, false) if variable.hidden => message!("holds-working-value"),
        (false, false) => message!("holds-variable"),
    }
}

/// The records side by side, with the offset of each field.
fn picture(blocks: Blocks, frames: &[Frame]) -> Graph {
    let mut graph = Graph::new(message!("frame-offsets-title"), Kind::Records);
    graph.smaller = Some(message!("frame-offsets-title.help"));
    for (column, frame) in frames.iter().enumerate() {
        let fields = frame
            .fields
            .iter()
            .map(|field| (field.name.clone(), field.offset.map(|offset| offset.to_string()).unwrap_or_default()));
        let title = message!("frame-title", routine = blocks.name(frame.routine), bytes = frame.size);
        graph.add(Node::record(title, column, fields));
    }
    graph
}
