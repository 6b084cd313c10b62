//! Inputs that take a program through its branches and to their boundaries, for trying code that was made from it.

use std::collections::HashMap;

use sicpas_compiler::ids::MAIN;
use sicpas_compiler::value::Value;

use super::resolve::Resolver;
use super::routine::{Action, Names, Operand, Routine};
use super::run::{Inputs, Source, run};
use super::search::Search;
use super::trial::LONG_RUN;
use super::{Form, Question};
use crate::answers::code::main_table;
use crate::failure::Outcome;
use crate::session::Session;

const RANDOM_TRIALS: u64 = 12;

/// One run of the program's own block. Names are in capitals.
#[derive(Default)]
pub(in crate::answers::code) struct Sample {
    /// What the variables hold at the start, by offset, as far as that matters.
    pub(in crate::answers::code) first: HashMap<(String, i32), Value>,
    /// The numbers that are read.
    pub(in crate::answers::code) input: Vec<i32>,
    /// Each value that a name is given, in order.
    assigned: Vec<(String, Value)>,
    /// How many of those have been given when each row has first been done.
    done: HashMap<usize, usize>,
}

impl Sample {
    /// Whether the run comes to a row, and is known to have gone as the machine's does.
    pub(in crate::answers::code) fn reaches(&self, row: usize) -> bool {
        self.done.contains_key(&row)
    }

    /// The value of a name when a row has first been done.
    pub(in crate::answers::code) fn value_after(&self, row: usize, name: &str) -> Option<Value> {
        let latest = self.assigned[..*self.done.get(&row)?].iter().rfind(|(assigned, _)| assigned == name);
        latest.map(|&(_, value)| value).or_else(|| self.first.get(&(name.to_owned(), 0)).copied())
    }
}

pub(in crate::answers::code) fn samples(session: &Session) -> Outcome<Vec<Sample>> {
    let question = Question::new(session, main_table("quads", session)?, Form::Quadruples)?;
    let mut resolver = Resolver::new(&question.context, MAIN);
    let references = question.references(MAIN, &mut resolver)?;
    let mut search = Search::new([&references[0]; 2], &resolver.names);
    // A routine never differs from itself.
    _ = search.try_all(RANDOM_TRIALS);
    let is_alone = question.translations[0].iter().all(|row| row.routine == MAIN);
    Ok(search.telling.into_iter().map(|inputs| sample(&references[1], &resolver.names, inputs, is_alone)).collect())
}

fn sample(routine: &Routine, names: &Names, mut inputs: Inputs, is_alone: bool) -> Sample {
    let run = run(routine, names, &mut inputs, LONG_RUN);
    let capitals = |name| names.spelling(name).to_uppercase();
    let mut sample = Sample::default();
    for source in inputs.chosen.keys().copied().collect::<Vec<_>>() {
        if let Source::Memory { variable: Some(name), offset, events: 0 } = source {
            sample.first.insert((capitals(name), offset), inputs.value(source, names));
        }
    }
    for (number, event) in run.events.iter().enumerate() {
        let action = &routine.steps[event.step].action;
        if *action == Action::Read || matches!(action, Action::Call { callee, .. } if callee == "XRDINT") {
            sample.input.push(inputs.chosen[&Source::Event(number)]);
        }
    }
    // What any other callee does was made up.
    let is_made_up = |action: &Action| matches!(action, Action::Call { callee, .. } if callee != "XWRITE");
    if !is_alone || routine.steps.iter().any(|step| is_made_up(&step.action)) {
        return sample;
    }
    for made in &run.trace {
        let name = match routine.steps[made.step].result {
            Some(Operand::Name(name)) => capitals(name),
            _ => String::new(),
        };
        sample.assigned.push((name, made.value));
    }
    for (step, done) in routine.steps[..routine.steps.len() - 1].iter().zip(run.first_done) {
        sample.done.extend(done.map(|done| (step.row, done)));
    }
    sample
}
