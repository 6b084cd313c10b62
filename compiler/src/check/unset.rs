//! Variables that may be read before they are set: a warning, and a first value of zero.

use sicpas_base::{Span, message};

use super::typed::{Expression, Place, Statement, StatementKind, Storage};
use super::types::{TypeKind, Types};
use super::{Checker, reaching};
use crate::ids::VariableId;

impl Checker {
    /// Once the whole of a correct program has been seen.
    pub(super) fn give_first_values(&mut self) {
        let findings = reaching::analyse(&self.program, &self.routines.results, self.library.is_some());
        self.program.live_counters = findings.live_counters;
        let mut first: Vec<(VariableId, StatementKind)> = Vec::new();
        for &variable in &findings.overread {
            let declared = &self.program.variables[variable];
            let is_own = declared.storage == Storage::Automatic && !declared.hidden;
            let place = self.at_entry(variable);
            if (is_own || self.is_result(variable)) && self.room(place.ty).is_some() {
                first.push((variable, StatementKind::Clear(place)));
            }
        }
        for (&variable, &first_use) in &findings.unset {
            first.extend(self.zero(variable).map(|statement| (variable, statement)));
            // A variable that nothing ever sets has a warning of its own.
            if let Some(span) = first_use.filter(|_| self.usage.set.contains(&variable)) {
                self.warn_of_unset(variable, span);
            }
        }
        for (variable, kind) in first.into_iter().rev() {
            let routine = &mut self.program.routines[self.program.variables[variable].owner];
            routine.body.insert(0, Statement { kind, span: routine.begin });
        }
    }

    fn at_entry(&self, variable: VariableId) -> Place {
        self.place_of(variable, self.program.routines[self.program.variables[variable].owner].begin)
    }

    fn is_result(&self, variable: VariableId) -> bool {
        self.result_of(self.program.variables[variable].owner) == Some(variable)
    }

    /// The statement that gives a variable its first value.
    fn zero(&self, variable: VariableId) -> Option<StatementKind> {
        let place = self.at_entry(variable);
        let (ty, span) = (place.ty, place.span);
        Some(match self.types().kind(ty) {
            TypeKind::Wide(_) if self.types().scalar(ty).is_none() => {
                StatementKind::Copy(place, self.constant_pair(0, span))
            }
            TypeKind::File(_) => return None,
            TypeKind::Real | TypeKind::Wide(_) => StatementKind::Assign(place, Expression::real(0.0, span)),
            TypeKind::String(_) => StatementKind::Assign(place.length_byte(), Expression::word(0, Types::CHAR, span)),
            TypeKind::Set(_) => {
                StatementKind::Copy(place, Place::constant(vec![0; self.types().size(ty) as usize], ty, span))
            }
            TypeKind::Array { .. } | TypeKind::Record(_) => StatementKind::Clear(place),
            TypeKind::Routine => return None,
            _ => StatementKind::Assign(place, Expression::word(0, ty, span)),
        })
    }

    fn warn_of_unset(&mut self, variable: VariableId, span: Span) {
        let declared = &self.program.variables[variable];
        let (name, heading) = (declared.name.clone(), self.program.routines[declared.owner].span);
        // Whether the parts that matter have been set is more than the analysis knows.
        if matches!(self.types().kind(declared.ty), TypeKind::Array { .. } | TypeKind::Record(_)) {
            return;
        }
        if span == heading {
            if self.room(declared.ty).is_none() {
                let warning = message!("result-sometimes-unset", name);
                self.warn(span, warning, message!("result-sometimes-unset.help"));
            }
        } else if !self.diagnostics.iter().any(|earlier| earlier.span == Some(span)) {
            let warning = message!("read-before-set", name);
            self.warn(span, warning, message!("read-before-set.help"));
        }
    }
}
