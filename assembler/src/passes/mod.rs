//! The two passes.
//!
//! An instruction may name a label that is defined further down, so one reading is not enough. [`first()`] only counts:
//! it gives every line an address and every symbol a value. [`second()`] then knows them all, and makes the object code.

mod addressing;
mod data;
mod first;
mod linkage;
mod scope;
mod second;
mod slips;

use std::collections::BTreeSet;

use sicpas_base::text::Encoding;

pub(crate) use first::first;
pub(crate) use second::second;

use crate::assembly::{ControlSection, Line, Machine};

/// The book's intermediate file, with the tables that pass 1 leaves for pass 2.
pub(crate) struct Layout {
    /// That of the source's file, which its character constants keep.
    encoding: Encoding,
    pub(crate) machine: Machine,
    pub(crate) lines: Vec<Line>,
    pub(crate) sections: Vec<ControlSection>,
    /// Whether the file uses CSECT, EXTDEF or EXTREF.
    has_linkage: bool,
    /// The lines in which pass 1 found an error. Pass 2 says no more about them, or about symbols that they equate.
    faulty: BTreeSet<usize>,
    /// Whether the program runs past the end of memory, so that its addresses mean nothing.
    is_too_large: bool,
}
