//! The symbol table: one [`Scope`] for each block.
//!
//! A name may be declared in several blocks. The one meant is found by searching the block where it is used, then the
//! block that surrounds that one, and so on outwards (Fig. 5.31).

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use sicpas_base::Span;

use super::typed::Program;
use super::types::{TypeId, Types};
use crate::ids::{LabelId, MAIN, RoutineId, VariableId};

/// The names that a block declares, in the order of their declarations and keyed in lower case.
pub type Scope = IndexMap<String, Symbol, FxBuildHasher>;

/// A declared name.
#[derive(Clone, Debug)]
pub struct Symbol {
    /// As it was declared.
    pub name: String,
    /// Where it was declared; for an undeclared name in a fragment, where it was first used.
    pub span: Span,
    /// What it stands for.
    pub meaning: Meaning,
    /// Where it is used.
    pub uses: Vec<Span>,
}

/// What a name stands for.
#[derive(Clone, Debug, PartialEq)]
pub enum Meaning {
    /// A constant, or a value of an enumeration.
    Constant(Constant),
    /// A type.
    Type(TypeId),
    /// A variable, a parameter or a typed constant.
    Variable(VariableId),
    /// A procedure or function.
    Routine(RoutineId),
    /// A label.
    Label(LabelId),
}

/// A value that the compiler knows.
#[derive(Clone, Debug, PartialEq)]
pub enum Constant {
    /// An ordinal value or `nil`, and its type.
    Word(i32, TypeId),
    /// An integer that does not fit a word, and its type.
    Wide(i128, TypeId),
    /// A real.
    Real(f64),
    /// Characters, but not exactly one.
    Text(Vec<u8>),
    /// The bytes of a set, and its type.
    Set(Vec<u8>, TypeId),
}

impl Constant {
    /// Its type.
    pub fn ty(&self) -> TypeId {
        match self {
            Self::Word(_, ty) | Self::Wide(_, ty) | Self::Set(_, ty) => *ty,
            Self::Real(_) => Types::REAL,
            Self::Text(_) => Types::STRING,
        }
    }
}

/// Letter case does not tell names apart.
pub(super) fn key(name: &str) -> String {
    name.to_ascii_lowercase()
}

impl Program {
    /// `block`, the block that surrounds it, and so on out to the program's own.
    pub fn surroundings(&self, block: RoutineId) -> impl Iterator<Item = RoutineId> {
        std::iter::successors(Some(block), |&inner| self.routines[inner].parent)
    }

    /// The names of a block that surrounds `inner`. Around the routines of a unit are the unit's, and not the program's.
    pub fn scope(&self, block: RoutineId, inner: RoutineId) -> &Scope {
        match self.routines[inner].unit {
            Some(unit) if block == MAIN => &self.units[unit].scope,
            _ => &self.routines[block].scope,
        }
    }

    pub(super) fn scope_mut(&mut self, block: RoutineId, inner: RoutineId) -> &mut Scope {
        match self.routines[inner].unit {
            Some(unit) if block == MAIN => &mut self.units[unit].scope,
            _ => &mut self.routines[block].scope,
        }
    }

    /// What `name` means inside `block`, and the block that declares it. Predefined names are not found.
    pub fn look_up(&self, block: RoutineId, name: &str) -> Option<(RoutineId, &Symbol)> {
        self.entry_of(block, name).map(|(outer, position)| (outer, &self.scope(outer, block)[position]))
    }

    /// The same block, and the position of the name in its scope.
    pub(super) fn entry_of(&self, block: RoutineId, name: &str) -> Option<(RoutineId, usize)> {
        let key = key(name);
        self.surroundings(block).find_map(|outer| Some((outer, self.scope(outer, block).get_index_of(&key)?)))
    }
}
