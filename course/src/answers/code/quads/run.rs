//! Running a routine on numbers, and keeping where each value came from.
//!
//! A callee is not run. Like the input, what it gives back and what it leaves in the variables is chosen freely, and is
//! the same for both of the routines that are compared.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use sicpas_compiler::fault::FaultKind;
use sicpas_compiler::operator::Binary;
use sicpas_compiler::value::{self, Value};

use super::routine::{Action, Address, HEAP, Name, Names, Operand, Operation, Routine, Step};

/// A value that a routine does not work out for itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Source {
    /// What lies so far into a variable after so many events. Temporaries are not told apart.
    Memory { variable: Option<Name>, offset: i32, events: usize },
    /// The number that this event reads, or the result of its call.
    Event(usize),
}

/// The values of one trial. Each is drawn when it is first needed.
#[derive(Clone)]
pub(super) struct Inputs {
    pub(super) chosen: IndexMap<Source, i32>,
    pool: Vec<i32>,
    /// Without it, the values are those of the pool in turn.
    random: Option<ChaCha8Rng>,
}

impl Inputs {
    pub(super) fn new(pool: Vec<i32>, seed: Option<u64>) -> Self {
        Self { chosen: IndexMap::new(), pool, random: seed.map(ChaCha8Rng::seed_from_u64) }
    }

    pub(super) fn value(&mut self, source: Source, names: &Names) -> Value {
        let turn = self.chosen.len();
        let draw = || self.pool[self.random.as_mut().map_or(turn, |it| it.next_u32() as usize) % self.pool.len()];
        let number = *self.chosen.entry(source).or_insert_with(draw);
        let Source::Memory { variable: Some(name), .. } = source else { return Value::Word(number) };
        match &names[name].variable {
            variable if variable.is_real => Value::Real(f64::from(number) / 2.0),
            variable => Value::Word(
                variable.range.map_or(number, |(low, high)| low + (number - low).rem_euclid(high - low + 1)),
            ),
        }
    }
}

/// A number, or an address: so many bytes into `base`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Datum {
    pub(super) value: Value,
    pub(super) base: Option<Name>,
    /// The position in the trace of what put it where it is.
    pub(super) maker: Option<usize>,
    /// Whether it was worked out from an input.
    is_variable: bool,
}

impl Datum {
    fn constant(value: Value) -> Self {
        Self { value, base: None, maker: None, is_variable: false }
    }

    fn input(value: Value) -> Self {
        Self { is_variable: true, ..Self::constant(value) }
    }
}

/// The contents of a variable.
#[derive(Clone, Default)]
pub(super) struct Contents {
    /// How many events had passed when a callee last had it.
    events: usize,
    /// What has been stored since, by offset.
    pub(super) stored: BTreeMap<i32, Datum>,
}

impl Contents {
    pub(super) fn at(&self, name: Name, offset: i32, names: &Names, inputs: &mut Inputs) -> Datum {
        let variable = Some(name).filter(|&name| !names[name].is_temporary);
        let source = Source::Memory { variable, offset, events: self.events };
        self.stored.get(&offset).copied().unwrap_or_else(|| Datum::input(inputs.value(source, names)))
    }
}

/// What can be seen from outside: a number is read, a routine is called, or this one returns.
pub(super) struct Event {
    pub(super) step: usize,
    pub(super) arguments: Vec<Datum>,
    /// The variables that are handed over.
    pub(super) variables: Vec<(Name, Contents)>,
}

/// One result that was stored.
pub(super) struct Made {
    pub(super) step: usize,
    pub(super) value: Value,
    /// The earlier ones that it was made from, as a range of [`Run::uses`].
    pub(super) uses: std::ops::Range<usize>,
    /// The one that gave the offset at which it was stored.
    pub(super) offset: Option<usize>,
}

/// How one comparison has come out.
#[derive(Clone, Copy, Default)]
pub(super) struct Compared {
    /// Whether the left side was ever less, equal and greater.
    pub(super) outcomes: [bool; 3],
    /// The left side less the right, when they were closest.
    pub(super) closest: Option<f64>,
    pub(super) is_variable: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stop {
    Returned,
    Unset(Name),
    DivisionByZero,
    Overflow,
    Endless,
}

pub(super) struct Run {
    pub(super) events: Vec<Event>,
    pub(super) trace: Vec<Made>,
    pub(super) uses: Vec<usize>,
    /// By step. An assumption has two, the second of which is after all the steps' first.
    pub(super) compared: Vec<Compared>,
    /// How long the trace was when each step had first been done.
    pub(super) first_done: Vec<Option<usize>>,
    /// Whether all that was assumed held.
    pub(super) is_proper: bool,
    pub(super) steps: usize,
    /// The step at which it stopped, and why.
    pub(super) last: usize,
    pub(super) stop: Stop,
}

pub(super) fn run(routine: &Routine, names: &Names, inputs: &mut Inputs, most_steps: usize) -> Run {
    let run = Run {
        events: Vec::new(),
        trace: Vec::new(),
        uses: Vec::new(),
        compared: vec![Compared::default(); 2 * routine.steps.len()],
        first_done: vec![None; routine.steps.len()],
        is_proper: true,
        steps: 0,
        last: 0,
        stop: Stop::Endless,
    };
    let mut machine = Machine { names, inputs, memory: vec![Contents::default(); names.0.len()], run };
    while machine.run.steps < most_steps {
        machine.run.steps += 1;
        match machine.step(&routine.steps[machine.run.last]) {
            Ok(next) => {
                let run = &mut machine.run;
                run.first_done[run.last].get_or_insert(run.trace.len());
                run.last = next;
            }
            Err(stop) => return Run { stop, ..machine.run },
        }
    }
    machine.run
}

struct Machine<'a> {
    names: &'a Names,
    inputs: &'a mut Inputs,
    memory: Vec<Contents>,
    run: Run,
}

impl Machine<'_> {
    /// Gives the next step.
    fn step(&mut self, step: &Step) -> Result<usize, Stop> {
        let (at, first_use) = (self.run.last, self.run.uses.len());
        let operands = step.operands.iter().map(|&operand| self.datum(operand)).collect::<Result<Vec<_>, _>>()?;
        let uses = first_use..self.run.uses.len();
        let place = match step.result {
            Some(Operand::Name(name)) => Some((name, 0, None)),
            Some(Operand::Memory(address)) => {
                Some(self.address(address).map(|it| (it.base.unwrap_or(HEAP), offset(it), it.maker))?)
            }
            _ => None,
        };
        let result = match step.action {
            Action::Assign(operation) => compute(operation, &operands)?,
            Action::Jump(target) => return Ok(target),
            Action::Branch(relation, target) => {
                self.note(at, operands[0], operands[1]);
                return Ok(if value::compare(relation, operands[0].value, operands[1].value) {
                    target
                } else {
                    at + 1
                });
            }
            Action::Assume(low, high) => {
                self.note(at, operands[0], Datum::constant(Value::Word(low)));
                self.note(at + self.run.compared.len() / 2, operands[0], Datum::constant(Value::Word(high)));
                self.run.is_proper &= (low..=high).contains(&offset(operands[0]));
                return Ok(at + 1);
            }
            Action::Read => self.event(operands, Vec::new()),
            Action::Call { is_own, .. } => {
                let mut reached: Vec<Name> = self.names.shared().filter(|_| is_own).collect();
                for (operand, datum) in step.operands.iter().zip(&operands) {
                    reached.extend(datum.base.or(matches!(operand, Operand::Address(_)).then_some(HEAP)));
                }
                self.event(operands, reached)
            }
            Action::Return => {
                self.event(operands, self.names.results().collect());
                return Err(Stop::Returned);
            }
        };
        if let Some((name, at_offset, offset)) = place {
            self.memory[name.0].stored.insert(at_offset, Datum { maker: Some(self.run.trace.len()), ..result });
            self.run.trace.push(Made { step: at, value: result.value, uses, offset });
        }
        Ok(at + 1)
    }

    fn note(&mut self, site: usize, left: Datum, right: Datum) {
        let difference = left.value.real() - right.value.real();
        let compared = &mut self.run.compared[site];
        compared.outcomes[usize::from(difference >= 0.0) + usize::from(difference > 0.0)] = true;
        compared.is_variable |= left.is_variable || right.is_variable;
        if compared.closest.is_none_or(|closest| difference.abs() < closest.abs()) {
            compared.closest = Some(difference);
        }
    }

    /// Hands some variables over, after which they may hold anything. It gives what comes back.
    fn event(&mut self, arguments: Vec<Datum>, reached: Vec<Name>) -> Datum {
        let number = self.run.events.len();
        let fresh = Contents { events: number + 1, stored: BTreeMap::new() };
        let take = |name: Name| (name, std::mem::replace(&mut self.memory[name.0], fresh.clone()));
        self.run.events.push(Event {
            step: self.run.last,
            arguments,
            variables: reached.into_iter().map(take).collect(),
        });
        self.run.steps += self.run.events[number].variables.len();
        Datum::input(self.inputs.value(Source::Event(number), self.names))
    }

    fn datum(&mut self, operand: Operand) -> Result<Datum, Stop> {
        match operand {
            Operand::Constant(value) => Ok(Datum::constant(value)),
            Operand::Name(name) => self.load(name, 0),
            Operand::Address(address) => self.address(address),
            Operand::Memory(address) => {
                let address = self.address(address)?;
                let datum = self.load(address.base.unwrap_or(HEAP), offset(address))?;
                Ok(Datum {
                    is_variable: datum.is_variable || address.is_variable,
                    maker: datum.maker.or(address.maker),
                    ..datum
                })
            }
        }
    }

    fn load(&mut self, name: Name, offset: i32) -> Result<Datum, Stop> {
        let contents = &self.memory[name.0];
        if self.names[name].is_temporary
            && contents.events == 0
            && contents.stored.is_empty()
            && !self.names.is_array(name)
        {
            return Err(Stop::Unset(name));
        }
        let datum = contents.at(name, offset, self.names, self.inputs);
        self.run.uses.extend(datum.maker);
        Ok(datum)
    }

    fn address(&mut self, address: Address) -> Result<Datum, Stop> {
        let mut sum = Datum { base: address.base, ..Datum::constant(Value::Word(address.offset)) };
        for name in [address.pointer, address.index].into_iter().flatten() {
            let part = self.load(name, 0)?;
            sum = Datum { maker: part.maker, ..compute(Operation::Binary(Binary::Add), &[sum, part])? };
        }
        Ok(sum)
    }
}

fn offset(datum: Datum) -> i32 {
    datum.value.real() as i32
}

fn compute(operation: Operation, operands: &[Datum]) -> Result<Datum, Stop> {
    let value = match operation {
        Operation::Copy => Ok(operands[0].value),
        Operation::Unary(operator) => value::unary(operator, operands[0].value, true),
        Operation::Binary(operator) => value::binary(operator, operands[0].value, operands[1].value, true),
    };
    let stop = |kind| if kind == FaultKind::DivisionByZero { Stop::DivisionByZero } else { Stop::Overflow };
    Ok(Datum {
        value: value.map_err(|fault| stop(fault.0))?,
        base: operands.iter().find_map(|operand| operand.base),
        maker: None,
        is_variable: operands.iter().any(|operand| operand.is_variable),
    })
}
