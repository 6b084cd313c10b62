//! Handlers: each executes a few slots and then calls the handler of the next.
//!
//! All have the same arguments, few enough for the host to pass in registers. So A and X stay in registers from one
//! instruction to the next, and the call at the end of a handler is a single jump.

#![allow(unsafe_code)]

use std::hint::cold_path;

use sicpas_assembler::isa::{Opcode, Register};
use sicpas_base::word::Word;

use super::form::{Any, Form, Known, Nothing, OperandPattern, specialise};
use super::select::numbered;
use super::slots::{Cursor, Store};
use super::trace::Item;
use crate::devices::Devices;
use crate::interpreter::{Effects, Foreknown, Interpreter};
use crate::memory::{Cells, Memory};
use crate::registers::Cpu;
use crate::semantics::execute;
use crate::stop::Stop;
use crate::translate::Exit;

/// Its arguments are the thread, the memory, its slot, A and X.
pub(super) type Handler = for<'a> fn(&mut Thread<'a>, &mut Cells, Cursor<'a>, Word, Word);

/// The state that does not fit into a handler's arguments.
pub(super) struct Thread<'a> {
    /// Its A, X and PC are up to date only when no handler is running.
    pub(super) cpu: Cpu,
    /// Another trace may be entered until this is negative.
    pub(super) fuel: i64,
    store: &'a Store,
    devices: &'a mut dyn Devices,
    /// The slot at which the run of handlers has ended, and how.
    ending: Option<(Cursor<'a>, Flow)>,
}

/// How an instruction ended.
#[derive(Clone, Copy)]
enum Flow {
    Next,
    FixedJump,
    /// Its target is in PC.
    ComputedJump,
    Unusual,
    Refused(u8),
}

/// The handler for a sequence of up to five instructions.
pub(super) fn sequence<'a, First: Form, Second: Form, Third: Form, Fourth: Form, Fifth: Form>(
    thread: &mut Thread<'a>,
    cells: &mut Cells,
    mut here: Cursor<'a>,
    mut a: Word,
    mut x: Word,
) {
    macro_rules! perform {
        ($($form:ident)*) => {$(
            if $form::IS_PRESENT {
                here = match perform::<$form>(thread, cells, &here.slot().item, &mut a, &mut x) {
                    // SAFETY: the slot is of this form, and has not jumped.
                    Flow::Next => unsafe { here.next() },
                    Flow::Unusual if $form::KNOWN.is_some() => return general(thread, cells, here, a, x),
                    Flow::FixedJump => {
                        cold_path();
                        return leave_trace(thread, cells, here, Flow::FixedJump, a, x);
                    }
                    flow => return leave_trace(thread, cells, here, flow, a, x),
                };
            }
        )*};
    }
    perform!(First Second Third Fourth Fifth);
    (here.slot().handler)(thread, cells, here, a, x)
}

/// The handler for any one instruction. The others leave to it whatever is out of the ordinary.
#[cold]
#[inline(never)]
pub(super) fn general<'a>(thread: &mut Thread<'a>, cells: &mut Cells, here: Cursor<'a>, a: Word, x: Word) {
    sequence::<Any, Nothing, Nothing, Nothing, Nothing>(thread, cells, here, a, x)
}

/// One handler for every instruction, which never calls another: a loop round a jump table of the forms.
///
/// It is for WebAssembly, where the call at the end of a handler stays a call, and costs more than several instructions.
pub(super) fn switch<'a>(thread: &mut Thread<'a>, cells: &mut Cells, mut here: Cursor<'a>, mut a: Word, mut x: Word) {
    loop {
        let item = &here.slot().item;
        let known = numbered!(number item.form, F => Some(execute_item::<F>(thread, cells, item, &mut a, &mut x)));
        let flow = match known {
            Some(Flow::Unusual) | None => execute_item::<Any>(thread, cells, item, &mut a, &mut x),
            Some(flow) => flow,
        };
        here = match flow {
            // SAFETY: the slot has not jumped.
            Flow::Next => unsafe { here.next() },
            _ => match thread.next_trace(here, flow) {
                Some(first) => first,
                None => return thread.stop(here, flow, a, x),
            },
        };
    }
}

/// Executes one item. It is not `inline(always)`, so that it is boiled down once, and not in each of its sequences.
#[inline]
fn perform<F: Form>(thread: &mut Thread, cells: &mut Cells, item: &Item, a: &mut Word, x: &mut Word) -> Flow {
    execute_item::<F>(thread, cells, item, a, x)
}

#[inline(always)]
fn execute_item<F: Form>(thread: &mut Thread, cells: &mut Cells, item: &Item, a: &mut Word, x: &mut Word) -> Flow {
    let instruction = match F::KNOWN {
        Some((opcode, pattern)) => specialise(item, opcode, pattern),
        None => item.instruction,
    };
    let opcode = F::KNOWN.map_or(instruction.opcode, |(opcode, _)| opcode);
    let mut interpreter = Interpreter::<true> {
        a: *a,
        x: *x,
        cpu: &mut thread.cpu,
        memory: Memory(cells),
        devices: thread.devices,
        instruction: &instruction,
        foreknown: match F::KNOWN {
            Some((_, OperandPattern::Direct | OperandPattern::Indirect)) => Foreknown::InMemory,
            Some((_, OperandPattern::ViaA)) => Foreknown::InA,
            _ => Foreknown::Nothing,
        },
        effects: Effects::default(),
    };
    match execute(opcode, &mut interpreter, &instruction) {
        Ok(()) => (*a, *x) = (interpreter.a, interpreter.x),
        Err(Stop::Refused { device }) => return Flow::Refused(device),
        Err(_) => {
            cold_path();
            return Flow::Unusual;
        }
    }
    let is_followed = matches!(F::KNOWN, Some((_, OperandPattern::Followed)));
    match interpreter.effects.jump {
        jump if jump.is_some() == is_followed => Flow::Next,
        Some(target) if !instruction.has_fixed_target() => {
            thread.cpu.pc = target;
            Flow::ComputedJump
        }
        _ => Flow::FixedJump,
    }
}

/// Goes on with another trace if there is one and fuel for it, and otherwise ends the run of handlers.
#[inline(always)]
fn leave_trace<'a>(thread: &mut Thread<'a>, cells: &mut Cells, here: Cursor<'a>, flow: Flow, a: Word, x: Word) {
    match thread.next_trace(here, flow) {
        Some(first) => (first.slot().handler)(thread, cells, first, a, x),
        None => thread.stop(here, flow, a, x),
    }
}

impl<'a> Thread<'a> {
    pub(super) fn new(cpu: Cpu, fuel: u64, store: &'a Store, devices: &'a mut dyn Devices) -> Self {
        Self { cpu, fuel: fuel as i64, store, devices, ending: None }
    }

    /// Runs handlers, starting with a trace, and then brings PC and the fuel up to date.
    pub(super) fn run(&mut self, cells: &mut Cells, first: Cursor<'a>) -> Exit {
        let [a, x, ..] = self.cpu.words;
        (first.slot().handler)(self, cells, first, a, x);
        let (last, flow) = self.ending.expect("a trace ends with a jump");
        let item = &last.slot().item;
        self.cpu.pc = match flow {
            Flow::ComputedJump => self.cpu.pc,
            Flow::FixedJump => {
                self.store.link(last);
                item.way_out()
            }
            _ => {
                self.fuel -= i64::from(item.count - 1);
                item.instruction.address
            }
        };
        match flow {
            Flow::Unusual => Exit::Unusual,
            Flow::Refused(device) => Exit::Refused(device),
            _ => Exit::Paused,
        }
    }

    /// The trace that a slot has jumped to, if there is one and fuel for it.
    #[inline(always)]
    fn next_trace(&mut self, here: Cursor<'a>, flow: Flow) -> Option<Cursor<'a>> {
        let first = match flow {
            Flow::FixedJump => here.linked(),
            Flow::ComputedJump => self.store.entry(self.cpu.pc),
            _ => return None,
        };
        self.fuel -= i64::from(here.slot().item.count);
        first.filter(|_| self.fuel >= 0)
    }

    /// Ends the run of handlers at a slot. Out of line, it keeps their usual way free of taken branches.
    #[cold]
    #[inline(never)]
    fn stop(&mut self, here: Cursor<'a>, flow: Flow, a: Word, x: Word) {
        self.ending = Some((here, flow));
        self.cpu.words[Register::A as usize] = a;
        self.cpu.words[Register::X as usize] = x;
    }
}
