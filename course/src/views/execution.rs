//! Tables from a run: the register table of homework, and where the time went.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use indexmap::IndexMap;
use sicpas_assembler::isa::{MEMORY_SIZE, Opcode, Register};
use sicpas_assembler::object;
use sicpas_base::message;
use sicpas_base::spelling::guess_and_advise;
use sicpas_simulator::{Executed, Machine, Stop};

use super::{Session, View, interpreters};
use crate::IS_WHOLE;
use crate::failure::{Failure, Outcome};
use crate::page::Page;
use crate::program::interpreted::Interpreted;
use crate::program::places::{InstructionPlace, Places};
use crate::program::records::hex;
use crate::program::{LoadedProgram, Silent, faults, values};
use crate::settings::{ASSEMBLING, COMPILING, LINKING, PARSING, RUNNING, STORAGE, Setting, Stride};
use crate::source::Language::{Assembly, Object, Pascal, Pcode, Quadruples};
use crate::table::{Cell, Row, Table, row};

pub(super) const TRACE: View = View {
    name: "trace",
    reads: &[Pascal, Quadruples, Assembly, Object, Pcode],
    takes: &[
        PARSING,
        STORAGE,
        COMPILING,
        ASSEMBLING,
        LINKING,
        RUNNING,
        &[
            Setting::By,
            Setting::Range,
            Setting::Routine,
            Setting::Line,
            Setting::Runtime,
            Setting::Decimal,
            Setting::Engine,
        ],
    ],
    show: trace,
};

pub(super) const PROFILE: View = View {
    name: "profile",
    reads: &[Pascal, Quadruples, Assembly, Object],
    takes: &[PARSING, STORAGE, COMPILING, ASSEMBLING, LINKING, RUNNING],
    show: profile,
};

/// The most stores that one row lists.
const MOST_STORES: usize = 6;
const WORD_REGISTERS: [Register; 6] = [Register::A, Register::X, Register::L, Register::B, Register::S, Register::T];

fn ending(program: &LoadedProgram, machine: &Machine, stop: Stop) -> Outcome {
    faults::unless_halted(program.ending(machine, stop))
}

fn trace(session: &Session, page: &mut Page) -> Outcome {
    if !IS_WHOLE {
        return Err(Failure::left_out());
    }
    if Interpreted::is_wanted(session) {
        return interpreters::trace(session, page);
    }
    let program = LoadedProgram::load(session)?;
    let (places, mut machine, mut devices) = (Places::of(&program), program.machine(), Silent::of(session));
    let mut tracer = Tracer::new(session, &places)?;
    page.table(Table::new(message!("trace-title"), tracer.columns()).with_note(message!("trace-note")))?;

    let (first, last, allowed) = session.traced_steps();
    let mut stop = machine.run(session.settings.simulator()?, &mut devices, allowed.min(first - 1));
    let mut written = Ok(());
    if stop == Stop::StepLimit {
        stop = machine.observe(&mut devices, allowed, |machine, executed| {
            written = tracer.note(machine, executed).map_or(Ok(()), |row| page.row(row));
            if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
    }
    written?;
    tracer.finish_row(&machine).map_or(Ok(()), |row| page.row(row))?;
    if stop == Stop::StepLimit && last == Some(machine.steps()) { Ok(()) } else { ending(&program, &machine, stop) }
}

struct Tracer<'r> {
    session: &'r Session,
    places: &'r Places,
    stride: Stride,
    has_quadruples: bool,
    /// The first instruction of the row that is being made, and the stores since.
    open: Option<Executed>,
    stores: Vec<String>,
}

impl<'r> Tracer<'r> {
    fn new(session: &'r Session, places: &'r Places) -> Outcome<Self> {
        let (settings, has_quadruples) = (&session.settings, places.has_quadruples());
        let stride = settings.by.unwrap_or(Stride::Instruction);
        let refusal = match (stride, settings.line, &settings.routine) {
            (Stride::Quadruple, ..) if !has_quadruples => message!("no-quadruples-to-trace"),
            (Stride::Line, ..) if places.sources.is_empty() => message!("no-lines-to-trace"),
            (Stride::Quadruple | Stride::Line, ..) if settings.has(Setting::Runtime) => {
                message!("runtime-by-instruction")
            }
            (_, Some(line), _) if places.all.iter().all(|place| place.line != line) => {
                message!("line-without-code", line)
            }
            (.., Some(name)) if !places.routine_names().any(|routine| routine.eq_ignore_ascii_case(name)) => {
                let help = guess_and_advise(name, places.routine_names(), message!("routine-without-code.help"));
                return Err(Failure::usage(message!("routine-without-code", name)).with_help(help));
            }
            _ => return Ok(Self { session, places, stride, has_quadruples, open: None, stores: Vec::new() }),
        };
        Err(Failure::usage(refusal))
    }

    fn columns(&self) -> Vec<&'static str> {
        let what: &[_] = match self.stride {
            Stride::Instruction => &["instruction", "target"],
            Stride::Quadruple => &["quadruple"],
            Stride::Line => &["source"],
        };
        let quad = (self.has_quadruples && self.stride == Stride::Instruction).then_some("quad");
        let registers = WORD_REGISTERS.map(Register::name);
        [&["step", "line"], quad.as_slice(), &["location"], what, &registers, &["F", "CC", "store"]].concat()
    }

    /// Takes in an instruction, and gives the row that it ends, if any.
    fn note(&mut self, machine: &Machine, executed: &Executed) -> Option<Row> {
        if self.open.is_none() && self.is_wanted(executed.address) {
            self.open = Some(*executed);
        }
        self.open?;
        let is_own = self.session.settings.has(Setting::Runtime) || !self.places.is_runtime(executed.address);
        if let Some(store) = executed.store.filter(|store| is_own || !self.places.is_runtime(store.address)) {
            let bytes = &machine.memory()[store.address as usize..][..store.length()];
            match self.stores.len() {
                ..MOST_STORES => {
                    let name = self.places.destination(executed.address, store.address);
                    self.stores.push(format!("{name} = {}", self.bytes(bytes)));
                }
                MOST_STORES => self.stores.push("...".to_owned()),
                _ => {}
            }
        }
        // A call of a routine of the program's own ends the caller's row, and the return opens another.
        let (from, to) = (executed.address, machine.pc());
        let is_call = executed.opcode == Opcode::Jsub && !self.places.is_runtime(to);
        let is_return = self.places.is_return(from, to);
        (is_call || is_return || self.places.is_boundary(self.stride, from, to)).then(|| self.finish_row(machine))?
    }

    fn is_wanted(&self, address: u32) -> bool {
        let (settings, place) = (&self.session.settings, self.places.at(address));
        (settings.has(Setting::Runtime) || !self.places.is_runtime(address))
            && (self.stride == Stride::Instruction || place.is_none_or(|place| place.begins(self.stride)))
            && settings.line.is_none_or(|line| place.is_some_and(|place| place.line == line))
            && settings.routine.as_ref().is_none_or(|name| name.eq_ignore_ascii_case(self.places.routine_at(address)))
    }

    fn finish_row(&mut self, machine: &Machine) -> Option<Row> {
        let (first, registers) = (self.open.take()?, machine.registers());
        let place = self.places.at(first.address);
        let mut row = row![machine.steps(), place.map(|place| place.line)];
        if self.has_quadruples && self.stride == Stride::Instruction {
            row.push(place.and_then(|place| place.row).into());
        }
        row.push(hex(first.address).into());
        row.extend(match self.stride {
            Stride::Instruction => {
                let target = first.target.filter(|_| first.opcode != Opcode::Rsub);
                row![self.places.instruction(first.address, machine.memory()).1, target.map(hex)]
            }
            Stride::Quadruple => row![place.and_then(|place| self.places.quadruple(place))],
            Stride::Line => row![place.map(|place| self.places.source_text(place))],
        });
        let word = |word: i32| {
            if self.session.settings.has(Setting::Decimal) { Cell::from(word) } else { hex(word as u32).into() }
        };
        row.extend(WORD_REGISTERS.into_iter().filter_map(|register| registers.get(register)).map(word));
        let stores = std::mem::take(&mut self.stores).join(", ");
        row.extend(row![values::real(registers.f), values::condition_code(registers.cc), stores]);
        Some(row)
    }

    fn bytes(&self, bytes: &[u8]) -> String {
        match bytes.len() {
            1 | 3 if self.session.settings.has(Setting::Decimal) => values::number(bytes).to_string(),
            1 | 3 => object::hex(bytes),
            _ => values::float(bytes),
        }
    }
}

/// What was counted at one address.
#[derive(Clone, Copy, Default)]
struct Count {
    executions: u64,
    /// How often a JSUB led here.
    calls: u64,
    /// The instructions that the runtime executed for the call that is here.
    in_runtime: u64,
}

fn profile(session: &Session, page: &mut Page) -> Outcome {
    if !IS_WHOLE {
        return Err(Failure::left_out());
    }
    let program = LoadedProgram::load(session)?;
    let (places, mut machine) = (Places::of(&program), program.machine());
    let mut counts = vec![Count::default(); MEMORY_SIZE as usize];
    let mut caller = machine.pc();
    counts[caller as usize % MEMORY_SIZE as usize].calls = 1;
    let stop = machine.observe(&mut Silent::of(session), session.max_steps(), |machine, executed| {
        counts[executed.address as usize].executions += 1;
        if places.is_runtime(executed.address) {
            counts[caller as usize].in_runtime += 1;
        } else {
            caller = executed.address;
        }
        if let (Opcode::Jsub, Some(called)) = (executed.opcode, counts.get_mut(machine.pc() as usize)) {
            // A section of the runtime may have subroutines of its own.
            let [from, to] = [executed.address, machine.pc()];
            called.calls += u64::from(!places.is_runtime(from) || places.routine_at(from) != places.routine_at(to));
        }
        ControlFlow::Continue(())
    });
    let share = |instructions: u64| (1000.0 * instructions as f64 / machine.steps().max(1) as f64).round() / 10.0;
    if !places.sources.is_empty() {
        page.table(lines(&places, &counts, share))?;
    }
    page.table(routines(&places, &counts, share).with_note(message!("total-steps-note", steps = machine.steps())))?;
    ending(&program, &machine, stop)
}

fn lines(places: &Places, counts: &[Count], share: impl Fn(u64) -> f64) -> Table {
    let mut lines: BTreeMap<_, Vec<&InstructionPlace>> = BTreeMap::new();
    places.all.iter().for_each(|place| lines.entry(place.source_line()).or_default().push(place));
    let rows = lines.into_iter().map(|((file, line), own)| {
        let counted = || own.iter().map(|place| counts[place.address as usize]);
        // A line may have several phrases, and the optimiser may have made several copies of each.
        let mut by_phrase: BTreeMap<_, u64> = BTreeMap::new();
        for place in own.iter().filter(|place| place.is_arrival()) {
            *by_phrase.entry((place.phrase.start, place.phrase.end)).or_default() +=
                counts[place.address as usize].executions;
        }
        let times = by_phrase.into_values().max();
        let (executions, in_runtime) =
            (counted().map(|it| it.executions).sum::<u64>(), counted().map(|it| it.in_runtime).sum::<u64>());
        let source = places.source_text(own[0]);
        row![&places.sources[file].name, line, times, executions, in_runtime, share(executions + in_runtime), source]
    });
    let columns = ["file", "line", "times", "instructions/count", "in runtime", "percent", "source"];
    let table = Table::new(message!("lines-title"), columns).with_rows(rows);
    if places.sources.len() > 1 { table } else { table.without("file") }
}

fn routines(places: &Places, counts: &[Count], share: impl Fn(u64) -> f64) -> Table {
    // Two routines may have one name, so each is known by its index too.
    let mut totals: IndexMap<(&str, Option<usize>, bool), Count> = IndexMap::new();
    for (address, count) in (0..).zip(counts).filter(|(_, count)| count.executions > 0) {
        let key =
            (places.routine_at(address), places.at(address).map(|place| place.routine), places.is_runtime(address));
        let total = totals.entry(key).or_default();
        (total.executions, total.calls) = (total.executions + count.executions, total.calls + count.calls);
    }
    totals.sort_by_key(|_, total| std::cmp::Reverse(total.executions));
    let rows = totals.into_iter().map(|((name, _, is_runtime), total)| {
        let part_of = Cell::term(if is_runtime { "runtime" } else { "program" });
        row![name, total.calls, total.executions, share(total.executions), part_of]
    });
    Table::new(message!("routines-title"), ["routine", "calls", "instructions/count", "percent", "part of"])
        .with_rows(rows)
}
