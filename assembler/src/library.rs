//! Automatic library search: a program gets the routines that it names, and no others.
//!
//! A *library* is a collection of control sections, its *members*, with a *directory* of the symbols that they define.
//! Each symbol that the program refers to and does not define is looked up there, and the member that defines it joins
//! the program. That member may refer to more, so the search goes on until it has been through every section.
//!
//! Only what is still undefined is looked up. So a program can replace a library's routine by defining its own.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::object::Section;

/// A member that the search has added to the program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inclusion {
    /// The symbol that was undefined.
    pub symbol: String,
    /// The index in the program of the section that first referred to it.
    pub wanted_by: usize,
    /// The member's index in the library.
    pub member: usize,
}

/// Appends to `program` the members of `library` that it needs. Of two that define a symbol, the first is taken.
pub fn search(program: &mut Vec<Section>, library: &[Section]) -> Vec<Inclusion> {
    let mut directory = FxHashMap::default();
    for (member, section) in library.iter().enumerate() {
        for name in defined_by(section) {
            directory.entry(name).or_insert(member);
        }
    }
    let mut defined: FxHashSet<String> = program.iter().flat_map(defined_by).collect();
    let mut inclusions = Vec::new();
    let mut wanted_by = 0;
    while wanted_by < program.len() {
        for symbol in program[wanted_by].references.clone() {
            if !defined.contains(&symbol)
                && let Some(&member) = directory.get(&symbol)
            {
                defined.extend(defined_by(&library[member]));
                // A routine from a library never says where the program starts.
                program.push(Section { entry: None, ..library[member].clone() });
                inclusions.push(Inclusion { symbol, wanted_by, member });
            }
        }
        wanted_by += 1;
    }
    inclusions
}

/// A section's own name, and those in its Define records.
fn defined_by(section: &Section) -> impl Iterator<Item = String> {
    let definitions = section.definitions.iter().map(|(name, _)| name);
    [&section.name].into_iter().chain(definitions).cloned()
}
