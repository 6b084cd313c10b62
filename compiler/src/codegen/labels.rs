//! Labels: the program's own names, wherever they clash with nothing.
//!
//! Assembly has one scope and no letter case, so the second `N` becomes `FACT_N`, after its routine; and a variable that
//! is spelt like an operation, such as `J`, becomes `J_`.

use compact_str::{CompactString, ToCompactString};
use rustc_hash::{FxHashMap, FxHashSet};
use sicpas_assembler::isa::Opcode;

const DIRECTIVES: [&str; 24] = [
    "BASE", "BYTE", "CSECT", "ELSE", "END", "ENDIF", "ENDW", "EQU", "EXTDEF", "EXTREF", "FLOT", "IF", "LTORG", "MACRO",
    "MEND", "NOBASE", "ORG", "RESB", "RESF", "RESW", "SET", "START", "USE", "WORD",
];

/// The labels that have been given out.
#[derive(Default)]
pub(crate) struct Labels {
    /// In upper case, and without those of a series.
    taken: FxHashSet<CompactString>,
    /// The last number that told two spellings apart.
    suffix: u32,
    /// The last number of each series, such as L1, L2, L3.
    series: FxHashMap<&'static str, u32>,
}

impl Labels {
    /// A new label that is as like `wanted` as it can be.
    pub(crate) fn claim(&mut self, wanted: &str) -> String {
        self.claim_within("", wanted)
    }

    /// The same for a name that belongs to a routine.
    pub(crate) fn claim_within(&mut self, routine: &str, wanted: &str) -> String {
        let plain = symbol(wanted);
        if self.take(&plain) {
            return plain;
        }
        let mut label = if routine.is_empty() { format!("{plain}_") } else { format!("{}_{plain}", symbol(routine)) };
        while !self.take(&label) {
            self.suffix += 1;
            label = format!("{plain}_{}", self.suffix);
        }
        label
    }

    /// The next free label of a series.
    pub(crate) fn claim_numbered(&mut self, series: &'static str) -> CompactString {
        loop {
            let number = *self.series.entry(series).and_modify(|number| *number += 1).or_insert(1);
            let label = CompactString::const_new(series) + &number.to_compact_string();
            // No operation has a digit in its name.
            if !self.taken.contains(&label) {
                return label;
            }
        }
    }

    /// The label of START. Object records keep six letters of it, which must not be those of a runtime section.
    pub(crate) fn claim_for_program(&mut self, name: &str) -> String {
        let recorded: String = symbol(name).to_ascii_uppercase().chars().take(6).collect();
        self.claim(&if crate::runtime::has(&recorded) { format!("P_{name}") } else { name.to_owned() })
    }

    /// Takes the label if it is free.
    pub(crate) fn take(&mut self, label: &str) -> bool {
        let label = CompactString::from(label).to_ascii_uppercase();
        let is_operation = Opcode::from_mnemonic(&label).is_some() || DIRECTIVES.contains(&&*label) || label == "WHILE";
        !is_operation && !self.is_of_a_series(&label) && self.taken.insert(label)
    }

    /// Whether a series has come to the label.
    fn is_of_a_series(&self, label: &str) -> bool {
        let (series, digits) = label.split_at(label.trim_end_matches(|c: char| c.is_ascii_digit()).len());
        let number = digits.parse().ok().filter(|_| !digits.starts_with('0'));
        number.is_some_and(|number| self.series.get(series).is_some_and(|&last| last >= number))
    }
}

fn symbol(name: &str) -> String {
    let kept: String = name.chars().filter(|c| c.is_ascii_alphanumeric() || *c == '_').take(32).collect();
    if kept.starts_with(|c: char| !c.is_ascii_digit()) { kept } else { format!("V{kept}") }
}
