//! Running a program in each way, and noting what a user could see of it.

use std::sync::atomic::AtomicBool;

use sicpas_base::{Diagnostic, Source};
use sicpas_compiler::check::typed::Program;
use sicpas_compiler::driver::{self, Options};
use sicpas_compiler::executable::{Executable, State};
use sicpas_compiler::fault::{Fault, FaultKind, Offender};
use sicpas_compiler::interpret::pcode::Pcode;
use sicpas_compiler::interpret::{Console, Ending, Host, Outcome, Translation, tree};
use sicpas_compiler::syntax::Scanned;
use sicpas_simulator::{Engine, Machine, Registers, Stop};

use crate::disk::{Disk, WithDisk};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Seen {
    pub(crate) output: String,
    pub(crate) end: End,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum End {
    Halted(i32),
    /// With the line of each active routine, innermost first.
    Fault(FaultKind, Vec<u32>),
    StepLimit,
    Other(String),
}

impl End {
    pub(crate) fn of_fault(fault: &Fault, source: &str) -> Self {
        let lines = scanned(source).source;
        Self::Fault(fault.kind, fault.chain.iter().map(|caller| lines.line(caller.span)).collect())
    }
}

/// A text may hold a unit and then the program that uses it. Gives the unit, if there is one, and the program.
pub(crate) fn unit_and_program(text: &str) -> (Option<&str>, &str) {
    match text.find("\nprogram ").filter(|_| text.starts_with("unit ")) {
        Some(end) => (Some(&text[..=end]), &text[end + 1..]),
        None => (None, text),
    }
}

pub(crate) fn scanned(text: &str) -> Scanned {
    match unit_and_program(text) {
        (Some(unit), program) => Scanned::new(Source::new("<text>", program), &|_, file| Ok(Source::new(file, unit))),
        (None, program) => Scanned::of(program),
    }
}

pub(crate) fn checked(source: &str) -> Result<Program, Vec<Diagnostic>> {
    let (program, diagnostics) = driver::analyse(&scanned(source), &Options::default());
    program.ok_or(diagnostics)
}

/// A program, its input, and how long it may run.
#[derive(Clone, Copy)]
pub(crate) struct Trial<'a> {
    pub(crate) source: &'a str,
    pub(crate) input: &'a str,
    pub(crate) max_steps: u64,
}

impl Trial<'_> {
    pub(crate) fn tree(self, program: &Program, how: Translation) -> Seen {
        self.interpret(|host| tree::run(program, how, host).unwrap())
    }

    pub(crate) fn pcode(self, code: &Pcode) -> Seen {
        self.interpret(|host| code.run(host))
    }

    pub(crate) fn quadruples(self, options: &Options) -> Seen {
        let mut program = driver::translate(&checked(self.source).unwrap(), options);
        driver::optimise(&mut program, options).unwrap();
        self.interpret(|host| sicpas_compiler::interpret::quadruples::run(&program, false, host).unwrap().outcome)
    }

    /// Compiles, assembles, links and simulates.
    pub(crate) fn compiled(self, options: &Options) -> Seen {
        let (compilation, diagnostics) = driver::compile(&scanned(self.source), options);
        let linked = compilation
            .ok_or(diagnostics)
            .and_then(|made| Executable::link(made.assembly, None, 0).map_err(|error| vec![error]));
        match linked {
            Ok(executable) => self.simulate(&executable),
            Err(diagnostics) => {
                Seen { output: String::new(), end: End::Other(diagnostics.last().unwrap().message.to_string()) }
            }
        }
    }

    fn simulate(self, executable: &Executable) -> Seen {
        let (mut machine, mut devices) = (loaded(executable), WithDisk::new(self.input));
        let stop = machine.run(Engine::Fast, &mut devices, self.max_steps);

        let state = state(&machine);
        let fault = |kind| {
            End::of_fault(&Fault { kind, offender: Offender::None, chain: executable.call_chain(&state) }, self.source)
        };
        let end = match stop {
            Stop::Halted { status } => End::Halted(status),
            Stop::Address if let Some(found) = executable.fault_at_stop(&state) => End::of_fault(&found, self.source),
            Stop::Fault(sicpas_simulator::Fault::Overflow(_)) => fault(FaultKind::Overflow),
            Stop::Fault(sicpas_simulator::Fault::FloatOverflow) => fault(FaultKind::RealOverflow),
            Stop::Fault(sicpas_simulator::Fault::DivisionByZero) => fault(FaultKind::DivisionByZero),
            Stop::StepLimit => End::StepLimit,
            other => End::Other(format!("{other:?}")),
        };
        Seen { output: String::from_utf8_lossy(&devices.streams.output).into_owned(), end }
    }

    pub(crate) fn interpret(self, run: impl FnOnce(Host) -> Outcome) -> Seen {
        let (mut streams, interrupt) = (
            Streams { input: self.input.as_bytes(), output: Vec::new(), disk: Disk::default() },
            &AtomicBool::new(false),
        );
        let host = Host { console: &mut streams, first_values: &[], seed: 0, max_steps: self.max_steps, interrupt };
        let end = match run(host).ending {
            Ending::Halted(status) => End::Halted(status),
            Ending::Fault(fault) => End::of_fault(&fault, self.source),
            Ending::StepLimit(_) => End::StepLimit,
            other => End::Other(format!("{other:?}")),
        };
        Seen { output: String::from_utf8_lossy(&streams.output).into_owned(), end }
    }
}

pub(crate) fn loaded(executable: &Executable) -> Machine {
    let mut machine = Machine::new();
    executable.image().segments().for_each(|(address, bytes)| machine.write(address, bytes).unwrap());
    machine.set_pc(executable.image().entry);
    executable.stops().for_each(|address| machine.set_stop(address, true));
    executable.traps().for_each(|address| machine.trap_overflow(address..address + 1));
    machine
}

pub(crate) fn state(machine: &Machine) -> State<'_> {
    let Registers { a, x, l, b, s, t, f, pc, .. } = machine.registers();
    State { pc, registers: [a, x, l, b, s, t], f, memory: machine.memory() }
}

struct Streams<'a> {
    input: &'a [u8],
    output: Vec<u8>,
    disk: Disk,
}

impl Console for Streams<'_> {
    fn read(&mut self) -> Option<u8> {
        Some(self.input.split_off_first().copied().unwrap_or(0))
    }

    fn write(&mut self, byte: u8) -> Option<()> {
        self.output.push(byte);
        Some(())
    }

    fn disk(&mut self, request: [u8; 7]) -> Option<[u8; 3]> {
        self.disk.serve(request)
    }
}
