//! One trial: two routines run on the same inputs, and the first thing that can be seen to differ.

use sicpas_compiler::value::Value;

use super::routine::{Action, Name, Names, Routine};
use super::run::{Datum, Event, Inputs, Run, Stop, run};

/// The most steps in a run of the key.
pub(super) const LONG_RUN: usize = 100_000;

/// An answer may take this many times the steps of the key, and this many more and its own length.
/// After that it is taken not to end.
const SLOWEST: usize = 20;
const MORE_STEPS: usize = 1000;

/// Reals that differ by less than this part of their size are the same, since the order of operations affects rounding.
const TOLERANCE: f64 = 1e-8;

#[derive(Clone, Copy)]
pub(super) enum Difference {
    /// The answer does not come to its end.
    Stops,
    /// It does something else in place of this event of the key.
    Event(usize),
    /// It calls or returns with too few values, or too many.
    Count(usize),
    Argument {
        event: usize,
        expected: Datum,
        found: Datum,
    },
    Variable {
        name: Name,
        offset: i32,
        event: usize,
        expected: Datum,
        found: Datum,
    },
}

pub(super) struct Trial {
    pub(super) inputs: Inputs,
    /// Of the key, and of the answer.
    pub(super) runs: [Run; 2],
    pub(super) difference: Option<Difference>,
}

impl Trial {
    pub(super) fn new(routines: [&Routine; 2], names: &Names, mut inputs: Inputs, most_steps: usize) -> Self {
        let expected = run(routines[0], names, &mut inputs, most_steps);
        let allowed = if expected.stop == Stop::Returned {
            (SLOWEST * expected.steps).min(2 * most_steps.max(LONG_RUN)) + MORE_STEPS + routines[1].steps.len()
        } else {
            expected.steps
        };
        let found = run(routines[1], names, &mut inputs, allowed);
        let mut trial = Self { inputs, runs: [expected, found], difference: None };
        trial.difference = trial.first_difference(routines, names);
        trial
    }

    /// Whether it says anything of the answer as a whole: the key came to its end, and neither overflowed.
    pub(super) fn is_complete(&self) -> bool {
        self.runs[0].stop == Stop::Returned && self.runs[1].stop != Stop::Overflow
    }

    pub(super) fn steps(&self) -> usize {
        self.runs.iter().map(|run| run.steps + run.compared.len()).sum()
    }

    fn first_difference(&mut self, routines: [&Routine; 2], names: &Names) -> Option<Difference> {
        for (number, (expected, found)) in self.runs[0].events.iter().zip(&self.runs[1].events).enumerate() {
            let actions = [&routines[0].steps[expected.step].action, &routines[1].steps[found.step].action];
            if actions[0] != actions[1] {
                return Some(Difference::Event(number));
            }
            if expected.arguments.len() != found.arguments.len() {
                return Some(Difference::Count(number));
            }
            if let Some(difference) = compare(number, [expected, found], names, &mut self.inputs) {
                return Some(difference);
            }
            if *actions[0] == Action::Return {
                return None;
            }
        }
        self.is_complete().then_some(Difference::Stops)
    }
}

fn compare(event: usize, [key, answer]: [&Event; 2], names: &Names, inputs: &mut Inputs) -> Option<Difference> {
    let differ = |a: Datum, b: Datum| {
        let [first, second] = [a, b].map(|it| it.base.map(|base| Some(base).filter(|&base| !names[base].is_temporary)));
        first != second || !are_equal(a.value, b.value)
    };
    for (&expected, &found) in key.arguments.iter().zip(&answer.arguments) {
        if differ(expected, found) {
            return Some(Difference::Argument { event, expected, found });
        }
    }
    for ((key_name, key_contents), (name, contents)) in key.variables.iter().zip(&answer.variables) {
        for &offset in contents.stored.keys().chain(key_contents.stored.keys()) {
            let expected = key_contents.at(*key_name, offset, names, inputs);
            let found = contents.at(*name, offset, names, inputs);
            if differ(expected, found) {
                return Some(Difference::Variable { name: *name, offset, event, expected, found });
            }
        }
    }
    None
}

pub(in crate::answers::code) fn are_equal(a: Value, b: Value) -> bool {
    (a.real() - b.real()).abs() <= TOLERANCE * a.real().abs().max(b.real().abs()).max(1.0)
}
