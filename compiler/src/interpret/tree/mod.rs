//! An interpreter in the plainest sense (section 5.4.2): it looks at a node of the typed tree and does what it says.
//!
//! Nothing is translated, so a statement in a loop is analysed again on every iteration. A Pascal call is a Rust call,
//! and whatever leaves a statement early (BREAK, EXIT, GOTO, a fault) is a Rust error on its way out to whoever handles
//! it.

mod expression;
mod statement;
pub mod watch;

use std::rc::Rc;

use index_vec::IndexVec;
use rustc_hash::FxHashMap;
use sicpas_base::{Diagnostic, Span};

use super::layout::{self, Constants, Layout, Location};
use super::memory::Memory;
use super::runtime::Runtime;
use super::{Host, Outcome, Stop, Translation, fault};
use crate::check::library;
use crate::check::typed::{Argument, Call, Callee, Program};
use crate::fault::{Caller, FaultKind, Offender};
use crate::ids::{LabelId, MAIN, RoutineId};
use crate::value::{Scalar, Value};

/// How much of the thread's stack Pascal calls may use. The rest is for the deepest nesting within one routine.
const CALL_STACK_BYTES: usize = 160 << 20;

/// Runs the program. It fails only if the variables do not fit the memory.
pub fn run(program: &Program, translation: Translation, host: Host) -> Result<Outcome, Diagnostic> {
    let mut memory = Memory::new();
    let unit = Unit::new(program, translation, false, &mut memory)?;
    let mut interpreter = Interpreter::new(memory, host);
    sicpas_base::stack::with_room(|| {
        interpreter.stack_start = stack_position();
        _ = interpreter.activate(&unit, MAIN, 0, 0, program.routines[MAIN].begin);
    });
    Ok(interpreter.runtime.finish(interpreter.stop, interpreter.chain, interpreter.value))
}

struct Interpreter<'p, 'h> {
    runtime: Runtime<'h>,
    constants: Constants<'p>,
    /// The library routines that have been called.
    libraries: FxHashMap<&'static str, (Rc<Unit<'p>>, RoutineId)>,
    /// The arguments of the calls that are being prepared.
    arguments: Vec<Value>,
    stack_start: usize,
    /// Why the run is ending, once it is.
    stop: Stop,
    /// What the innermost routine that [`Leave::Stop`] has yet to leave was doing.
    span: Span,
    /// The routines that it has left.
    chain: Vec<Caller>,
    value: Option<Value>,
}

/// The program, or a file of the library, ready to run.
struct Unit<'p> {
    program: &'p Program,
    checks: bool,
    is_library: bool,
    /// A watch expression may not call the program's routines.
    may_call: bool,
    layout: Layout,
    parameters: IndexVec<RoutineId, Vec<(Location, Scalar)>>,
    signposts: statement::Signposts,
}

/// One activation of a routine.
struct Activation<'u, 'p> {
    unit: &'u Unit<'p>,
    record: i32,
    level: i32,
}

/// Why a statement did not run to its end.
#[derive(Clone, Copy)]
enum Leave {
    Break,
    Continue,
    Exit,
    /// To this label, in the activation with this record.
    Goto(LabelId, i32),
    Stop,
}

type Flow<T> = Result<T, Leave>;

impl<'p> Unit<'p> {
    fn new(program: &'p Program, how: Translation, is_library: bool, memory: &mut Memory) -> Result<Self, Diagnostic> {
        let layout = Layout::new(program, how.static_storage, memory)?;
        let parameters = program.routines.indices().map(|routine| layout.parameters(program, routine)).collect();
        let signposts = sicpas_base::stack::with_room(|| statement::Signposts::new(program));
        Ok(Self { program, checks: how.checks, is_library, may_call: true, layout, parameters, signposts })
    }
}

impl<'p, 'h> Interpreter<'p, 'h> {
    fn new(memory: Memory, host: Host<'h>) -> Self {
        Self {
            runtime: Runtime::new(memory, host),
            constants: Constants::default(),
            libraries: FxHashMap::default(),
            arguments: Vec::new(),
            stack_start: 0,
            stop: Stop::Halt(0),
            span: Span::default(),
            chain: Vec::new(),
            value: None,
        }
    }

    /// Passes on the result of an operation, noting the place if the run ends with it.
    #[inline(always)]
    fn at<T, E: Into<Box<Stop>>>(
        &mut self,
        span: Span,
        operation: impl FnOnce(&mut Runtime) -> Result<T, E>,
    ) -> Flow<T> {
        operation(&mut self.runtime).map_err(|stop| self.stopped(stop.into(), span))
    }

    #[cold]
    #[expect(clippy::boxed_local, reason = "unboxing here keeps it out of every caller")]
    fn stopped(&mut self, stop: Box<Stop>, span: Span) -> Leave {
        (self.stop, self.span) = (*stop, span);
        Leave::Stop
    }

    #[inline(always)]
    fn record_at(&mut self, level: i32, here: &Activation, span: Span) -> Flow<i32> {
        self.at(span, |runtime| runtime.memory.outer_record(here.record, here.level - level))
    }

    #[inline(always)]
    fn location(&mut self, location: Location, here: &Activation, span: Span) -> Flow<i32> {
        match location {
            Location::Static(address) => Ok(address),
            Location::Record { level, offset } => Ok(self.record_at(level, here, span)? + offset),
        }
    }

    #[inline(always)]
    fn load(&mut self, location: Location, scalar: Scalar, here: &Activation, span: Span) -> Flow<Value> {
        let address = self.location(location, here, span)?;
        self.at(span, |runtime| runtime.memory.load(address, scalar))
    }

    #[inline(always)]
    fn store(&mut self, location: Location, scalar: Scalar, value: Value, here: &Activation, span: Span) -> Flow<()> {
        let address = self.location(location, here, span)?;
        self.at(span, |runtime| runtime.memory.store(address, scalar, value))
    }

    fn call(&mut self, call: &'p Call, here: &Activation<'_, 'p>) -> Flow<Value> {
        if !here.unit.may_call && matches!(call.callee, Callee::Routine(_) | Callee::Parameter(_)) {
            return self.at(call.span, |_| Err(Box::new(Stop::Refused)));
        }
        let first = self.arguments.len();
        let result = self.pass_arguments(call, here).and_then(|()| self.call_with(first, call, here));
        self.arguments.truncate(first);
        result
    }

    fn pass_arguments(&mut self, call: &'p Call, here: &Activation<'_, 'p>) -> Flow<()> {
        for argument in &call.arguments {
            let callee = match argument {
                Argument::Value(value) => {
                    let value = self.evaluate(value, here)?;
                    self.arguments.push(value);
                    continue;
                }
                Argument::Address(place) => {
                    let address = self.address(place, here)?;
                    self.arguments.push(Value::Word(address));
                    continue;
                }
                Argument::Routine(routine) => self.declared(*routine, here, call.span)?,
                Argument::Parameter(parameter) => {
                    self.passed(here.unit.layout.slots[*parameter].location, here, call.span)?
                }
            };
            self.arguments.extend([Value::Word(callee.0.raw() as i32), Value::Word(callee.1)]);
        }
        Ok(())
    }

    /// Calls with the arguments from `first` on.
    fn call_with(&mut self, first: usize, call: &'p Call, here: &Activation<'_, 'p>) -> Flow<Value> {
        let span = call.span;
        let (routine, static_link) = match call.callee {
            Callee::Routine(routine) => self.declared(routine, here, span)?,
            Callee::Parameter(parameter) => self.passed(here.unit.layout.slots[parameter].location, here, span)?,
            Callee::Library(name) => {
                let (unit, routine) = self.library(name, span)?;
                return self.activate(&unit, routine, 0, first, span);
            }
            Callee::Primitive(primitive) => {
                let result = self.runtime.primitive(primitive, &self.arguments[first..]);
                return self.at(span, |_| result);
            }
        };
        self.activate(here.unit, routine, static_link, first, span)
    }

    /// A routine that is named, and its static link.
    fn declared(&mut self, routine: RoutineId, here: &Activation, span: Span) -> Flow<(RoutineId, i32)> {
        Ok((routine, self.record_at(layout::level(here.unit.program, routine) - 1, here, span)?))
    }

    /// A routine that was passed as a parameter, and its static link.
    fn passed(&mut self, parameter: Location, here: &Activation, span: Span) -> Flow<(RoutineId, i32)> {
        let [number, static_link] = parameter.routine_words();
        let number = self.load(number, Scalar::Word, here, span)?.word() as usize;
        if number >= here.unit.program.routines.len() {
            return self.at(span, |_| fault(FaultKind::WildAddress, Offender::None));
        }
        Ok((number.into(), self.load(static_link, Scalar::Word, here, span)?.word()))
    }

    fn library(&mut self, name: &'static str, span: Span) -> Flow<(Rc<Unit<'p>>, RoutineId)> {
        if !self.libraries.contains_key(name) {
            let (program, routine) = library(name).expect("the checker calls only what the library has");
            let loaded = self.libraries.values().find(|(unit, _)| std::ptr::eq(unit.program, program));
            let unit = match loaded {
                Some((unit, _)) => Rc::clone(unit),
                None => self.at(span, |runtime| {
                    match Unit::new(program, Translation::LIBRARY, true, &mut runtime.memory) {
                        Ok(unit) => Ok(Rc::new(unit)),
                        Err(_) => fault(FaultKind::Heap, Offender::None),
                    }
                })?,
            };
            self.libraries.insert(name, (unit, routine));
        }
        Ok(self.libraries[name].clone())
    }

    /// Runs a routine in a new activation record.
    fn activate(&mut self, unit: &Unit<'p>, id: RoutineId, static_link: i32, first: usize, call: Span) -> Flow<Value> {
        let routine = &unit.program.routines[id];
        if self.stack_start.abs_diff(stack_position()) > CALL_STACK_BYTES {
            return self.at(call, |_| fault(FaultKind::Stack, Offender::None));
        }
        let record = self.at(call, |runtime| runtime.memory.push_record(unit.layout.record_sizes[id], static_link))?;
        let here = Activation { unit, record, level: routine.level as i32 };
        for (&(location, scalar), n) in unit.parameters[id].iter().zip(first..self.arguments.len()) {
            self.store(location, scalar, self.arguments[n], &here, call)?;
        }

        let left = self.statements(&routine.body, None, &here);
        self.runtime.memory.stack_top = record;
        match (left, routine.result.map(|result| unit.layout.slots[result])) {
            (Err(Leave::Stop), _) => {
                if !unit.is_library {
                    self.chain.push(Caller { routine: routine.name.clone(), span: self.span });
                }
                self.span = call;
                Err(Leave::Stop)
            }
            (Err(goto @ Leave::Goto(..)), _) => Err(goto),
            (_, Some(result)) => self.load(result.location, result.scalar.unwrap_or(Scalar::Word), &here, call),
            (_, None) => Ok(Value::Word(0)),
        }
    }
}

/// How far the thread's own stack has grown, as the address of a variable on it.
fn stack_position() -> usize {
    let marker = 0_u8;
    std::ptr::from_ref(&marker).addr()
}
