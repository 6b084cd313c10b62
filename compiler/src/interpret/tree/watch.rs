//! The value of a watch expression, in a compiled program that has stopped.
//!
//! This interpreter stores each value in the same bytes as the machine. So it is given a copy of the machine's memory,
//! and is told where the variables are. What it needs for itself goes above the copy.

use std::sync::atomic::AtomicBool;

use sicpas_assembler::float;
use sicpas_base::Span;

use super::{Activation, Flow, Interpreter, Unit};
use crate::check::typed::Storage;
use crate::check::types::TypeId;
use crate::check::watch::{Subject, Watch};
use crate::fault::{Fault, FaultKind, Offender};
use crate::ids::VariableId;
use crate::interpret::layout::{Location, size};
use crate::interpret::memory::{Memory, SIZE};
use crate::interpret::{Console, Host, Stop, Translation};
use crate::value::Value;

/// The address of a variable that is nowhere. Its parts can still be found, but none can be read.
const NOWHERE: i32 = 4 * SIZE;
const MOST_STEPS: u64 = 1_000_000;

/// Where a value is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Whereabouts {
    /// In the machine's memory.
    At(u32),
    /// Not in memory, but these are its bytes.
    Known(Vec<u8>),
    /// The program is not keeping it.
    Lost,
}

/// Why a watch expression has no value.
#[derive(Debug)]
pub enum Refusal {
    /// It would be a run-time error in the program.
    Fault(Fault),
    /// It needs a value that is lost.
    Lost,
    /// It calls one of the program's routines, or reads the input.
    HasEffects,
}

/// The type of a watch expression, and where its value is. A constant text has no type.
pub fn evaluate(
    watch: &Watch,
    machine: &[u8],
    locate: &dyn Fn(VariableId) -> Whereabouts,
) -> Result<(Option<TypeId>, Whereabouts), Refusal> {
    let program = &watch.program;
    let no_room = || Refusal::Fault(Fault { kind: FaultKind::Heap, offender: Offender::None, chain: Vec::new() });
    let how = Translation { checks: true, static_storage: false };
    // The variables are about to be moved, so their room is taken from a memory that is thrown away.
    let mut unit = Unit::new(program, how, false, &mut Memory::above(&[])).map_err(|_| no_room())?;
    unit.may_call = false;
    // Made only now, it reuses the pages of that one. A breakpoint's condition may be evaluated many thousand times.
    let mut memory = Memory::above(machine);
    for (id, variable) in program.variables.iter_enumerated() {
        let length = if variable.storage == Storage::Reference { 3 } else { size(program, variable.ty) };
        let whereabouts = match &variable.storage {
            _ if id.index() < watch.own_variables => locate(id),
            Storage::Static(Some(initial)) => Whereabouts::Known(initial.clone()),
            _ => Whereabouts::Known(Vec::new()),
        };
        unit.layout.slots[id].location = Location::Static(match whereabouts {
            Whereabouts::At(address) => address as i32,
            Whereabouts::Known(bytes) => memory.reserve(length, &bytes).map_err(|_| no_room())?,
            Whereabouts::Lost => NOWHERE,
        });
    }
    let interrupt = AtomicBool::new(false);
    let host =
        Host { console: &mut NoConsole, first_values: &[], seed: 0, max_steps: MOST_STEPS, interrupt: &interrupt };
    let mut interpreter = Interpreter::new(memory, host);
    let found = sicpas_base::stack::with_room(|| {
        interpreter.stack_start = super::stack_position();
        interpreter.subject(&watch.subject, &Activation { unit: &unit, record: SIZE, level: 1 })
    });
    found.map_err(|_| match interpreter.stop {
        Stop::Fault(FaultKind::WildAddress, _) if interpreter.runtime.memory.missed >= NOWHERE => Refusal::Lost,
        Stop::Fault(kind, offender) => Refusal::Fault(Fault { kind, offender, chain: Vec::new() }),
        _ => Refusal::HasEffects,
    })
}

impl<'p> Interpreter<'p, '_> {
    fn subject(&mut self, subject: &'p Subject, here: &Activation<'_, 'p>) -> Flow<(Option<TypeId>, Whereabouts)> {
        let program = here.unit.program;
        Ok(match subject {
            Subject::Text(text) => (None, Whereabouts::Known(text.clone())),
            Subject::Value(value) => {
                // A value may have outgrown a subrange that fits a byte.
                let ty = program.types.host(value.ty);
                let bytes = match self.evaluate(value, here)? {
                    Value::Real(real) => float::to_bytes(real).to_vec(),
                    Value::Word(word) => word.to_be_bytes()[4 - size(program, ty).min(3) as usize..].to_vec(),
                };
                (Some(ty), Whereabouts::Known(bytes))
            }
            Subject::Place(place) => {
                let whereabouts = match self.address(place, here)? {
                    address @ 0..SIZE => Whereabouts::At(address as u32),
                    NOWHERE.. => Whereabouts::Lost,
                    address => Whereabouts::Known(self.at(Span::default(), |runtime| {
                        runtime.memory.slice(address, size(program, place.ty)).map(|bytes| bytes.to_vec())
                    })?),
                };
                (Some(place.ty), whereabouts)
            }
        })
    }
}

struct NoConsole;

impl Console for NoConsole {
    fn read(&mut self) -> Option<u8> {
        None
    }

    fn write(&mut self, _: u8) -> Option<()> {
        None
    }
}
