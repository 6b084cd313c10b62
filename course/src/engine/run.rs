//! A run: from source to answer, on the simulator or on an interpreter.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use sicpas_base::text::Encoding;
use sicpas_base::{Diagnostic, message};
use sicpas_compiler::interpret::Ending;
use sicpas_simulator::{Counts, Devices, Fault, Machine, Stop};

use super::monitor::{self, Monitor};
use crate::choice::choice;
use crate::disk::{Disk, Drive, Mounted};
use crate::failure::{Failure, Outcome, Status};
use crate::page::Page;
use crate::program::interpreted::Interpreted;
use crate::program::{Drawing, LoadedProgram};
use crate::session::Session;
use crate::table::{Table, row};

/// The devices of a running program, and whoever watches it.
pub trait Terminal: Devices {
    /// Shows the compiler's warnings, before the program starts. `encoding` is that of the program's text.
    fn begin(&mut self, warnings: &[Diagnostic], encoding: &Encoding);

    /// A flag that is raised when the program is to stop.
    fn interrupt(&self) -> Arc<AtomicBool>;

    /// Whether the user has connected any device to a file.
    fn has_attachments(&self) -> bool;

    /// Adds whole lines of our own to the program's output.
    fn append(&mut self, lines: &str) -> Outcome;

    /// Why the last transfer was refused, if it was.
    fn take_refusal(&mut self) -> Option<Failure>;

    /// Sends the rest of the output on its way, now that the program has come to this `ending`.
    fn finish(&mut self, ending: &Outcome) -> Outcome;

    /// What shows the screens or keeps a pace, if anything does.
    fn monitor(&mut self) -> Option<&mut dyn Monitor> {
        None
    }
}

/// A run, and what to report after it.
pub struct Run<'a> {
    /// Where the program reads and writes.
    pub terminal: &'a mut dyn Terminal,
    /// The variables and labelled words to print at the end. One text may list several, with commas between.
    pub print: Vec<String>,
    /// The counts to put on the page.
    pub stats: Option<Detail>,
    /// What `randomize` finds, unless the settings say.
    pub seed: u32,
}

/// How much to count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// The instructions.
    Brief,
    /// Memory references and each opcode too.
    Detailed,
}

choice!(Detail { Brief => "brief", Detailed => "detailed" | "full" });

impl Run<'_> {
    pub(super) fn perform(mut self, session: &mut Session, page: &mut Page) -> Outcome {
        session.settings.suit(&session.languages())?;
        self.print = self.print.iter().flat_map(|names| split_list(names)).collect();
        session.keeps_variables = !self.print.is_empty();
        session.settings.seed.get_or_insert(self.seed);
        if !Interpreted::is_wanted(session) {
            return self.simulate(session, page);
        }
        if self.terminal.has_attachments() {
            return Err(Failure::usage(message!("device-with-interpreter")));
        }
        if self.terminal.monitor().is_some_and(|monitor| monitor.has_own_speed()) {
            return Err(Failure::usage(message!("speed-with-interpreter")));
        }
        self.interpret(session, page)
    }

    fn interpret(self, session: &Session, page: &mut Page) -> Outcome {
        if self.stats == Some(Detail::Detailed) {
            return Err(Failure::usage(message!("detail-with-interpreter")));
        }
        let terminal = self.terminal;
        let program = Interpreted::load(session, true)?;
        terminal.begin(&session.take_warnings(), &program.source.encoding);
        let printed = match self.print.as_slice() {
            [] => Vec::new(),
            names => program.variables()?.chosen(names)?,
        };

        let interrupt = terminal.interrupt();
        let mut drive = Drive::new(Disk::kept(session.volume()));
        let devices = &mut Mounted { devices: terminal, drive: Some(&mut drive) };
        let outcome = program.run(devices, session.settings.max_steps.unwrap_or(u64::MAX), &interrupt);
        let saved = drive.disk.save();
        match outcome.ending {
            Ending::Halted(_) if printed.is_empty() => terminal.append(&program.results(&outcome)?)?,
            Ending::Halted(_) => terminal.append(&program.variables()?.report(&printed, &outcome.memory))?,
            _ => {}
        }
        let ending = with_files(drive.disk.explain(program.ending(&outcome, terminal.take_refusal())), saved);
        let flushed = terminal.finish(&ending);
        if self.stats.is_some() {
            page.table(Table::new(message!("statistics-title"), ["steps"]).with_rows([row![outcome.steps]]))?;
        }
        ending.and(flushed)
    }

    fn simulate(self, session: &Session, page: &mut Page) -> Outcome {
        let engine = session.settings.simulator()?;
        let terminal = self.terminal;
        let program = LoadedProgram::load(session)?;
        terminal.begin(&session.take_warnings(), program.encoding());
        let printed = match self.print.as_slice() {
            [] => Vec::new(),
            names => program.variables().chosen(names)?,
        };

        let mut machine = program.machine();
        machine.set_interrupt(terminal.interrupt());
        let limit = session.settings.max_steps.unwrap_or(u64::MAX);
        let mut counts = (self.stats == Some(Detail::Detailed)).then(Counts::default);
        let mut drive = Drive::new(Disk::kept(session.volume()));
        let has_files = program.has_files();
        let mut run = |machine: &mut Machine, terminal: &mut dyn Terminal, limit| {
            let devices = &mut Mounted { devices: terminal, drive: has_files.then_some(&mut drive) };
            match &mut counts {
                Some(counts) => machine.observe(devices, limit, |_, executed| {
                    counts.record(executed);
                    ControlFlow::Continue(())
                }),
                None => machine.run(engine, devices, limit),
            }
        };
        let stop = monitor::watch(&program, &mut machine, terminal, &mut run, limit)?;
        let is_unseen = !terminal.monitor().is_some_and(|monitor| monitor.can_show());
        if is_unseen && program.drawing() != Drawing::Never && !program.wiring.drawn(machine.memory()).is_empty() {
            let warning = Diagnostic::new(message!("screen-unseen")).into_warning();
            session.warn([warning.with_help(message!("screen-unseen.help"))]);
        }
        let saved = drive.disk.save();

        match (stop, program.compiled()) {
            (Stop::Halted { .. }, Some(compiled)) if printed.is_empty() => {
                terminal.append(&compiled.results(&machine))?
            }
            // Chapter 1's examples are fragments, which end in their data.
            (Stop::Halted { .. } | Stop::Fault(Fault::RanIntoData), _) if !printed.is_empty() => {
                terminal.append(&program.variables().report(&printed, machine.memory()))?
            }
            _ => {}
        }
        let ending = match terminal.take_refusal() {
            Some(refusal) => Err(program.locate(refusal, &machine)),
            None => drive.disk.explain(program.ending(&machine, stop)),
        };
        let ending = with_files(ending, saved);
        let flushed = terminal.finish(&ending);
        if self.stats.is_some() {
            for table in statistics(&machine, counts) {
                page.table(table)?;
            }
        }
        if session.is_last {
            std::mem::forget((program, machine));
        }
        ending.and(flushed)
    }
}

/// The end of a run, with any failure to save its files. That must be told, however the program ended.
fn with_files(ending: Outcome, saved: Outcome) -> Outcome {
    let Err(unsaved) = saved else { return ending };
    let mut diagnostics = ending.err().map(|failure| failure.diagnostics).unwrap_or_default();
    diagnostics.extend(unsaved.diagnostics);
    Err(Failure { status: Status::Fault, diagnostics })
}

fn statistics(machine: &Machine, counts: Option<Counts>) -> Vec<Table> {
    let Some(counts) = counts else {
        return vec![
            Table::new(message!("statistics-title"), ["instructions/count"]).with_rows([row![machine.steps()]]),
        ];
    };
    let totals = row![machine.steps(), counts.reads, counts.writes];
    let opcodes = counts.opcodes().into_iter().map(|(opcode, count)| row![opcode.to_string(), count]);
    vec![
        Table::new(message!("statistics-title"), ["instructions/count", "reads", "writes"]).with_rows([totals]),
        Table::new(message!("opcodes-title"), ["opcode", "count/times"]).with_rows(opcodes),
    ]
}

/// Splits `A,B[1,2]` at the commas that are outside brackets.
fn split_list(names: &str) -> Vec<String> {
    let mut depth = 0;
    let separates = |c| {
        depth += i32::from(c == '[') - i32::from(c == ']');
        c == ',' && depth == 0
    };
    names.split(separates).map(|name| name.trim().to_owned()).collect()
}
