//! Telling a student of a trial that went wrong: the inputs, what came out, and the row to look at.

use sicpas_base::{Message, message};
use sicpas_compiler::value::Value;

use super::routine::{Action, HEAP, Name, Names, Routine};
use super::run::{Datum, Source, Stop};
use super::trial::{Difference, Trial, are_equal};

/// An example names no more inputs than this.
const MOST_SHOWN: usize = 8;

/// A trial with a difference.
pub(super) struct Example<'a> {
    pub(super) routines: [&'a Routine; 2],
    pub(super) names: &'a Names,
    pub(super) trial: &'a Trial,
    pub(super) difference: Difference,
}

/// The start of a sentence about some inputs, such as "for X=1, Y=2".
pub(in crate::answers::code) fn given(mut values: Vec<Message>, mut input: Vec<String>) -> Message {
    if values.len() > MOST_SHOWN {
        values.splice(MOST_SHOWN.., [Message::verbatim("...")]);
    }
    if input.len() > MOST_SHOWN {
        input.splice(MOST_SHOWN.., ["...".to_owned()]);
    }
    match (values.is_empty(), input.is_empty(), Message::list(values), input.join(" ")) {
        (true, true, ..) => message!("example-given-nothing"),
        (false, true, values, _) => message!("example-given-values", values),
        (true, false, _, input) => message!("example-given-input", input),
        (false, false, values, input) => message!("example-given-both", values, input),
    }
}

impl Example<'_> {
    /// What went wrong, for which inputs.
    pub(super) fn describe(&self) -> Message {
        let given = self.inputs();
        match self.difference {
            Difference::Stops => match self.trial.runs[1].stop {
                Stop::Unset(name) => {
                    let name = self.names.spelling(name);
                    message!("quads-unset", name)
                }
                Stop::DivisionByZero => message!("example-divides-by-zero", given),
                _ => message!("example-endless", given),
            },
            Difference::Event(event) => {
                let (expected, found) = (self.deed(0, event), self.deed(1, event));
                message!("quads-other-event", given, found, expected)
            }
            Difference::Count(event) => match self.action(1, event) {
                Action::Call { callee, .. } => message!("quads-argument-count", callee),
                _ => message!("quads-return-value"),
            },
            Difference::Argument { event, expected, found } => {
                let (expected, found) = (self.datum(expected), self.datum(found));
                match self.action(1, event) {
                    Action::Call { callee, .. } if callee == "XWRITE" => {
                        message!("example-writes", given, found, expected)
                    }
                    Action::Call { callee, .. } => message!("quads-passes", given, found, callee, expected),
                    _ => message!("example-value", given, found, expected),
                }
            }
            Difference::Variable { name, offset, event, expected, found } => {
                let array = self.names.spelling(name);
                let is_array = self.names.is_array(name);
                let place = self.place(name, offset);
                match (expected.maker, found.maker, self.datum(expected), self.datum(found)) {
                    (None, ..) if is_array && name != HEAP => message!("quads-wrong-element", given, offset, array),
                    (None, ..) => message!("example-changes", given, place),
                    (_, None, ..) => message!("example-not-stored", given, place),
                    (.., expected, found) => match self.action(1, event) {
                        Action::Call { callee, .. } => {
                            message!("quads-variable-at-call", given, callee, place, found, expected)
                        }
                        _ => message!("example-variable", given, place, found, expected),
                    },
                }
            }
        }
    }

    fn action(&self, side: usize, event: usize) -> &Action {
        &self.routines[side].steps[self.trial.runs[side].events[event].step].action
    }

    fn deed(&self, side: usize, event: usize) -> Message {
        match self.action(side, event) {
            Action::Read => message!("quads-deed-reads"),
            Action::Call { callee, .. } => message!("quads-deed-calls", callee),
            _ => message!("quads-deed-ends"),
        }
    }

    fn place(&self, name: Name, offset: i32) -> String {
        let spelling = self.names.spelling(name);
        match self.names.is_array(name) {
            true if name == HEAP => format!("@{offset}"),
            true => format!("{spelling}[#{offset}]"),
            false => spelling.to_owned(),
        }
    }

    fn datum(&self, datum: Datum) -> String {
        match (datum.base, datum.value) {
            (Some(base), Value::Word(0)) => format!("#{}", self.names.spelling(base)),
            (Some(base), Value::Word(offset)) => format!("#{}", self.place(base, offset)),
            (_, value) => value.to_string(),
        }
    }

    /// The inputs that matter: the variables that are read, then the elements, and what calls give.
    fn inputs(&self) -> Message {
        let mut inputs = self.trial.inputs.clone();
        let is_read =
            |name| self.routines.iter().flat_map(|it| &it.steps).any(|step| step.reads().any(|it| it == name));
        let events = &self.trial.runs[0].events;
        let (mut variables, mut others, mut input) = (Vec::new(), Vec::new(), Vec::new());
        for &source in self.trial.inputs.chosen.keys().take(8 * MOST_SHOWN) {
            let value = inputs.value(source, self.names).to_string();
            match source {
                Source::Memory { variable: Some(name), offset, events: 0 } if is_read(name) => {
                    let list = if self.names.is_array(name) { &mut others } else { &mut variables };
                    list.push(Message::verbatim(format!("{}={value}", self.place(name, offset))));
                }
                Source::Event(event) if event < events.len() => match self.action(0, event) {
                    Action::Read => input.push(value),
                    Action::Call { callee, .. } if self.routines[0].steps[events[event].step].result.is_some() => {
                        others.push(message!("quads-call-gives", value, callee));
                    }
                    _ => {}
                },
                _ => {}
            }
        }
        variables.append(&mut others);
        given(variables, input)
    }

    /// The row at which things first go wrong, as far as one trial shows it.
    pub(super) fn row(&self) -> Option<usize> {
        let run = &self.trial.runs[1];
        let step = match self.difference {
            Difference::Stops => Some(run.last).filter(|_| run.stop != Stop::Endless),
            Difference::Event(event) | Difference::Count(event) => Some(run.events[event].step),
            Difference::Argument { event, found, .. } => Some(
                found
                    .maker
                    .filter(|&made| self.is_stray(made))
                    .map_or(run.events[event].step, |made| self.origin(made)),
            ),
            Difference::Variable { expected, found, .. } => found.maker.map(|made| {
                let offset = run.trace[made].offset.filter(|&offset| expected.maker.is_none() && self.is_stray(offset));
                self.origin(offset.unwrap_or(made))
            }),
        };
        let steps = &self.routines[1].steps;
        step.filter(|&step| step + 1 < steps.len()).map(|step| steps[step].row)
    }

    /// Whether the answer has made a value that the key never makes.
    fn is_stray(&self, made: usize) -> bool {
        let value = self.trial.runs[1].trace[made].value;
        !self.trial.runs[0].trace.iter().any(|right| are_equal(right.value, value))
    }

    /// Follows a wrong value back through the stray values that it was made from, to the step that made the first.
    fn origin(&self, mut made: usize) -> usize {
        let run = &self.trial.runs[1];
        for _ in 0..self.routines[1].steps.len().min(200) {
            match run.uses[run.trace[made].uses.clone()].iter().find(|&&used| self.is_stray(used)) {
                Some(&used) => made = used,
                None => break,
            }
        }
        run.trace[made].step
    }
}
