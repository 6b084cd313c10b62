//! Running a student's code beside the compiler's, on the same variables and input.

use std::collections::HashMap;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use sicpas_assembler::float;
use sicpas_base::{Message, Source, message};
use sicpas_compiler::check::types::Types;
use sicpas_compiler::driver;
use sicpas_compiler::optimise::Level;
use sicpas_compiler::value::{Scalar, Value};
use sicpas_simulator::{Buffers, Engine, Machine, Stop};

use super::text::{self, Declared, Statement};
use crate::answers::code::quads::{self, Sample};
use crate::answers::verdict::Mistake;
use crate::failure::Outcome;
use crate::program::LoadedProgram;
use crate::session::Session;
use crate::settings::Settings;
use crate::source::{Language, Unit};

/// The most instructions in one run of the compiler's code, and in all of them.
const LONGEST_RUN: u64 = 2_000_000;
const MOST_STEPS: u64 = 10_000_000;
/// A student's code may take this many times as many, and this many more.
const SLOWEST: u64 = 10;
const MORE_STEPS: u64 = 20_000;
const MOST_OUTPUT: usize = 1 << 20;
/// So many numbers follow those that a trial is known to read.
const SPARE_INPUT: usize = 120;
const RANDOM_TRIALS: usize = 8;

/// A variable of the program's own block that is made of values of one kind.
struct Variable {
    declared: Declared,
    address: u32,
    scalar: Scalar,
    /// Whether it is a number or has only numbers, so that any may be put in it.
    is_numeric: bool,
    is_counter: bool,
}

impl Variable {
    fn offsets(&self) -> impl Iterator<Item = u32> + use<> {
        let width = match self.scalar {
            Scalar::Byte => 1,
            Scalar::Word => 3,
            Scalar::Real => float::SIZE,
        };
        (0..self.declared.bytes).step_by(width)
    }

    fn place(&self, offset: u32) -> String {
        let name = &self.declared.name;
        if self.offsets().nth(1).is_some() { format!("{name}[#{offset}]") } else { name.clone() }
    }

    fn load(&self, machine: &Machine, address: u32) -> Value {
        match self.scalar {
            Scalar::Byte => Value::Word(machine.memory().get(address as usize).copied().unwrap_or(0).into()),
            Scalar::Word => Value::Word(machine.word(address).unwrap_or(0)),
            Scalar::Real => Value::Real(machine.float(address).unwrap_or(0.0)),
        }
    }

    fn bytes(&self, value: Value) -> Vec<u8> {
        match self.scalar {
            Scalar::Byte => vec![value.real() as u8],
            Scalar::Word => (value.real() as i32).to_be_bytes()[1..].to_vec(),
            Scalar::Real => float::to_bytes(value.real()).to_vec(),
        }
    }
}

/// The compiler's code for a program, with checks, so that a trial which the program itself fails is known.
pub(super) struct Bench {
    program: LoadedProgram,
    variables: Vec<Variable>,
    /// Whether the variables are given values, and their last values matter even if there is output.
    pub(super) shows_variables: bool,
    has_value: bool,
    pub(super) samples: Vec<Sample>,
}

/// A student's code, loaded.
pub(super) struct Code {
    program: LoadedProgram,
    /// Where it has each of the bench's variables.
    addresses: Vec<u32>,
    /// Where the words beside its arrays are.
    guards: Vec<usize>,
    /// The row of the answer that each instruction is in.
    pub(super) rows: HashMap<u32, usize>,
    /// Its immediate operands.
    constants: Vec<i32>,
}

/// The first value of every part of every variable, and the input.
pub(super) struct Trial<'s> {
    sample: &'s Sample,
    first: Vec<Vec<Value>>,
    pub(super) input: String,
}

impl Bench {
    pub(super) fn new(session: &Session) -> Outcome<Self> {
        let mut options: driver::Options = session.driver(true);
        (options.checks, options.level, options.passes, options.one_pass) = (true, Level::O0, None, false);
        let program = LoadedProgram::of_compilation(session, session.compiled_with(&options)?)?;
        let compiled = program.compiled().expect("it was made from a compilation");
        let executable = &compiled.executable;
        let statements = executable.assembly().statements.iter().zip(executable.addresses());
        let labels: Vec<(u32, &str)> =
            statements.filter(|(it, _)| !it.label.is_empty()).map(|(it, &at)| (at, it.label.as_str())).collect();
        let counters = compiled.typed.as_ref().map(quads::counters).unwrap_or_default();
        let mut variables = Vec::new();
        for global in executable.globals() {
            let (mut element, mut scalar) = (Types::INTEGER, Some(Scalar::Word));
            if let Some((typed, id)) = compiled.typed.as_ref().zip(global.variable) {
                let ty = typed.variables[id].ty;
                element = typed.types.dimensions(ty).last().and_then(|last| last.selects).unwrap_or(ty);
                scalar = typed.types.scalar(element).filter(|_| !typed.variables[id].hidden);
            }
            let Some(&(start, label)) = labels.iter().rfind(|&&(at, _)| at <= global.address) else { continue };
            let bytes = if scalar.is_some() { global.size } else { global.size.next_multiple_of(3) };
            variables.push(Variable {
                declared: Declared { name: global.name.to_uppercase(), label: label.to_uppercase(), bytes },
                address: global.address,
                // A character on its own is the last byte of a word.
                scalar: scalar.unwrap_or(Scalar::Byte),
                is_numeric: [Types::INTEGER, Types::REAL].contains(&element) && scalar.is_some(),
                is_counter: global.variable.is_some_and(|id| counters.contains(&id)),
            });
            if let Some(variable) = variables.last_mut().filter(|_| start < global.address) {
                (variable.address, variable.scalar, variable.declared.bytes) = (start, Scalar::Word, 3);
            }
        }
        let shows_variables = compiled.typed.as_ref().is_none_or(|typed| typed.fragment);
        let has_value = compiled.quadruples.has_value();
        Ok(Self { program, variables, shows_variables, has_value, samples: quads::samples(session)? })
    }

    /// Assembles and links some statements.
    pub(super) fn load(&self, statements: &[Statement]) -> Result<Code, Mistake> {
        let declared = |it: &Variable| Declared {
            name: it.declared.name.clone(),
            label: it.declared.label.clone(),
            ..it.declared
        };
        let whole = text::completed(statements, &self.variables.iter().map(declared).collect::<Vec<_>>());
        let text: String = whole.iter().map(|it| format!("{} {} {}\n", it.label, it.operation, it.operand)).collect();
        let session =
            Session::new(vec![Unit::new(Language::Assembly, Source::new("<answer>", text))], Settings::default());
        let program = LoadedProgram::load(&session).map_err(|failure| {
            let error = failure.diagnostics.iter().find(|it| it.is_error());
            let line = error.and_then(|error| Some(error.excerpt.as_ref()?.line as usize));
            let row = line.and_then(|line| whole.get(line - 1)).map(|it| it.row).filter(|&row| row > 0);
            let error = error.map_or_else(|| Message::verbatim(""), |error| error.message.clone());
            Mistake { row, column: None, reason: message!("code-does-not-assemble", error) }
        })?;
        let (mut rows, mut labels) = (HashMap::new(), HashMap::new());
        if let crate::program::Code::Linked(linked) = &program.code {
            for (_, assembly, map) in linked.assemblies() {
                for line in &assembly.lines {
                    let Some(statement) = whole.get(line.number() as usize - 1) else { continue };
                    let address = line.address.wrapping_add(map[line.section].shift);
                    labels.entry(statement.label.to_uppercase()).or_insert(address);
                    if statement.is_instruction() {
                        rows.entry(address).or_insert(statement.row);
                    }
                }
            }
        }
        let addresses = self.variables.iter().map(|it| labels.get(&it.declared.label).copied().unwrap_or(0)).collect();
        let constants = statements.iter().filter_map(|it| it.first_operand().strip_prefix('#')?.parse().ok()).collect();
        let guards =
            labels.iter().filter(|(label, _)| label.starts_with(text::GUARD)).map(|(_, &at)| at as usize).collect();
        Ok(Code { program, addresses, guards, rows, constants })
    }

    /// A trial with the values of a sample. What that leaves open comes from `pool`.
    pub(super) fn trial<'s>(&self, sample: &'s Sample, pool: &[i32], seed: u64) -> Trial<'s> {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut draw = || pool[random.next_u32() as usize % pool.len()];
        let mut first = Vec::new();
        for variable in &self.variables {
            let mut key = (variable.declared.name.clone(), 0);
            let mut value = |offset: u32| {
                key.1 = offset as i32;
                sample
                    .first
                    .get(&key)
                    .copied()
                    .unwrap_or_else(|| Value::Word(if variable.is_numeric { draw() } else { 0 }))
            };
            first.push(variable.offsets().filter(|_| self.shows_variables).map(&mut value).collect());
        }
        let numbers = sample.input.iter().copied().chain(std::iter::repeat_with(draw).take(SPARE_INPUT));
        Trial { sample, first, input: numbers.map(|number| format!("{number}\n")).collect() }
    }

    /// A machine that is about to run a student's code, or else the compiler's.
    pub(super) fn machine(&self, code: Option<&Code>, trial: &Trial) -> Machine {
        let mut machine = code.map_or(&self.program, |code| &code.program).machine();
        for (index, (variable, values)) in self.variables.iter().zip(&trial.first).enumerate() {
            let bytes: Vec<u8> = values.iter().flat_map(|&value| variable.bytes(value)).collect();
            // A variable that the student has put at the very end of memory is found wrong when it is compared.
            _ = machine.write(code.map_or(variable.address, |code| code.addresses[index]), &bytes);
        }
        if code.is_some() {
            // Code may not count on what the registers happen to hold.
            let registers = machine.registers();
            machine.set_registers(sicpas_simulator::Registers { a: 4321, s: 1234, t: 2143, x: 3, ..registers });
        }
        machine
    }

    /// Tries some code. It gives how many trials passed, of how many, and what went wrong first.
    pub(super) fn test(&self, code: &Code) -> (usize, usize, Option<Message>) {
        let open = Sample::default();
        let near: Vec<i32> = code
            .constants
            .iter()
            .flat_map(|it| [it.saturating_sub(1), *it, it.saturating_add(1)])
            .chain(1..=3)
            .collect();
        let pools = [(1..=9).collect(), near, (-9..=9).collect(), (-20..=20).map(|it| it * 23 + it * it).collect()];
        let known = self.samples.iter().map(|sample| (sample, &pools[0]));
        let random = pools.iter().cycle().take(RANDOM_TRIALS).map(|pool| (&open, pool));
        let (mut passed, mut tried, mut steps, mut first) = (0, 0, 0, None);
        for ((sample, pool), seed) in known.chain(random).zip(0..) {
            if steps > MOST_STEPS {
                break;
            }
            let trial = self.trial(sample, pool, seed);
            let expected = finish(self.machine(None, &trial), &trial, LONGEST_RUN);
            steps += expected.machine.steps();
            if !matches!(expected.stop, Stop::Halted { .. })
                || self.program.ending(&expected.machine, expected.stop).is_err()
            {
                continue;
            }
            let found =
                finish(self.machine(Some(code), &trial), &trial, SLOWEST * expected.machine.steps() + MORE_STEPS);
            steps += found.machine.steps();
            tried += 1;
            match self.difference(code, &trial, &expected, &found) {
                Some(reason) => first = first.or(Some(reason)),
                None => passed += 1,
            }
        }
        (passed, tried, first)
    }

    fn difference(&self, code: &Code, trial: &Trial, expected: &Ending, found: &Ending) -> Option<Message> {
        let given = || self.given(trial, expected);
        match found.stop {
            Stop::Halted { .. } => {}
            Stop::Fault(fault) => return Some(message!("code-fault", given = given(), fault = fault.message())),
            _ => return Some(message!("example-endless", given = given())),
        }
        if found.output != expected.output {
            let [expected, found] = [expected, found].map(|it| String::from_utf8_lossy(&it.output).into_owned());
            let differs = expected.lines().zip(found.lines()).take_while(|(a, b)| a == b).count();
            let [expected, found] = [expected, found]
                .map(|it| Message::code(it.lines().nth(differs).unwrap_or(" ").chars().take(80).collect::<String>()));
            return Some(message!("example-writes", given = given(), found, expected));
        }
        let [wanted, value] = [expected, found].map(|it| it.machine.registers().a);
        if self.has_value && wanted != value {
            return Some(message!("code-value", value, wanted, given = given()));
        }
        let is_compared = self.shows_variables || expected.output.is_empty();
        for (index, variable) in self.variables.iter().enumerate().filter(|(_, it)| is_compared && !it.is_counter) {
            for (part, offset) in variable.offsets().enumerate() {
                let wanted = variable.load(&expected.machine, variable.address + offset);
                let value = variable.load(&found.machine, code.addresses[index] + offset);
                if quads::are_equal(wanted, value) {
                    continue;
                }
                let (given, place) = (given(), variable.place(offset));
                let is_first =
                    |value| trial.first[index].get(part).is_some_and(|&first| quads::are_equal(first, value));
                return Some(match (is_first(wanted), is_first(value)) {
                    (true, _) => message!("example-changes", given, place),
                    (_, true) => message!("example-not-stored", given, place),
                    _ => message!(
                        "example-variable",
                        given,
                        place,
                        found = value.to_string(),
                        expected = wanted.to_string()
                    ),
                });
            }
        }
        let is_intact = |&guard: &usize| found.machine.memory()[guard..].starts_with(&text::GUARD_BYTES);
        (!code.guards.iter().all(is_intact)).then(|| message!("code-stores-outside", given = given()))
    }

    fn given(&self, trial: &Trial, expected: &Ending) -> Message {
        let mut values = Vec::new();
        for (variable, first) in self.variables.iter().zip(&trial.first) {
            for (offset, value) in variable.offsets().zip(first).take(100) {
                let is_known = trial.sample.first.contains_key(&(variable.declared.name.clone(), offset as i32));
                if is_known || trial.sample.first.is_empty() && first.len() == 1 && trial.sample.input.is_empty() {
                    values.push(Message::verbatim(format!("{}={value}", variable.place(offset))));
                }
            }
        }
        quads::given(values, trial.input[..expected.read].split_whitespace().map(str::to_owned).collect())
    }
}

struct Ending {
    machine: Machine,
    stop: Stop,
    output: Vec<u8>,
    /// How many bytes of the input it took.
    read: usize,
}

fn finish(mut machine: Machine, trial: &Trial, most_steps: u64) -> Ending {
    let mut devices = Buffers { room: MOST_OUTPUT, ..Buffers::new(trial.input.as_bytes()) };
    let stop = machine.run(Engine::Step, &mut devices, most_steps);
    Ending { machine, stop, read: trial.input.len() - devices.input.len(), output: devices.output }
}
