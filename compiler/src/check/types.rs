//! Types, and the storage that their values take.
//!
//! Storage is counted in bytes and never padded, since a SIC/XE word may stand at any address.

use index_vec::IndexVec;

index_vec::define_index_type! {
    /// Names a type in [`Types`].
    pub struct TypeId = u32;
}

/// The form in which the machine moves a value that fits a register.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scalar {
    /// One unsigned byte in memory, and a word in a register: a character or a truth value.
    Byte,
    /// 24 bits: any other ordinal value, or an address.
    Word,
    /// The 48-bit float.
    Real,
}

/// What kind of values a type has.
#[derive(Clone, Debug, PartialEq)]
pub enum TypeKind {
    /// A word.
    Integer,
    /// Two words.
    Real,
    /// A byte, 0 or 1.
    Boolean,
    /// A byte.
    Char,
    /// A word that counts these names from 0.
    Enumeration(Vec<String>),
    /// Stored as its host is.
    Subrange {
        /// The ordinal type that it is a part of.
        host: TypeId,
        /// The first value.
        low: i32,
        /// The last value.
        high: i32,
    },
    /// One dimension: `ARRAY[a, b] OF t` is an array of arrays.
    Array {
        /// The ordinal type of the subscript.
        index: TypeId,
        /// The type of each element.
        element: TypeId,
    },
    /// Fields at fixed offsets; those of different variants overlap.
    Record(Vec<Field>),
    /// 33 bytes (11 words) whatever the members' type: `m` is bit `m mod 8` of byte `m div 8`.
    Set(TypeId),
    /// A byte for the length, then room for this many characters.
    String(u8),
    /// The address of a value of this type; `nil` is 0.
    Pointer(TypeId),
    /// A routine passed as an argument: two words, its code and the activation record that surrounds it.
    Routine,
}

/// A field of a record.
#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    /// As it was declared.
    pub name: String,
    /// Its type.
    pub ty: TypeId,
    /// Bytes from the start of the record.
    pub offset: u32,
}

#[derive(Clone, Debug)]
struct Type {
    kind: TypeKind,
    size: u32,
}

/// Every type of one program.
#[derive(Clone, Debug)]
pub struct Types {
    all: IndexVec<TypeId, Type>,
}

impl Types {
    /// What kind of values `ty` has.
    pub fn kind(&self, ty: TypeId) -> &TypeKind {
        &self.all[ty].kind
    }

    /// The bytes that a value takes.
    pub fn size(&self, ty: TypeId) -> u32 {
        self.all[ty].size
    }

    /// How a value moves, or `None` if it does not fit a register.
    pub fn scalar(&self, ty: TypeId) -> Option<Scalar> {
        match self.kind(ty) {
            TypeKind::Boolean | TypeKind::Char => Some(Scalar::Byte),
            TypeKind::Integer | TypeKind::Enumeration(_) | TypeKind::Pointer(_) => Some(Scalar::Word),
            TypeKind::Real => Some(Scalar::Real),
            TypeKind::Subrange { host, .. } => self.scalar(*host),
            _ => None,
        }
    }

    /// The first and last value of an ordinal type.
    pub fn bounds(&self, ty: TypeId) -> Option<(i32, i32)> {
        match self.kind(ty) {
            TypeKind::Integer => Some((-0x80_0000, 0x7F_FFFF)),
            TypeKind::Boolean => Some((0, 1)),
            TypeKind::Char => Some((0, 255)),
            TypeKind::Enumeration(names) => Some((0, names.len() as i32 - 1)),
            TypeKind::Subrange { low, high, .. } => Some((*low, *high)),
            _ => None,
        }
    }
}
