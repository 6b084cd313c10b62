//! The P-code interpreter: fetch an instruction, choose by its operation, do it, and again.

use std::ops::ControlFlow;

use super::instruction::Op;
use super::{Pcode, Routine};
use crate::fault::{Caller, FaultKind, Offender};
use crate::interpret::heap::Heap;
use crate::interpret::memory::{Memory, SIZE};
use crate::interpret::runtime::Runtime;
use crate::interpret::{Host, Outcome, Run, Stop, fault};
use crate::primitive::Primitive;
use crate::value::{self, Value};

/// How many values may wait on the stack, over all activations.
const STACK_LIMIT: usize = 1 << 20;

/// An instruction that has just been executed.
#[derive(Clone, Copy, Debug)]
pub struct Step<'a> {
    /// How many [steps](Outcome::steps) the run has taken with it.
    pub number: u64,
    /// Its place in the [listing](Pcode::listing).
    pub at: usize,
    /// The stack after it, with the top last.
    pub stack: &'a [Value],
}

impl Pcode {
    /// Runs the program.
    pub fn run(&self, host: Host) -> Outcome {
        self.trace(host, |_| ControlFlow::Continue(()))
    }

    /// Runs the program, showing each step to `watch`, which may interrupt it.
    pub fn trace(&self, host: Host, mut watch: impl FnMut(Step) -> ControlFlow<()>) -> Outcome {
        let mut memory = Memory::new();
        memory.heap = Heap::below(SIZE - self.data.len() as i32);
        memory.bytes[memory.heap.top as usize..].copy_from_slice(&self.data);
        let main = Activation { routine: &self.routines[0], record: 0, base: 0, call: 0, wants_result: false };
        memory.stack_top = main.routine.record_size;
        let runtime = Runtime::new(memory, host);
        let stack = Vec::new();
        let callers = Vec::new();
        let mut machine = Machine { code: self, runtime, stack, current: main, callers };

        let mut at = main.routine.entry as usize;
        let stop = loop {
            let next = machine.execute(at);
            let is_done = next.as_ref().is_err_and(|stop| !matches!(**stop, Stop::Halt(_)));
            if !is_done && watch(Step { number: machine.runtime.steps, at, stack: &machine.stack }).is_break() {
                break Stop::Interrupted;
            }
            match next {
                Ok(next) => at = next,
                Err(stop) => break *stop,
            }
        };
        let chain = machine.chain(at);
        let value = machine.stack.pop().filter(|_| machine.code.instructions[at].op == Op::Return);
        machine.runtime.finish(stop, chain, value)
    }
}

struct Machine<'a, 'h> {
    code: &'a Pcode,
    runtime: Runtime<'h>,
    stack: Vec<Value>,
    current: Activation<'a>,
    callers: Vec<Activation<'a>>,
}

/// What the machine knows of an active routine. It is kept out of the memory, where the program could spoil it.
#[derive(Clone, Copy)]
struct Activation<'a> {
    routine: &'a Routine,
    record: i32,
    /// How many values on the stack are its callers'.
    base: usize,
    /// The instruction that called it.
    call: usize,
    wants_result: bool,
}

impl Machine<'_, '_> {
    /// Executes one instruction, and gives the next.
    #[inline(always)]
    fn execute(&mut self, at: usize) -> Run<usize> {
        self.runtime.spend(1)?;
        let instruction = &self.code.instructions[at];
        let [a, b, c] = instruction.operands;
        let jump_if = |taken| Ok(if taken { a as usize } else { at + 1 });
        match instruction.op {
            Op::Constant => self.push(Value::Word(a))?,
            Op::Real => self.push(instruction.real())?,
            Op::Address => {
                let address = self.record(a)? + b;
                self.push(Value::Word(address))?;
            }
            Op::LoadStatic(scalar) => {
                let value = self.runtime.memory.load(a, scalar)?;
                self.push(value)?;
            }
            Op::StoreStatic(scalar) => {
                let value = self.pop();
                self.runtime.memory.store(a, scalar, value)?;
            }
            Op::LoadLocal(scalar) => {
                let address = self.record(a)? + b;
                let value = self.runtime.memory.load(address, scalar)?;
                self.push(value)?;
            }
            Op::StoreLocal(scalar) => {
                let (address, value) = (self.record(a)? + b, self.pop());
                self.runtime.memory.store(address, scalar, value)?;
            }
            Op::LoadIndirect(scalar) => {
                let value = self.runtime.memory.load(self.top().word() + a, scalar)?;
                self.replace(value);
            }
            Op::StoreIndirect(scalar) => {
                let (value, address) = (self.pop(), self.pop().word());
                self.runtime.memory.store(address + a, scalar, value)?;
            }
            Op::Index => {
                let subscript = self.pop().word();
                self.replace(Value::Word(value::indexed(self.top().word(), subscript, a, b)));
            }
            Op::Offset => self.replace(Value::Word(value::wrap((self.top().word() + a).into()))),
            Op::Move => {
                let (to, from) = (self.pop().word(), self.pop().word());
                self.runtime.copy(to, from, a)?;
            }
            Op::Check if (a..=b).contains(&self.top().word()) => {}
            Op::Check => _ = value::within(self.top().word(), (a, b), instruction.fault_kind())?,
            Op::CheckPointer => self.runtime.memory.check_pointer(self.top().word())?,
            Op::Swap => {
                let (upper, lower) = (self.pop(), self.top());
                self.replace(upper);
                self.push(lower)?;
            }
            Op::Drop => _ = self.pop(),
            Op::Unary(operator) => self.replace(value::unary(operator, self.top(), self.current.routine.traps)?),
            Op::Binary(operator) => {
                let right = self.pop();
                self.replace(value::binary(operator, self.top(), right, self.current.routine.traps)?);
            }
            Op::Compare(relation) => {
                let right = self.pop();
                self.replace(value::compare(relation, self.top(), right).into());
            }
            Op::Not => self.replace((!self.top().is_true()).into()),
            Op::Jump => return jump_if(true),
            Op::JumpIfFalse => return jump_if(!self.pop().is_true()),
            Op::JumpIf(relation) => {
                let (right, left) = (self.pop(), self.pop());
                return jump_if(value::compare(relation, left, right));
            }
            Op::JumpIfIn => return jump_if(self.stack.pop_if(|top| (b..=c).contains(&top.word())).is_some()),
            Op::AndThen => return jump_if(self.stack.pop_if(|top| top.is_true()).is_none()),
            Op::OrElse => return jump_if(self.stack.pop_if(|top| !top.is_true()).is_none()),
            Op::Escape => return self.escape(b).and(jump_if(true)),
            Op::Call(wants_result) => {
                let static_link = self.record(b)?;
                return self.call(a, static_link, at, wants_result);
            }
            Op::CallIndirect(wants_result) => {
                let (static_link, routine) = (self.pop().word(), self.pop().word());
                return self.call(routine, static_link, at, wants_result);
            }
            Op::CallPrimitive(wants_result) => {
                let first = self.stack.len().saturating_sub(b as usize);
                let result = self.runtime.primitive(Primitive::ALL[a as usize], &self.stack[first..])?;
                self.stack.truncate(first);
                if wants_result {
                    self.push(result)?;
                }
            }
            Op::Return => return self.leave(),
        }
        Ok(at + 1)
    }

    #[inline(always)]
    fn push(&mut self, value: Value) -> Run<()> {
        if self.stack.len() == self.stack.capacity() && self.stack.len() >= STACK_LIMIT {
            return fault(FaultKind::Stack, Offender::None);
        }
        self.stack.push(value);
        Ok(())
    }

    // No translated program takes from an empty stack. One that was written by other means finds zeros there.

    #[inline(always)]
    fn pop(&mut self) -> Value {
        self.stack.pop().unwrap_or(Value::Word(0))
    }

    #[inline(always)]
    fn top(&self) -> Value {
        self.stack.last().copied().unwrap_or(Value::Word(0))
    }

    #[inline(always)]
    fn replace(&mut self, value: Value) {
        if let Some(top) = self.stack.last_mut() {
            *top = value;
        }
    }

    #[inline(always)]
    fn record(&mut self, depth: i32) -> Run<i32> {
        self.runtime.memory.outer_record(self.current.record, depth)
    }

    fn call(&mut self, routine: i32, static_link: i32, call: usize, wants_result: bool) -> Run<usize> {
        let Some(routine) = self.code.routines.get(routine as usize) else {
            return fault(FaultKind::WildAddress, Offender::None);
        };
        let record = self.runtime.memory.push_record(routine.record_size, static_link)?;
        let base = self.stack.len().saturating_sub(routine.arguments as usize);
        self.callers.push(self.current);
        self.current = Activation { routine, record, base, call, wants_result };
        Ok(routine.entry as usize)
    }

    fn leave(&mut self) -> Run<usize> {
        let Activation { record, base, call, wants_result, .. } = self.current;
        self.current = self.callers.pop().ok_or_else(|| Box::new(Stop::Halt(0)))?;
        self.runtime.memory.stack_top = record;
        let result = self.top();
        self.stack.truncate(base);
        if wants_result {
            self.push(result)?;
        }
        Ok(call + 1)
    }

    /// Abandons every activation since that of the routine `depth` levels out.
    fn escape(&mut self, depth: i32) -> Run<()> {
        let record = self.record(depth)?;
        while let Some(caller) = self.callers.pop_if(|_| self.current.record != record) {
            self.runtime.memory.stack_top = self.current.record;
            self.current = caller;
        }
        self.stack.truncate(self.current.base);
        Ok(())
    }

    /// The program's own active routines, innermost first, when the innermost of all is at this instruction.
    fn chain(&self, mut at: usize) -> Vec<Caller> {
        let active = std::iter::once(&self.current).chain(self.callers.iter().rev());
        let callers = active.filter_map(|activation| {
            let span = self.code.spans[std::mem::replace(&mut at, activation.call)];
            (!activation.routine.is_library).then(|| Caller { routine: activation.routine.name.clone(), span })
        });
        callers.collect()
    }
}
