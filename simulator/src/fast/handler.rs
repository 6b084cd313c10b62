//! Handlers: each executes a few slots and then calls the handler of the next.
//!
//! All have the same arguments, few enough for the host to pass in registers. So A and X stay in registers from one
//! instruction to the next, and the call at the end of a handler is a single jump.

use std::hint::cold_path;

use sicpas_assembler::isa::{Opcode, Register};
use sicpas_base::word::Word;

use super::form::{Any, Form, Known, Nothing, OperandPattern, specialise};
use super::select::numbered;
use super::trace::Item;
use super::{Link, Slot};
use crate::devices::Devices;
use crate::interpreter::{Effects, Interpreter};
use crate::memory::{self, Cells, Memory};
use crate::registers::Cpu;
use crate::semantics::execute;
use crate::stop::Stop;
use crate::translate::Exit;

/// Its arguments are the thread, the memory, the slots from its own onwards, A and X.
pub(super) type Handler = for<'a> fn(&mut Thread<'a>, &mut Cells, &'a [Slot], Word, Word);

/// The state that does not fit into a handler's arguments.
pub(super) struct Thread<'a> {
    /// Its A, X and PC are up to date only when no handler is running.
    pub(super) cpu: Cpu,
    /// Another trace may be entered until this is negative.
    pub(super) fuel: i64,
    slots: &'a [Slot],
    entries: &'a [Link; memory::SIZE],
    devices: &'a mut dyn Devices,
    /// The item at which the run of handlers has ended, and how.
    ending: Option<(&'a Item, Flow)>,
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
    slots: &'a [Slot],
    mut a: Word,
    mut x: Word,
) {
    let length = First::SLOTS + Second::SLOTS + Third::SLOTS + Fourth::SLOTS + Fifth::SLOTS;
    let Some(next) = slots.get(length) else {
        return thread.overrun();
    };
    macro_rules! perform {
        ($form:ident, $index:expr) => {
            if $form::SLOTS > 0 {
                let item = &slots[$index].item;
                match perform::<$form>(thread, cells, item, &mut a, &mut x) {
                    Flow::Next => {}
                    Flow::Unusual if $form::KNOWN.is_some() => {
                        return general(thread, cells, &slots[$index..], a, x);
                    }
                    Flow::FixedJump => {
                        cold_path();
                        return leave_trace(thread, cells, item, Flow::FixedJump, a, x);
                    }
                    flow => return leave_trace(thread, cells, item, flow, a, x),
                }
            }
        };
    }
    perform!(First, 0);
    perform!(Second, 1);
    perform!(Third, 2);
    perform!(Fourth, 3);
    perform!(Fifth, 4);
    (next.handler)(thread, cells, &slots[length..], a, x)
}

/// The handler for any one instruction. The others leave to it whatever is out of the ordinary.
#[cold]
#[inline(never)]
pub(super) fn general<'a>(thread: &mut Thread<'a>, cells: &mut Cells, slots: &'a [Slot], a: Word, x: Word) {
    sequence::<Any, Nothing, Nothing, Nothing, Nothing>(thread, cells, slots, a, x)
}

/// One handler for every instruction, which never calls another: a loop round a jump table of the forms.
///
/// It is for WebAssembly, where the call at the end of a handler stays a call, and costs more than several instructions.
pub(super) fn switch<'a>(thread: &mut Thread<'a>, cells: &mut Cells, mut slots: &'a [Slot], mut a: Word, mut x: Word) {
    loop {
        let [Slot { item, .. }, rest @ ..] = slots else { return };
        let known = numbered!(number item.form, F => Some(execute_item::<F>(thread, cells, item, &mut a, &mut x)));
        let flow = match known {
            Some(Flow::Unusual) | None => execute_item::<Any>(thread, cells, item, &mut a, &mut x),
            Some(flow) => flow,
        };
        slots = match flow {
            Flow::Next => rest,
            _ => match thread.next_trace(item, flow) {
                Some(index) => &thread.slots[index..],
                None => return thread.stop(item, flow, a, x),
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
        address_is_known: matches!(F::KNOWN, Some((_, OperandPattern::Direct | OperandPattern::Indirect))),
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
fn leave_trace<'a>(thread: &mut Thread<'a>, cells: &mut Cells, item: &'a Item, flow: Flow, a: Word, x: Word) {
    match thread.next_trace(item, flow) {
        Some(index) => (thread.slots[index].handler)(thread, cells, &thread.slots[index..], a, x),
        None => thread.stop(item, flow, a, x),
    }
}

impl<'a> Thread<'a> {
    pub(super) fn new(
        cpu: Cpu,
        fuel: u64,
        slots: &'a [Slot],
        entries: &'a [Link; memory::SIZE],
        devices: &'a mut dyn Devices,
    ) -> Self {
        Self { cpu, fuel: fuel as i64, slots, entries, devices, ending: None }
    }

    /// Runs handlers, starting with a trace, and then brings PC and the fuel up to date.
    pub(super) fn run(&mut self, cells: &mut Cells, link: Link) -> Exit {
        let [a, x, ..] = self.cpu.words;
        if let Some(index) = self.trace(link) {
            (self.slots[index].handler)(self, cells, &self.slots[index..], a, x);
        }
        let (item, flow) = self.ending.expect("a trace ends with a jump");
        self.cpu.pc = match flow {
            Flow::ComputedJump => self.cpu.pc,
            Flow::FixedJump => {
                item.link.set(self.entry(item.way_out()));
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

    /// The first slot of the trace that an item has jumped to, if there is one and fuel for it.
    #[inline(always)]
    fn next_trace(&mut self, item: &Item, flow: Flow) -> Option<usize> {
        let link = match flow {
            Flow::FixedJump => item.link.get(),
            Flow::ComputedJump => self.entry(self.cpu.pc),
            _ => return None,
        };
        self.fuel -= i64::from(item.count);
        if self.fuel >= 0 { self.trace(link) } else { None }
    }

    /// Ends the run of handlers at an item. Out of line, it keeps their usual way free of taken branches.
    #[cold]
    #[inline(never)]
    fn stop(&mut self, item: &'a Item, flow: Flow, a: Word, x: Word) {
        self.ending = Some((item, flow));
        self.cpu.words[Register::A as usize] = a;
        self.cpu.words[Register::X as usize] = x;
    }

    /// Ends the run of handlers past the last slot, which cannot happen. A bare `return` would stay in their way.
    #[cold]
    #[inline(never)]
    fn overrun(&mut self) {
        self.ending = None;
    }

    #[inline(always)]
    fn entry(&self, address: u32) -> Link {
        self.entries.get(address as usize).copied().unwrap_or(0)
    }

    #[inline(always)]
    fn trace(&self, link: Link) -> Option<usize> {
        Some(link.wrapping_sub(1) as usize).filter(|&index| index < self.slots.len())
    }
}
