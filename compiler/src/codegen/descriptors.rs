//! Register descriptors: which values each register holds, and which names are newer there than in memory.
//!
//! A value is a name or a constant. A register holds several when they are copies of each other.

use index_vec::IndexVec;
use sicpas_assembler::isa::Register;
use smallvec::SmallVec;

use crate::quad::{NameId, Operand};

#[derive(Debug, Default)]
pub(super) struct Descriptors {
    pub(super) held: SmallVec<[(Register, Operand); 8]>,
    /// The names whose memory locations are out of date. Each is held by some register.
    pub(super) unsaved: SmallVec<[NameId; 4]>,
    /// Whether the upper bytes of A are known to be zero, as LDCH needs.
    pub(super) a_is_a_byte: bool,
    /// Whether the routine has a record that is not on the stack just now.
    pub(super) frameless: bool,
}

/// Every way of coding a step is tried on a copy, so copying is by whole slices.
impl Clone for Descriptors {
    fn clone(&self) -> Self {
        Self { held: SmallVec::from_slice(&self.held), unsaved: SmallVec::from_slice(&self.unsaved), ..*self }
    }

    fn clone_from(&mut self, source: &Self) {
        self.held.clear();
        self.held.extend_from_slice(&source.held);
        self.unsaved.clear();
        self.unsaved.extend(source.unsaved.iter().copied());
        (self.a_is_a_byte, self.frameless) = (source.a_is_a_byte, source.frameless);
    }
}

impl Descriptors {
    pub(super) fn holds(&self, register: Register, value: Operand) -> bool {
        self.held.iter().any(|held| held.0 == register && held.1 == value)
    }

    pub(super) fn holders(&self, value: Operand) -> impl Iterator<Item = Register> {
        self.held.iter().filter(move |held| held.1 == value).map(|held| held.0)
    }

    pub(super) fn contents(&self, register: Register) -> impl Iterator<Item = Operand> {
        self.held.iter().filter(move |held| held.0 == register).map(|held| held.1)
    }

    pub(super) fn is_empty(&self, register: Register) -> bool {
        self.contents(register).next().is_none()
    }

    pub(super) fn is_unsaved(&self, value: Operand) -> bool {
        value.name().is_some_and(|name| self.unsaved.contains(&name))
    }

    pub(super) fn add(&mut self, register: Register, value: Operand) {
        if !value.is_memory() && !self.holds(register, value) {
            self.held.push((register, value));
        }
    }

    /// Notes that an empty register has been given what another holds.
    pub(super) fn copy(&mut self, from: Register, to: Register) {
        for at in 0..self.held.len() {
            if self.held[at].0 == from {
                self.held.push((to, self.held[at].1));
            }
        }
    }

    pub(super) fn mark_saved(&mut self, name: NameId) {
        self.unsaved.retain(|unsaved| *unsaved != name);
    }

    /// Forgets what `keep` does not pick.
    pub(super) fn retain(&mut self, keep: impl Fn(Register, Operand) -> bool) {
        let count = self.held.len();
        self.held.retain(|held| keep(held.0, held.1));
        if self.held.len() < count {
            self.unsaved.retain(|name| self.held.iter().any(|held| held.1 == Operand::Name(*name)));
        }
    }

    /// Keeps what is also true on another path.
    pub(super) fn meet(&mut self, other: &Self) {
        for &name in &other.unsaved {
            if !self.unsaved.contains(&name) && self.holders(Operand::Name(name)).next().is_some() {
                self.unsaved.push(name);
            }
        }
        self.a_is_a_byte &= other.a_is_a_byte;
        self.retain(|register, value| other.holds(register, value));
    }
}

index_vec::define_index_type! {
    /// Names one of a routine's [`Snapshots`]. They are numbered as they are taken.
    pub(crate) struct SnapshotId = u32;
}

/// The descriptors at several points, in little room.
#[derive(Debug, Default)]
pub(super) struct Snapshots {
    /// Each register, a value that it holds, and whether that is unsaved.
    held: Vec<(Operand, Register, bool)>,
    all: IndexVec<SnapshotId, Snapshot>,
}

#[derive(Debug)]
struct Snapshot {
    /// Where its part of what is held starts.
    start: u32,
    /// The row of the quadruple that it comes after, or else 0.
    row: u32,
    a_is_a_byte: bool,
}

impl Snapshots {
    pub(super) fn take(&mut self, state: &Descriptors, row: Option<u32>) -> SnapshotId {
        let start = self.held.len() as u32;
        self.held.extend(state.held.iter().map(|&(register, value)| (value, register, state.is_unsaved(value))));
        self.all.push(Snapshot { start, row: row.unwrap_or(0), a_is_a_byte: state.a_is_a_byte })
    }

    pub(super) fn descriptors(&self, id: SnapshotId) -> Descriptors {
        let end = self.all.get(id + 1).map_or(self.held.len(), |next| next.start as usize);
        let held = &self.held[self.all[id].start as usize..end];
        let unsaved = held.iter().filter(|held| held.2).filter_map(|held| held.0.name()).collect();
        let held = held.iter().map(|held| (held.1, held.0)).collect();
        Descriptors { held, unsaved, a_is_a_byte: self.all[id].a_is_a_byte, frameless: false }
    }

    /// Those that come after a quadruple, each with its row.
    pub(super) fn after_rows(&self) -> impl Iterator<Item = (u32, SnapshotId)> {
        self.all.iter_enumerated().map(|(id, snapshot)| (snapshot.row, id)).filter(|&(row, _)| row != 0)
    }
}
