//! A sequence of calls and returns as a program, for exercises that give only an outline (Figs. 5.31 and 5.32).
//!
//! Each routine gets a body that counts the steps of the sequence and takes those that fall to it:
//!
//! ```text
//! repeat step := step + 1; case step of 2: C; 5: exit else halt end until false
//! ```
//!
//! So the stack and the display come from real code on the machine, as they do for any other program.

use std::collections::BTreeSet;

use index_vec::{IndexVec, index_vec};
use sicpas_base::{Diagnostic, message};

use super::scope::Meaning;
use super::typed::{
    Argument, Arm, Call, Callee, Expression, Place, PlaceKind, Program, Statement, StatementKind, Storage, Variable,
};
use super::types::{TypeId, Types};
use super::usage::recursion_warning;
use crate::ids::{MAIN, RoutineId, VariableId};
use crate::operator::Binary;
use crate::primitive::Primitive;

impl Program {
    /// Replaces all statements with ones that take these steps: each is the name of a routine to call, or `return`.
    /// The program's own name may come first. Gives the warnings that the sequence deserves under static storage.
    pub fn play(&mut self, steps: &[&str]) -> Result<Vec<Diagnostic>, Diagnostic> {
        let named_itself = steps.first().is_some_and(|&first| {
            self.callable(MAIN, first).is_err() && first.eq_ignore_ascii_case(&self.routines[MAIN].name)
        });
        let mut arms: IndexVec<RoutineId, Vec<Arm>> = index_vec![Vec::new(); self.routines.len()];
        let mut callers = Vec::new();
        let (mut running, mut recursive) = (MAIN, BTreeSet::new());
        for (number, step) in (1..).zip(&steps[usize::from(named_itself)..]) {
            let taker = running;
            let span = self.routines[running].span;
            let kind = if step.eq_ignore_ascii_case("return") {
                running = callers.pop().ok_or_else(|| Diagnostic::new(message!("sequence-returns-too-often")))?;
                StatementKind::Exit
            } else {
                running = self.callable(taker, step)?;
                callers.push(taker);
                recursive.extend(callers.iter().rev().find(|&&caller| caller == running).copied());
                StatementKind::Call(Call {
                    callee: Callee::Routine(running),
                    arguments: self.any_arguments(running),
                    span,
                })
            };
            arms[taker].push(Arm { ranges: vec![(number, number)], body: vec![Statement { kind, span }] });
        }
        self.outline |= self.fragment && self.routines[MAIN].body.is_empty();
        let counter = self.hidden_variable("STEP", Types::INTEGER);
        for (routine, arms) in self.routines.iter_mut().zip(arms) {
            let span = routine.span;
            let statement = |kind| Statement { kind, span };
            let count = StatementKind::Assign(counter.clone(), counter.clone().load().with(Binary::Add, 1, span));
            let halt = StatementKind::Call(call!(span, Primitive::Halt, 0));
            let take = StatementKind::Case(counter.clone().load(), arms, vec![statement(halt)]);
            let never = Expression::word(0, Types::BOOLEAN, span);
            routine.body = vec![statement(StatementKind::Repeat(vec![statement(count), statement(take)], never))];
        }
        self.labels.clear();
        Ok(recursive.into_iter().map(|id| recursion_warning(&self.routines[id].name, self.routines[id].span)).collect())
    }

    fn callable(&self, caller: RoutineId, name: &str) -> Result<RoutineId, Diagnostic> {
        if let Some(&Meaning::Routine(callee)) = self.look_up(caller, name).map(|(_, symbol)| &symbol.meaning) {
            return Ok(callee);
        }
        let name_of = |block: RoutineId| {
            Some(self.routines[block].name.as_str()).filter(|name| !name.is_empty()).unwrap_or("main").to_owned()
        };
        let mut namesakes = self.routines.iter().filter(|routine| routine.name.eq_ignore_ascii_case(name));
        Err(Diagnostic::new(match namesakes.find_map(|routine| routine.parent) {
            Some(owner) => message!("sequence-out-of-scope", name, caller = name_of(caller), owner = name_of(owner)),
            None => message!("sequence-unknown-routine", name),
        }))
    }

    /// Arguments that the routine will never look at.
    fn any_arguments(&self, routine: RoutineId) -> Vec<Argument> {
        let argument = |&parameter: &VariableId| {
            let Variable { ty, span, ref storage, .. } = self.variables[parameter];
            match ty {
                _ if *storage == Storage::Reference => Argument::Address(Place::constant(vec![0], Types::CHAR, span)),
                Types::ROUTINE => Argument::Routine(routine),
                _ if self.types.scalar(ty) == Some(crate::value::Scalar::Real) => {
                    Argument::Value(Expression::real(0.0, span))
                }
                _ => Argument::Value(Expression::word(0, ty, span)),
            }
        };
        self.routines[routine].parameters.iter().map(argument).collect()
    }

    fn hidden_variable(&mut self, name: &str, ty: TypeId) -> Place {
        let name = name.to_owned();
        let span = self.routines[MAIN].span;
        let variable =
            self.variables.push(Variable { name, span, ty, owner: MAIN, storage: Storage::Static(None), hidden: true });
        Place { kind: PlaceKind::Variable(variable), ty, span }
    }
}
