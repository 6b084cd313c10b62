//! A compiled program in memory, and the way back from its addresses to its source.
//!
//! The checks of a program cost nothing until one fails. A failed check jumps to a few instructions that report it,
//! which is what a saved object program does; a simulator that has the source [stops](Executable::stops) there instead,
//! and [says more](Executable::fault_at_stop). Overflow has no code at all, only a [list](Executable::traps) of the
//! instructions at which it is the program's fault, which a saved program [carries](crate::codegen::read_trap_table)
//! too.

mod library;
mod link;
mod unwind;

use std::ops::Range;

use rustc_hash::FxHashMap;
use sicpas_assembler::link::Image;

pub use self::link::{add_runtime, usual_address};
pub use self::unwind::{Activation, Location, State};
use crate::codegen::{Assembly, DebugInfo, Site};
use crate::ids::{RoutineId, VariableId};
use crate::primitive::Primitive;
use crate::quad::{NameId, Role};

/// A program that has been assembled and linked with its runtime.
#[derive(Debug)]
pub struct Executable {
    /// The program's own is first.
    sections: Vec<Section>,
    image: Image,
    assembled: sicpas_assembler::Assembly,
}

#[derive(Debug, Default)]
struct Section {
    range: Range<u32>,
    /// Absent from the runtime.
    assembly: Option<Assembly>,
    /// The address of each statement of the assembly, and of the end of the last.
    addresses: Vec<u32>,
    /// In capitals.
    labels: FxHashMap<String, u32>,
    /// Where a section of the runtime keeps L, if it changes it.
    kept_return: Option<u32>,
}

/// One of the program's own variables, which have fixed addresses.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Global {
    /// As it was spelt.
    pub name: String,
    /// Which it is in the typed tree. A file of quadruples has none, and its variables are integers and arrays of them.
    pub variable: Option<VariableId>,
    /// Where its value starts.
    pub address: u32,
    /// Its bytes.
    pub size: u32,
}

/// Whether a program that has halted at this address did so to report a run-time error, and not by its own `halt`.
pub fn halted_at_fault(memory: &[u8], pc: u32) -> bool {
    /// What follows the last jump of XFAULT, which takes three bytes.
    const MARK: &[u8] = b"EXITFAULT";
    memory.get(pc as usize + 3..).is_some_and(|bytes| bytes.starts_with(MARK))
}

impl Executable {
    /// What to put in memory.
    pub fn image(&self) -> &Image {
        &self.image
    }

    /// What the assembler made of the program's own code: a line for each statement.
    pub fn assembled(&self) -> &sicpas_assembler::Assembly {
        &self.assembled
    }

    /// The program's own code.
    pub fn assembly(&self) -> &Assembly {
        self.sections[0].assembly.as_ref().expect("the first section is the compiled program")
    }

    /// The address of each statement of that, and of the end of the last.
    pub fn addresses(&self) -> &[u32] {
        &self.sections[0].addresses
    }

    /// Each instruction or word of the program's code, with its address, in order.
    pub fn sites(&self) -> impl Iterator<Item = (u32, &Site)> {
        self.addresses()
            .iter()
            .zip(&self.assembly().statements)
            .filter_map(|(&address, statement)| Some((address, statement.site.as_ref()?)))
    }

    /// What the code at an address was made for. The runtime has no sites.
    pub fn site(&self, address: u32) -> Option<Site> {
        self.sections[0].site(address)
    }

    /// The name of a routine.
    pub fn routine_name(&self, routine: RoutineId) -> &str {
        self.assembly().routines.get(routine.index()).map_or("", String::as_str)
    }

    /// The addresses that control comes to only when something has gone wrong.
    pub fn stops(&self) -> impl Iterator<Item = u32> {
        self.sites().filter(|(_, site)| site.failed.is_some()).map(|(address, _)| address).chain(self.fault_entry())
    }

    /// The instructions at which integer overflow is a fault.
    pub fn traps(&self) -> impl Iterator<Item = u32> {
        self.sites().filter(|(_, site)| site.traps).map(|(address, _)| address)
    }

    /// The static variables, in the order of their declarations. The code assumes nothing of their first values.
    pub fn globals(&self) -> Vec<Global> {
        let (section, Some(info)) = (&self.sections[0], self.sections[0].debug_info()) else { return self.words() };
        let names = info.steps.names.all.iter_enumerated().take(info.declared());
        let globals = names.filter(|(_, name)| name.is_static).filter_map(|(id, name)| {
            let (Role::Variable(variable), Some(address)) = (name.role, section.address_of(id)) else { return None };
            Some(Global {
                name: name.spelling.to_string(),
                variable,
                address: address + name.data_type.start() as u32,
                size: name.data_type.size() - name.data_type.start() as u32,
            })
        });
        globals.collect()
    }

    /// The variables of one-pass code.
    fn words(&self) -> Vec<Global> {
        let word = |(variable, name, label): &(VariableId, String, String)| {
            let address = *self.sections[0].labels.get(&label.to_ascii_uppercase())?;
            Some(Global { name: name.clone(), variable: Some(*variable), address, size: 3 })
        };
        self.assembly().words.iter().filter_map(word).collect()
    }

    fn fault_entry(&self) -> Option<u32> {
        self.image.address_of(Primitive::Fault.name())
    }

    fn section_at(&self, address: u32) -> Option<&Section> {
        self.sections.iter().find(|section| section.range.contains(&address))
    }
}

impl Section {
    fn debug_info(&self) -> Option<&DebugInfo> {
        self.assembly.as_ref()?.debug_info.as_deref()
    }

    fn site(&self, address: u32) -> Option<Site> {
        let statement = self.addresses.partition_point(|&start| start <= address).checked_sub(1)?;
        self.assembly.as_ref()?.statements.get(statement)?.site
    }

    fn address_of(&self, name: NameId) -> Option<u32> {
        self.labels.get(&self.debug_info()?.labels.get(&name)?.to_ascii_uppercase()).copied()
    }
}
