//! One submission's verdicts.

use std::cell::LazyCell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

use sicpas_base::{Message, Source, message};
use sicpas_compiler::check::types::Types;
use sicpas_simulator::{Buffers, Engine, Machine, Stop, Stream};

use super::assembled::{self, Module};
use super::compare::first_difference;
use super::submissions::{Part, Submission};
use super::suite::{Suite, Test};
use super::{Reader, stem};
use crate::failure::{Failure, Outcome, Status};
use crate::program::variables::{ValueShape, Variable, Variables};
use crate::program::{LoadedProgram, linked};
use crate::session::Session;
use crate::settings::Settings;
use crate::source::{Language, Unit};

/// What is the same for every submission.
pub struct Rules {
    /// The language that students were to hand in, if the teacher has said.
    pub language: Option<Language>,
    /// The most instructions for one test.
    pub max_steps: u64,
    /// How many bytes a program may write beyond those expected.
    pub max_output: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Verdict {
    Passed,
    WrongOutput,
    WrongStatus,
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
            Self::WrongStatus => "wrong status",
            Self::CompileError => "compile error",
            Self::RunTimeError => "run-time error",
            Self::StepLimit => "step limit",
            Self::Unrecognised => "unrecognised",
        }
    }

    pub(super) fn because(self, detail: impl Into<Option<Message>>) -> Mark {
        Mark { verdict: self, detail: detail.into(), steps: None }
    }

    /// With the first error of a failure.
    fn of(self, failure: &Failure) -> Mark {
        let error = failure.diagnostics.iter().find(|message| message.is_error());
        self.because(error.map(|error| Message::verbatim(error.to_string())))
    }
}

/// The result of one test.
#[derive(Clone, Debug)]
pub(crate) struct Mark {
    pub(crate) verdict: Verdict,
    pub(crate) detail: Option<Message>,
    /// The instructions executed, if the program ran.
    pub(crate) steps: Option<u64>,
}

/// A stage of a test gives the failing mark, or lets the test go on.
pub(super) type Stage<T = ()> = Result<T, Mark>;

/// A mark for each test. Even a fault in sicpas itself costs only the one student's row.
pub(crate) fn mark(
    submission: &Submission,
    suite: &Suite,
    rules: &Rules,
    settings: &Settings,
    read: Reader,
) -> Vec<Mark> {
    let marks = catch_unwind(AssertUnwindSafe(|| Marker { submission, suite, rules, settings, read }.marks()));
    let failed = || Err(Verdict::Unrecognised.because(message!("marking-failed")));
    marks.unwrap_or_else(|_| failed()).unwrap_or_else(|mark| vec![mark; suite.tests.len()])
}

struct Marker<'m> {
    submission: &'m Submission,
    suite: &'m Suite,
    rules: &'m Rules,
    settings: &'m Settings,
    read: Reader<'m>,
}

impl Marker<'_> {
    fn marks(&self) -> Stage<Vec<Mark>> {
        let submission = self.submission;
        let is_from_assembler = match self.rules.language {
            Some(Language::Object) => true,
            Some(Language::Assembly) => false,
            _ => self.suite.object_tests().next().is_some() && submission.has_high_level_program(),
        };
        let parts = self.own_parts(is_from_assembler);
        let chosen = submission.program(&parts).map_err(|reason| Verdict::Unrecognised.because(reason))?;
        // Each is made only if a test needs it: a module that is merely to be assembled need not link.
        let modules = LazyCell::new(|| self.modules(&parts, &chosen));
        let whole = LazyCell::new(|| self.load(&chosen));
        // Object files are linked into one program, unless there is one for each test.
        let are_objects = chosen.iter().all(|part| part.language == Language::Object);
        let is_for_a_test = |part: &&Part| self.suite.tests.iter().any(|test| part.is_called(&test.name));
        let are_apart = are_objects && chosen.iter().filter(is_for_a_test).count() > 1;

        let mark = |test: &Test| {
            let mut remark = None;
            let mut own = None;
            if let Some(expected) = &test.object {
                let answer = assembled::judge(test, expected, modules.as_ref().map_err(Mark::clone)?, self.suite)?;
                remark = answer.remark;
                own = Some(answer.parts).filter(|_| are_objects && self.suite.object_tests().count() > 1);
            } else if are_apart && let Some(namesake) = chosen.iter().find(|part| part.is_called(&test.name)) {
                let shared = chosen.iter().filter(|part| !is_for_a_test(part));
                own = Some([namesake].into_iter().chain(shared).cloned().collect());
            }
            let mark = match own {
                _ if !test.needs_a_run() => Verdict::Passed.because(None),
                Some(parts) => run(&self.load(&parts)?, test, self.rules)?,
                None => run(whole.as_ref().map_err(Mark::clone)?, test, self.rules)?,
            };
            Ok(match remark {
                Some(_) if mark.verdict == Verdict::Passed => Mark { detail: remark, ..mark },
                _ => mark,
            })
        };
        Ok(self.suite.tests.iter().map(|test| mark(test).unwrap_or_else(|failing| failing)).collect())
    }

    /// The parts that are the student's answer. The source that an assembler of their own was given is not.
    fn own_parts(&self, is_from_assembler: bool) -> Vec<Part> {
        let mut parts = self.submission.parts(self.rules.language);
        let objects: Vec<Part> = parts.iter().filter(|part| part.language == Language::Object).cloned().collect();
        if is_from_assembler && !objects.is_empty() {
            // Sources, listings and notes are saved as plain text too.
            let is_object = |part: &&Part| !part.is_plain() || (self.read)(&part.path).is_ok_and(|it| has_header(&it));
            let likely: Vec<Part> = objects.iter().filter(is_object).cloned().collect();
            return if likely.is_empty() { objects } else { likely };
        }
        parts.retain(|part| {
            let has_object = objects.iter().any(|object| object.is_called(&stem(&part.path)));
            part.language != Language::Assembly || !(is_from_assembler || has_object && self.is_teachers(part))
        });
        parts
    }

    fn is_teachers(&self, part: &Part) -> bool {
        (self.read)(&part.path).is_ok_and(|source| self.suite.has_original_of(&source))
    }

    /// A program includes only the student's own files.
    fn unit(&self, part: &Part) -> Outcome<Unit> {
        let read = |path: &Path| self.submission.own_file(path).map(|path| (self.read)(path));
        Ok(Unit::including(part.language, (self.read)(&part.path)?, &read))
    }

    fn load(&self, parts: &[Part]) -> Stage<LoadedProgram> {
        let keeps_variables = self.suite.tests.iter().any(|test| !test.values.is_empty());

        let units = parts.iter().map(|part| self.unit(part)).collect::<Outcome<_>>();
        let program = units.and_then(|units| {
            let mut session = Session::new(units, self.settings.clone());
            session.keeps_variables = keeps_variables;
            LoadedProgram::load(&session)
        });
        program.map_err(|failure| Verdict::CompileError.of(&failure))
    }

    /// The object program of each part. `chosen` are those that would be run.
    fn modules(&self, parts: &[Part], chosen: &[Part]) -> Stage<Vec<Module>> {
        if let [Part { language: other @ (Language::Pascal | Language::Quadruples), .. }] = chosen {
            let detail = message!("object-expected", found = other.noun());
            return Err(Verdict::WrongOutput.because(detail));
        }
        // Where assembly was asked for, an object file beside its source may well be out of date.
        let parts = if self.rules.language == Some(Language::Assembly) { chosen } else { parts };
        let is_own = |part: &&Part| match part.language {
            Language::Assembly => !self.is_teachers(part),
            other => other == Language::Object,
        };
        let session = Session::new(Vec::new(), self.settings.clone());
        let module = |part: &Part| {
            let sections = self.unit(part).and_then(|unit| match unit.language {
                Language::Assembly => Ok(linked::assemble(&session, &unit.source)?.object),
                _ => linked::read_object(&unit.source),
            });
            Module { part: part.clone(), sections: sections.map_err(|failure| Verdict::CompileError.of(&failure)) }
        };
        let modules: Vec<Module> = parts.iter().filter(is_own).map(module).collect();
        if modules.is_empty() {
            let detail = message!("only-teachers-file", file = chosen[0].path.display());
            return Err(Verdict::Unrecognised.because(detail));
        }
        Ok(modules)
    }
}

/// Whether a text starts with what looks like a Header record.
fn has_header(source: &Source) -> bool {
    let text = source.text();
    let first = text.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with('.'));
    first.is_some_and(|line| {
        line.starts_with(['H', 'h']) && line.contains('0') && !line.to_uppercase().contains("START")
    })
}

fn run(program: &LoadedProgram, test: &Test, rules: &Rules) -> Stage<Mark> {
    let mut machine = program.machine();
    if !test.presets.is_empty() {
        for (address, bytes) in program.variables().presets(&test.presets).map_err(|it| Verdict::WrongOutput.of(&it))? {
            machine.write(address, &bytes).expect("a variable lies within memory");
        }
    }
    // A program sees text in the encoding of its own literals, whichever the teacher's files are in.
    let input = match (program.compiled(), &test.input_text) {
        (Some(_), Some(text)) => &as_seen_by(program, text),
        _ => &test.input_bytes,
    };
    let room = rules.max_output.saturating_add(test.output.as_ref().map_or(0, |text| text.bytes().len()));
    let mut devices = Buffers { room, ..Buffers::new(input) };
    let stop = machine.run(Engine::default(), &mut devices, rules.max_steps);
    let mark = assess(program, test, &machine, stop, devices).err().unwrap_or_else(|| Verdict::Passed.because(None));
    Ok(Mark { steps: Some(machine.steps()), ..mark })
}

fn as_seen_by(program: &LoadedProgram, text: &Source) -> Vec<u8> {
    let is_ascii = program.compiled().is_some_and(|compiled| compiled.unit.source.text().is_ascii());
    let own = program.encoding().encode(text.text()).ok().filter(|_| !is_ascii);
    own.or_else(|| text.encoding.encode(text.text()).ok()).unwrap_or_default()
}

fn assess(program: &LoadedProgram, test: &Test, machine: &Machine, stop: Stop, mut devices: Buffers) -> Stage {
    if let Stop::Refused { device } = stop
        && devices.room == 0
        && matches!(Stream::of(device), Some(Stream::Output | Stream::Error))
    {
        let written = devices.output.len() + devices.errors.len();
        return Err(Verdict::WrongOutput.because(message!("output-limit", written)));
    }
    let status = match program.ending(machine, stop) {
        Ok(()) => 0,
        Err(Failure { status: Status::Halted(status), .. }) => status,
        Err(failure) if failure.status == Status::StepLimit => return Err(Verdict::StepLimit.of(&failure)),
        Err(failure) => return Err(Verdict::RunTimeError.of(&failure)),
    };
    if let Some(expected) = &test.output {
        devices.output.extend(program.compiled().map(|it| it.results(machine)).unwrap_or_default().bytes());
        let differs_as_text = first_difference(expected.bytes(), program.encoding().show(&devices.output).as_bytes());
        // A program that copies its input gives the teacher's bytes back.
        let as_saved = expected.encoding.encode(expected.text()).unwrap_or_default();
        if let Some(detail) = differs_as_text.filter(|_| first_difference(&as_saved, &devices.output).is_some()) {
            return Err(Verdict::WrongOutput.because(detail));
        }
    }
    if !test.values.is_empty() {
        let variables = program.variables();
        for (name, value) in &test.values {
            let checked = has_value(&variables, machine.memory(), name, value);
            checked.map_err(|reason| Verdict::WrongOutput.because(message!("wrong-variable", name, reason)))?;
        }
    }
    let expected = test.status.unwrap_or(0);
    if status != expected {
        return Err(Verdict::WrongStatus.because(message!("wrong-status", expected, status)));
    }
    Ok(())
}

/// Reals need agree only in the digits that are shown of them.
fn has_value(variables: &Variables, memory: &[u8], name: &str, value: &str) -> Result<(), Message> {
    let variable = variables.find(name)?;
    let expected = variables.encode(variable.shape, value)?;
    let actual = &memory[variable.address as usize..][..expected.len()];
    let show = |bytes| variables.show(&Variable { address: 0, ..variable.clone() }, bytes);
    match variable.shape {
        _ if actual == expected => Ok(()),
        ValueShape::Floats(_) | ValueShape::Typed(Types::REAL) if show(actual) == show(&expected) => Ok(()),
        ValueShape::Typed(_) => Err(message!("wrong-value", value, actual = variables.show(&variable, memory))),
        _ => Err(message!("wrong-value", value, actual = show(actual))),
    }
}
