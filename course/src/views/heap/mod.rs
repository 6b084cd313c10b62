//! The heap: each NEW and DISPOSE of a run, and a [`picture`] of the blocks with the pointers between them.
//!
//! The program runs on the simulator, which stops where it enters XNEW or XFREE and where it comes back.

mod picture;

use std::collections::{BTreeMap, HashSet};

use sicpas_base::{Diagnostic, message, word};
use sicpas_compiler::check::typed;
use sicpas_compiler::check::types::{TypeId, Types};
use sicpas_compiler::executable::Executable;
use sicpas_compiler::primitive::Primitive;
use sicpas_compiler::value::HEAP_HEADER;
use sicpas_simulator::{Engine, Machine, Stop};

use super::{Session, View};
use crate::IS_WHOLE;
use crate::failure::{Failure, Outcome, Status};
use crate::page::Page;
use crate::program::records::hex;
use crate::program::{LoadedProgram, Silent, values};
use crate::settings::{PARSING, RUNNING, Setting};
use crate::source::Language::Pascal;
use crate::table::{Row, Table, row};

pub(super) const HEAP: View = View {
    name: "heap",
    reads: &[Pascal],
    takes: &[PARSING, RUNNING, &[Setting::Checks, Setting::NoChecks, Setting::Event]],
    show: heap,
};

/// How many events are listed before the view gives up.
const MOST_EVENTS: usize = 100_000;

fn heap(session: &Session, page: &mut Page) -> Outcome {
    if !IS_WHOLE {
        return Err(Failure::left_out());
    }
    let program = LoadedProgram::load(session)?;
    let mut run = Run::new(session, &program)?;
    page.table(Table::new(message!("heap-title"), ["n", "event", "line", "type", "address", "bytes", "in use"]))?;
    let mut fullest = 0;
    let mut most_in_use = 0;
    let ending = loop {
        match run.reach_event() {
            Ok(Some(primitive)) => match run.perform(primitive) {
                Ok(row) => page.row(row)?,
                Err(failure) => break Err(failure),
            },
            other => break other.map(drop),
        }
        if run.in_use >= most_in_use {
            (fullest, most_in_use) = (run.events, run.in_use);
        }
    };
    page.note(message!("heap-note"));
    if ending.is_ok() && run.in_use > 0 {
        page.note(message!("never-disposed-note", count = run.in_use));
    }
    let wanted = session.settings.event.unwrap_or(fullest);
    if wanted > run.events {
        ending?;
        return Err(Failure::usage(message!("unknown-event", wanted, last = run.events)));
    }

    // Which event to draw is known only now, so the program runs again as far as the one after it.
    let mut replay = Run::new(session, &program)?;
    while let Ok(Some(primitive)) = replay.reach_event()
        && replay.events < wanted
    {
        replay.perform(primitive)?;
    }
    let title = if wanted == run.events {
        message!("heap-at-end-title")
    } else {
        message!("heap-between-title", before = wanted, after = wanted + 1)
    };
    page.picture(&replay.picture(title))?;
    ending
}

/// What a NEW made.
#[derive(Clone, Copy)]
struct Block {
    event: usize,
    ty: TypeId,
    /// Its bytes, with the header.
    size: u32,
    is_disposed: bool,
}

struct Run<'p> {
    session: &'p Session,
    program: &'p LoadedProgram,
    typed: &'p typed::Program,
    executable: &'p Executable,
    machine: Machine,
    devices: Silent,
    /// Where XNEW and XFREE start, if the program has them.
    entries: Vec<(u32, Primitive)>,
    /// Where those have come back to. The machine keeps a stop at each, since setting one is slow.
    returns: HashSet<u32>,
    /// By the address that a pointer to each holds. A disposed block stays until its memory is given out again.
    blocks: BTreeMap<u32, Block>,
    events: usize,
    in_use: usize,
}

impl<'p> Run<'p> {
    fn new(session: &'p Session, program: &'p LoadedProgram) -> Outcome<Self> {
        let compiled = program.compiled().and_then(|compiled| Some((&compiled.executable, compiled.typed.as_ref()?)));
        let (executable, typed) = compiled.ok_or_else(|| Failure::usage(message!("calls-need-pascal")))?;
        let mut machine = program.machine();
        let mut entries = Vec::new();
        for primitive in [Primitive::New, Primitive::Dispose] {
            if let Some(section) = program.image().map.iter().skip(1).find(|it| it.name == primitive.name()) {
                machine.set_stop(section.address, true);
                entries.push((section.address, primitive));
            }
        }
        let devices = Silent::of(session);
        let returns = HashSet::new();
        let blocks = BTreeMap::new();
        Ok(Self {
            session,
            program,
            typed,
            executable,
            machine,
            devices,
            entries,
            returns,
            blocks,
            events: 0,
            in_use: 0,
        })
    }

    fn resume(&mut self) -> Stop {
        self.machine.run(Engine::Fast, &mut self.devices, self.session.max_steps())
    }

    /// Runs until the next NEW or DISPOSE is called, or to the end.
    fn reach_event(&mut self) -> Outcome<Option<Primitive>> {
        let mut stop = self.resume();
        while stop == Stop::Address && self.returns.contains(&self.machine.pc()) {
            stop = self.resume();
        }
        let entry = self.entries.iter().find(|(address, _)| *address == self.machine.pc());
        match (stop, entry) {
            (Stop::Address, Some(_)) if self.events == MOST_EVENTS => {
                let text = message!("too-many-heap-events", events = self.events);
                let failure = Failure::new(Status::StepLimit, Diagnostic::new(text));
                Err(self.program.locate(failure, &self.machine).with_help(message!("too-many-events.help")))
            }
            (Stop::Address, Some(&(_, primitive))) => Ok(Some(primitive)),
            (Stop::Halted { .. }, _) => Ok(None),
            _ => self.program.ending(&self.machine, stop).map(|()| None),
        }
    }

    /// Runs that call until it returns, and gives its row.
    fn perform(&mut self, primitive: Primitive) -> Outcome<Row> {
        let argument = self.machine.registers().a as u32;
        let back = self.machine.registers().l as u32;
        if self.returns.insert(back) {
            self.machine.set_stop(back, true);
        }
        let stop = self.resume();
        self.program.ending(&self.machine, stop)?;

        self.events += 1;
        let span = self.executable.site(back - 1).map(|site| site.span);
        let (name, address) = if primitive == Primitive::New {
            let address = self.machine.registers().a as u32;
            let ty = span.and_then(|span| self.typed.allocations.get(&span).copied());
            self.add_block(address, ty.unwrap_or(Types::INTEGER));
            ("NEW", address)
        } else {
            if let Some(block) = self.blocks.get_mut(&argument).filter(|block| !block.is_disposed) {
                block.is_disposed = true;
                self.in_use -= 1;
            }
            ("DISPOSE", argument)
        };
        let line = span.zip(self.session.source().ok()).map(|(span, source)| source.line(span));
        let block = self.blocks.get(&address);
        let ty = block.map(|block| self.typed.types.describe(block.ty));
        Ok(row![self.events, name, line, ty, hex(address), block.map(|block| block.size), self.in_use])
    }

    fn add_block(&mut self, address: u32, ty: TypeId) {
        let size = self.word_at(address.saturating_sub(HEAP_HEADER as u32));
        while let Some((&other, block)) = self.blocks.range(..address + size).next_back()
            && other + block.size > address
        {
            self.in_use -= usize::from(!block.is_disposed);
            self.blocks.remove(&other);
        }
        self.blocks.insert(address, Block { event: self.events, ty, size, is_disposed: false });
        self.in_use += 1;
    }

    fn bytes_at(&self, address: u32) -> &[u8] {
        self.machine.memory().get(address as usize..).unwrap_or_default()
    }

    fn word_at(&self, address: u32) -> u32 {
        self.bytes_at(address).get(..3).map_or(0, |bytes| values::number(bytes) as u32 & word::MASK)
    }
}
