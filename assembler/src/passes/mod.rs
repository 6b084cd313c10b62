//! The two passes.
//!
//! An instruction may name a label that is defined further down, so one reading is not enough. [`first()`] only counts:
//! it gives every line an address and every symbol a value. [`second()`] then knows them all, and makes the object code.
//!
//! Two other assemblers are built from the same steps. [`one()`] takes each line through both at once, and comes back to
//! what it had to leave blank. [`multi`] lets pass 1 put off an EQU until its symbols are defined.

mod addressing;
mod data;
mod first;
mod linkage;
mod multi;
mod one;
mod output;
mod scope;
mod second;
mod slips;
mod survey;

use std::collections::{BTreeSet, HashSet};

use sicpas_base::text::Encoding;

pub(crate) use first::first;
pub(crate) use one::one;
pub(crate) use output::Output;
pub(crate) use second::second;

use crate::assembly::{Assembly, ControlSection, Line, Machine};
use crate::dialect::Dialect;
use crate::forward::Dependencies;

/// The book's intermediate file, with the tables that pass 1 leaves for pass 2.
pub(crate) struct Layout {
    /// That of the source's file, which its character constants keep.
    encoding: Encoding,
    dialect: Dialect,
    machine: Machine,
    has_relocation_bits: bool,
    lines: Vec<Line>,
    sections: Vec<ControlSection>,
    dependencies: Dependencies,
    /// Whether the file uses CSECT, EXTDEF or EXTREF.
    has_linkage: bool,
    /// The symbols that are spelt like a literal with a type, as `W5` is.
    symbols_like_literals: HashSet<String>,
    /// The EQU lines whose values SicTools takes for plain numbers. It takes the rest for addresses.
    plain_numbers: BTreeSet<usize>,
    /// The lines in which pass 1 found an error. Pass 2 says no more about them, or about symbols that they equate.
    faulty: BTreeSet<usize>,
    /// Whether the program runs past the end of memory, so that its addresses mean nothing.
    is_too_large: bool,
}

impl Layout {
    /// The finished program, whose statements are parts of `text`.
    pub(crate) fn into_assembly(self, text: Vec<u8>, output: Output) -> Assembly {
        let Self { machine, lines, sections, dependencies, .. } = self;
        let Output { code, object, pieces, .. } = output;
        Assembly { machine, lines, sections, object, forward_references: Vec::new(), dependencies, pieces, text, code }
    }
}
