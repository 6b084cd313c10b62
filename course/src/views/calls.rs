//! The stack and the display after every call and return (Figs. 5.29, 5.30 and 5.32).
//!
//! The program runs on the simulator, which stops where a prologue has ended and where a call has come back. What is
//! shown is what its memory then holds.

use std::collections::HashMap;

use sicpas_assembler::isa::Opcode;
use sicpas_base::{Diagnostic, Message, message};
use sicpas_compiler::codegen::{Part, Site};
use sicpas_compiler::driver;
use sicpas_compiler::executable::Executable;
use sicpas_compiler::ids::{MAIN, RoutineId};
use sicpas_simulator::{Engine, Machine, Stop};

use super::{Session, View};
use crate::failure;
use crate::failure::{Failure, Outcome, Status};
use crate::graph::Graph;
use crate::page::Page;
use crate::program::blocks::Blocks;
use crate::program::records::{self, Records, hex};
use crate::program::{LoadedProgram, Silent, state};
use crate::settings::{PARSING, RUNNING, STORAGE, Setting};
use crate::source::Language::Pascal;
use crate::table::{Row, Table, row};

pub(super) const CALLS: View = View {
    name: "calls",
    reads: &[Pascal],
    takes: &[PARSING, STORAGE, RUNNING, &[Setting::Checks, Setting::NoChecks, Setting::Sequence, Setting::Event]],
    show: calls,
};

/// How many records are read, over all events, before the view gives up.
const MOST_RECORDS_READ: usize = 2_000_000;
/// A deeper stack is shortened in the table.
const MOST_NAMES: usize = 32;
/// With more events than this, only one is drawn.
const MOST_PICTURES: usize = 24;

fn calls(session: &Session, page: &mut Page) -> Outcome {
    let program = load(session)?;
    let mut run = Run::new(session, &program)?;
    let mut pictures =
        Pictures { wanted: session.settings.event, draws_each: page.is_picture(), ..Pictures::default() };
    page.table(Table::new(message!("calls-title"), ["n", "event", "line", "stack", "display", "B", "RETADR"]))?;
    let ending = loop {
        match run.next_event() {
            Ok(Some(event)) => page.row(run.show(&event, &mut pictures))?,
            other => break other.map(drop),
        }
    };
    if let Some(remark) = run.remark.take() {
        page.note(remark);
    }
    if let (Some(wanted), None) = (pictures.wanted, &pictures.chosen) {
        ending?;
        return Err(Failure::usage(message!("unknown-event", wanted, last = run.events)));
    }
    let each = Some(pictures.each).filter(|each| each.len() == run.events && pictures.wanted.is_none());
    each.unwrap_or(Vec::from_iter(pictures.chosen)).iter().try_for_each(|picture| page.picture(picture))?;
    ending
}

/// The program itself, or its routines with statements that play `--sequence`.
fn load(session: &Session) -> Outcome<LoadedProgram> {
    let mut program = session.check_afresh()?;
    match &session.settings.sequence {
        Some(sequence) => {
            let steps: Vec<_> = sequence.split([',', ' ']).filter(|step| !step.is_empty()).collect();
            let help = message!("invalid-sequence.help");
            let warnings = program.play(&steps).map_err(|error| Failure::usage(error.message).with_help(help))?;
            if session.settings.check().static_storage {
                session.warn(failure::quoted(session.source()?, warnings));
            }
        }
        None if program.outline => {
            let help = message!("outline-without-sequence.help");
            return Err(Failure::usage(message!("outline-without-sequence")).with_help(help));
        }
        None => {}
    }
    let compilation = driver::compile_checked(program, session.unit()?.scanned(), &session.driver(true));
    LoadedProgram::of_compilation(session, session.unless_failed(compilation)?)
}

/// The events that get a picture: the one wanted, or else the first with the deepest stack. A format that holds only
/// pictures gets one for each event of a short run.
#[derive(Default)]
struct Pictures {
    wanted: Option<usize>,
    draws_each: bool,
    each: Vec<Graph>,
    chosen: Option<Graph>,
    deepest: usize,
}

impl Pictures {
    fn offer(&mut self, event: usize, depth: usize, draw: impl Fn() -> Graph) {
        if self.wanted.map_or(depth > self.deepest, |wanted| wanted == event) {
            (self.chosen, self.deepest) = (Some(draw()), depth);
        }
        if self.draws_each && event <= MOST_PICTURES {
            self.each.push(draw());
        }
    }
}

/// Why the machine stops at an instruction.
#[derive(Clone, Copy, Default)]
struct Mark {
    /// A prologue, a call or a GOTO may have been completed.
    completes: bool,
    starts_prologue: bool,
    starts_epilogue: bool,
}

fn marks(executable: &Executable, has_labels: bool) -> HashMap<u32, Mark> {
    let mut marks = HashMap::new();
    let (mut last, mut has_called): (Option<Site>, bool) = (None, false);
    let statements = executable.assembly().statements.iter().zip(&executable.assembled().lines);
    for ((statement, line), &address) in statements.zip(executable.addresses()) {
        let Some(site) = statement.site else { continue };
        let place = |site: Site| (site.routine, site.part, site.row);
        if last.map(place) != Some(place(site)) {
            let starts =
                |part| site.part == part && last.is_none_or(|last| (last.routine, last.part) != (site.routine, part));
            let follows_prologue = last.is_some_and(|last| last.part == Part::Prologue);
            let completes =
                matches!(site.part, Part::Body | Part::Epilogue) && (follows_prologue || has_called || has_labels);
            let mark =
                Mark { completes, starts_prologue: starts(Part::Prologue), starts_epilogue: starts(Part::Epilogue) };
            if mark.completes || mark.starts_prologue || mark.starts_epilogue {
                marks.insert(address, mark);
            }
            has_called = false;
        }
        has_called |= line.opcode() == Some(Opcode::Jsub);
        last = Some(site);
    }
    marks
}

/// A call that has been made and has not yet returned.
#[derive(Clone, Copy)]
struct Active {
    routine: RoutineId,
    /// What L held when it was called.
    return_address: u32,
}

/// What has begun, and will be an event once it is complete.
enum Pending {
    Call(u32),
    Return,
    /// A return to an address that a later call has overwritten.
    Astray,
}

struct Event {
    text: Message,
    /// An instruction of the line to show.
    address: u32,
}

struct Run<'p> {
    session: &'p Session,
    program: &'p LoadedProgram,
    executable: &'p Executable,
    records: Records<'p>,
    machine: Machine,
    devices: Silent,
    marks: HashMap<u32, Mark>,
    /// The calls as they were made. With static storage, memory does not keep them.
    active: Vec<Active>,
    pending: Option<Pending>,
    /// Whether the mark at PC has yet to be heeded.
    has_arrived: bool,
    events: usize,
    records_read: usize,
    /// Why the run was ended early.
    remark: Option<Message>,
}

impl<'p> Run<'p> {
    fn new(session: &'p Session, program: &'p LoadedProgram) -> Outcome<Self> {
        let compiled = program.compiled().and_then(|compiled| Some((&compiled.executable, compiled.typed.as_ref()?)));
        let (executable, typed) = compiled.ok_or_else(|| Failure::usage(message!("calls-need-pascal")))?;
        let (marks, mut machine) = (marks(executable, !typed.labels.is_empty()), program.machine());
        marks.keys().for_each(|&address| machine.set_stop(address, true));
        Ok(Self {
            session,
            program,
            executable,
            records: Records::new(Blocks::of(typed), executable),
            machine,
            devices: Silent::of(session),
            marks,
            active: Vec::new(),
            pending: None,
            has_arrived: true,
            events: 0,
            records_read: 0,
            remark: None,
        })
    }

    fn next_event(&mut self) -> Outcome<Option<Event>> {
        while self.remark.is_none() {
            if self.records_read > MOST_RECORDS_READ {
                let text = message!("too-many-events", events = self.events);
                let failure = Failure::new(Status::StepLimit, Diagnostic::new(text));
                return Err(self.program.locate(failure, &self.machine).with_help(message!("too-many-events.help")));
            }
            if !std::mem::take(&mut self.has_arrived) {
                let stop = self.machine.run(Engine::Fast, &mut self.devices, self.session.max_steps());
                if stop != Stop::Address || !self.marks.contains_key(&self.machine.pc()) {
                    let is_done = matches!(stop, Stop::Halted { .. });
                    return if is_done { Ok(None) } else { self.program.ending(&self.machine, stop).map(|()| None) };
                }
            }
            let mark = self.marks.get(&self.machine.pc()).copied().unwrap_or_default();
            let event = if mark.completes { self.complete() } else { None };
            if mark.starts_prologue {
                self.pending = Some(Pending::Call(self.machine.registers().l as u32));
            } else if mark.starts_epilogue {
                let is_astray =
                    self.active.last().zip(self.kept_return()).is_some_and(|(call, kept)| call.return_address != kept);
                self.pending = Some(if is_astray { Pending::Astray } else { Pending::Return });
            }
            if event.is_some() {
                return Ok(event);
            }
        }
        Ok(None)
    }

    /// The RETADR of the running routine.
    fn kept_return(&self) -> Option<u32> {
        let state = state(&self.machine);
        self.records.return_address(self.executable.activations(&state).first()?, &state)
    }

    /// The name of the latest call, unless that is the block around an outline.
    fn latest(&self) -> Option<String> {
        let blocks = self.records.blocks;
        records::numbered(blocks, self.active.iter().skip(blocks.omitted).map(|call| call.routine)).last()
    }

    /// Brings the list of active calls up to date, and says what has happened.
    fn complete(&mut self) -> Option<Event> {
        let pc = self.machine.pc();
        let here = self.executable.site(pc)?.routine;
        let pending = self.pending.take();
        if pending.is_none() && self.active.last()?.routine == here {
            return None;
        }
        let before = self.latest();
        match pending {
            Some(Pending::Call(return_address)) => {
                self.active.push(Active { routine: here, return_address });
                let callee = self.latest()?;
                let text =
                    before.map_or(message!("event-start", callee), |caller| message!("event-call", caller, callee));
                Some(Event { text, address: if here == MAIN { pc } else { return_address - 1 } })
            }
            Some(Pending::Return) => {
                let call = self.active.pop()?;
                Some(Event { text: message!("event-return", name = before?), address: call.return_address - 1 })
            }
            Some(Pending::Astray) => {
                let (call, name) = (self.active.pop()?, before?);
                self.remark = Some(message!("overwritten-return-note", name, address = hex(call.return_address)));
                Some(Event { text: message!("event-wrong-return", name), address: pc })
            }
            None => {
                let latest = self.active.iter().rposition(|call| call.routine == here)? + 1;
                let on_stack = self.executable.activations(&state(&self.machine)).len();
                self.active.truncate(if self.session.settings.check().static_storage { latest } else { on_stack });
                Some(Event { text: message!("event-jump", name = before?, target = self.latest()?), address: pc })
            }
        }
    }

    fn show(&mut self, event: &Event, pictures: &mut Pictures) -> Row {
        let (state, blocks) = (state(&self.machine), self.records.blocks);
        let (stack, names) = if self.session.settings.check().static_storage {
            let routines = self.active.iter().skip(blocks.omitted).map(|call| call.routine);
            (self.records.fixed(routines.clone(), &state), records::numbered(blocks, routines).collect())
        } else {
            let stack = self.records.stack(&state);
            let names: Vec<_> = stack.iter().map(|record| record.name.clone()).collect();
            (stack, names)
        };
        self.events += 1;
        self.records_read += names.len() + 1;
        let display = self
            .records
            .display(&stack, &state)
            .into_iter()
            .map(|(address, at)| at.map_or(hex(address), |at| stack[at].name.clone()));
        let title = || message!("after-event-title", number = self.events, event = event.text);
        pictures.offer(self.events, names.len(), || self.records.picture(title(), &stack, &state));
        let span = self
            .executable
            .site(event.address)
            .map(|site| site.span)
            .filter(|_| self.session.settings.sequence.is_none());
        let line = span.zip(self.session.source().ok()).map(|(span, source)| source.line(span));
        let top = stack.last().map(|top| &top.activation);
        let (base, back) =
            (top.and_then(|top| top.record), top.and_then(|top| self.records.return_address(top, &state)));
        let [names, display] = [names, display.collect()].map(shortened);
        row![self.events, &event.text, line, names, display, base.map(hex), back.map(hex)]
    }
}

fn shortened(mut names: Vec<String>) -> String {
    if names.len() > MOST_NAMES {
        let left_out = 4..names.len() - 4;
        names.splice(left_out.clone(), [message!("names-left-out", count = left_out.len()).into()]);
    }
    names.join(" ")
}
