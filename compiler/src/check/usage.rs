//! How variables and routines are used: what may not be changed, and what is legal but probably a slip.

use index_vec::IndexVec;
use rustc_hash::{FxHashMap, FxHashSet};
use sicpas_base::{Diagnostic, Phase, Span, message};

use super::Checker;
use super::expressions::Operand;
use super::typed::{Callee, Place, PlaceKind};
use super::types::TypeId;
use super::types::TypeKind;
use crate::ids::{MAIN, RoutineId, VariableId};
use crate::syntax::tree::{self, Name};

/// What the statements so far have done.
#[derive(Default)]
pub(super) struct Usage {
    /// Each mention of a variable, in order.
    pub(super) mentions: Vec<(VariableId, Span)>,
    pub(super) set: FxHashSet<VariableId>,
    /// For a hidden reference, the variable that it now leads into.
    pub(super) aliases: FxHashMap<VariableId, VariableId>,
    /// Where the variable that is about to be set starts.
    pub(super) setting: Option<u32>,
    /// Who calls whom, and where; no callee means a routine parameter.
    pub(super) calls: Vec<(RoutineId, Option<RoutineId>, Span)>,
    /// The routines that are passed as arguments.
    pub(super) passed: Vec<RoutineId>,
    /// The end of the last statement met.
    pub(super) reached: u32,
    /// The type of each `sizeof` so far.
    pub(super) sizes_taken: Vec<TypeId>,
    /// Whether a unit that is missing may have been meant to declare some names.
    pub(super) lacks_unit: bool,
    /// Whether some statements were passed over after a mistake.
    pub(super) has_unchecked_text: bool,
    /// Whether a WRITELN in the book's style has been reported.
    pub(super) has_writeln: bool,
}

impl Checker {
    pub(super) fn note_use(&mut self, variable: VariableId, span: Span) {
        self.usage.mentions.push((variable, span));
    }

    /// The declared variable that a place is part of.
    fn owner_of(&self, place: &Place) -> Option<VariableId> {
        let PlaceKind::Variable(variable) = place.whole().kind else { return None };
        Some(self.usage.aliases.get(&variable).copied().unwrap_or(variable))
    }

    pub(super) fn note_alias(&mut self, reference: VariableId, place: &Place) {
        self.usage.aliases.insert(reference, self.owner_of(place).unwrap_or(reference));
    }

    pub(super) fn note_set(&mut self, place: &Place) {
        if let Some(notes) = &mut self.watch {
            notes.set(place);
        }
        let Some(variable) = self.owner_of(place) else { return };
        self.usage.set.insert(variable);
        let is_result = self.result_of(self.program.variables[variable].owner) == Some(variable);
        if is_result && !self.body.results_set.contains(&variable) {
            self.body.results_set.push(variable);
        }
    }

    /// Checks an expression whose first name is about to be set, not read.
    pub(super) fn for_setting<T>(&mut self, span: Span, check: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.usage.setting.replace(span.start);
        let checked = check(self);
        self.usage.setting = outer;
        checked
    }

    pub(super) fn is_being_set(&self, name: &Name) -> bool {
        self.usage.setting == Some(name.span.start)
    }

    /// An expression whose variables do not count as read, unless its value is `needed` after all.
    pub(super) fn for_type(&mut self, written: &tree::Expression, needed: fn(&TypeKind) -> bool) -> Option<Operand> {
        let before = self.usage.mentions.len();
        let mark = self.order.mark();
        let operand = self.operand(written)?;
        if !needed(self.types().kind(operand.ty())) {
            self.usage.mentions.truncate(before);
            self.order.forget_since(mark);
        }
        Some(operand)
    }

    pub(super) fn may_change(&mut self, variable: VariableId, span: Span) -> Option<()> {
        let variable = self.usage.aliases.get(&variable).copied().unwrap_or(variable);
        let name = &self.program.variables[variable].name;
        if self.read_only.contains(&variable) {
            let message = message!("const-parameter-changed", name);
            return self.error_with(span, message, Some(message!("const-parameter-changed.help")));
        }
        if self.body.counters.contains(&variable) {
            let message = message!("counter-changed", name);
            return self.error_with(span, message, Some(message!("counter-changed.help")));
        }
        Some(())
    }

    /// Inside a function its bare name is its result, where ISO Pascal would call it.
    pub(super) fn note_bare_name(&mut self, function: RoutineId, name: &Name) {
        let is_set = self.result_of(function).is_some_and(|result| self.body.results_set.contains(&result));
        if !is_set && !self.is_being_set(name) && self.routines.signatures[&function].parameters.is_empty() {
            let message = message!("result-read-as-call", name = name.text);
            self.warn(name.span, message, message!("result-read-as-call.help", name = name.text));
        }
    }

    pub(super) fn note_call(&mut self, callee: Callee, span: Span) {
        match callee {
            Callee::Routine(routine) => self.usage.calls.push((self.here, Some(routine), span)),
            Callee::Parameter(_) => self.usage.calls.push((self.here, None, span)),
            Callee::Library(_) | Callee::Primitive(_) => {}
        }
    }

    pub(super) fn note_passed(&mut self, routine: RoutineId) {
        self.usage.passed.push(routine);
    }

    /// Once the whole of a correct program has been seen.
    pub(super) fn warn_of_usage(&mut self) {
        self.warn_of_unset_variables();
        self.warn_of_unset_results();
        if self.options.static_storage {
            self.warn_of_recursion();
        }
    }

    fn warn_of_unset_variables(&mut self) {
        for (variable, span) in std::mem::take(&mut self.usage.mentions) {
            let declared = &self.program.variables[variable];
            // A fragment takes its values from outside.
            let is_exempt =
                self.program.fragment && declared.owner == MAIN || self.result_of(declared.owner) == Some(variable);
            if !is_exempt && self.usage.set.insert(variable) {
                let message = message!("never-set", name = declared.name);
                self.warn(span, message, message!("never-set.help"));
            }
        }
    }

    fn warn_of_unset_results(&mut self) {
        for function in self.program.routines.indices() {
            if self.result_of(function).is_some_and(|result| !self.usage.set.contains(&result)) {
                let (name, span) = (self.program.routines[function].name.clone(), self.program.routines[function].span);
                self.warn(span, message!("result-never-set", name), message!("result-never-set.help", name));
            }
        }
    }

    /// A routine is recursive if a search of the calls comes back to it while it is still open. Each gets one warning.
    fn warn_of_recursion(&mut self) {
        // One more node stands for every routine parameter, and leads to each routine that is passed.
        let parameter = self.program.routines.next_idx();
        let mut calls: IndexVec<RoutineId, Vec<(RoutineId, Span)>> =
            index_vec::index_vec![Vec::new(); parameter.index() + 1];
        for &(caller, callee, span) in self.usage.calls.iter().rev() {
            calls[caller].push((callee.unwrap_or(parameter), span));
        }
        calls[parameter] =
            self.usage.passed.iter().map(|&routine| (routine, self.program.routines[routine].span)).collect();
        let mut path = vec![MAIN];
        let mut open = FxHashSet::default();
        let mut warned = FxHashSet::default();
        while let Some(&caller) = path.last() {
            let Some((callee, span)) = calls[caller].pop() else {
                open.remove(&caller);
                path.pop();
                continue;
            };
            if open.insert(callee) {
                path.push(callee);
                continue;
            }
            let again = if callee == parameter { caller } else { callee };
            if warned.insert(again) {
                self.diagnostics.push(recursion_warning(&self.program.routines[again].name, span));
            }
        }
    }
}

/// What goes wrong in Fig. 5.29.
pub(super) fn recursion_warning(name: &str, span: Span) -> Diagnostic {
    let message = message!("recursion-with-static-storage", name);
    Diagnostic::warning(Phase::Semantic, span, message).with_help(message!("recursion-with-static-storage.help"))
}
