//! What quadruples operate on.
//!
//! A *name* is a variable or a temporary. One that fits a register is an operand as it stands. The parts of anything
//! larger, and whatever a pointer leads to, are reached through an [`Address`] of the shape that the machine can form
//! in one instruction: a base, an index and a constant.

use std::sync::Arc;

use compact_str::{CompactString, ToCompactString};
use index_vec::IndexVec;
use rustc_hash::{FxHashMap, FxHashSet};
use sicpas_assembler::float;
use sicpas_base::Span;
use sicpas_base::word::Word;

use crate::ids::{RoutineId, VariableId};
use crate::value::{Scalar, Value};

index_vec::define_index_type! {
    /// Names a variable, a temporary or a large constant.
    pub(crate) struct NameId = u32;
}

#[derive(Clone, Debug)]
pub(crate) struct Name {
    pub(crate) spelling: CompactString,
    pub(crate) role: Role,
    pub(crate) data_type: DataType,
    pub(crate) owner: RoutineId,
    /// Whether there is one for the whole run, rather than one in each activation of the owner.
    pub(crate) is_static: bool,
    /// The first value of a static name; empty for zeros.
    pub(crate) initial: Box<[u8]>,
    /// Whether it is known to keep that value.
    pub(crate) is_read_only: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Role {
    /// A variable, and which of the typed tree's it is.
    Variable(Option<VariableId>),
    /// An intermediate result: `i1`, `i2` and so on.
    Temporary,
    /// A string or a set.
    Constant,
}

/// What is left of a Pascal type at the level of the machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum DataType {
    Word,
    /// A character or truth value on its own. It takes a word, so that any register can load it; its address is that of
    /// the word's last byte.
    Byte,
    Real,
    /// This many bytes.
    Block(u32),
}

/// A field of a record that fits a register, and lies in no array and no variant.
#[derive(Clone, Debug)]
pub(crate) struct Field {
    /// With those of any inner records that it is in.
    pub(crate) spelling: String,
    pub(crate) offset: i32,
    pub(crate) scalar: Scalar,
}

impl DataType {
    pub(crate) fn of(scalar: Scalar) -> Self {
        match scalar {
            Scalar::Word => Self::Word,
            Scalar::Byte => Self::Byte,
            Scalar::Real => Self::Real,
        }
    }

    pub(crate) fn size(self) -> u32 {
        match self {
            Self::Word | Self::Byte => 3,
            Self::Real => 6,
            Self::Block(size) => size,
        }
    }

    /// Where in its storage the value starts.
    pub(crate) fn start(self) -> i32 {
        if self == Self::Byte { 2 } else { 0 }
    }

    pub(crate) fn scalar(self) -> Option<Scalar> {
        match self {
            Self::Word => Some(Scalar::Word),
            Self::Byte => Some(Scalar::Byte),
            Self::Real => Some(Scalar::Real),
            Self::Block(_) => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Operand {
    Word(i32),
    /// The bits of an `f64`.
    Real(u64),
    Name(NameId),
    /// The value at an address.
    Memory(Address, Scalar),
    /// The address itself.
    Address(Address),
    /// The address of a routine's code.
    Entry(RoutineId),
    /// The address of this activation's copy of the display, which goes with a routine that is passed as an argument.
    Display,
}

/// `base + index + offset`, in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Address {
    pub(crate) base: Base,
    pub(crate) index: Option<NameId>,
    pub(crate) offset: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Base {
    /// The start of a name. The address stays within it.
    Name(NameId),
    /// Zero; the index is a pointer, so the address is in the heap.
    Heap,
    /// Zero; the index came as a VAR parameter or from `@`, so the address could be anywhere.
    Unknown,
}

impl Address {
    pub(crate) fn of(name: NameId, offset: i32) -> Self {
        Self { base: Base::Name(name), index: None, offset }
    }

    pub(crate) fn name(self) -> Option<NameId> {
        if let Base::Name(name) = self.base { Some(name) } else { None }
    }

    pub(crate) fn plus(self, bytes: i32) -> Self {
        Self { offset: super::wrap(i64::from(self.offset) + i64::from(bytes)), ..self }
    }
}

impl Operand {
    pub(crate) fn real(value: f64) -> Self {
        Self::Real(value.to_bits())
    }

    pub(crate) fn constant(self) -> Option<Value> {
        match self {
            Self::Word(value) => Some(Value::Word(value)),
            Self::Real(bits) => Some(Value::Real(f64::from_bits(bits))),
            _ => None,
        }
    }

    pub(crate) fn word(self) -> Option<i32> {
        if let Self::Word(value) = self { Some(value) } else { None }
    }

    pub(crate) fn name(self) -> Option<NameId> {
        if let Self::Name(name) = self { Some(name) } else { None }
    }

    pub(crate) fn routine(self) -> Option<RoutineId> {
        if let Self::Entry(routine) = self { Some(routine) } else { None }
    }

    pub(crate) fn address(self) -> Option<Address> {
        if let Self::Memory(address, _) | Self::Address(address) = self { Some(address) } else { None }
    }

    pub(crate) fn address_mut(&mut self) -> Option<&mut Address> {
        if let Self::Memory(address, _) | Self::Address(address) = self { Some(address) } else { None }
    }

    /// The name whose value it needs: itself, or its index.
    pub(crate) fn used_name(mut self) -> Option<NameId> {
        self.used_name_mut().copied()
    }

    pub(crate) fn used_name_mut(&mut self) -> Option<&mut NameId> {
        match self {
            Self::Name(name) => Some(name),
            Self::Memory(address, _) | Self::Address(address) => address.index.as_mut(),
            _ => None,
        }
    }

    pub(crate) fn rename(&mut self, mut new: impl FnMut(NameId) -> NameId) {
        if let Some(name) = self.used_name_mut() {
            *name = new(*name);
        }
        if let Some(Address { base: Base::Name(name), .. }) = self.address_mut() {
            *name = new(*name);
        }
    }

    pub(crate) fn is_memory(self) -> bool {
        matches!(self, Self::Memory(..))
    }
}

impl From<Value> for Operand {
    fn from(value: Value) -> Self {
        match value {
            Value::Word(value) => Self::Word(value),
            Value::Real(value) => Self::real(value),
        }
    }
}

/// Every name of a program.
#[derive(Clone, Debug, Default)]
pub(crate) struct Names {
    pub(crate) all: IndexVec<NameId, Name>,
    /// The number of the latest temporary.
    pub(crate) temporaries: u32,
    /// The program's own names, in lower case. The compiler gives none of them to a name of its own.
    pub(crate) taken: FxHashSet<String>,
    /// Some variables, each with a range that no call takes it out of, once `checks` has looked for them.
    pub(crate) preserved: Vec<(NameId, super::interval::Range)>,
    /// The parts of the source in which a pass lets a name lag behind its variable, so that a debugger must not show it.
    pub(crate) out_of_date: FxHashSet<(NameId, Span)>,
    /// The assignments to variables that were dropped, after which a debugger must not show them either.
    pub(crate) dropped: Vec<Arc<super::dropped::Dropped>>,
    /// The typed constants, unless their values may be given from outside.
    pub(crate) typed_constants: Vec<NameId>,
    /// The fields of each variable that is a record.
    pub(crate) fields: FxHashMap<NameId, Arc<[Field]>>,
    /// The records of which `fields` has moved some part elsewhere, so that a debugger must not show them.
    pub(crate) taken_apart: FxHashSet<NameId>,
}

impl Names {
    pub(crate) fn add(
        &mut self,
        spelling: impl Into<CompactString>,
        role: Role,
        data_type: DataType,
        owner: RoutineId,
    ) -> NameId {
        self.all.push(Name {
            spelling: spelling.into(),
            role,
            data_type,
            owner,
            is_static: false,
            initial: Box::default(),
            is_read_only: role == Role::Constant,
        })
    }

    pub(crate) fn add_static(&mut self, spelling: impl Into<CompactString>, role: Role, data_type: DataType) -> NameId {
        let name = self.add(spelling, role, data_type, crate::ids::MAIN);
        self.all[name].is_static = true;
        name
    }

    pub(crate) fn temporary(&mut self, data_type: DataType, owner: RoutineId) -> NameId {
        loop {
            self.temporaries += 1;
            let spelling = CompactString::const_new("i") + &self.temporaries.to_compact_string();
            if !self.taken.contains(spelling.as_str()) {
                return self.add(spelling, Role::Temporary, data_type, owner);
            }
        }
    }

    pub(crate) fn is_temporary(&self, name: NameId) -> bool {
        self[name].role == Role::Temporary
    }

    pub(crate) fn is_real(&self, operand: Operand) -> bool {
        match operand {
            Operand::Real(_) | Operand::Memory(_, Scalar::Real) => true,
            Operand::Name(name) => self[name].data_type == DataType::Real,
            _ => false,
        }
    }

    /// The value of an operand that is a read-only name, or a part of one at a known place.
    pub(crate) fn look_up(&self, operand: Operand) -> Option<Operand> {
        let (name, offset, scalar) = match operand {
            Operand::Name(name) => (&self[name], self[name].data_type.start(), self[name].data_type.scalar()?),
            Operand::Memory(address @ Address { index: None, offset, .. }, scalar) => {
                (&self[address.name()?], offset, scalar)
            }
            _ => return None,
        };
        let bytes = name.initial.get(usize::try_from(offset).ok()?..).filter(|_| name.is_read_only)?;
        Some(match scalar {
            Scalar::Byte => Operand::Word((*bytes.first()?).into()),
            Scalar::Word => Operand::Word(Word::read(bytes.first_chunk()?).signed()),
            Scalar::Real => Operand::real(float::from_bytes(*bytes.first_chunk()?)),
        })
    }

    /// The data type of a temporary that could hold the operand.
    pub(crate) fn data_type_for(&self, operand: Operand) -> DataType {
        if self.is_real(operand) { DataType::Real } else { DataType::Word }
    }

    /// Whether each activation of `routine` has a copy of its own.
    pub(crate) fn is_local(&self, name: NameId, routine: RoutineId) -> bool {
        self[name].owner == routine && !self[name].is_static
    }
}

impl std::ops::Index<NameId> for Names {
    type Output = Name;

    fn index(&self, name: NameId) -> &Name {
        &self.all[name]
    }
}
