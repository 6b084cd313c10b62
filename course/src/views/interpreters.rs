//! Section 5.4's other ways to run a program: P-code, and how the ways compare.

use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use sicpas_base::spelling::guess_and_advise;
use sicpas_base::{Source, message};
use sicpas_compiler::interpret::pcode::{self, Pcode, Step};
use sicpas_compiler::value::Value;
use sicpas_simulator::Clock;

use super::{Session, View};
use crate::IS_WHOLE;
use crate::choice::Choice;
use crate::failure::{Failure, Outcome};
use crate::page::Page;
use crate::program::faults::unless_halted;
use crate::program::interpreted::Interpreted;
use crate::program::{LoadedProgram, Silent};
use crate::settings::{COMPILING, Engine, PARSING, RUNNING, STORAGE, Setting, Settings};
use crate::source::Language;
use crate::table::{Row, Table, row};

pub(super) const PCODE: View = View {
    name: "pcode",
    reads: &[Language::Pascal, Language::Pcode],
    takes: &[PARSING, STORAGE, &[Setting::Checks, Setting::NoChecks, Setting::Routine, Setting::Runtime]],
    show: listing,
};

pub(super) const ENGINES: View =
    View { name: "engines", reads: &[Language::Pascal], takes: &[PARSING, STORAGE, COMPILING, RUNNING], show: engines };

/// How many values from the top of the stack a row of the trace shows.
const SHOWN_VALUES: usize = 12;
/// The longest piece of source that a row quotes as what an instruction is for.
const QUOTED_BYTES: usize = 30;

/// The instructions of a program, with the line of each, and whether the options ask for it.
struct Listing<'a> {
    rows: Vec<pcode::Row<'a>>,
    source: &'a Source,
    settings: &'a Settings,
}

impl<'a> Listing<'a> {
    fn new(code: &'a Pcode, source: &'a Source, settings: &'a Settings) -> Outcome<Self> {
        let listing = Self { rows: code.listing(), source, settings };
        let names = || listing.rows.iter().map(|row| row.routine);
        if let Some(name) = settings.routine.as_ref().filter(|name| !names().any(|it| it.eq_ignore_ascii_case(name))) {
            let help = guess_and_advise(name, names(), message!("unknown-pcode-routine.help"));
            return Err(Failure::usage(message!("unknown-pcode-routine", name)).with_help(help));
        }
        match settings.line {
            Some(line) if listing.rows.iter().all(|row| listing.line(row) != Some(line)) => {
                Err(Failure::usage(message!("line-without-code", line)))
            }
            _ => Ok(listing),
        }
    }

    fn line(&self, row: &pcode::Row) -> Option<u32> {
        row.span.map(|span| self.source.line(span))
    }

    fn is_wanted(&self, row: &pcode::Row) -> bool {
        let in_routine = self.settings.routine.as_ref().map(|name| name.eq_ignore_ascii_case(row.routine));
        in_routine.unwrap_or(self.settings.has(Setting::Runtime) || row.span.is_some())
            && self.settings.line.is_none_or(|line| self.line(row) == Some(line))
    }

    /// The text that an instruction was made for, if that is short.
    fn subject(&self, row: &pcode::Row) -> Option<String> {
        let text = self.source.bytes().get(row.span?.range())?;
        (text.len() <= QUOTED_BYTES && !text.iter().any(u8::is_ascii_control))
            .then(|| String::from_utf8_lossy(text).into_owned())
    }
}

fn pcode_of(program: &Interpreted) -> Outcome<&Pcode> {
    program
        .pcode()
        .ok_or_else(|| Failure::usage(message!("tree-has-no-trace")).with_help(message!("tree-has-no-trace.help")))
}

fn listing(session: &Session, page: &mut Page) -> Outcome {
    if !IS_WHOLE {
        return Err(Failure::left_out());
    }
    let program = Interpreted::load(session, true)?;
    let code = pcode_of(&program)?;
    let listing = Listing::new(code, &program.source, &session.settings)?;
    let mut table =
        Table::new(message!("pcode-title"), ["routine", "line", "source", "n", "op", "operands", "for", "meaning"]);
    let (mut last_routine, mut last_line) = (None, None);
    for (n, row) in listing.rows.iter().enumerate().filter(|(_, row)| listing.is_wanted(row)) {
        let routine = (last_routine.replace(row.routine) != Some(row.routine)).then_some(row.routine);
        let line = listing.line(row).filter(|&line| last_line.replace(line) != Some(line));
        let text = line.map(|line| program.source.line_text(line).trim().to_owned());
        table.push(row![routine, line, text, n, row.mnemonic, &row.operands, listing.subject(row), &row.meaning]);
    }
    let has_library = listing.rows.iter().any(|row| row.span.is_none());
    let size = message!("pcode-size-note", has_library, count = listing.rows.len(), bytes = code.size());
    page.table(table.with_note(size))
}

/// The view `trace`, when the engine is an interpreter.
pub(super) fn trace(session: &Session, page: &mut Page) -> Outcome {
    if !IS_WHOLE {
        return Err(Failure::left_out());
    }
    session
        .settings
        .allow(&message!("trace-of-pcode"), |setting| ![Setting::By, Setting::Decimal].contains(&setting))?;
    let program = Interpreted::load(session, true)?;
    let code = pcode_of(&program)?;
    let listing = Listing::new(code, &program.source, &session.settings)?;
    let wanted: Vec<_> = listing.rows.iter().map(|row| listing.is_wanted(row)).collect();
    let table = Table::new(message!("trace-title"), ["step", "line", "n", "op", "operands", "for", "stack"]);
    page.table(table.with_note(message!("pcode-trace-note")))?;

    let (first, last, allowed) = session.traced_steps();
    let mut written = Ok(());
    let watch = |Step { number, at, stack }: Step| {
        if number >= first && wanted[at] {
            let row = &listing.rows[at];
            let (line, subject) = (listing.line(row), listing.subject(row));
            written = page.row(row![number, line, at, row.mnemonic, &row.operands, subject, top_of(stack)]);
        }
        if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    let outcome =
        program.with_host(&mut Silent::of(session), allowed, &AtomicBool::new(false), |host| code.trace(host, watch));
    written?;
    if last == Some(outcome.steps) { Ok(()) } else { unless_halted(program.ending(&outcome, None)) }
}

fn top_of(stack: &[Value]) -> String {
    let (hidden, shown) = stack.split_at(stack.len().saturating_sub(SHOWN_VALUES));
    let more = (!hidden.is_empty()).then(|| "...".to_owned());
    more.into_iter().chain(shown.iter().map(Value::to_string)).collect::<Vec<_>>().join(" ")
}

fn engines(session: &Session, page: &mut Page) -> Outcome {
    if !IS_WHOLE {
        return Err(Failure::left_out());
    }
    let clock = session.clock.ok_or_else(|| Failure::usage(message!("no-clock")))?;
    let columns = ["engine", "runs", "translation ms", "code bytes", "steps", "run ms"];
    let mut table = Table::new(message!("engines-title"), columns)
        .with_note(message!("engine-translation-note"))
        .with_note(message!("engine-steps-note"));
    let mut endings = Vec::new();
    for engine in [Engine::Tree, Engine::Pcode] {
        let (program, translation) = timed(clock, || Interpreted::of_pascal(session, engine, true));
        let program = program?;
        let (outcome, run) =
            timed(clock, || program.run(&mut Silent::of(session), session.max_steps(), &AtomicBool::new(false)));
        table.push(measures(engine, translation, program.pcode().map(Pcode::size), outcome.steps, run));
        endings.push(program.ending(&outcome, None));
    }

    let (program, compiling) = timed(clock, || LoadedProgram::load(session));
    let program = program?;
    let bytes = program.image().segments().map(|(_, bytes)| bytes.len()).sum();
    for &(engine, simulator) in SIMULATORS {
        let mut machine = program.machine();
        machine.set_clock(clock);
        let (stop, time) = timed(clock, || machine.run(simulator, &mut Silent::of(session), session.max_steps()));
        let translating = machine.translated().time;
        let running = time.saturating_sub(translating);
        table.push(measures(engine, compiling + translating, Some(bytes), machine.steps(), running));
        endings.push(program.ending(&machine, stop));
    }
    if !cfg!(feature = "jit") {
        table.notes.push(message!("no-jit-note"));
    }
    page.table(table)?;
    endings.into_iter().try_for_each(unless_halted)
}

const SIMULATORS: &[(Engine, sicpas_simulator::Engine)] = &[
    (Engine::Step, sicpas_simulator::Engine::Step),
    (Engine::Fast, sicpas_simulator::Engine::Fast),
    #[cfg(feature = "jit")]
    (Engine::Jit, sicpas_simulator::Engine::Jit),
];

fn timed<T>(clock: Clock, work: impl FnOnce() -> T) -> (T, Duration) {
    let start = clock();
    (work(), clock() - start)
}

fn measures(engine: Engine, translation: Duration, bytes: Option<usize>, steps: u64, run: Duration) -> Row {
    let milliseconds = |time: Duration| (time.as_secs_f64() * 1e5).round() / 100.0;
    let runs = message!("engine-runs", engine = engine.name());
    row![engine.name(), runs, milliseconds(translation), bytes, steps, milliseconds(run)]
}
