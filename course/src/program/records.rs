//! The activation records and the display of a stopped program, read from its memory and drawn as in Figs. 5.29, 5.30
//! and 5.32.

use std::collections::HashMap;

use indexmap::IndexSet;
use sicpas_assembler::isa::Register;
use sicpas_base::{Message, message, word};
use sicpas_compiler::check::typed::{Storage, Variable};
use sicpas_compiler::codegen::{FieldRole, Frame, FrameField, FrameKind};
use sicpas_compiler::executable::{Activation, Executable, Location, State};
use sicpas_compiler::ids::{MAIN, RoutineId};

use super::blocks::Blocks;
use super::values;
use crate::graph::{Graph, Kind, Node};

/// Of a deeper stack, a picture has the first few records and the last.
const MOST_RECORDS: usize = 12;
pub(crate) const MOST_FIELDS: usize = 24;
const LONGEST_VALUE: usize = 28;

/// Reads the records of one program.
pub(crate) struct Records<'p> {
    pub(crate) blocks: Blocks<'p>,
    executable: &'p Executable,
    frames: HashMap<RoutineId, Frame>,
}

/// An active routine.
pub(crate) struct Record {
    /// `C`, or `C#2` for the second C on the stack.
    pub(crate) name: String,
    pub(crate) activation: Activation,
}

/// Names the routines of a stack, given from its bottom.
pub(crate) fn numbered(blocks: Blocks, stack: impl Iterator<Item = RoutineId>) -> impl Iterator<Item = String> {
    let mut counts: HashMap<&str, usize> = HashMap::new();
    stack.map(move |routine| {
        let name = blocks.name(routine);
        match counts.entry(name).and_modify(|count| *count += 1).or_insert(1) {
            1 => name.to_owned(),
            count => format!("{name}#{count}"),
        }
    })
}

impl<'p> Records<'p> {
    pub(crate) fn new(blocks: Blocks<'p>, executable: &'p Executable) -> Self {
        let frames = executable.assembly().frames().into_iter().map(|frame| (frame.routine, frame)).collect();
        Self { blocks, executable, frames }
    }

    /// The active routines from the bottom of the stack, without those that were inlined.
    pub(crate) fn stack(&self, state: &State) -> Vec<Record> {
        let mut chain = self.executable.activations(state);
        chain.retain(|activation| !activation.is_inlined && activation.routine.index() >= self.blocks.omitted);
        chain.reverse();
        let names = numbered(self.blocks, chain.iter().map(|activation| activation.routine));
        names.zip(&chain).map(|(name, &activation)| Record { name, activation }).collect()
    }

    /// With static storage, the one record of each of these routines, in the order of their latest calls. They cannot be
    /// found from the machine, as a second call overwrites the way back from the first.
    pub(crate) fn fixed(&self, calls: impl DoubleEndedIterator<Item = RoutineId>, state: &State) -> Vec<Record> {
        let Some(&running) = self.executable.activations(state).first() else { return Vec::new() };
        let record = |routine| {
            let mut activation = running;
            activation.routine = routine;
            Record { name: self.blocks.name(routine).to_owned(), activation }
        };
        calls.rev().collect::<IndexSet<_>>().into_iter().rev().map(record).collect()
    }

    /// The entries up to the level of the running routine: the address in each, and its record's place in the stack.
    pub(crate) fn display(&self, stack: &[Record], state: &State) -> Vec<(u32, Option<usize>)> {
        let level = stack.last().map_or(0, |top| self.blocks.level(top.activation.routine));
        let entries = self.executable.display(state).into_iter().skip(self.blocks.omitted).take(level);
        entries.map(|entry| (entry, stack.iter().rposition(|record| record.activation.record == Some(entry)))).collect()
    }

    /// The name, address and value of each field of a record, lowest address first.
    pub(crate) fn fields(&self, activation: &Activation, state: &State) -> Vec<(String, u32, String)> {
        let fields = self.frames.get(&activation.routine).into_iter().flat_map(|frame| &frame.fields);
        let read = |field: &FrameField| {
            let address = self.executable.field_address(activation, field)?;
            let bytes = state.memory.get(address as usize..)?.get(..field.size as usize)?;
            let is_address =
                field.variable.is_some_and(|id| self.blocks.program.variables[id].storage == Storage::Reference);
            let name = if is_address { message!("address-of", name = field.name).into() } else { field.name.clone() };
            Some((name, address, self.value(field, bytes)))
        };
        fields.filter_map(read).collect()
    }

    /// What the RETADR of a record holds.
    pub(crate) fn return_address(&self, activation: &Activation, state: &State) -> Option<u32> {
        let field =
            self.frames.get(&activation.routine)?.fields.iter().find(|it| it.role == FieldRole::ReturnAddress)?;
        let address = self.executable.field_address(activation, field)? as usize;
        Some(values::number(state.memory.get(address..address + 3)?) as u32 & word::MASK)
    }

    fn value(&self, field: &FrameField, bytes: &[u8]) -> String {
        let program = self.blocks.program;
        match field.variable.map(|variable| &program.variables[variable]) {
            Some(variable) if variable.storage != Storage::Reference => {
                // A character has a word to itself, and is its last byte.
                let spare = bytes.len().saturating_sub(program.types.size(variable.ty) as usize);
                values::show(&program.types, variable.ty, &bytes[spare..])
            }
            _ => bytes.chunks(3).map(|word| hex(values::number(word) as u32)).collect::<Vec<_>>().join(" "),
        }
    }

    /// The program's own variables, which are in no record.
    fn globals(&self, state: &State) -> Vec<(String, String)> {
        let (program, chain) = (self.blocks.program, self.executable.activations(state));
        let own = program.variables.iter_enumerated().filter(|(_, it)| it.owner == MAIN && !it.hidden);
        let value = |id, ty| match self.executable.location(id, &chain, 0, state) {
            Location::Memory(address) => {
                values::show(&program.types, ty, state.memory.get(address as usize..).unwrap_or_default())
            }
            Location::Register(register) => in_register(register),
            Location::OptimisedOut => message!("optimised-out").into(),
        };
        own.take(MOST_FIELDS + 1).map(|(id, variable)| (variable.name.clone(), value(id, variable.ty))).collect()
    }

    /// The stack, with each PREV leading down to the record before; and beside it B and the display.
    pub(crate) fn picture(&self, title: Message, stack: &[Record], state: &State) -> Graph {
        let mut graph = Graph::new(title, Kind::Records);
        let display = self.display(stack, state);
        let globals = self.globals(state);
        if !globals.is_empty() {
            graph.add(boxed(message!("static-variables-title", routine = self.blocks.name(MAIN)), 1, globals));
        }
        let is_shown = |at: usize| {
            stack.len() <= MOST_RECORDS
                || at < 2
                || stack.len() - at <= MOST_RECORDS / 2
                || display.iter().take(MOST_RECORDS).any(|entry| entry.1 == Some(at))
        };
        let mut nodes = HashMap::new();
        for (at, record) in stack.iter().enumerate() {
            if is_shown(at) {
                let below = at.checked_sub(1).and_then(|below| nodes.get(&below).copied());
                nodes.insert(at, self.draw(&mut graph, record, below, at + 1 == stack.len(), state));
            } else if is_shown(at - 1) {
                let count = (at..stack.len()).take_while(|&hidden| !is_shown(hidden)).count();
                graph.add(Node::record(message!("records-left-out", count), 1, []));
            }
        }
        let entries = display
            .iter()
            .take(MOST_RECORDS)
            .enumerate()
            .map(|(level, &(entry, at))| (message!("display-level", level = level + 1).to_string(), entry, at));
        let top =
            stack.last().and_then(|top| top.activation.record).filter(|&record| record == state.registers[3] as u32);
        let base = top.map(|record| ("B".to_owned(), record, Some(stack.len() - 1)));
        let entries: Vec<_> = entries.collect();
        for (name, pointers) in
            [(message!("display-title"), entries), (message!("register-title"), Vec::from_iter(base))]
        {
            if !pointers.is_empty() {
                let fields = pointers.iter().map(|(name, address, _)| (name.clone(), hex(*address)));
                let node = graph.add(Node::record(name, 0, fields));
                for (field, (.., record)) in pointers.iter().enumerate() {
                    if let Some(&target) = record.and_then(|at| nodes.get(&at)) {
                        graph.connect(node, target).field = Some(field);
                    }
                }
            }
        }
        graph
    }

    /// The variables of the running routine, which gets a record only on the paths that need one.
    fn in_registers(&self, frame: &Frame, state: &State) -> Vec<(String, String)> {
        let (program, chain) = (self.blocks.program, self.executable.activations(state));
        let own = program.variables.iter_enumerated().filter(|(_, it)| it.owner == frame.routine && !it.hidden);
        let held = |(id, variable): (_, &Variable)| match self.executable.location(id, &chain, 0, state) {
            Location::Register(register) => Some((variable.name.clone(), in_register(register))),
            _ => None,
        };
        own.filter_map(held).chain([(message!("return-address").into(), in_register(Register::L))]).collect()
    }

    /// Adds a record, with arrows from its PREV to the node below and from that one's NEXT to it.
    fn draw(&self, graph: &mut Graph, record: &Record, below: Option<usize>, is_running: bool, state: &State) -> usize {
        let frame = self.frames.get(&record.activation.routine);
        if let Some(frame) = frame.filter(|frame| frame.kind != FrameKind::Static && record.activation.record.is_none())
        {
            let fields = if is_running { self.in_registers(frame, state) } else { Vec::new() };
            return graph.add(boxed(message!("no-record-title", routine = record.name), 1, fields).lit(is_running));
        }
        let fields = self.fields(&record.activation, state);
        let is_linked = !fields.is_empty() && frame.is_some_and(|frame| frame.kind == FrameKind::Linked);
        let title = match record.activation.record {
            Some(address) => message!("record-title", routine = record.name, address = hex(address)),
            None => message!("fixed-record-title", routine = record.name),
        };
        let node = graph
            .add(boxed(title, 1, fields.into_iter().map(|(name, _, value)| (name, value)).collect()).lit(is_running));
        if let Some(below) = below.filter(|_| is_linked) {
            graph.connect(node, below).field = Some(0);
            let next = graph.connect(below, node);
            (next.field, next.dashed) = (Some(1), true);
        }
        node
    }
}

pub(crate) fn hex(address: u32) -> String {
    format!("{:06X}", address & word::MASK)
}

fn in_register(register: Register) -> String {
    message!("in-register", register = register.name()).into()
}

/// A record that is small enough to draw.
pub(crate) fn boxed(title: Message, column: usize, mut fields: Vec<(String, String)>) -> Node {
    if fields.len() > MOST_FIELDS {
        fields.splice(MOST_FIELDS.., [("...".to_owned(), String::new())]);
    }
    for (_, value) in fields.iter_mut().filter(|(_, value)| value.chars().count() > LONGEST_VALUE) {
        *value = value.chars().take(LONGEST_VALUE - 3).chain("...".chars()).collect();
    }
    Node::record(title, column, fields)
}
