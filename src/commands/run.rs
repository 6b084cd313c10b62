//! `sicpas run`: from source to answer.

use std::io;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::SystemTime;

use clap::{Args, ValueEnum};
use sicpas_compiler::interpret::Ending;
use sicpas_simulator::{Counts, Fault, Machine, Stop};

use super::arguments;
use crate::device_files::{self, DeviceFiles};
use crate::failure::{Failure, Outcome};
use crate::files::Files;
use crate::options::Options;
use crate::program::Program;
use crate::program::interpreted::Interpreted;
use crate::render::{Format, Page};
use crate::request::Request;
use crate::table::{Table, row};
use crate::terminal::{self, Terminal};
use crate::{diagnostics, input};

#[derive(Args)]
#[command(after_help = "\
Examples:
  sicpas run stats.pas < stats.in
  sicpas run -e 'Z := 3*X - 5*Y' --set X=4 --set Y=2
  sicpas run main.asm library.obj --device F1=data.txt --print TOTAL --stats")]
pub(super) struct Run {
    #[command(flatten)]
    program: arguments::Program,
    /// Print a variable or a labelled word when the program is done
    #[arg(long, value_name = "NAME")]
    print: Vec<String>,
    /// Connect a device to a file, or with - to standard input or output
    #[arg(long, value_name = "XX=FILE", value_parser = device_files::attachment)]
    device: Vec<(u8, PathBuf)>,
    /// Count the instructions, on standard error; =detailed adds memory references and each opcode
    #[arg(long, value_name = "DETAIL", num_args = 0..=1, require_equals = true, default_missing_value = "brief")]
    stats: Option<Detail>,
    /// The format of those counts [default: text]
    #[arg(short, long, requires = "stats", ignore_case = true)]
    format: Option<Format>,
    #[command(flatten)]
    options: Options,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Detail {
    Brief,
    #[value(alias = "full")]
    Detailed,
}

impl Run {
    pub(super) fn run(mut self, files: &Files) -> Outcome {
        if self.format.is_some_and(Format::is_picture) {
            return Err(Failure::usage("the counts of `--stats` are a table, and SVG and DOT hold only pictures"));
        }
        self.print = self.print.iter().flat_map(|names| split_list(names)).collect();
        self.options.keeps_variables = !self.print.is_empty();
        self.options.run.seed.get_or_insert_with(seed_from_clock);
        let request = Request::of(self.program.require(files)?, std::mem::take(&mut self.options));
        request.options.suit(&request.languages())?;
        if Interpreted::is_wanted(&request) && !self.device.is_empty() {
            return Err(Failure::usage("`--device` does not apply to an interpreter, which has only input and output"));
        }
        let input = input::open(files, request.options.run.input.as_deref(), &request.units)?;
        let mut terminal = Terminal::new(input, DeviceFiles::new(files, std::mem::take(&mut self.device)));
        if Interpreted::is_wanted(&request) {
            self.interpret(&request, &mut terminal)
        } else {
            self.simulate(&request, &mut terminal)
        }
    }

    fn interpret(&self, request: &Request, terminal: &mut Terminal) -> Outcome {
        if self.stats == Some(Detail::Detailed) {
            return Err(Failure::usage(
                "`--stats=detailed` counts SIC/XE instructions, and an interpreter executes none",
            ));
        }
        let program = Interpreted::load(request, true);
        diagnostics::print(&request.take_warnings());
        let program = program?;
        let printed = match self.print.as_slice() {
            [] => Vec::new(),
            names => program.variables()?.chosen(names)?,
        };

        let outcome = program.run(terminal, request.options.run.max_steps.unwrap_or(u64::MAX), terminal::interrupt());
        match outcome.ending {
            Ending::Halted(_) if printed.is_empty() => terminal.append(&program.results(&outcome)?)?,
            Ending::Halted(_) => terminal.append(&program.variables()?.report(&printed, &outcome.memory))?,
            _ => {}
        }
        let ending = program.ending(&outcome, terminal.take_refusal());
        let flushed = terminal.finish(&ending);
        self.report(vec![Table::new("Statistics", ["steps"]).with_rows([row![outcome.steps]])])?;
        ending.and(flushed)
    }

    fn simulate(&self, request: &Request, terminal: &mut Terminal) -> Outcome {
        let engine = request.options.simulator()?;
        let program = Program::load(request);
        diagnostics::print(&request.take_warnings());
        let program = program?;
        let printed = match self.print.as_slice() {
            [] => Vec::new(),
            names => program.variables().chosen(names)?,
        };

        let mut machine = program.machine();
        machine.set_interrupt(terminal::interrupt().clone());
        let limit = request.options.run.max_steps.unwrap_or(u64::MAX);
        let mut counts = (self.stats == Some(Detail::Detailed)).then(Counts::default);
        let stop = match &mut counts {
            Some(counts) => machine.observe(terminal, limit, |_, executed| {
                counts.record(executed);
                ControlFlow::Continue(())
            }),
            None => machine.run(engine, terminal, limit),
        };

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
            None => program.ending(&machine, stop),
        };
        let flushed = terminal.finish(&ending);
        self.report(statistics(&machine, counts))?;
        // The process is about to end, and freeing a compilation piece by piece takes a twentieth of a short run.
        std::mem::forget((program, machine));
        ending.and(flushed)
    }

    /// Prints the tables of `--stats`.
    fn report(&self, tables: Vec<Table>) -> Outcome {
        if self.stats.is_none() {
            return Ok(());
        }
        let format = self.format.unwrap_or_default();
        Page::new(&mut io::stderr(), format, None)
            .fill(|page| tables.into_iter().try_for_each(|table| page.table(table)))
    }
}

fn statistics(machine: &Machine, counts: Option<Counts>) -> Vec<Table> {
    let Some(counts) = counts else {
        return vec![Table::new("Statistics", ["instructions"]).with_rows([row![machine.steps()]])];
    };
    let totals = row![machine.steps(), counts.reads, counts.writes];
    let opcodes = counts.opcodes().into_iter().map(|(opcode, count)| row![opcode.to_string(), count]);
    vec![
        Table::new("Statistics", ["instructions", "reads", "writes"]).with_rows([totals]),
        Table::new("Opcodes", ["opcode", "count"]).with_rows(opcodes),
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

fn seed_from_clock() -> u32 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_micros() as u32 % (1 << 24))
}
