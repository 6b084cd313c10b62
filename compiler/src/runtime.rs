//! The runtime: control sections that are linked into a program only if it names them.
//!
//! Those that need the machine are assembly, a file each in `runtime/`, which the build script has assembled. The rest is
//! the library, in Pascal, which has been compiled beforehand.

use sicpas_assembler::object::{Modification, Section, Sign, Text};

use crate::check;

/// A section that is written in assembly.
pub(crate) struct Module {
    pub(crate) name: &'static str,
    pub(crate) definitions: &'static [&'static str],
    pub(crate) object: fn() -> Section,
    pub(crate) kept_return: Option<u32>,
}

include!(concat!(env!("OUT_DIR"), "/runtime.rs"));

/// The section that must come last in memory.
pub(crate) const STACK: &str = "XSTACK";

/// Whether the runtime has a section or an external symbol of that name.
pub(crate) fn has(name: &str) -> bool {
    let defines = |module: &Module| module.name == name || module.definitions.contains(&name);
    name.starts_with('X') && (MODULES.iter().any(defines) || check::library_source(name).is_some())
}
