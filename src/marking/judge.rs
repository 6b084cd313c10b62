//! One submission's verdicts.

use std::cell::LazyCell;
use std::panic::{AssertUnwindSafe, catch_unwind};

use sicpas_assembler::object;
use sicpas_compiler::check::types::Types;
use sicpas_simulator::{Buffers, Engine, Machine, Stop, Stream};

use super::compare::first_difference;
use super::submissions::{Part, Submission};
use super::suite::Test;
use crate::failure::{Failure, Outcome, Status};
use crate::options::Options;
use crate::program::variables::{Shape, Variable, Variables};
use crate::program::{Program, linked};
use crate::request::Request;
use crate::source::Language;

/// What is the same for every submission.
pub(crate) struct Rules {
    pub(crate) options: Options,
    pub(crate) max_steps: u64,
    /// How many bytes a program may write beyond those expected.
    pub(crate) max_output: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Verdict {
    Passed,
    WrongOutput,
    CompileError,
    RunTimeError,
    StepLimit,
    Unrecognised,
}

impl Verdict {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::WrongOutput => "wrong output",
            Self::CompileError => "compile error",
            Self::RunTimeError => "run-time error",
            Self::StepLimit => "step limit",
            Self::Unrecognised => "unrecognised",
        }
    }

    fn because(self, detail: impl Into<String>) -> Mark {
        Mark { verdict: self, detail: detail.into(), steps: None }
    }

    /// With the first error of a failure.
    fn of(self, failure: &Failure) -> Mark {
        let error = failure.messages.iter().find(|message| !message.is_warning);
        self.because(error.map(ToString::to_string).unwrap_or_default())
    }
}

/// The result of one test.
#[derive(Clone, Debug)]
pub(crate) struct Mark {
    pub(crate) verdict: Verdict,
    pub(crate) detail: String,
    /// The instructions executed, if the program ran.
    pub(crate) steps: Option<u64>,
}

/// A stage of a test gives the failing mark, or lets the test go on.
type Stage<T = ()> = Result<T, Mark>;

/// Even a fault in sicpas itself costs only the one student's row.
pub(super) fn mark(submission: &Submission, tests: &[Test], rules: &Rules) -> Vec<Mark> {
    let marks = match &submission.program {
        Ok(parts) => catch_unwind(AssertUnwindSafe(|| mark_program(parts, tests, rules)))
            .unwrap_or_else(|_| Err(Verdict::Unrecognised.because("sicpas itself failed on this; mark it by hand"))),
        Err(reason) => Err(Verdict::Unrecognised.because(reason)),
    };
    marks.unwrap_or_else(|mark| vec![mark; tests.len()])
}

fn mark_program(parts: &[Part], tests: &[Test], rules: &Rules) -> Stage<Vec<Mark>> {
    let units = parts.iter().map(Part::read).collect::<Outcome<_>>().map_err(|it| Verdict::CompileError.of(&it))?;
    let keeps_variables = tests.iter().any(|test| !test.values.is_empty());
    let request = Request::of(units, Options { keeps_variables, ..rules.options.clone() });
    // Each is made only if a test needs it: a module that is merely to be assembled need not link.
    let object = LazyCell::new(|| object_program(&request));
    let program = LazyCell::new(|| Program::load(&request).map_err(|it| Verdict::CompileError.of(&it)));
    let mark = |test: &Test| {
        if let Some(expected) = &test.object {
            agree("record", expected.as_bytes(), object.as_ref().map_err(Mark::clone)?.as_bytes())?;
        }
        match test.needs_a_run() {
            true => run(program.as_ref().map_err(Mark::clone)?, test, rules),
            false => Ok(Verdict::Passed.because("")),
        }
    };
    Ok(tests.iter().map(|test| mark(test).unwrap_or_else(|failing| failing)).collect())
}

fn object_program(request: &Request) -> Stage<String> {
    let mut text = String::new();
    for unit in &request.units {
        let sections = match unit.language {
            Language::Assembly => linked::assemble(request, &unit.source).map(|assembly| assembly.object),
            Language::Object => linked::read_object(&unit.source),
            other => return Err(Verdict::WrongOutput.because(format!("expected assembly, got {}", other.noun()))),
        };
        text += &object::write(&sections.map_err(|it| Verdict::CompileError.of(&it))?);
    }
    Ok(text)
}

fn run(program: &Program, test: &Test, rules: &Rules) -> Stage<Mark> {
    let mut machine = program.machine();
    if !test.presets.is_empty() {
        for (address, bytes) in program.variables().presets(&test.presets).map_err(|it| Verdict::WrongOutput.of(&it))? {
            machine.write(address, &bytes).expect("a variable lies within memory");
        }
    }
    let input = if program.compiled().is_some() { &test.input_text } else { &test.input_bytes };
    let room = rules.max_output.saturating_add(test.output.as_ref().map_or(0, Vec::len));
    let mut devices = Buffers { room, ..Buffers::new(input) };
    let stop = machine.run(Engine::default(), &mut devices, rules.max_steps);
    let mark = assess(program, test, &machine, stop, devices).err().unwrap_or_else(|| Verdict::Passed.because(""));
    Ok(Mark { steps: Some(machine.steps()), ..mark })
}

fn assess(program: &Program, test: &Test, machine: &Machine, stop: Stop, mut devices: Buffers) -> Stage {
    if let Stop::Refused { device } = stop
        && devices.room == 0
        && matches!(Stream::of(device), Some(Stream::Output | Stream::Error))
    {
        let written = devices.output.len() + devices.errors.len();
        return Err(Verdict::WrongOutput.because(format!("still writing at the limit of {written} bytes")));
    }
    match program.ending(machine, stop) {
        Ok(()) | Err(Failure { status: Status::Halted(_), .. }) => {}
        Err(failure) if failure.status == Status::StepLimit => return Err(Verdict::StepLimit.of(&failure)),
        Err(failure) => return Err(Verdict::RunTimeError.of(&failure)),
    }
    if let Some(expected) = &test.output {
        devices.output.extend(program.compiled().map(|it| it.results(machine)).unwrap_or_default().bytes());
        agree("line", expected, &devices.output)?;
    }
    if test.values.is_empty() {
        return Ok(());
    }
    let variables = program.variables();
    let checked = test.values.iter().try_for_each(|(name, value)| {
        has_value(&variables, machine.memory(), name, value).map_err(|reason| format!("{name}: {reason}"))
    });
    checked.map_err(|detail| Verdict::WrongOutput.because(detail))
}

fn agree(unit: &str, expected: &[u8], actual: &[u8]) -> Stage {
    first_difference(unit, expected, actual).map_or(Ok(()), |detail| Err(Verdict::WrongOutput.because(detail)))
}

/// Reals need agree only in the digits that are shown of them.
fn has_value(variables: &Variables, memory: &[u8], name: &str, value: &str) -> Result<(), String> {
    let variable = variables.find(name)?;
    let expected = variables.encode(variable.shape, value)?;
    let actual = &memory[variable.address as usize..][..expected.len()];
    let show = |bytes| variables.show(&Variable { address: 0, ..variable.clone() }, bytes);
    match variable.shape {
        _ if actual == expected => Ok(()),
        Shape::Floats(_) | Shape::Typed(Types::REAL) if show(actual) == show(&expected) => Ok(()),
        Shape::Typed(_) => Err(format!("expected {value}, got {}", variables.show(&variable, memory))),
        _ => Err(format!("expected {value}, got {}", show(actual))),
    }
}
