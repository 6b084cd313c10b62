//! Breakpoints and watchpoints.

use std::cmp::Ordering;
use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use sicpas_assembler::float;
use sicpas_assembler::isa::Register;
use sicpas_compiler::check::watch::Watch;
use sicpas_compiler::ids::RoutineId;
use sicpas_simulator::Machine;

use crate::program::variables::ValueShape;
use crate::program::{LoadedProgram, state};

pub(crate) struct Point {
    /// What it is on, in words.
    pub(crate) subject: String,
    pub(crate) trigger: Trigger,
    pub(crate) condition: Option<Condition>,
    /// Whether it is deleted once it has stopped the program.
    pub(crate) is_temporary: bool,
}

/// What must be true for a point to stop the program.
pub(crate) struct Condition {
    pub(crate) text: String,
    pub(super) test: Test,
}

pub(super) enum Test {
    /// Pascal, checked for each address of a breakpoint, as a name may mean another thing at each.
    Expression(Vec<Watch>),
    /// True if comparing the sides has one of these outcomes.
    Comparison { left: String, outcomes: &'static [Ordering], right: String },
}

pub(crate) enum Trigger {
    /// Arriving at one of these addresses.
    Arrival(Vec<u32>),
    /// A change in memory. A local variable is watched only while its routine has that record.
    Memory {
        bytes: Range<u32>,
        shape: ValueShape,
        owner: Option<(RoutineId, u32)>,
    },
    Register(Register),
}

/// A watched value that has changed.
#[derive(Clone, Debug)]
pub(crate) struct Change {
    pub(crate) number: usize,
    pub(crate) old: Vec<u8>,
    pub(crate) new: Vec<u8>,
}

#[derive(Default)]
pub(crate) struct Points {
    /// By number.
    pub(crate) all: BTreeMap<usize, Point>,
    last_number: usize,
    /// The numbers of the breakpoints at each address that has any.
    arrivals: HashMap<u32, Vec<usize>>,
}

impl Points {
    pub(super) fn add(&mut self, point: Point, machine: &mut Machine, program: &LoadedProgram) -> usize {
        self.last_number += 1;
        self.all.insert(self.last_number, point);
        self.arm(machine, program);
        self.last_number
    }

    pub(super) fn remove(&mut self, number: usize, machine: &mut Machine, program: &LoadedProgram) {
        if let Some(point) = self.all.remove(&number) {
            point.mark(machine, false);
            self.arm(machine, program);
        }
    }

    /// Marks all that must stop the machine. Two points, or a point and a failed check, may share an address.
    fn arm(&mut self, machine: &mut Machine, program: &LoadedProgram) {
        self.arrivals.clear();
        for (&number, point) in &self.all {
            point.mark(machine, true);
            if let Trigger::Arrival(addresses) = &point.trigger {
                for &address in addresses {
                    self.arrivals.entry(address).or_default().push(number);
                }
            }
        }
        if let Some(compiled) = program.compiled() {
            compiled.executable.stops().for_each(|failed_check| machine.set_stop(failed_check, true));
        }
    }

    pub(super) fn at(&self, address: u32) -> Vec<usize> {
        self.arrivals.get(&address).cloned().unwrap_or_default()
    }

    pub(super) fn have_conditions(&self) -> bool {
        self.all.values().any(|point| point.condition.is_some())
    }

    /// The simulator notices stores by itself, but a register must be looked at after every instruction.
    pub(super) fn watches_register(&self) -> bool {
        self.all.values().any(|point| matches!(point.trigger, Trigger::Register(_)))
    }

    /// The present value of all that is watched.
    pub(super) fn values(&self, machine: &Machine) -> Vec<Vec<u8>> {
        self.all.values().map(|point| point.value(machine)).collect()
    }

    /// Brings `values` up to date, and gives those that changed.
    pub(super) fn changes(&self, values: &mut [Vec<u8>], machine: &Machine, program: &LoadedProgram) -> Vec<Change> {
        let mut changes = Vec::new();
        for ((&number, point), value) in self.all.iter().zip(values) {
            let new = point.value(machine);
            if new != *value {
                let old = std::mem::replace(value, new.clone());
                if point.is_alive(machine, program) {
                    changes.push(Change { number, old, new });
                }
            }
        }
        changes
    }
}

impl Point {
    /// Which of a breakpoint's addresses this is.
    pub(super) fn position_of(&self, address: u32) -> Option<usize> {
        let Trigger::Arrival(addresses) = &self.trigger else { return None };
        addresses.iter().position(|&own| own == address)
    }

    fn mark(&self, machine: &mut Machine, on: bool) {
        match &self.trigger {
            Trigger::Arrival(addresses) => addresses.iter().for_each(|&address| machine.set_stop(address, on)),
            Trigger::Memory { bytes, .. } => machine.set_watch(bytes.clone(), on),
            Trigger::Register(_) => {}
        }
    }

    fn value(&self, machine: &Machine) -> Vec<u8> {
        match &self.trigger {
            Trigger::Arrival(_) => Vec::new(),
            Trigger::Memory { bytes, .. } => machine.memory()[bytes.start as usize..bytes.end as usize].to_vec(),
            Trigger::Register(register) => register_bytes(machine, *register),
        }
    }

    fn is_alive(&self, machine: &Machine, program: &LoadedProgram) -> bool {
        let (Trigger::Memory { owner: Some((routine, record)), .. }, Some(compiled)) =
            (&self.trigger, program.compiled())
        else {
            return true;
        };
        let chain = compiled.executable.activations(&state(machine));
        chain.iter().any(|activation| activation.routine == *routine && activation.record == Some(*record))
    }
}

/// A register as it would be stored.
pub(super) fn register_bytes(machine: &Machine, register: Register) -> Vec<u8> {
    let registers = machine.registers();
    registers
        .get(register)
        .map_or_else(|| float::to_bytes(registers.f).to_vec(), |word| word.to_be_bytes()[1..].to_vec())
}
