//! A program of any kind, ready to run on the simulator.
//!
//! [`LoadedProgram::load`] compiles, assembles and links, as the sources need. [`LoadedProgram::machine`] gives a
//! machine with the program in it, which the caller runs on whatever devices it likes. [`LoadedProgram::ending`] then
//! says what the stop means, in the terms of the source. `run`, `grade`, the debugger, the workbench and the views that
//! execute all go this way.

pub(crate) mod blocks;
pub(crate) mod encoding;
mod entry;
pub(crate) mod faults;
pub(crate) mod interpreted;
pub(crate) mod linked;
pub(crate) mod places;
pub(crate) mod records;
mod screens;
mod silent;
pub(crate) mod standalone;
pub(crate) mod values;
pub(crate) mod variables;

use sicpas_base::{Diagnostic, Message, Phase, message};
use std::collections::HashMap;

use sicpas_assembler::isa::{Instruction, MEMORY_SIZE};
use sicpas_assembler::link::Image;
use sicpas_assembler::{Dialect, object};
use sicpas_base::text::Encoding;
use sicpas_compiler::check::typed;
use sicpas_compiler::codegen::{Trap, read_trap_table};
use sicpas_compiler::driver::{self, Compilation};
use sicpas_compiler::executable::{Executable, Global, State, halted_at_fault};
use sicpas_compiler::fault::{Fault, FaultKind, Offender};
use sicpas_compiler::primitive::DISK_MARK;
use sicpas_compiler::quad::Quadruples;
use sicpas_simulator::{Machine, Stop};

use self::linked::Linked;
pub(crate) use self::screens::Drawing;
pub(crate) use self::silent::Silent;
use self::variables::{ValueShape, Variable, Variables};
use crate::disk::Volume;
use crate::failure::{Failure, Outcome, Status};
use crate::screen::Wiring;
use crate::session::Session;
use crate::settings::{Overflow, SCREENS};
use crate::source::{Language, Unit};

pub(crate) struct LoadedProgram {
    pub(crate) code: Code,
    /// Its files, as they are before it runs.
    pub(crate) volume: Volume,
    /// The address and the bytes of each `--set`.
    presets: Vec<(u32, Vec<u8>)>,
    traps_all_overflow: bool,
    /// The instructions at which overflow is a fault in a program that was compiled and saved.
    saved_traps: Vec<Trap>,
    /// Whose machine it runs on. Compiled code is for the book's.
    pub(crate) dialect: Dialect,
    pub(crate) wiring: Wiring,
    is_wired_by_user: bool,
}

pub(crate) enum Code {
    /// From Pascal or quadruples.
    Compiled(Box<Compiled>),
    /// From assembly and object files.
    Linked(Linked),
}

pub(crate) struct Compiled {
    /// What it was compiled from, and how.
    pub(crate) unit: Unit,
    pub(crate) options: driver::Options,
    /// The typed tree. A file of quadruples has none.
    pub(crate) typed: Option<typed::Program>,
    pub(crate) quadruples: Quadruples,
    pub(crate) executable: Executable,
}

impl LoadedProgram {
    /// Loads the sources of a session, with checks unless the options say otherwise.
    pub(crate) fn load(session: &Session) -> Outcome<Self> {
        let is_compiled = |language: &Language| matches!(language, Language::Pascal | Language::Quadruples);
        match session.languages().as_slice() {
            [language] if is_compiled(language) => {
                Self::of_compilation(session, session.compiled_with(&session.driver(true))?)
            }
            languages if languages.iter().any(is_compiled) => Err(Failure::usage(message!("linking-compiled-program"))
                .with_help(message!("linking-compiled-program.help"))),
            _ => Self::new(session, Code::Linked(Linked::load(session)?)),
        }
    }

    /// Assembles and links what was compiled from the source of a session.
    pub(crate) fn of_compilation(session: &Session, compilation: Compilation) -> Outcome<Self> {
        let Compilation { program: typed, quadruples, assembly, .. } = compilation;
        typed.iter().try_for_each(|program| session.check_bindings(program))?;
        let (load_address, seed) = (session.settings.load_address, session.settings.seed());
        let executable = session.unless_failed(Executable::link(assembly, load_address, seed))?;
        let (unit, options) = (session.unit()?.clone(), session.driver(true));
        Self::new(session, Code::Compiled(Box::new(Compiled { unit, options, typed, quadruples, executable })))
    }

    fn new(session: &Session, code: Code) -> Outcome<Self> {
        let options = &session.settings;
        let saved_traps = match &code {
            Code::Linked(linked) if options.overflow != Some(Overflow::Wrap) => read_trap_table(&linked.image),
            _ => Vec::new(),
        };
        let traps_all_overflow = options.overflow == Some(Overflow::Trap);
        let (dialect, wiring, is_wired_by_user) = match &code {
            Code::Compiled(_) => (Dialect::Book, Wiring::new(None, None, None), false),
            Code::Linked(_) => {
                (options.assembly_dialect(), options.wiring(), SCREENS.iter().any(|&it| options.has(it)))
            }
        };
        let (volume, presets) = (session.volume(), Vec::new());
        let mut program =
            Self { code, volume, presets, traps_all_overflow, saved_traps, dialect, wiring, is_wired_by_user };
        if !options.set.is_empty() {
            program.presets = program.variables().presets(&options.set)?;
        }
        Ok(program)
    }

    pub(crate) fn compiled(&self) -> Option<&Compiled> {
        match &self.code {
            Code::Compiled(compiled) => Some(compiled),
            Code::Linked(_) => None,
        }
    }

    /// The encoding of its literals, and so of what it prints.
    pub(crate) fn encoding(&self) -> &Encoding {
        match &self.code {
            Code::Compiled(compiled) => &compiled.unit.source.encoding,
            Code::Linked(linked) => {
                let sources = linked.modules.iter().map(|module| &module.source);
                &sources.clone().find(|source| !source.text().is_ascii()).unwrap_or(&linked.modules[0].source).encoding
            }
        }
    }

    pub(crate) fn image(&self) -> &Image {
        match &self.code {
            Code::Compiled(compiled) => compiled.executable.image(),
            Code::Linked(linked) => &linked.image,
        }
    }

    /// Whether the disk's device means the disk to it. To any other program it is a device like the rest.
    pub(crate) fn has_files(&self) -> bool {
        self.compiled().is_some() || self.has_mark(DISK_MARK)
    }

    /// Whether it has the bytes by which a section of the runtime makes itself known.
    fn has_mark(&self, mark: &[u8]) -> bool {
        self.image().segments().any(|(_, bytes)| bytes.windows(mark.len()).any(|window| window == mark))
    }

    /// A machine that is about to execute the first instruction.
    pub(crate) fn machine(&self) -> Machine {
        let mut machine = Machine::new();
        let presets = self.presets.iter().map(|(address, bytes)| (*address, bytes.as_slice()));
        for (address, bytes) in self.image().segments().chain(presets) {
            machine.write(address, bytes).expect("the linker and `--set` keep within memory");
        }
        machine.set_pc(self.image().entry);
        machine.follow(self.dialect);
        if let Some(address) = self.redraw_signal() {
            machine.signal_redraws(address);
        }
        if let Some(Compiled { executable, .. }) = self.compiled() {
            executable.stops().for_each(|address| machine.set_stop(address, true));
            executable.traps().for_each(|address| machine.trap_overflow(address..address + 1));
        }
        if let Code::Linked(linked) = &self.code {
            machine.hold_to(linked.intent());
        }
        for trap in &self.saved_traps {
            machine.trap_overflow(trap.address..trap.address + 1);
        }
        if self.traps_all_overflow {
            machine.trap_overflow(0..MEMORY_SIZE);
        }
        machine
    }

    /// What a stop means: nothing for a program that is done, or else a status and a message that names the line.
    pub(crate) fn ending(&self, machine: &Machine, stop: Stop) -> Outcome {
        if let Some((fault, compiled)) = self.compiled().and_then(|it| Some((it.fault(machine, stop)?, it))) {
            return Err(Failure::new(Status::Fault, faults::message(&fault, &compiled.unit.source)));
        }
        let failure = match stop {
            // The program has written its own report.
            Stop::Halted { .. } if halted_at_fault(machine.memory(), machine.pc()) => {
                return Err(Failure::quiet(Status::Fault));
            }
            Stop::Halted { status } => return faults::halted(status),
            Stop::Address | Stop::Watch { .. } => return Ok(()),
            Stop::Fault(fault) => match &self.code {
                Code::Linked(linked) => Failure::new(Status::Fault, linked.explain(fault, machine, self.dialect)),
                Code::Compiled(_) => Failure::new(Status::Fault, Diagnostic::new(fault.message())),
            },
            Stop::Refused { device } => faults::refused(device),
            Stop::StepLimit => faults::step_limit(machine.steps()),
            Stop::Interrupted => faults::interrupted(),
        };
        Err(self.locate(failure, machine))
    }

    /// Points the messages of a failure at what the machine is executing.
    pub(crate) fn locate(&self, mut failure: Failure, machine: &Machine) -> Failure {
        let locate = |message: Diagnostic| match &self.code {
            Code::Compiled(compiled) => {
                faults::located(message, &compiled.executable.call_chain(&state(machine)), &compiled.unit.source)
            }
            Code::Linked(_) if message.excerpt.is_some() => message.found_by(Phase::RunTime),
            Code::Linked(linked) => {
                let mut message = message.found_by(Phase::RunTime).with_note(instruction_at_pc(machine));
                if let Some(trap) = self.saved_traps.iter().find(|trap| trap.address == machine.pc()) {
                    message = message.with_note(message!("compiled-from-line", line = trap.line));
                }
                Diagnostic { excerpt: linked.place(machine.pc()).map(Box::new), ..message }
            }
        };
        failure.diagnostics = failure.diagnostics.into_iter().map(locate).collect();
        failure
    }

    /// What `--set` and `--print` can name.
    pub(crate) fn variables(&self) -> Variables<'_> {
        match &self.code {
            Code::Compiled(compiled) => compiled.variables(),
            Code::Linked(linked) => Variables { dialect: self.dialect, ..linked.variables() },
        }
    }
}

impl Compiled {
    /// The run-time error of the Pascal program, if that is why the machine has stopped.
    pub(crate) fn fault(&self, machine: &Machine, stop: Stop) -> Option<Fault> {
        use sicpas_simulator::Fault as Trap;
        let (kind, offender) = match stop {
            Stop::Address => return self.executable.fault_at_stop(&state(machine)),
            Stop::Fault(Trap::Overflow(value)) => (FaultKind::Overflow, Offender::Integer(value)),
            Stop::Fault(Trap::FloatOverflow) => (FaultKind::RealOverflow, Offender::None),
            Stop::Fault(Trap::DivisionByZero) => (FaultKind::DivisionByZero, Offender::None),
            Stop::Fault(Trap::AddressOutOfRange(_)) => (FaultKind::WildAddress, Offender::None),
            _ => return None,
        };
        Some(Fault { kind, offender, chain: self.executable.call_chain(&state(machine)) })
    }

    fn variables(&self) -> Variables<'_> {
        let globals = self.executable.globals();
        let Some(typed) = &self.typed else {
            let words = |global: Global| Variable {
                name: global.name,
                address: global.address,
                shape: ValueShape::Words(global.size / 3),
            };
            return Variables { all: globals.into_iter().map(words).collect(), ..Variables::default() };
        };
        let addresses: HashMap<_, _> = globals.iter().map(|it| (it.variable, it.address)).collect();
        Variables::of_pascal(typed, |variable| addresses.get(&Some(variable)).copied())
    }

    /// What a fragment or a file of quadruples has to show when it halts: its value, or else its variables.
    pub(crate) fn results(&self, machine: &Machine) -> String {
        let registers = machine.registers();
        let value = match &self.typed {
            Some(typed) if !typed.fragment => return String::new(),
            Some(typed) => values::of_fragment(typed, registers.a, registers.f),
            None => {
                let returns = self.quadruples.has_value();
                returns.then(|| registers.a.to_string())
            }
        };
        let variables = self.variables();
        value.map_or_else(|| variables.report(&variables.all, machine.memory()), |value| value + "\n")
    }
}

/// A machine, as the compiler's debug information reads it.
pub(crate) fn state(machine: &Machine) -> State<'_> {
    let r = machine.registers();
    State { pc: r.pc, registers: [r.a, r.x, r.l, r.b, r.s, r.t], f: r.f, memory: machine.memory() }
}

fn instruction_at_pc(machine: &Machine) -> Message {
    let (pc, memory) = (machine.pc(), machine.memory());
    let bytes = memory.get(pc as usize..).unwrap_or_default();
    match Instruction::decode(bytes) {
        Ok(instruction) => {
            let code = object::hex(&bytes[..instruction.length() as usize]);
            message!("instruction-at-fault", code, pc = format!("{pc:06X}"), opcode = instruction.opcode)
        }
        Err(_) => {
            message!("bytes-at-fault", pc = format!("{pc:06X}"), bytes = object::hex(&bytes[..bytes.len().min(3)]))
        }
    }
}
