//! A *watch expression*: one that a debugger's user types, checked as if it stood where the program has stopped.
//!
//! The program is checked again, and the WITH statements that are open at that place are noted on the way. Checking is
//! deterministic, so every variable and type gets the number that it had. Then the expression is checked like any
//! other.

use std::ops::Range;

use sicpas_base::{Diagnostic, Phase, Span, message, stack};

use super::expressions::Operand;
use super::statements::Body;
use super::typed::{Expression, ExpressionKind, Place, PlaceKind, Program, Storage};
use super::types::Types;
use super::{Checker, Options};
use crate::ids::{RoutineId, VariableId};
use crate::syntax::tree;

/// A watch expression that has been checked.
pub struct Watch {
    /// The program, with any hidden variables and types that the expression needs.
    pub program: Program,
    /// How many of its variables are the program's own.
    pub(crate) own_variables: usize,
    pub(crate) subject: Subject,
    /// The variables that it reads.
    named: Vec<VariableId>,
}

/// What a watch expression is.
pub(crate) enum Subject {
    Place(Place),
    Value(Expression),
    Text(Vec<u8>),
}

impl Watch {
    /// The variable that the expression is, or is a part of.
    pub fn variable(&self) -> Option<VariableId> {
        let Subject::Place(place) = &self.subject else { return None };
        if let PlaceKind::Variable(variable) = place.whole().kind { Some(variable) } else { None }
    }

    /// Whether the expression can be a condition.
    pub fn is_boolean(&self) -> bool {
        match &self.subject {
            Subject::Place(Place { ty, .. }) | Subject::Value(Expression { ty, .. }) => {
                self.program.types.host(*ty) == Types::BOOLEAN
            }
            Subject::Text(_) => false,
        }
    }

    /// Whether all its variables exist while `routine` is running.
    pub fn is_in_scope(&self, routine: RoutineId) -> bool {
        let own = self.named.iter().copied().chain(self.variable()).filter(|id| id.index() < self.own_variables);
        let mut owners = own.map(|id| self.program.variables[id].owner);
        owners.all(|owner| self.program.surroundings(routine).any(|block| block == owner))
    }
}

/// What the walk over the program notes.
#[derive(Default)]
pub(super) struct Notes {
    /// Where the program has stopped.
    at: Span,
    /// The records of the WITH statements around that, outermost first.
    records: Vec<tree::Expression>,
    /// Where each variable is read, and where one is set as a whole.
    reads: Vec<(VariableId, Span)>,
    sets: Vec<(VariableId, Span)>,
}

impl Notes {
    pub(super) fn with_statement(&mut self, records: &[tree::Expression], body: Range<u32>) {
        if body.contains(&self.at.start) {
            self.records.splice(..0, records.iter().cloned());
        }
    }

    pub(super) fn read(&mut self, place: &Place) {
        if let PlaceKind::Variable(variable) = place.whole().kind {
            self.reads.push((variable, place.span));
        }
    }

    pub(super) fn set(&mut self, place: &Place) {
        if let PlaceKind::Variable(variable) = place.kind {
            self.sets.push((variable, place.span));
        }
    }

    /// Whether a WITH's record would now be another, as after `with a[i] do begin i := 0`.
    fn has_moved(&self, record: Span) -> bool {
        let mut since = self.sets.iter().filter(|(_, set)| (record.end..self.at.start).contains(&set.start));
        since.any(|(set, _)| {
            self.reads.iter().any(|(read, at)| read == set && record.range().contains(&(at.start as usize)))
        })
    }
}

/// Checks `expression` at the place `at` in `routine`, in a program that is correct.
pub fn check_watch(
    (tree, options): (&tree::SyntaxTree, &Options),
    routine: RoutineId,
    at: Span,
    expression: &tree::Expression,
) -> Result<Watch, Diagnostic> {
    let mut checker = Checker::after_walk(tree, *options, None, &|| Some(Notes { at, ..Notes::default() }));
    let own_variables = checker.program.variables.len();
    let notes = checker.watch.take().unwrap_or_default();
    (checker.here, checker.body) = (routine, Body::default());
    // No name is to be declared by its use.
    checker.program.fragment = false;
    // The compiled program does not say where it keeps a WITH's record, so that is found again, if it still can be.
    let mut moved = Vec::new();
    for written in &notes.records {
        let Some(mut record) = checker.record_to_open(written) else { continue };
        if notes.has_moved(written.span) && !record.is_fixed() {
            let stand_in = checker.borrow(record.ty, Storage::Reference);
            record = checker.place_of(stand_in, written.span);
            moved.push(stand_in);
        }
        checker.body.withs.push(record);
    }
    checker.diagnostics.clear();
    checker.watch = Some(Notes::default());
    let subject = match stack::with_room(|| checker.as_stored(expression)) {
        Some(Operand::Large(place)) => Subject::Place(place),
        Some(Operand::Scalar(Expression { kind: ExpressionKind::Load(place), ty, .. })) if place.ty == ty => {
            Subject::Place(*place)
        }
        Some(Operand::Scalar(value)) => Subject::Value(value),
        Some(Operand::Wide(wide)) => Subject::Place(checker.place_of_wide(*wide)),
        Some(Operand::Text(text, _)) => Subject::Text(text),
        None => {
            let error = checker.diagnostics.into_iter().find(Diagnostic::is_error);
            return Err(error.unwrap_or_else(|| {
                Diagnostic::error(Phase::Semantic, expression.span, message!("watch-has-no-value"))
            }));
        }
    };
    let named: Vec<_> = checker.watch.iter().flat_map(|notes| &notes.reads).map(|&(variable, _)| variable).collect();
    if named.iter().any(|variable| moved.contains(variable)) {
        let problem = message!("watch-with-moved");
        return Err(Diagnostic::error(Phase::Semantic, expression.span, problem));
    }
    Ok(Watch { program: checker.program, own_variables, subject, named })
}
