//! All that the page shows of a machine.

use serde::Deserialize;
use serde_json::{Value, json};
use sicpas_base::{Message, message};
use sicpas_compiler::ids::MAIN;

use super::colours::Piece;
use super::draft::Draft;
use super::{messages, output};
use crate::debugger::{Debugger, Event, Frame};
use crate::failure::{Outcome, Status};
use crate::page::{Figure, Medium, Page};
use crate::program::places::InstructionPlace;
use crate::table::Table;
use crate::views;

const MEMORY_BYTES: usize = 512;
/// A longer run is not played again just to find a call.
const MOST_REPLAYED: u64 = 5_000_000;

/// A table or a picture that the page has room for only on request.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Panel {
    Variables,
    Memory,
    Stack,
}

/// `event` is why the machine has stopped, unless it is still running.
pub(super) fn snapshot(
    debugger: &mut Debugger,
    event: Option<&Event>,
    mut transcript: Vec<Piece>,
    panels: &[Panel],
    address: &str,
) -> Outcome<Value> {
    let frame = own_frame(debugger, event);
    let line = own_line(debugger, &frame);
    let machine = debugger.machine();
    let is_halted = machine.status().is_some();
    if let Some(compiled) = debugger.program.compiled().filter(|_| is_halted) {
        transcript.push(("", compiled.results(machine)));
    }
    let (state, messages) = match event {
        None => ("running", &[][..]),
        Some(Event::NeedsInput) => ("waiting", &[][..]),
        Some(Event::Ended(Err(failure))) => ("ended", &failure.diagnostics[..]),
        Some(Event::Ended(Ok(()))) => ("ended", &[][..]),
        Some(_) => ("paused", &[][..]),
    };
    let registers = debugger
        .registers()
        .into_iter()
        .map(|it| json!({ "name": it.name, "hex": it.hex, "value": it.value, "changed": it.is_changed }));
    let instruction = debugger.explain().ok().filter(|_| !is_halted);
    let place = instruction_of(debugger, &frame).filter(|_| !is_halted);
    Ok(json!({
        "state": state,
        "summary": summary(debugger, event),
        "messages": messages::of(messages),
    "atBreakpoint": matches!(event, Some(Event::Breakpoint(_))),
        "line": line.filter(|_| !is_halted),
        "quad": place.and_then(|place| place.row),
        "address": place.map(|place| place.address),
        "registers": registers.collect::<Value>(),
        "instruction": instruction.map(|it| json!({ "text": it.text, "fields": it.fields, "remarks": it.remarks })),
        "transcript": transcript,
        "panels": panels.iter().map(|&panel| html(debugger, panel, address)).collect::<Outcome<Value>>()?,
    }))
}

/// Where the program's own code is, though the runtime may be reading for it. Assembly has no stack to tell.
fn own_frame(debugger: &mut Debugger, event: Option<&Event>) -> Frame {
    let frame = debugger.frame();
    if frame.line.is_some() || !matches!(event, Some(Event::NeedsInput)) || debugger.machine().steps() > MOST_REPLAYED {
        return frame;
    }
    debugger.frames().into_iter().find(|outer| outer.line.is_some()).unwrap_or(frame)
}

/// The line to light in the editor, which has the program itself. Inside a unit that is the line of the call.
fn own_line(debugger: &mut Debugger, frame: &Frame) -> Option<u32> {
    match frame.line? {
        (0, line) => Some(line),
        _ if debugger.program.compiled().is_none() => None,
        _ => debugger.frames().iter().filter_map(|outer| outer.line).find(|&(file, _)| file == 0).map(|(_, line)| line),
    }
}

/// The instruction that a frame is at. In a call of the runtime that is the JSUB, before the words of its parameters.
fn instruction_of<'a>(debugger: &'a Debugger, frame: &Frame) -> Option<&'a InstructionPlace> {
    let places = &debugger.places;
    match frame.line {
        Some(_) => (0..=frame.address).rev().find_map(|address| places.at(address)),
        None => places.around(frame.address),
    }
}

fn summary(debugger: &Debugger, event: Option<&Event>) -> Message {
    let (pc, steps, routine) = (debugger.machine().pc(), debugger.machine().steps(), debugger.frame().routine);
    let routine = match debugger.frame().line {
        Some((file @ 1.., line)) => format!("{routine}, {}:{line}", debugger.places.sources[file].name),
        _ => routine,
    };
    match event {
        None => message!("machine-running", steps),
        Some(Event::Start) => message!("machine-at-start", steps),
        Some(Event::NeedsInput) => message!("machine-needs-input", steps),
        Some(Event::Ended(Ok(()))) => message!("machine-halted", steps),
        Some(Event::Ended(Err(failure))) => match failure.status {
            Status::Halted(status) => message!("machine-halted-with-status", status, steps),

            _ => message!("machine-failed", steps),
        },
        Some(_) if debugger.places.is_runtime(pc) => {
            message!("machine-in-routine", routine = debugger.places.routine_at(pc), steps)
        }
        Some(Event::Breakpoint(_)) => message!("machine-at-breakpoint", steps),
        Some(_) if routine.is_empty() => message!("machine-paused", steps),
        Some(_) => message!("machine-in-routine", routine, steps),
    }
}

fn html(debugger: &Debugger, panel: Panel, address: &str) -> Outcome<String> {
    let page = Page::new(Medium::Document).with_room_for(output::MOST_ROWS);
    // A page that is full says so itself.
    let (figures, _) = page.fill(|page| match panel {
        Panel::Variables => page.table(debugger.variables(0, false)),
        Panel::Memory => page.table(memory(debugger, address)),
        Panel::Stack => match debugger.stack() {
            Ok(graph) => page.picture(&graph),
            Err(reason) => page.table(Table::of_note(reason)),
        },
    });
    output::html(&figures)
}

fn memory(debugger: &Debugger, address: &str) -> Table {
    let start =
        if address.trim().is_empty() { Ok(debugger.program.image().extent.start) } else { debugger.address(address) };
    start.map_or_else(Table::of_note, |start| debugger.dump(start, MEMORY_BYTES))
}

/// The flow graph of the routine that has an address, with its block lit. It needs no machine, only the same program.
pub(super) fn flow(draft: &Draft, address: Option<u32>) -> Outcome<String> {
    let program = draft.load(Default::default()).0?;
    let Some(compiled) = program.compiled() else { return Ok(String::new()) };
    let site = address.and_then(|address| compiled.executable.site(address));
    let routine = site.map_or(MAIN, |site| site.routine);
    let graph = views::flow_graph(&compiled.quadruples, |other| other == routine, site.map(|site| site.row));
    output::html(&[Figure::Picture(graph)])
}
