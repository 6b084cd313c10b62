//! A warning for expressions whose value depends on the order of evaluation.
//!
//! In `n + next`, where `next` changes `n`, Pascal does not say which value of `n` is added. To find such places the walk
//! notes what each expression reads and calls, and what each routine changes. A routine also changes whatever those that
//! it calls do, so at the end the changes are passed from callee to caller until nothing more is learnt.

use index_vec::{IndexVec, index_vec};
use rustc_hash::{FxHashMap, FxHashSet};
use sicpas_base::{Span, message};

use super::Checker;
use super::typed::{Place, PlaceKind, Storage};
use crate::ids::{RoutineId, VariableId};

/// What the walk has noted.
#[derive(Default)]
pub(super) struct Order {
    /// The reads and calls of the expressions that are being checked.
    open: Vec<Access>,
    /// The finished expressions in which a read stands beside a call.
    suspects: Vec<Suspect>,
    calls: Vec<CallSite>,
    /// Each routine with a variable that its own statements change.
    changes: Vec<(RoutineId, VariableId)>,
    /// The same for those that they read, of other blocks.
    outer_reads: Vec<(RoutineId, VariableId)>,
    /// Each variable of which a copy was passed for a VAR parameter, and the position of that call.
    copied: Vec<(VariableId, usize)>,
}

enum Access {
    Read(VariableId, Span),
    /// By its position in [`Order::calls`].
    Call(usize),
}

#[derive(Default)]
struct Suspect {
    reads: Vec<(VariableId, Span)>,
    calls: Vec<usize>,
}

struct CallSite {
    caller: RoutineId,
    callee: RoutineId,
    span: Span,
    /// For each argument, the variable that it lets the callee change.
    var_arguments: Vec<Option<VariableId>>,
}

/// For each routine, the variables that a call of it may change. Its VAR parameters stand for their arguments.
type Changes = IndexVec<RoutineId, FxHashSet<VariableId>>;

impl Order {
    /// Where an expression starts.
    pub(super) fn mark(&self) -> usize {
        self.open.len()
    }

    /// Forgets an expression that is never evaluated.
    pub(super) fn forget_since(&mut self, mark: usize) {
        self.open.truncate(mark);
    }

    /// Ends the expression that started at the mark. Nothing else is evaluated while it is.
    pub(super) fn end_expression(&mut self, mark: usize) {
        let accesses = self.open.drain(mark..);
        if !accesses.as_slice().iter().any(|access| matches!(access, Access::Call(_))) {
            return;
        }
        let mut suspect = Suspect::default();
        for access in accesses {
            match access {
                Access::Read(variable, span) => suspect.reads.push((variable, span)),
                Access::Call(call) => suspect.calls.push(call),
            }
        }
        if let [only] = suspect.calls[..] {
            suspect.reads.retain(|&(_, read)| !self.calls[only].span.contains(read));
        }
        if !suspect.reads.is_empty() {
            self.suspects.push(suspect);
        }
    }
}

impl Checker {
    /// The declared variable that a place is part of.
    pub(super) fn variable_of(&self, place: &Place) -> Option<VariableId> {
        let PlaceKind::Variable(variable) = place.whole().kind else { return None };
        let declared = self.usage.aliases.get(&variable).copied().unwrap_or(variable);
        Some(declared).filter(|&declared| !self.program.variables[declared].hidden)
    }

    pub(super) fn note_read(&mut self, place: &Place) {
        if let Some(variable) = self.variable_of(place) {
            self.order.open.push(Access::Read(variable, place.span));
            if self.program.variables[variable].owner != self.here {
                self.order.outer_reads.push((self.here, variable));
            }
        }
    }

    pub(super) fn note_change(&mut self, place: &Place) {
        if let Some(variable) = self.variable_of(place)
            && self.outlives(variable, self.here)
        {
            self.order.changes.push((self.here, variable));
        }
    }

    pub(super) fn note_call_site(&mut self, callee: RoutineId, var_arguments: Vec<Option<VariableId>>, span: Span) {
        self.order.open.push(Access::Call(self.order.calls.len()));
        self.order.calls.push(CallSite { caller: self.here, callee, span, var_arguments });
    }

    /// Notes that the latest call is passed a copy of a place, which is copied back afterwards.
    pub(super) fn note_copied(&mut self, place: &Place) {
        if let Some(variable) = self.variable_of(place).filter(|_| matches!(place.kind, PlaceKind::Variable(_))) {
            self.order.copied.push((variable, self.order.calls.len() - 1));
        }
    }

    /// The copy and the variable go their own ways if the callee also uses the variable by its name.
    fn warn_of_copies(&mut self, order: &Order) {
        let copied: FxHashSet<VariableId> = order.copied.iter().map(|&(variable, _)| variable).collect();
        let mut uses = [&order.changes[..], &order.outer_reads].concat();
        uses.retain(|(_, variable)| copied.contains(variable));
        let uses = self.passed_to_callers(order, uses, &copied);
        for &(variable, call) in &order.copied {
            let CallSite { callee, span, .. } = order.calls[call];
            if uses[callee].contains(&variable) && self.program.variables[variable].owner != callee {
                let (name, routine) =
                    (self.program.variables[variable].name.clone(), self.program.routines[callee].name.clone());
                self.warn(span, message!("var-argument-copied", routine, name), message!("var-argument-copied.help"));
            }
        }
    }

    /// Once the whole of a correct program has been seen. An expression gets one warning at most.
    pub(super) fn warn_of_order(&mut self) {
        let order = std::mem::take(&mut self.order);
        if !order.copied.is_empty() {
            self.warn_of_copies(&order);
        }
        if order.suspects.is_empty() {
            return;
        }
        let read = order.suspects.iter().flat_map(|suspect| &suspect.reads).map(|&(variable, _)| variable).collect();
        let changes = self.passed_to_callers(&order, order.changes.clone(), &read);
        for suspect in &order.suspects {
            let mut changed_by: FxHashMap<VariableId, &CallSite> = FxHashMap::default();
            for call in suspect.calls.iter().map(|&call| &order.calls[call]) {
                for &variable in &changes[call.callee] {
                    if let Some(changed) = self.as_caller_sees(variable, call) {
                        changed_by.entry(changed).or_insert(call);
                    }
                }
            }
            // A call's own arguments are evaluated before it.
            let conflict = suspect.reads.iter().find_map(|&(variable, read)| {
                changed_by.get(&variable).filter(|call| !call.span.contains(read)).map(|call| (variable, call))
            });
            if let Some((variable, call)) = conflict {
                let name = self.program.variables[variable].name.clone();
                let routine = self.program.routines[call.callee].name.clone();
                let warning = message!("call-changes-operand", routine, name);
                self.warn(call.span, warning, message!("call-changes-operand.help", routine));
            }
        }
    }

    /// Passes what routines do to some variables on to their callers.
    fn passed_to_callers(
        &self,
        order: &Order,
        mut worklist: Vec<(RoutineId, VariableId)>,
        wanted: &FxHashSet<VariableId>,
    ) -> Changes {
        let mut calls_of: IndexVec<RoutineId, Vec<&CallSite>> = index_vec![Vec::new(); self.program.routines.len()];
        for call in &order.calls {
            calls_of[call.callee].push(call);
        }
        let matters =
            |variable| wanted.contains(&variable) || self.program.variables[variable].storage == Storage::Reference;

        let mut changes: Changes = index_vec![FxHashSet::default(); self.program.routines.len()];
        while let Some((routine, variable)) = worklist.pop() {
            if matters(variable) && self.outlives(variable, routine) && changes[routine].insert(variable) {
                for call in &calls_of[routine] {
                    if let Some(changed) = self.as_caller_sees(variable, call) {
                        worklist.push((call.caller, changed));
                    }
                }
            }
        }
        changes
    }

    /// Whether a change that a routine makes to a variable is still there when it has returned.
    fn outlives(&self, variable: VariableId, routine: RoutineId) -> bool {
        let variable = &self.program.variables[variable];
        variable.owner != routine || variable.storage != Storage::Automatic
    }

    /// The variable that a call changes, if its callee changes this one.
    fn as_caller_sees(&self, variable: VariableId, call: &CallSite) -> Option<VariableId> {
        let declared = &self.program.variables[variable];
        if declared.owner != call.callee || declared.storage != Storage::Reference {
            return Some(variable);
        }
        // They are paired from the end, since a large result is a first parameter that has no argument.
        let parameters = self.program.routines[call.callee].parameters.iter().rev();
        let (_, &argument) = parameters.zip(call.var_arguments.iter().rev()).find(|&(&it, _)| it == variable)?;
        argument
    }
}
