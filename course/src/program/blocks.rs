//! Blocks as the book names and numbers them (Fig. 5.31).

use sicpas_base::message;
use sicpas_base::spelling::guess_and_advise;
use sicpas_compiler::check::typed::Program;
use sicpas_compiler::ids::{MAIN, RoutineId};

use crate::failure::{Failure, Outcome};

/// The blocks of a program. In an outline, nothing surrounds the outermost routines, so the program's own block does not
/// count unless it has a name or variables.
#[derive(Clone, Copy)]
pub(crate) struct Blocks<'p> {
    pub(crate) program: &'p Program,
    /// How many blocks, and so levels, are left out: 0 or 1.
    pub(crate) omitted: usize,
}

impl<'p> Blocks<'p> {
    pub(crate) fn of(program: &'p Program) -> Self {
        let main = &program.routines[MAIN];
        let has_variables = program.variables.iter().any(|variable| variable.owner == MAIN && !variable.hidden);
        let is_wrapper =
            (program.outline || program.fragment && main.body.is_empty()) && main.name.is_empty() && !has_variables;
        Self { program, omitted: usize::from(is_wrapper && program.routines.len() > 1) }
    }

    pub(crate) fn all(self) -> impl Iterator<Item = RoutineId> {
        self.program.routines.indices().skip(self.omitted)
    }

    /// The blocks of this name, or all if none is given.
    pub(crate) fn chosen(self, name: Option<&str>) -> Outcome<Vec<RoutineId>> {
        let Some(name) = name else { return Ok(self.all().collect()) };
        named(name, self.all().map(|block| (block, self.name(block))))
    }

    pub(crate) fn name(self, block: RoutineId) -> &'p str {
        match self.program.routines[block].name.as_str() {
            "" => "main",
            name => name,
        }
    }

    pub(crate) fn number(self, block: RoutineId) -> usize {
        block.index() + 1 - self.omitted
    }

    pub(crate) fn level(self, block: RoutineId) -> usize {
        self.program.routines[block].level as usize - self.omitted
    }

    pub(crate) fn surrounding(self, block: RoutineId) -> Option<RoutineId> {
        self.program.routines[block].parent.filter(|outer| outer.index() >= self.omitted)
    }
}

/// Those of some routines that `--routine` names. There must be one.
pub(crate) fn named<'a>(wanted: &str, routines: impl Iterator<Item = (RoutineId, &'a str)>) -> Outcome<Vec<RoutineId>> {
    let (found, others): (Vec<_>, Vec<_>) = routines.partition(|(_, name)| name.eq_ignore_ascii_case(wanted));
    if found.is_empty() {
        let help = guess_and_advise(wanted, others.into_iter().map(|(_, name)| name), message!("unknown-routine.help"));
        let failure = Failure::usage(message!("unknown-routine", wanted));
        return Err(failure.with_help(help));
    }
    Ok(found.into_iter().map(|(routine, _)| routine).collect())
}
