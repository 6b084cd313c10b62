//! Register descriptors: which values each register holds, and which names are newer there than in memory.
//!
//! A value is a name or a constant. A register holds several when they are copies of each other.

use sicpas_assembler::isa::Register;
use smallvec::SmallVec;

use crate::quad::{NameId, Operand};

#[derive(Clone, Debug, Default)]
pub(super) struct Descriptors {
    pub(super) held: SmallVec<[(Register, Operand); 10]>,
    /// The names whose homes in memory are out of date. Each is held by some register.
    pub(super) unsaved: SmallVec<[NameId; 8]>,
    /// Whether the upper bytes of A are known to be zero, as LDCH needs.
    pub(super) a_is_a_byte: bool,
    /// Whether a lean record is still to be pushed.
    pub(super) frameless: bool,
}

impl Descriptors {
    pub(super) fn holds(&self, register: Register, value: Operand) -> bool {
        self.held.contains(&(register, value))
    }

    pub(super) fn holders(&self, value: Operand) -> impl Iterator<Item = Register> {
        self.held.iter().filter(move |held| held.1 == value).map(|held| held.0)
    }

    pub(super) fn contents(&self, register: Register) -> SmallVec<[Operand; 4]> {
        self.held.iter().filter(|held| held.0 == register).map(|held| held.1).collect()
    }

    pub(super) fn is_unsaved(&self, value: Operand) -> bool {
        value.name().is_some_and(|name| self.unsaved.contains(&name))
    }

    pub(super) fn add(&mut self, register: Register, value: Operand) {
        if !value.is_memory() && !self.holds(register, value) {
            self.held.push((register, value));
        }
    }

    pub(super) fn mark_saved(&mut self, name: NameId) {
        self.unsaved.retain(|unsaved| *unsaved != name);
    }

    /// Forgets what `keep` does not pick.
    pub(super) fn retain(&mut self, keep: impl Fn(Register, Operand) -> bool) {
        self.held.retain(|held| keep(held.0, held.1));
        let held = &self.held;
        self.unsaved.retain(|name| held.iter().any(|held| held.1 == Operand::Name(*name)));
    }

    /// Keeps what is also true on another path.
    pub(super) fn meet(&mut self, other: &Self) {
        for &name in &other.unsaved {
            if !self.unsaved.contains(&name) {
                self.unsaved.push(name);
            }
        }
        self.a_is_a_byte &= other.a_is_a_byte;
        self.retain(|register, value| other.holds(register, value));
    }
}
