//! Types, and the storage that their values take.
//!
//! Storage is counted in bytes and never padded, since a SIC/XE word may stand at any address.

use index_vec::IndexVec;
use sicpas_base::text::Encoding;
use sicpas_base::word;
use sicpas_base::word::MAXINT;

use super::symbolic::{Bounds, Sum};
use crate::value::Scalar;

index_vec::define_index_type! {
    /// Names a type in [`Types`].
    pub struct TypeId = u32;
}

/// What kind of values a type has.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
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
    /// Whole words, with a bit for each value of the members' host type up to 255: `m` is bit `m mod 8` of byte `m div 8`.
    Set(TypeId),
    /// A byte for the length, then room for this many characters.
    String(u8),
    /// The address of a value of this type; `nil` is 0.
    Pointer(TypeId),
    /// A routine passed as an argument: two words, its code and the activation record that surrounds it.
    Routine,
    /// An integer with these bounds, which a word cannot hold: one real if 32 bits can, and otherwise two.
    Wide(Interval),
    /// The state of a file, then its buffer variable. A `text` has no type of components.
    File(Option<TypeId>),
    /// An array parameter whose bounds come with the argument. Its size is not known, and counts as 0.
    Schema {
        /// The type of the bounds.
        index: TypeId,
        /// The type of each element.
        element: TypeId,
        /// Whether it counts from 0, whatever the argument's bounds.
        is_open: bool,
    },
    /// A word that names a routine; `nil` is 0.
    Procedural {
        /// How the routines are called, as Pascal writes it.
        heading: String,
        /// The number and the name of each routine that is a value.
        values: Vec<(i32, String)>,
    },
}

/// The whole numbers from one to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Interval {
    /// The first.
    pub low: i128,
    /// The last.
    pub high: i128,
}

impl Interval {
    /// Whether they are all values of a `longint`, or all of a `cardinal`.
    fn has_32_bits(self) -> bool {
        let fits = |bound: fn(i128) -> bool| bound(self.low) && bound(self.high);
        fits(|bound| i32::try_from(bound).is_ok()) || fits(|bound| u32::try_from(bound).is_ok())
    }
}

/// A field of a record.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Field {
    /// As it was declared.
    pub name: String,
    /// Its type.
    pub ty: TypeId,
    /// Bytes from the start of the record.
    pub offset: u32,
    /// Whether it shares its bytes with the fields of other variants.
    pub is_in_variant: bool,
}

/// One subscript of an array, as the address formula of Fig. 5.25 sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dimension {
    /// The type of the subscript.
    pub index: TypeId,
    /// Its lower bound.
    pub low: i32,
    /// Its upper bound.
    pub high: i32,
    /// The bytes from one element to the next when only this subscript grows.
    pub step: u32,
    /// What this and the subscripts before it select; nothing, where column-major order scatters that part.
    pub selects: Option<TypeId>,
}

#[derive(Clone, Debug)]
struct Type {
    kind: TypeKind,
    size: u32,
    /// The first name that it was given.
    name: Option<String>,
    /// For an array in column-major order, whether its elements are the later dimensions of the same brackets.
    interleaved: bool,
    /// For a subscript whose bounds are letters, what its subrange stands in for.
    symbolic: Option<Box<Bounds>>,
}

/// Every type of one program.
#[derive(Clone, Debug)]
pub struct Types {
    all: IndexVec<TypeId, Type>,
    word_size: u32,
    /// What the codes of a string stand for.
    pub encoding: Encoding,
}

/// The bytes of a file variable before its buffer.
pub const FILE_STATE: u32 = 18;

/// No set has a greater member, or one below 0.
pub(super) const GREATEST_MEMBER: i32 = 255;
pub(super) const LONGEST_SET: u32 = 33;

/// The bytes of a set that has room for this member: a word for each 24 values.
pub(super) fn set_size(greatest: i32) -> u32 {
    3 * (greatest.clamp(0, GREATEST_MEMBER) as u32 / 24 + 1)
}

impl Types {
    /// `integer`.
    pub const INTEGER: TypeId = TypeId::from_raw_unchecked(0);
    /// `real`.
    pub const REAL: TypeId = TypeId::from_raw_unchecked(1);
    /// `boolean`.
    pub const BOOLEAN: TypeId = TypeId::from_raw_unchecked(2);
    /// `char`.
    pub const CHAR: TypeId = TypeId::from_raw_unchecked(3);
    /// The type of `nil`, which fits every pointer.
    pub const NIL: TypeId = TypeId::from_raw_unchecked(4);
    /// `string`.
    pub(super) const STRING: TypeId = TypeId::from_raw_unchecked(5);
    /// The type of `[]`, which fits every set.
    pub(super) const EMPTY_SET: TypeId = TypeId::from_raw_unchecked(6);
    /// The type of every routine parameter.
    pub(crate) const ROUTINE: TypeId = TypeId::from_raw_unchecked(7);
    /// Stands in for a type with a mistake. Whatever has this type draws no further message.
    pub const UNKNOWN: TypeId = TypeId::from_raw_unchecked(8);
    pub(super) const LONGINT: TypeId = TypeId::from_raw_unchecked(9);
    pub(super) const CARDINAL: TypeId = TypeId::from_raw_unchecked(10);
    pub(super) const INT64: TypeId = TypeId::from_raw_unchecked(11);
    pub(super) const QWORD: TypeId = TypeId::from_raw_unchecked(12);
    pub(super) const TEXT: TypeId = TypeId::from_raw_unchecked(13);
    /// `pointer`, which fits every pointer and leads to no type.
    pub(super) const POINTER: TypeId = TypeId::from_raw_unchecked(14);

    /// Whether a type is one of these, and not one that was made later.
    pub fn has(&self, ty: TypeId) -> bool {
        ty.index() < self.all.len()
    }

    pub(super) fn new(word_size: u32) -> Self {
        let mut types = Self { all: IndexVec::new(), word_size, encoding: Encoding::default() };
        for (name, kind) in [
            ("integer", TypeKind::Integer),
            ("real", TypeKind::Real),
            ("boolean", TypeKind::Boolean),
            ("char", TypeKind::Char),
            ("nil", TypeKind::Pointer(Self::UNKNOWN)),
            ("string", TypeKind::String(255)),
            ("set", TypeKind::Set(Self::INTEGER)),
            ("routine", TypeKind::Routine),
            ("?", TypeKind::Record(Vec::new())),
            ("longint", TypeKind::Wide(Interval { low: i32::MIN.into(), high: i32::MAX.into() })),
            ("cardinal", TypeKind::Wide(Interval { low: 0, high: u32::MAX.into() })),
            ("int64", TypeKind::Wide(Interval { low: i64::MIN.into(), high: i64::MAX.into() })),
            ("qword", TypeKind::Wide(Interval { low: 0, high: u64::MAX.into() })),
            ("text", TypeKind::File(None)),
            ("pointer", TypeKind::Pointer(Self::UNKNOWN)),
        ] {
            let ty = types.add(kind);
            types.name_if_anonymous(ty, name);
        }
        types.all[Self::EMPTY_SET].size = set_size(0);
        types
    }

    /// Makes a new type. A size that no word can count stays at `u32::MAX`.
    pub(super) fn add(&mut self, kind: TypeKind) -> TypeId {
        let size = match &kind {
            TypeKind::Boolean | TypeKind::Char => 1,
            TypeKind::Integer | TypeKind::Enumeration(_) | TypeKind::Pointer(_) | TypeKind::Procedural { .. } => {
                self.word_size
            }
            TypeKind::Wide(values) => {
                if values.has_32_bits() {
                    2 * self.word_size
                } else {
                    4 * self.word_size
                }
            }
            TypeKind::File(component) => FILE_STATE.saturating_add(component.map_or(1, |ty| self.size(ty))),
            TypeKind::Schema { .. } => 0,
            TypeKind::Real | TypeKind::Routine => 2 * self.word_size,
            TypeKind::Subrange { host, .. } => self.size(*host),
            TypeKind::Array { index, element } => self.count(*index).saturating_mul(self.size(*element)),
            TypeKind::Record(fields) => {
                fields.iter().map(|field| field.offset.saturating_add(self.size(field.ty))).max().unwrap_or(1)
            }
            TypeKind::Set(member) => set_size(self.bounds(*member).map_or(0, |(_, high)| high)),
            TypeKind::String(room) => u32::from(*room) + 1,
        };
        self.all.push(Type { kind, size, name: None, interleaved: false, symbolic: None })
    }

    /// Makes a set type whose size is not that of its members' type.
    pub(super) fn add_set(&mut self, member: TypeId, size: u32) -> TypeId {
        let ty = self.add(TypeKind::Set(member));
        self.all[ty].size = size;
        ty
    }

    /// Gives a type its name, unless it has one.
    pub(super) fn name_if_anonymous(&mut self, ty: TypeId, name: &str) {
        self.all[ty].name.get_or_insert_with(|| name.to_owned());
    }

    /// Fills in a pointer type that was made before its target.
    pub(super) fn point(&mut self, pointer: TypeId, target: TypeId) {
        self.all[pointer].kind = TypeKind::Pointer(target);
    }

    /// Makes a routine a value of a procedural type.
    pub(super) fn add_routine(&mut self, ty: TypeId, number: i32, name: String) {
        if let TypeKind::Procedural { values, .. } = &mut self.all[ty].kind
            && values.iter().all(|&(known, _)| known != number)
        {
            values.push((number, name));
        }
    }

    /// Makes this array's subscript vary faster than that of its elements.
    pub(super) fn interleave(&mut self, array: TypeId) {
        self.all[array].interleaved = true;
    }

    /// Gives a subrange the bounds that it stands in for.
    pub(super) fn make_symbolic(&mut self, subrange: TypeId, bounds: Bounds) {
        self.all[subrange].symbolic = Some(Box::new(bounds));
    }

    /// Whether a subscript or an array has a bound that is no number. Its size and its steps are then only stand-ins.
    pub fn is_symbolic(&self, ty: TypeId) -> bool {
        match *self.kind(ty) {
            TypeKind::Array { index, element } => self.is_symbolic(index) || self.is_symbolic(element),
            _ => self.all[ty].symbolic.is_some(),
        }
    }

    /// The bounds of a subscript, whether they are numbers or letters.
    pub fn bounds_as_sums(&self, dimension: &Dimension) -> Bounds {
        match &self.all[dimension.index].symbolic {
            Some(bounds) => Bounds::clone(bounds),
            None => Bounds { low: Sum::number(dimension.low.into()), high: Sum::number(dimension.high.into()) },
        }
    }

    /// The bytes of an integer: 3, unless an exercise says otherwise.
    pub fn word_size(&self) -> u32 {
        self.word_size
    }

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
            TypeKind::Integer | TypeKind::Enumeration(_) | TypeKind::Pointer(_) | TypeKind::Procedural { .. } => {
                Some(Scalar::Word)
            }
            TypeKind::Wide(values) if values.has_32_bits() => Some(Scalar::Real),
            TypeKind::Real => Some(Scalar::Real),
            TypeKind::Subrange { host, .. } => self.scalar(*host),
            _ => None,
        }
    }

    /// The values of an integer type that does not fit a word.
    pub fn wide_bounds(&self, ty: TypeId) -> Option<Interval> {
        if let TypeKind::Wide(values) = *self.kind(ty) { Some(values) } else { None }
    }

    /// The first and last value of any other ordinal type.
    pub fn bounds(&self, ty: TypeId) -> Option<(i32, i32)> {
        match self.kind(ty) {
            TypeKind::Integer => Some((word::MININT, MAXINT)),
            TypeKind::Boolean => Some((0, 1)),
            TypeKind::Char => Some((0, 255)),
            TypeKind::Enumeration(names) => Some((0, names.len() as i32 - 1)),
            TypeKind::Subrange { low, high, .. } => Some((*low, *high)),
            _ => None,
        }
    }

    /// How many values an ordinal type has.
    pub(super) fn count(&self, ty: TypeId) -> u32 {
        match self.wide_bounds(ty) {
            Some(Interval { low, high }) => (high - low + 1).min(i32::MAX.into()) as u32,
            None => self.bounds(ty).map_or(1, |(low, high)| high.abs_diff(low) + 1),
        }
    }

    /// The type that a subrange is a part of; any other type is its own host.
    pub fn host(&self, ty: TypeId) -> TypeId {
        match self.kind(ty) {
            TypeKind::Subrange { host, .. } => *host,
            _ => ty,
        }
    }

    /// The subscripts of an array and of the arrays in it, as they are written; none for any other type.
    pub fn dimensions(&self, mut ty: TypeId) -> Vec<Dimension> {
        let mut dimensions = Vec::new();
        let mut faster = 1; // the elements that the earlier subscripts of the same brackets run through
        while let TypeKind::Array { index, element } = *self.kind(ty) {
            // A wide subscript is counted from its first value.
            let (low, high) = self.bounds(index).unwrap_or((0, self.count(index) as i32 - 1));
            let interleaved = self.all[ty].interleaved;
            let step = faster * self.size(self.cell(ty));
            dimensions.push(Dimension { index, low, high, step, selects: (!interleaved).then_some(element) });
            faster = if interleaved { faster * self.count(index) } else { 1 };
            ty = element;
        }
        dimensions
    }

    /// The largest part of an array that lies in one piece.
    fn cell(&self, mut ty: TypeId) -> TypeId {
        while let TypeKind::Array { element, .. } = *self.kind(ty) {
            if !self.all[ty].interleaved {
                return element;
            }
            ty = element;
        }
        ty
    }

    /// Whether a variable of one type can stand for a variable of the other. As in Free Pascal, only records and
    /// enumerations must come from the same declaration.
    pub(super) fn same(&self, a: TypeId, b: TypeId) -> bool {
        if a == b || a == Self::UNKNOWN || b == Self::UNKNOWN {
            return true;
        }
        match (self.kind(a), self.kind(b)) {
            (&TypeKind::Array { index: i, element: x }, &TypeKind::Array { index: j, element: y }) => {
                self.all[a].interleaved == self.all[b].interleaved && self.same(i, j) && self.same(x, y)
            }
            (&TypeKind::Pointer(x), &TypeKind::Pointer(y)) => x == y || x == Self::UNKNOWN || y == Self::UNKNOWN,
            (&TypeKind::Set(x), &TypeKind::Set(y)) => self.same(x, y) && self.size(a) == self.size(b),
            (TypeKind::String(x), TypeKind::String(y)) => x == y,
            (TypeKind::Wide(x), TypeKind::Wide(y)) => x == y,
            (&TypeKind::File(Some(x)), &TypeKind::File(Some(y))) => self.same(x, y),
            (
                &TypeKind::Schema { index: i, element: x, is_open: p },
                &TypeKind::Schema { index: j, element: y, is_open: q },
            ) => p == q && self.same(i, j) && self.same(x, y),
            (TypeKind::Procedural { .. }, _) if b == Self::NIL => true,
            (_, TypeKind::Procedural { .. }) if a == Self::NIL => true,
            _ => self.host(a) == self.host(b) && self.bounds(a) == self.bounds(b),
        }
    }

    /// The name of a type, or else its [definition](Self::definition).
    pub fn describe(&self, ty: TypeId) -> String {
        self.all[ty].name.clone().unwrap_or_else(|| self.definition(ty))
    }

    /// A type as Pascal writes it, with a record's fields left out.
    pub fn definition(&self, ty: TypeId) -> String {
        if let Some(bounds) = &self.all[ty].symbolic {
            return format!("{}..{}", bounds.low, bounds.high);
        }
        match *self.kind(ty) {
            TypeKind::Enumeration(ref names) => match names.as_slice() {
                [first, _, _, _, .., last] => format!("({first}, ..., {last})"),
                names => format!("({})", names.join(", ")),
            },
            TypeKind::Subrange { host, low, high } => {
                format!("{}..{}", self.ordinal_text(host, low), self.ordinal_text(host, high))
            }
            TypeKind::Array { index, mut element } => {
                let mut indices = vec![self.describe(index)];
                while let Type { kind: TypeKind::Array { index, element: inner }, name: None, .. } = self.all[element] {
                    indices.push(self.describe(index));
                    element = inner;
                }
                format!("array[{}] of {}", indices.join(", "), self.describe(element))
            }
            TypeKind::Record(_) => "record".to_owned(),
            TypeKind::Set(member) => format!("set of {}", self.describe(member)),
            TypeKind::String(room) => format!("string[{room}]"),
            TypeKind::Wide(Interval { low, high }) => format!("{low}..{high}"),
            TypeKind::File(Some(component)) => format!("file of {}", self.describe(component)),
            TypeKind::Schema { element, is_open: true, .. } => format!("array of {}", self.describe(element)),
            TypeKind::Schema { index, element, .. } => {
                format!("array[..: {}] of {}", self.describe(index), self.describe(element))
            }
            TypeKind::Procedural { ref heading, .. } => heading.clone(),
            TypeKind::Pointer(target) if target != Self::UNKNOWN => {
                format!("^{}", self.all[target].name.as_deref().unwrap_or("?"))
            }
            TypeKind::Pointer(_) if self.all[ty].name.is_none() => "^?".to_owned(),
            _ => self.all[ty].name.clone().unwrap_or_default(),
        }
    }

    /// An ordinal value as Pascal writes it; as a number if the type has no such value.
    pub fn ordinal_text(&self, ty: TypeId, value: i32) -> String {
        match (self.kind(self.host(ty)), u8::try_from(value)) {
            (TypeKind::Boolean, Ok(0 | 1)) => (value == 1).to_string(),
            (TypeKind::Char, Ok(b'\'')) => "''''".to_owned(),
            (TypeKind::Char, Ok(code @ b' '..=b'~')) => format!("'{}'", char::from(code)),
            (TypeKind::Char, Ok(code)) => format!("#{code}"),
            (TypeKind::Enumeration(names), _) if (value as usize) < names.len() => names[value as usize].clone(),
            (TypeKind::Pointer(_) | TypeKind::Procedural { .. }, Ok(0)) => "nil".to_owned(),
            (TypeKind::Procedural { values, .. }, _)
                if let Some((_, name)) = values.iter().find(|it| it.0 == value) =>
            {
                format!("@{name}")
            }
            (TypeKind::Wide(values), _) => (values.low + i128::from(value)).to_string(),
            _ => value.to_string(),
        }
    }
}
