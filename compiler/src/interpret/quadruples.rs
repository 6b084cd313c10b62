//! An interpreter of quadruples. It counts the rows that a run executes, and it tells a fault in a pass from one in the
//! code generator, since it uses the first and not the second.
//!
//! Variables are in [`Memory`], as their addresses may be taken. Temporaries never have addresses, so they are kept
//! beside it, with the activation that made them.

use std::rc::Rc;

use index_vec::{IndexVec, index_vec};
use rustc_hash::FxHashMap;
use sicpas_base::Diagnostic;

use super::layout::too_large;
use super::memory::{LINKS, Memory, SIZE};
use super::runtime::Runtime;
use super::{Host, Outcome, Run, Stop, fault};
use crate::check::library;
use crate::fault::{Caller, FaultKind, Offender};
use crate::ids::{MAIN, RoutineId};
use crate::primitive::Primitive;
use crate::quad::listing::{exit_has_row, rows_of};
use crate::quad::{
    self, Address, Base, BlockId, Callee, DataType, ENTRY, Exit, Expression, NameId, Operand, Origin, Quad, QuadKind,
    Quadruples, Role,
};
use crate::value::{self, Scalar, Value};

/// What a run leaves.
#[derive(Debug)]
pub struct Counted {
    /// How it ended. Its steps include those of the library.
    pub outcome: Outcome,
    /// How many numbered rows of the program's own table it executed.
    pub rows: u64,
}

/// Runs the quadruples. It fails only if the variables do not fit the memory.
pub fn run(program: &Quadruples, static_storage: bool, host: Host) -> Result<Counted, Diagnostic> {
    let mut memory = Memory::new();
    let unit = Unit::new(program.clone(), static_storage, false, &mut memory);
    let unit = Rc::new(unit.map_err(|_| too_large(program.routines[MAIN].begin))?);
    let runtime = Runtime::new(memory, host);
    let mut interpreter =
        Interpreter { runtime, library: FxHashMap::default(), stack: Vec::new(), rows: 0, value: None };
    let Err(stop) = interpreter.run(unit);
    let chain = interpreter.call_chain();
    Ok(Counted { rows: interpreter.rows, outcome: interpreter.runtime.finish(*stop, chain, interpreter.value) })
}

/// Where a run keeps the program's own variable of this name.
pub fn address_of(program: &Quadruples, variable: &str) -> Option<u32> {
    let unit = Unit::new(program.clone(), false, false, &mut Memory::new()).ok()?;
    let (id, name) = program.names.all.iter_enumerated().find(|(_, it)| it.owner == MAIN && it.spelling == variable)?;
    if let Location::Static(address) = unit.locations[id] {
        Some((address + name.data_type.start()) as u32)
    } else {
        None
    }
}

#[derive(Clone, Copy)]
enum Location {
    Static(i32),
    /// This far into the record of its owner.
    Record(i32),
    /// At this position among its owner's temporaries.
    Temporary(usize),
}

/// The program, or a routine of the library, with room for its names.
struct Unit {
    code: Quadruples,
    is_library: bool,
    locations: IndexVec<NameId, Location>,
    record_sizes: IndexVec<RoutineId, i32>,
    temporary_counts: IndexVec<RoutineId, usize>,
    /// Where in each record the characters and truth values are. A VAR parameter sets only the last byte of one.
    byte_offsets: IndexVec<RoutineId, Vec<i32>>,
}

impl Unit {
    fn new(code: Quadruples, static_storage: bool, is_library: bool, memory: &mut Memory) -> Run<Self> {
        let mut record_sizes = index_vec![LINKS; code.routines.len()];
        let mut temporary_counts = index_vec![0; code.routines.len()];
        let mut byte_offsets = index_vec![Vec::new(); code.routines.len()];
        let mut locations = IndexVec::new();
        for name in &code.names.all {
            let size = name.data_type.size().min(SIZE as u32) as i32;
            locations.push(if name.role == Role::Temporary {
                temporary_counts[name.owner] += 1;
                Location::Temporary(temporary_counts[name.owner] - 1)
            } else if name.is_static || static_storage {
                Location::Static(memory.reserve(size, &name.initial)?)
            } else {
                let offset: i32 = record_sizes[name.owner];
                record_sizes[name.owner] = (offset + size).min(SIZE);
                if name.data_type == DataType::Byte {
                    byte_offsets[name.owner].push(offset);
                }
                Location::Record(offset)
            });
        }
        Ok(Self { code, is_library, locations, record_sizes, temporary_counts, byte_offsets })
    }
}

struct Activation {
    unit: Rc<Unit>,
    routine: RoutineId,
    record: i32,
    /// The position in the stack of the activation that surrounds it in the text.
    static_link: usize,
    temporaries: Vec<Value>,
    /// The next quadruple, or the block's exit if there is none.
    next: (BlockId, usize),
    /// The quadruple that it is executing.
    origin: Origin,
    /// Where the result of its current call goes.
    result: Option<NameId>,
}

struct Interpreter<'h> {
    runtime: Runtime<'h>,
    library: FxHashMap<&'static str, (Rc<Unit>, RoutineId)>,
    /// It is empty only before the start.
    stack: Vec<Activation>,
    rows: u64,
    value: Option<Value>,
}

impl Interpreter<'_> {
    fn run(&mut self, program: Rc<Unit>) -> Run<std::convert::Infallible> {
        self.enter(program, MAIN, 0, &[])?;
        loop {
            let top = self.stack.len() - 1;
            let Activation { ref unit, routine, next: (block, position), .. } = self.stack[top];
            let unit = Rc::clone(unit);
            let routine = &unit.code.routines[routine];
            let quad = routine.blocks[block].quads.get(position);
            self.stack[top].origin = quad.map_or(routine.blocks[block].exit_origin, |quad| quad.origin);
            self.stack[top].next.1 += 1;
            self.runtime.spend(1)?;
            if !unit.is_library {
                self.rows += u64::from(quad.map_or_else(|| exit_has_row(routine, block).into(), rows_of));
            }
            match quad {
                Some(quad) => self.execute(quad)?,
                None => self.leave_block(routine.blocks[block].exit)?,
            }
        }
    }

    fn top(&mut self) -> &mut Activation {
        self.stack.last_mut().expect("the program's own activation is never popped")
    }

    fn execute(&mut self, quad: &Quad) -> Run<()> {
        match quad.kind {
            QuadKind::Assign { to, value, traps } => {
                let value = match value {
                    Expression::Copy(a) => self.value(a)?,
                    Expression::Unary(operator, a) => value::unary(operator, self.value(a)?, traps)?,
                    Expression::Binary(operator, a, b) => {
                        value::binary(operator, self.value(a)?, self.value(b)?, traps)?
                    }
                };
                self.assign(to, value)
            }
            QuadKind::Store { to: Operand::Memory(address, scalar), from } => {
                let (address, value) = (self.address(address)?, self.value(from)?);
                self.runtime.memory.store(address, scalar, value)
            }
            QuadKind::Store { .. } => fault(FaultKind::WildAddress, Offender::None),
            QuadKind::Check(check) => {
                let word = self.value(check.value)?.word();
                if check.tests_low && word < check.low || check.tests_high && word > check.high {
                    value::within(word / check.scale, (check.low / check.scale, check.high / check.scale), check.kind)?;
                }
                Ok(())
            }
            QuadKind::Call { callee, ref arguments, result } => {
                let arguments: Vec<Value> =
                    arguments.iter().map(|&argument| self.value(argument)).collect::<Run<_>>()?;
                self.top().result = result;
                self.call(callee, &arguments)
            }
        }
    }

    fn leave_block(&mut self, exit: Exit) -> Run<()> {
        let next = match exit {
            Exit::Fall(next) | Exit::Jump(next) => next,
            Exit::Branch(branch) => {
                let holds = value::compare(branch.relation, self.value(branch.left)?, self.value(branch.right)?);
                if holds { branch.taken } else { branch.otherwise }
            }
            Exit::Return(value) => {
                let value = value.map(|value| self.value(value)).transpose()?;
                if self.stack.len() == 1 {
                    self.value = value;
                    return Err(Box::new(Stop::Halt(0)));
                }
                self.unwind_to(self.stack.len() - 2);
                return self.take_result(value.unwrap_or(Value::Word(0)));
            }
            Exit::Escape(owner, label) => {
                self.unwind_to(self.surrounding(|activation| activation.routine == owner));
                let landings = &self.top().unit.code.routines[owner].landings;
                landings.iter().find(|landing| landing.0 == label).map_or(ENTRY, |landing| landing.1)
            }
        };
        self.top().next = (next, 0);
        Ok(())
    }

    fn unwind_to(&mut self, position: usize) {
        if let Some(first_to_go) = self.stack.get(position + 1) {
            self.runtime.memory.stack_top = first_to_go.record;
        }
        self.stack.truncate(position + 1);
    }

    fn take_result(&mut self, value: Value) -> Run<()> {
        self.top().result.map_or(Ok(()), |result| self.assign(result, value))
    }

    fn call(&mut self, callee: Callee, arguments: &[Value]) -> Run<()> {
        let unit = Rc::clone(&self.top().unit);
        // A routine parameter comes with the activation that passed it.
        let (routine, from, arguments) = match (callee, arguments) {
            (Callee::Runtime(name), _) => return self.call_runtime(name, arguments),
            (Callee::Routine(routine), _) => (routine.index(), self.stack.len() - 1, arguments),
            (Callee::Indirect, [code, display, rest @ ..]) => (code.word() as usize, display.word() as usize, rest),
            (Callee::Indirect, _) => return fault(FaultKind::WildAddress, Offender::None),
        };
        let Some(routine) = unit.code.routines.raw.get(routine).filter(|_| from < self.stack.len()) else {
            return fault(FaultKind::WildAddress, Offender::None);
        };
        let is_outside = |it: &Activation| it.unit.code.routines[it.routine].level < routine.level;
        self.enter(Rc::clone(&unit), routine.id, self.surrounding_from(from, is_outside), arguments)
    }

    fn call_runtime(&mut self, name: &'static str, arguments: &[Value]) -> Run<()> {
        if let Some(primitive) = Primitive::ALL.into_iter().find(|primitive| primitive.name() == name) {
            let result = self.runtime.primitive(primitive, arguments)?;
            return self.take_result(result);
        }
        if !self.library.contains_key(name) {
            let (program, routine) = library(name).expect("the checker calls only what the library has");
            let code = quad::lower(program, false, false, |wanted| wanted == routine);
            self.library.insert(name, (Rc::new(Unit::new(code, false, true, &mut self.runtime.memory)?), routine));
        }
        let (unit, routine) = self.library[name].clone();
        self.enter(unit, routine, 0, arguments)
    }

    fn enter(&mut self, unit: Rc<Unit>, id: RoutineId, static_link: usize, arguments: &[Value]) -> Run<()> {
        let routine = &unit.code.routines[id];
        let record = self.runtime.memory.push_record(unit.record_sizes[id], 0)?;
        for offset in &unit.byte_offsets[id] {
            self.runtime.memory.store(record + offset, Scalar::Word, Value::Word(0))?;
        }
        self.stack.push(Activation {
            unit: Rc::clone(&unit),
            routine: id,
            record,
            static_link,
            temporaries: vec![Value::Word(0); unit.temporary_counts[id]],
            next: (ENTRY, 0),
            origin: Origin { span: routine.begin, ..Origin::default() },
            result: None,
        });
        for (&parameter, &argument) in routine.parameters.iter().zip(arguments) {
            self.assign(parameter, argument)?;
        }
        for &(address, size) in &routine.cleared {
            let arguments = [self.address(address)?, size as i32].map(Value::Word);
            self.runtime.primitive(Primitive::Clear, &arguments)?;
        }
        Ok(())
    }

    /// The position of the first activation along the static links that is wanted.
    fn surrounding(&self, is_wanted: impl Fn(&Activation) -> bool) -> usize {
        self.surrounding_from(self.stack.len() - 1, is_wanted)
    }

    fn surrounding_from(&self, mut position: usize, is_wanted: impl Fn(&Activation) -> bool) -> usize {
        while position > 0 && !is_wanted(&self.stack[position]) {
            position = self.stack[position].static_link;
        }
        position
    }

    /// The first byte of a variable.
    fn start_of(&mut self, name: NameId) -> Run<i32> {
        let unit = &self.top().unit;
        let owner = unit.code.names[name].owner;
        match unit.locations[name] {
            Location::Static(address) => Ok(address),
            Location::Record(offset) => Ok(self.stack[self.surrounding(|it| it.routine == owner)].record + offset),
            Location::Temporary(_) => fault(FaultKind::WildAddress, Offender::None),
        }
    }

    fn address(&mut self, Address { base, index, offset }: Address) -> Run<i32> {
        let start = if let Base::Name(name) = base { self.start_of(name)? } else { 0 };
        let index = index.map_or(Ok(Value::Word(0)), |index| self.value(Operand::Name(index)))?;
        Ok(value::wrap(i64::from(start) + i64::from(index.word()) + i64::from(offset)))
    }

    /// Where a variable's value is, and in what form. A character takes its whole word, as a loop may count it up to 256.
    fn scalar_variable(&mut self, name: NameId) -> Run<(i32, Scalar)> {
        let is_real = self.top().unit.code.names[name].data_type == DataType::Real;
        Ok((self.start_of(name)?, if is_real { Scalar::Real } else { Scalar::Word }))
    }

    fn value(&mut self, operand: Operand) -> Run<Value> {
        Ok(match operand {
            Operand::Word(word) => Value::Word(word),
            Operand::Real(bits) => Value::Real(f64::from_bits(bits)),
            Operand::Name(name) if let Location::Temporary(position) = self.top().unit.locations[name] => {
                self.top().temporaries[position]
            }
            Operand::Name(name) => {
                let (address, scalar) = self.scalar_variable(name)?;
                self.runtime.memory.load(address, scalar)?
            }
            Operand::Memory(address, scalar) => {
                let address = self.address(address)?;
                self.runtime.memory.load(address, scalar)?
            }
            Operand::Address(address) => Value::Word(self.address(address)?),
            Operand::Entry(routine) => Value::Word(routine.raw() as i32),
            Operand::Display => Value::Word(self.stack.len() as i32 - 1),
        })
    }

    fn assign(&mut self, name: NameId, value: Value) -> Run<()> {
        if let Location::Temporary(position) = self.top().unit.locations[name] {
            self.top().temporaries[position] = value;
            return Ok(());
        }
        let (address, scalar) = self.scalar_variable(name)?;
        self.runtime.memory.store(address, scalar, value)
    }

    /// The program's active routines, innermost first, with those that were inlined.
    fn call_chain(&self) -> Vec<Caller> {
        let mut chain = Vec::new();
        for activation in self.stack.iter().rev().filter(|activation| !activation.unit.is_library) {
            let code = &activation.unit.code;
            let mut origin = activation.origin;
            while let Some(inlined) = origin.inlined {
                let (routine, call) = code.inlined[inlined];
                chain.push(Caller { routine: code.routines[routine].name.clone(), span: origin.span });
                origin = call;
            }
            chain.push(Caller { routine: code.routines[activation.routine].name.clone(), span: origin.span });
        }
        chain
    }
}
