//! Which variables of a routine have not been given a value yet.
//!
//! Memory cannot tell: it holds whatever an earlier record left there, or the zero that the compiler supplies. So the
//! recent past is played again, to see whether a statement has stored into the variable since its routine was entered.

use sicpas_compiler::check::typed::Storage;
use sicpas_compiler::check::types::TypeKind;
use sicpas_compiler::codegen::{Part, Site};
use sicpas_compiler::ids::{RoutineId, VariableId};
use sicpas_compiler::optimise::Level;

use super::Debugger;
use super::evaluate::ValueLocation;

struct Local {
    address: u32,
    routine: RoutineId,
    /// What B holds in its activation.
    record: u32,
    /// Until its routine is seen to start, it is given the benefit of the doubt.
    is_set: bool,
}

impl Debugger {
    /// The addresses of those that a frame can see. Optimised code leaves stores out, so there none is known to be unset.
    pub(super) fn unset(&self, frame: usize) -> Vec<u32> {
        let mut locals = self.locals(frame);
        let Some((compiled, program)) = self.program.compiled().and_then(|it| Some((it, it.typed.as_ref()?))) else {
            return Vec::new();
        };
        if locals.is_empty() || compiled.options.level != Level::O0 || compiled.options.passes.is_some() {
            return Vec::new();
        }
        let supplies_zero = |site: &Site| site.span == program.routines[site.routine].begin;
        let zeroing: Vec<u32> =
            compiled.executable.sites().filter(|(_, site)| supplies_zero(site)).map(|it| it.0).collect();
        self.history.review(&mut |machine, executed| {
            let prologue = self.places.at(executed.address).filter(|place| place.part == Part::Prologue);
            for local in &mut locals {
                if prologue.is_some_and(|place| place.routine == local.routine.index()) {
                    local.is_set &= machine.registers().b as u32 != local.record;
                } else if let Some(store) = executed.store {
                    let is_hit = (store.address..store.address + store.length() as u32).contains(&local.address);
                    local.is_set |= is_hit && !zeroing.contains(&executed.address);
                }
            }
        });
        locals.into_iter().filter(|local| !local.is_set).map(|local| local.address).collect()
    }

    /// The simple variables on the stack that a frame can see, without the parameters.
    fn locals(&self, frame: usize) -> Vec<Local> {
        let Some(scope) = self.scope(frame) else { return Vec::new() };
        let program = scope.program;
        let local = |id: VariableId| {
            let variable = &program.variables[id];
            let is_simple = !matches!(
                program.types.kind(variable.ty),
                TypeKind::Array { .. } | TypeKind::Record(_) | TypeKind::Set(_) | TypeKind::File(_)
            );
            // The copy of a large argument is declared by the same name as the parameter.
            let mut parameters = program.routines[variable.owner].parameters.iter();
            let is_own = variable.storage == Storage::Automatic
                && !parameters.any(|&parameter| program.variables[parameter].span == variable.span);
            match scope.variable(id).location {
                ValueLocation::Memory(address, Some((routine, record))) if is_simple && is_own => {
                    Some(Local { address, routine, record, is_set: true })
                }
                _ => None,
            }
        };
        program.routines[scope.routine()].result.into_iter().chain(scope.visible()).filter_map(local).collect()
    }
}
