//! The heap: each NEW and DISPOSE of a run, and a picture of the blocks with the pointers between them.
//!
//! A block outlives the routine that made it, and has no name: it can be reached only by following pointers from a
//! variable. The picture follows them all, and so shows the two classic mistakes. A block that no pointer leads to is
//! *lost*, and a pointer to a block that has been disposed is *dangling*.
//!
//! The program runs on the simulator, which stops where it enters XNEW or XFREE and where it comes back.

use std::collections::{BTreeMap, HashSet};

use sicpas_base::{Diagnostic, Message, message, word};
use sicpas_compiler::check::typed::{self, Storage};
use sicpas_compiler::check::types::{TypeId, TypeKind, Types};
use sicpas_compiler::executable::{Executable, Location};
use sicpas_compiler::ids::MAIN;
use sicpas_compiler::primitive::Primitive;
use sicpas_compiler::value::HEAP_HEADER;
use sicpas_simulator::{Engine, Machine, Stop};

use super::{Session, View};
use crate::failure::{Failure, Outcome, Status};
use crate::graph::{Graph, Kind, Node};
use crate::page::Page;
use crate::program::records::{MOST_FIELDS, boxed, hex};
use crate::program::{LoadedProgram, Silent, state, values};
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
/// Of a larger heap, a picture has the oldest blocks, and those in use before any that were disposed.
const MOST_BLOCKS: usize = 24;
/// Of a deeper stack, it has the variables of the latest calls.
const MOST_ROUTINES: usize = 8;

fn heap(session: &Session, page: &mut Page) -> Outcome {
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
        let devices = Silent(session.input());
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

    /// The variables that hold pointers, for each active routine that has some. The main program is first.
    fn roots(&self) -> Vec<(&str, Vec<Part>)> {
        let state = state(&self.machine);
        let chain = self.executable.activations(&state);
        let mut holders = vec![Vec::new(); self.typed.routines.len()];
        for (id, variable) in self.typed.variables.iter_enumerated() {
            if !variable.hidden && variable.storage != Storage::Reference && self.holds_pointers(variable.ty) {
                holders[variable.owner.index()].push((id, variable));
            }
        }
        let calls = chain.iter().map(|activation| activation.routine).enumerate().rev();
        let mut roots = Vec::new();
        for (position, routine) in [(0, MAIN)].into_iter().chain(calls.filter(|&(_, routine)| routine != MAIN)) {
            let mut parts = Vec::new();
            for &(id, variable) in &holders[routine.index()] {
                if let Location::Memory(address) = self.executable.location(id, &chain, position, &state) {
                    self.take_apart(Part { name: variable.name.clone(), address, ty: variable.ty }, &mut parts);
                }
            }
            parts.retain(|part| self.holds_pointers(part.ty));
            if !parts.is_empty() {
                roots.push((self.typed.routines[routine].name.as_str(), parts));
            }
        }
        roots
    }

    fn holds_pointers(&self, ty: TypeId) -> bool {
        match self.typed.types.kind(ty) {
            TypeKind::Pointer(_) => true,
            TypeKind::Array { element, .. } => self.holds_pointers(*element),
            TypeKind::Record(fields) => fields.iter().any(|field| self.holds_pointers(field.ty)),
            _ => false,
        }
    }

    /// Lists the fields of a record, and the elements of an array, until each pointer is a part by itself.
    fn take_apart(&self, whole: Part, parts: &mut Vec<Part>) {
        let types = &self.typed.types;
        let mut pending = vec![whole];
        while let Some(part) = pending.pop() {
            let inner = |name, offset, ty| Part { name, address: part.address + offset, ty };
            match types.kind(part.ty) {
                TypeKind::Record(fields) => {
                    let dot = if part.name.is_empty() { "" } else { "." };
                    for field in fields.iter().rev() {
                        pending.push(inner(format!("{}{dot}{}", part.name, field.name), field.offset, field.ty));
                    }
                }
                &TypeKind::Array { index, element } if self.holds_pointers(element) => {
                    let (low, high) = types.bounds(index).unwrap_or_default();
                    for subscript in (low..=high).rev() {
                        let name = format!("{}[{}]", part.name, types.ordinal_text(index, subscript));
                        pending.push(inner(name, subscript.abs_diff(low) * types.size(element), element));
                    }
                }
                _ => parts.push(part),
            }
        }
    }

    fn parts_of(&self, address: u32) -> Vec<Part> {
        let mut parts = Vec::new();
        if let Some(block) = self.blocks.get(&address).filter(|block| !block.is_disposed) {
            self.take_apart(Part { name: String::new(), address, ty: block.ty }, &mut parts);
        }
        parts
    }

    /// The block that a part points to.
    fn target(&self, part: &Part) -> Option<u32> {
        let is_pointer = matches!(self.typed.types.kind(part.ty), TypeKind::Pointer(_));
        Some(self.word_at(part.address)).filter(|address| is_pointer && self.blocks.contains_key(address))
    }

    /// The blocks that pointers lead to from these parts, as the marking phase of a garbage collector finds them.
    fn reachable<'a>(&self, roots: impl Iterator<Item = &'a Part>) -> HashSet<u32> {
        let mut marked = HashSet::new();
        let mut worklist: Vec<u32> = roots.filter_map(|part| self.target(part)).collect();
        while let Some(address) = worklist.pop() {
            if marked.insert(address) {
                worklist.extend(self.parts_of(address).iter().filter_map(|part| self.target(part)));
            }
        }
        marked
    }

    /// Memory as it lies: the variables at the bottom, and the heap growing down from the top.
    fn picture(&self, title: Message) -> Graph {
        let mut roots = self.roots();
        let reachable = self.reachable(roots.iter().flat_map(|(_, parts)| parts));
        if roots.len() > MOST_ROUTINES {
            roots.drain(1..=roots.len() - MOST_ROUTINES);
        }
        let mut graph = Graph::new(title, Kind::Records);
        let mut drawn = Vec::new();
        for (routine, parts) in roots {
            drawn.push((graph.add(self.node(message!("pointers-title", routine), &parts)), parts));
        }

        let mut shown: Vec<_> = self.blocks.iter().collect();
        shown.sort_by_key(|(_, block)| (block.is_disposed, block.event));
        shown.truncate(MOST_BLOCKS);
        shown.sort_by_key(|&(address, _)| address);
        let left_out = self.blocks.len() - shown.len();
        if left_out > 0 {
            graph.add(Node::record(message!("blocks-left-out", count = left_out), 0, []));
        }
        let mut nodes = BTreeMap::new();
        for (&address, block) in shown {
            let is_lost = !block.is_disposed && !reachable.contains(&address);
            let state = match (block.is_disposed, is_lost) {
                (true, _) => "disposed",
                (false, true) => "lost",
                (false, false) => "reachable",
            };
            let title = message!("heap-block-title", address = hex(address), event = block.event, state);
            let parts = self.parts_of(address);
            let node = graph.add(self.node(title, &parts).lit(is_lost));
            nodes.insert(address, node);
            drawn.push((node, parts));
        }

        for (node, parts) in drawn {
            for (field, part) in parts.iter().enumerate().take(MOST_FIELDS) {
                if let Some(target) = self.target(part).filter(|target| nodes.contains_key(target)) {
                    let arrow = graph.connect(node, nodes[&target]);
                    arrow.field = Some(field);
                    arrow.dashed = self.blocks[&target].is_disposed;
                }
            }
        }
        if graph.nodes.is_empty() {
            graph.add(Node::record(message!("empty-heap"), 0, []));
        }
        graph
    }

    fn node(&self, title: Message, parts: &[Part]) -> Node {
        let value = |part: &Part| values::show(&self.typed.types, part.ty, self.bytes_at(part.address));
        boxed(title, 0, parts.iter().take(MOST_FIELDS + 1).map(|part| (part.name.clone(), value(part))).collect())
    }
}

/// A variable, or a field or an element of one or of a block.
struct Part {
    name: String,
    address: u32,
    ty: TypeId,
}
