//! Handlers: each executes a few slots and then calls the handler of the next.
//!
//! All have the same arguments, few enough for the host to pass in registers. So A and X stay in registers from one
//! instruction to the next, and the call at the end of a handler is a single jump.
//!
//! For WebAssembly the compiler leaves that a call, and thousands of returns in a row would each be mispredicted. There
//! a handler returns at once, and a loop calls the next: a *trampoline*.

use std::hint::cold_path;

use sicpas_assembler::isa::Register;
use sicpas_base::word::Word;

use super::form::{Form, OperandPattern, specialise};
use super::trace::Item;
use super::{Link, Slot};
use crate::devices::Devices;
use crate::interpreter::{Effects, Interpreter};
use crate::memory::{self, Cells, Memory};
use crate::registers::Cpu;
use crate::semantics::execute;
use crate::stop::Stop;
use crate::translate::Exit;

/// Its arguments are the thread, the memory, the slots from its own onwards, A and X. It returns the item at which
/// the run of handlers ended, or none to the trampoline.
pub(super) type Handler = for<'a> fn(&mut Thread<'a>, &mut Cells, &'a [Slot], Word, Word) -> Option<&'a Item>;

const HAS_TRAMPOLINE: bool = cfg!(target_family = "wasm");

/// The state that does not fit into a handler's arguments.
pub(super) struct Thread<'a> {
    /// Its A, X and PC are up to date only when no handler is running.
    pub(super) cpu: Cpu,
    /// Another trace may be entered until this is negative.
    pub(super) fuel: i64,
    slots: &'a [Slot],
    entries: &'a [Link; memory::SIZE],
    devices: &'a mut dyn Devices,
    /// How the last item ended. It is written only when that is the end of the run, and not for [`Flow::Unusual`].
    ending: Flow,
    /// Where the trampoline is to go on.
    pending: &'a [Slot],
}

/// How an instruction ended.
#[derive(Clone, Copy)]
enum Flow {
    Next,
    FixedJump,
    ComputedJump(u32),
    Unusual,
    Refused(u8),
}

/// The handler for a sequence of up to three instructions.
pub(super) fn sequence<'a, First: Form, Second: Form, Third: Form>(
    thread: &mut Thread<'a>,
    cells: &mut Cells,
    slots: &'a [Slot],
    mut a: Word,
    mut x: Word,
) -> Option<&'a Item> {
    let length = First::SLOTS + Second::SLOTS + Third::SLOTS;
    let next = slots.get(length)?;
    macro_rules! perform {
        ($form:ident, $index:expr) => {
            if $form::SLOTS > 0 {
                let item = &slots[$index].item;
                let flow = perform::<$form>(thread, cells, item, &mut a, &mut x);
                if !matches!(flow, Flow::Next) {
                    return leave_trace(thread, cells, item, flow, a, x);
                }
            }
        };
    }
    perform!(First, 0);
    perform!(Second, First::SLOTS);
    perform!(Third, First::SLOTS + Second::SLOTS);
    go_on(next.handler, thread, cells, &slots[length..], a, x)
}

/// Passes control to the handler of the first of some slots.
#[inline(always)]
fn go_on<'a>(
    handler: Handler,
    thread: &mut Thread<'a>,
    cells: &mut Cells,
    slots: &'a [Slot],
    a: Word,
    x: Word,
) -> Option<&'a Item> {
    if !HAS_TRAMPOLINE {
        return handler(thread, cells, slots, a, x);
    }
    thread.cpu.words[Register::A as usize] = a;
    thread.cpu.words[Register::X as usize] = x;
    thread.pending = slots;
    None
}

/// Executes one item. It is not `inline(always)`, so that it is boiled down once, and not in each of its sequences.
#[inline]
fn perform<F: Form>(thread: &mut Thread, cells: &mut Cells, item: &Item, a: &mut Word, x: &mut Word) -> Flow {
    let mut instruction = item.instruction;
    let opcode = match F::KNOWN {
        Some((opcode, pattern)) if specialise(&mut instruction, opcode, pattern) => opcode,
        Some(_) => return Flow::Unusual,
        None => instruction.opcode,
    };
    let mut interpreter = Interpreter::<true> {
        a: *a,
        x: *x,
        cpu: &mut thread.cpu,
        memory: Memory(cells),
        devices: thread.devices,
        instruction: &instruction,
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
        Some(target) if !instruction.has_fixed_target() => Flow::ComputedJump(target),
        _ => Flow::FixedJump,
    }
}

/// Goes on with another trace if there is one and fuel for it, and otherwise ends the run of handlers.
#[inline(always)]
fn leave_trace<'a>(
    thread: &mut Thread<'a>,
    cells: &mut Cells,
    item: &'a Item,
    flow: Flow,
    a: Word,
    x: Word,
) -> Option<&'a Item> {
    if let Flow::FixedJump | Flow::ComputedJump(_) = flow {
        let link = if let Flow::ComputedJump(target) = flow { thread.entry(target) } else { item.link.get() };
        thread.fuel -= i64::from(item.count);
        if thread.fuel >= 0
            && let Some(trace @ [first, ..]) = thread.trace(link)
        {
            return go_on(first.handler, thread, cells, trace, a, x);
        }
    }
    cold_path();
    if !matches!(flow, Flow::Unusual) {
        thread.ending = flow;
    }
    thread.cpu.words[Register::A as usize] = a;
    thread.cpu.words[Register::X as usize] = x;
    Some(item)
}

impl<'a> Thread<'a> {
    pub(super) fn new(
        cpu: Cpu,
        fuel: u64,
        slots: &'a [Slot],
        entries: &'a [Link; memory::SIZE],
        devices: &'a mut dyn Devices,
    ) -> Self {
        Self { cpu, fuel: fuel as i64, slots, entries, devices, ending: Flow::Unusual, pending: &[] }
    }

    /// Runs handlers, starting with a trace, and then brings PC and the fuel up to date.
    pub(super) fn run(&mut self, cells: &mut Cells, link: Link) -> Exit {
        self.pending = self.trace(link).unwrap_or_default();
        let item = loop {
            let ([a, x, ..], slots) = (self.cpu.words, std::mem::take(&mut self.pending));
            if let Some(item) = (slots.first().expect("a trace ends with a jump").handler)(self, cells, slots, a, x) {
                break item;
            }
        };
        self.cpu.pc = match self.ending {
            Flow::ComputedJump(target) => target,
            Flow::FixedJump => {
                item.link.set(self.entry(item.way_out()));
                item.way_out()
            }
            _ => {
                self.fuel -= i64::from(item.count - 1);
                item.instruction.address
            }
        };
        match self.ending {
            Flow::Unusual => Exit::Unusual,
            Flow::Refused(device) => Exit::Refused(device),
            _ => Exit::Paused,
        }
    }

    #[inline(always)]
    fn entry(&self, address: u32) -> Link {
        self.entries.get(address as usize).copied().unwrap_or(0)
    }

    #[inline(always)]
    fn trace(&self, link: Link) -> Option<&'a [Slot]> {
        let index = (link as usize).wrapping_sub(1);
        (index < self.slots.len()).then(|| &self.slots[index..])
    }
}
