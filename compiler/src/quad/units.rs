//! Which routines and variables were written in which unit. The passes do not care, but the assembly has a control
//! section for each unit, and a line of source is known by its file.

use rustc_hash::FxHashMap;
use sicpas_base::{Source, Span};

use super::{NameId, Quadruples};
use crate::ids::{RoutineId, UnitId};

/// The units of a program.
#[derive(Clone, Debug, Default)]
pub(crate) struct Units {
    /// The name and the text of each.
    pub(crate) all: index_vec::IndexVec<UnitId, (String, Span)>,
    pub(super) of_routines: FxHashMap<RoutineId, UnitId>,
    pub(super) of_names: FxHashMap<NameId, UnitId>,
}

/// The number of a unit's control section. The program's own is 0.
fn section(unit: Option<&UnitId>) -> usize {
    unit.map_or(0, |unit| unit.index() + 1)
}

impl Quadruples {
    /// How many control sections the code has.
    pub(crate) fn section_count(&self) -> usize {
        self.units.all.len() + 1
    }

    pub(crate) fn section_of_routine(&self, routine: RoutineId) -> usize {
        section(self.units.of_routines.get(&routine))
    }

    pub(crate) fn section_of_name(&self, name: NameId) -> usize {
        section(self.units.of_names.get(&name).or(self.units.of_routines.get(&self.names[name].owner)))
    }

    /// The file and the line that stand for a span. A unit has its own, where included text counts as its directive.
    pub fn line_of<'s>(&self, source: &'s Source, span: Span) -> (&'s Source, u32) {
        if !self.units.all.iter().any(|(_, text)| text.contains(span)) {
            return (source, source.line(span));
        }
        let (file, offset) = source.origin(span.start);
        (file, file.line_at(offset))
    }
}
