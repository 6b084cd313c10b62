//! Where each variable lives, and the other facts about a typed tree that both interpreters need.

use index_vec::{IndexVec, index_vec};
use rustc_hash::FxHashMap;
use sicpas_base::{Diagnostic, Phase, Span, message};

use super::memory::{LINKS, Memory, SIZE};
use super::{Run, Translation};
use crate::check::typed::{Expression, ExpressionKind, For, PlaceKind, Program, Storage};
use crate::check::types::TypeId;
use crate::ids::{MAIN, RoutineId, VariableId};
use crate::value::Scalar;

/// The place of a variable's own bytes; for a reference, those of the address.
#[derive(Clone, Copy, Debug)]
pub(super) enum Location {
    Static(i32),
    /// In the activation record of a routine at this level of nesting.
    Record {
        level: i32,
        offset: i32,
    },
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Slot {
    pub(super) location: Location,
    pub(super) is_reference: bool,
    /// How the location is read or written. It is `None` for a structure, and for the two words of a routine parameter.
    pub(super) scalar: Option<Scalar>,
}

/// The storage of one program, or of one file of the library.
pub(super) struct Layout {
    pub(super) slots: IndexVec<VariableId, Slot>,
    pub(super) record_sizes: IndexVec<RoutineId, i32>,
}

impl Layout {
    /// Gives the static variables their room in `memory`, and the others their offsets.
    pub(super) fn new(program: &Program, static_storage: bool, memory: &mut Memory) -> Result<Self, Diagnostic> {
        let mut layout = Self { slots: IndexVec::new(), record_sizes: index_vec![LINKS; program.routines.len()] };
        for variable in &program.variables {
            let is_reference = variable.storage == Storage::Reference;
            let size = if is_reference { 3 } else { size(program, variable.ty) };
            let mut reserve = |initial| memory.reserve(size, initial).map_err(|_| too_large(variable.span));
            let location = match &variable.storage {
                Storage::Static(Some(initial)) => Location::Static(reserve(initial)?),
                Storage::Static(None) => Location::Static(reserve(&[])?),
                _ if static_storage || variable.owner == MAIN => Location::Static(reserve(&[])?),
                _ => layout.extend_record(program, variable.owner, size),
            };
            let scalar = if is_reference { Some(Scalar::Word) } else { program.types.scalar(variable.ty) };
            layout.slots.push(Slot { location, is_reference, scalar });
        }
        Ok(layout)
    }

    /// Makes room at the end of a routine's activation record.
    pub(super) fn extend_record(&mut self, program: &Program, routine: RoutineId, size: i32) -> Location {
        let offset = self.record_sizes[routine];
        // A record that fills the memory cannot be pushed, so a greater size would make no difference.
        self.record_sizes[routine] = (offset + size).min(SIZE);
        Location::Record { level: level(program, routine), offset }
    }

    /// The words and reals that a call of the routine fills, in the order of its arguments.
    pub(super) fn parameters(&self, program: &Program, routine: RoutineId) -> Vec<(Location, Scalar)> {
        let parts = |slot: Slot| match slot.scalar {
            Some(scalar) => vec![(slot.location, scalar)],
            None => slot.location.routine_words().map(|location| (location, Scalar::Word)).to_vec(),
        };
        program.routines[routine].parameters.iter().flat_map(|&parameter| parts(self.slots[parameter])).collect()
    }
}

impl Location {
    pub(super) fn plus(self, bytes: i32) -> Self {
        match self {
            Self::Static(address) => Self::Static(address + bytes),
            Self::Record { level, offset } => Self::Record { level, offset: offset + bytes },
        }
    }

    /// Where a routine parameter keeps the routine's number and its static link.
    pub(super) fn routine_words(self) -> [Self; 2] {
        [self, self.plus(3)]
    }
}

/// Where both interpreters keep each static variable. It fails only if they do not fit the memory.
pub fn addresses(program: &Program, how: Translation) -> Result<IndexVec<VariableId, Option<u32>>, Diagnostic> {
    let address = |slot: &Slot| match slot.location {
        Location::Static(address) => Some(address as u32),
        Location::Record { .. } => None,
    };
    Ok(Layout::new(program, how.static_storage, &mut Memory::new())?.slots.iter().map(address).collect())
}

/// The addresses of the constant strings and sets, each of which is stored when it is first wanted.
#[derive(Default)]
pub(super) struct Constants<'a>(FxHashMap<&'a [u8], i32>);

impl<'a> Constants<'a> {
    pub(super) fn address(&mut self, bytes: &'a [u8], memory: &mut Memory) -> Run<i32> {
        if let Some(&address) = self.0.get(bytes) {
            return Ok(address);
        }
        let address = memory.reserve(bytes.len() as i32, bytes)?;
        self.0.insert(bytes, address);
        Ok(address)
    }
}

pub(super) fn too_large(span: Span) -> Diagnostic {
    Diagnostic::error(Phase::Semantic, span, message!("data-too-large"))
}

pub(super) fn size(program: &Program, ty: TypeId) -> i32 {
    program.types.size(ty).min(SIZE as u32) as i32
}

pub(super) fn scalar(program: &Program, ty: TypeId) -> Scalar {
    program.types.scalar(ty).unwrap_or(Scalar::Word)
}

pub(super) fn level(program: &Program, routine: RoutineId) -> i32 {
    program.routines[routine].level as i32
}

/// Whether the right operand must be evaluated first, because the left is a plain variable that it might change.
pub(super) fn right_goes_first(left: &Expression, right: &Expression) -> bool {
    right.calls && matches!(&left.kind, ExpressionKind::Load(place) if matches!(place.kind, PlaceKind::Variable(_)))
}

/// Whether the loop ends with its variable at the limit. Otherwise the variable passes the limit, as in Fig. 5.22.
pub(super) fn stops_at_limit(program: &Program, statement: &For) -> bool {
    let ty = program.variables[statement.variable].ty;
    let last = program.types.bounds(ty).map(|(low, high)| if statement.down { low } else { high });
    let can_pass = matches!(statement.to.kind, ExpressionKind::Word(limit) if Some(limit) != last);
    !program.book_style || !can_pass && scalar(program, ty) == Scalar::Byte
}
