//! What the macro processor did, for those who ask: its three tables (Fig. 4.4), and each step of each expansion.
//!
//! ```text
//! NAMTAB           DEFTAB                    ARGTAB
//! MOVE  1  4       1  MOVE  &FROM,&TO        ?1  ALPHA
//!                  2  LDA   ?1               ?2  BETA
//!                  3  STA   ?2
//!                  4  MEND
//! ```
//!
//! DEFTAB holds the definitions, with each parameter known by its position. NAMTAB says where in DEFTAB each one is.
//! ARGTAB holds the arguments of one call, at those same positions.

use std::ops::Range;

use indexmap::IndexMap;

use super::call::{Call, variable};
use super::definition::Macro;
use crate::source::Statement;
use crate::source::lexeme::folded;

/// The most calls, and the most steps, that are noted. An endless WHILE has shown what is wrong long before.
pub const MOST_ENTRIES: usize = 10_000;
/// The most bytes of a field or an argument that are noted.
const LONGEST_FIELD: usize = 200;

/// The tables and the steps of one run of the macro processor.
#[derive(Clone, Debug, Default)]
pub struct Journal {
    /// For each name, the entries of DEFTAB from its prototype to its MEND. A new definition replaces an older one.
    pub namtab: IndexMap<String, Range<usize>>,
    /// Every definition, in the order in which they were completed. Comments are left out.
    pub deftab: Vec<Entry>,
    /// Every call, in the order in which they began.
    pub calls: Vec<Invocation>,
    /// What the calls did.
    pub steps: Vec<Step>,
    /// Whether there were more calls or definitions than are noted.
    pub tables_are_cut: bool,
    /// Whether there were more steps than are noted.
    pub steps_are_cut: bool,
}

/// A statement as the tables hold it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The line of the source on which it was written.
    pub line: u32,
    /// Its label.
    pub label: String,
    /// Its operation.
    pub operation: String,
    /// Its operand.
    pub operand: String,
}

/// One call of a macro.
#[derive(Clone, Debug)]
pub struct Invocation {
    /// The macro's name.
    pub name: String,
    /// The line of the source that makes the call, itself or through other macros.
    pub line: u32,
    /// What goes after the `$` of its labels.
    pub serial: String,
    /// ARGTAB: by position, each parameter's name and its argument or default.
    pub argtab: Vec<(String, String)>,
}

/// One model statement, carried out.
#[derive(Clone, Debug)]
pub struct Step {
    /// The index of its call.
    pub call: usize,
    /// The statement as it is in the body.
    pub model: Entry,
    /// What came of it.
    pub effect: Effect,
}

/// What a model statement can do. An `operand` has the values of that moment in place of parameters and variables.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant describes its fields")]
pub enum Effect {
    /// SET has given its variable this `value`.
    Set { operand: String, value: String },
    /// The condition of an IF `holds`, or does not.
    If { operand: String, holds: bool },
    /// The condition of a WHILE `holds`, or does not.
    While { operand: String, holds: bool },
    /// It has generated this statement.
    Generated(Entry),
}

/// A field as it is noted. An argument can double at each call, so a very long one is cut short.
pub(super) fn string(bytes: &[u8]) -> String {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(LONGEST_FIELD)]);
    if bytes.len() > LONGEST_FIELD { format!("{}...", start.trim_end_matches('\u{FFFD}')) } else { start.into_owned() }
}

impl Entry {
    fn new(text: &[u8], statement: &Statement, spell: impl Fn(&[u8]) -> String) -> Self {
        let parts = statement.parts(text);
        let [label, operation, operand] = [parts.label, parts.operation, parts.operand].map(spell);
        Self { line: statement.model_line.map_or(statement.line, u32::from), label, operation, operand }
    }
}

/// A field of a model statement, with `?1` for the first parameter and so on. Macro-time variables keep their names.
fn positional(defined: &Macro, mut field: &[u8]) -> String {
    let mut spelt = Vec::new();
    while let [byte, tail @ ..] = field {
        if let Ok((rest, name)) = variable(field)
            && let Some(position) = defined.parameters.get_index_of(&*folded(name))
        {
            spelt.extend(format!("?{}", position + 1).bytes());
            field = rest;
        } else {
            spelt.push(*byte);
            field = tail;
        }
    }
    string(&spelt)
}

impl Journal {
    /// Notes a macro that has been defined from `prototype` to `mend`.
    pub(super) fn note_definition(&mut self, text: &[u8], defined: &Macro, prototype: &Statement, mend: &Statement) {
        if self.deftab.len() >= MOST_ENTRIES {
            self.tables_are_cut = true;
            return;
        }
        let start = self.deftab.len();
        let heading = Entry::new(text, prototype, string);
        self.deftab.push(Entry { label: String::new(), operation: defined.name.clone(), ..heading });
        for model in &defined.body {
            self.deftab.push(Entry::new(text, &model.statement, |field| positional(defined, field)));
        }
        // A MEND with a label is in the body already.
        if mend.parts(text).label.is_empty() {
            self.deftab.push(Entry::new(text, mend, string));
        }
        self.namtab.insert(defined.name.clone(), start..self.deftab.len());
    }

    /// Notes a call that source line `line` has led to, and gives its index.
    pub(super) fn note_call(&mut self, call: &Call, line: u32) -> Option<usize> {
        if self.calls.len() == MOST_ENTRIES {
            self.tables_are_cut = true;
            self.steps_are_cut = true;
            return None;
        }
        let names = call.called.parameters.keys().cloned();
        let argtab = names.zip(call.values.iter().map(|value| string(value))).collect();
        self.calls.push(Invocation { name: call.called.name.clone(), line, serial: call.serial.clone(), argtab });
        Some(self.calls.len() - 1)
    }

    /// Notes the statement that was generated from `model`.
    pub(super) fn note_generated(&mut self, text: &[u8], call: usize, model: &Statement, generated: &Statement) {
        if !generated.is_comment() {
            self.note_step(text, call, model, Effect::Generated(Entry::new(text, generated, string)));
        }
    }

    /// Notes what `model` has done in the call with this index.
    pub(super) fn note_step(&mut self, text: &[u8], call: usize, model: &Statement, effect: Effect) {
        self.steps_are_cut |= self.steps.len() == MOST_ENTRIES;
        if !self.steps_are_cut {
            self.steps.push(Step { call, model: Entry::new(text, model, string), effect });
        }
    }
}
