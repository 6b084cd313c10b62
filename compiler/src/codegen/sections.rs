//! A unit as a control section (section 2.3.5 of the book).
//!
//! A section is assembled as if it were alone. A label that another section names is listed after EXTDEF in its own, and
//! after EXTREF in the other, and every instruction that uses it there is in format 4, for the loader to fill in.
//!
//! Object records keep six letters of a name. Where those would not tell two labels apart, one is exported under another
//! name, which an EQU gives it.

use compact_str::CompactString;
use indexmap::{IndexMap, IndexSet};
use rustc_hash::FxHashSet;

use super::assembly::Statement;
use super::labels::Labels;

/// How many names one EXTDEF or EXTREF lists.
const NAMES_IN_A_LINE: usize = 8;

/// The names that link the control sections of a program.
pub(super) struct Linkage {
    /// The first six letters, in capitals, of every name that the linker will see.
    recorded: FxHashSet<String>,
    /// For each section, its labels that others use, each with the name that they use for it.
    definitions: Vec<IndexMap<String, String>>,
    references: Vec<IndexSet<CompactString>>,
}

fn recorded(label: &str) -> String {
    label.to_ascii_uppercase().chars().take(6).collect()
}

impl Linkage {
    /// `program` is the label of START.
    pub(super) fn new(program: &str, sections: usize) -> Self {
        Self {
            recorded: FxHashSet::from_iter([recorded(program)]),
            definitions: vec![IndexMap::new(); sections],
            references: vec![IndexSet::new(); sections],
        }
    }

    /// The label itself if the linker can tell it from all others, and else a new one.
    pub(super) fn distinct(&mut self, label: &str, labels: &mut Labels) -> String {
        let mut name = label.to_owned();
        while crate::runtime::has(&recorded(&name)) || !self.recorded.insert(recorded(&name)) {
            name = labels.claim_numbered("E").into();
        }
        name
    }

    /// Notes that a section names something outside itself.
    pub(super) fn refer(&mut self, section: usize, name: &str) {
        if !self.references[section].contains(name) {
            self.references[section].insert(name.into());
        }
    }

    /// The name by which the section `user` reaches a label of the section `home`.
    pub(super) fn import(&mut self, user: usize, home: usize, label: &str, labels: &mut Labels) -> String {
        let name = match self.definitions[home].get(label) {
            Some(name) => name.clone(),
            None => self.distinct(label, labels),
        };
        self.definitions[home].insert(label.to_owned(), name.clone());
        self.refer(user, &name);
        name
    }

    /// The EXTDEF and EXTREF of a section of this name.
    pub(super) fn directives(&self, section: usize, name: &str) -> Vec<Statement> {
        let defined: Vec<_> = self.definitions[section].values().map(String::as_str).collect();
        let used: Vec<_> =
            self.references[section].iter().map(CompactString::as_str).filter(|&it| it != name).collect();
        let lines = |directive, names: &[&str]| -> Vec<_> {
            names.chunks(NAMES_IN_A_LINE).map(|names| Statement::new("", directive, names.join(","))).collect()
        };
        [lines("EXTDEF", &defined), lines("EXTREF", &used)].concat()
    }

    /// An EQU for each label of a section that is exported under another name.
    pub(super) fn aliases(&self, section: usize) -> impl Iterator<Item = Statement> {
        let renamed = self.definitions[section].iter().filter(|(label, name)| label != name);
        renamed.map(|(label, name)| Statement::new(name, "EQU", label).noting("the linker keeps only six letters"))
    }
}
