//! A *watch expression*: one that a debugger's user types, checked as if it stood where the program has stopped.
//!
//! The program is checked again, and the WITH statements that are open at that place are noted on the way. Checking is
//! deterministic, so every variable and type gets the number that it had. Then the expression is checked like any other.

use sicpas_base::{Diagnostic, Phase, Span, message, stack};

use super::expressions::Operand;
use super::statements::Body;
use super::typed::{Expression, ExpressionKind, Place, PlaceKind, Program};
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
}

/// Checks `expression` at the place `at` in `routine`, in a program that is correct.
pub fn check_watch(
    (tree, options): (&tree::Program, &Options),
    routine: RoutineId,
    at: Span,
    expression: &tree::Expression,
) -> Result<Watch, Diagnostic> {
    let mut checker = Checker::new(tree, *options, None);
    checker.watched = Some((at, Vec::new()));
    checker.walk(tree);
    let own_variables = checker.program.variables.len();
    let withs = checker.watched.take().map(|(_, withs)| withs).unwrap_or_default();
    (checker.here, checker.body) = (routine, Body::default());
    checker.body.withs = withs;
    // No name is to be declared by its use.
    checker.program.fragment = false;
    checker.diagnostics.clear();
    let subject = match stack::with_room(|| checker.as_stored(expression)) {
        Some(Operand::Large(place)) => Subject::Place(place),
        Some(Operand::Scalar(Expression { kind: ExpressionKind::Load(place), ty, .. })) if place.ty == ty => {
            Subject::Place(*place)
        }
        Some(Operand::Scalar(value)) => Subject::Value(value),
        Some(Operand::Text(text, _)) => Subject::Text(text),
        None => {
            let error = checker.diagnostics.into_iter().find(Diagnostic::is_error);
            return Err(error.unwrap_or_else(|| {
                Diagnostic::error(Phase::Semantic, expression.span, message!("watch-has-no-value"))
            }));
        }
    };
    Ok(Watch { program: checker.program, own_variables, subject })
}
