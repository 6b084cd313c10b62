//! Traces: the path that a program is likely to take from some address.
//!
//! A trace goes through jumps, into subroutines, and back out of those that leave L alone. It expects a conditional
//! jump to be taken if it leads backwards, so a small loop is laid out several times over. It is left wherever the
//! program decides otherwise.

use sicpas_assembler::isa::{Mode, Opcode, Register};
use sicpas_base::word::Word;

use super::form::Rest;
use crate::decode::Decoded;
use crate::translate::falls_through;

/// After this many instructions a trace ends at the next jump that it would follow. Cut anywhere else, it would split a
/// sequence that has one handler, and a loop would get a trace for each place at which it happened to be cut.
const USUAL_LENGTH: u8 = 48;

/// The most instructions in a trace.
pub(super) const MAX_LENGTH: u8 = 120;

/// An instruction in a trace.
pub(super) struct Item {
    pub(super) instruction: Decoded,
    /// The instructions executed in the trace, up to and including this one.
    pub(super) count: u8,
    /// Whether it is a conditional jump, and the trace goes on at its target.
    pub(super) is_followed: bool,
    /// The [number](super::form::number) of its form, once it has a slot.
    pub(super) form: u16,
    /// Whether it is indirect, through a word that A is known to be equal to.
    pub(super) has_pointer_in_a: bool,
    /// Its r1 and r2, for the forms in which they are neither A nor X.
    pub(super) rest: [Rest; 2],
    /// Its `value` as an address, which spares a handler the shift.
    pub(super) target: u32,
}

impl Item {
    fn new(instruction: Decoded, count: u8, is_followed: bool) -> Self {
        let (rest, target) = ([instruction.r1, instruction.r2].map(Rest::of), instruction.value.unsigned());
        Self { instruction, count, is_followed, form: 0, has_pointer_in_a: false, rest, target }
    }

    /// Where a jump with a fixed target leaves the trace for.
    pub(super) fn way_out(&self) -> u32 {
        if self.is_followed { self.instruction.next() } else { self.target }
    }
}

/// The trace that starts with `instruction`. Its last item is always an unconditional jump.
///
/// `read` is given the last instruction and the address that comes after it, and ends the trace by giving nothing.
pub(super) fn follow(mut instruction: Decoded, mut read: impl FnMut(&Decoded, u32) -> Option<Decoded>) -> Vec<Item> {
    let mut items = Vec::with_capacity(usize::from(MAX_LENGTH) + 1);
    // What L holds, if a call in this trace has set it.
    let mut return_address = None;
    for count in 1..=MAX_LENGTH {
        let mut push = |instruction, is_followed| items.push(Item::new(instruction, count, is_followed));
        let rewritten =
            |opcode, mode, r1, value: u32| Decoded { opcode, mode, r1, value: Word::new(value as i32), ..instruction };
        let mut next = instruction.next();
        let target = match instruction.opcode {
            Opcode::Rsub => return_address.filter(|&address| instruction.is_ordinary_target(address)),
            _ => instruction.fixed_jump(),
        };
        return_address = return_address.filter(|_| instruction.r1 != Register::L && instruction.r2 != Register::L);
        match (instruction.opcode, target) {
            // All that is left of a jump is its count, and of a call the return address.
            (Opcode::J | Opcode::Rsub, Some(target)) => next = target,
            (Opcode::Jsub, Some(target)) => {
                return_address = Some(next);
                push(rewritten(Opcode::Ldl, Mode::Immediate, Register::L, next), false);
                next = target;
            }
            (_, Some(target)) if target < instruction.address => {
                push(instruction, true);
                next = target;
            }
            // Fewer kinds of instruction need fewer handlers.
            (Opcode::Clear, _) => push(rewritten(load_of(instruction.r1), Mode::Immediate, instruction.r1, 0), false),
            _ => push(instruction, false),
        }
        if !falls_through(instruction.opcode) && target.is_none() {
            break;
        }
        let goes_on = count < if next == instruction.next() { MAX_LENGTH } else { USUAL_LENGTH };
        match goes_on.then(|| read(&instruction, next)).flatten() {
            Some(following) => instruction = following,
            None => {
                let jump = rewritten(Opcode::J, Mode::Simple, Register::A, next);
                push(Decoded { based: false, indexed: false, ..jump }, false);
                break;
            }
        }
    }
    find_pointers_in_a(&mut items);
    items
}

/// SIC/XE has no stack, so a program keeps a pointer in a word, steps it in A, and stores it back before it uses it. To
/// fetch it again the host would have to wait for that store.
fn find_pointers_in_a(items: &mut [Item]) {
    let mut word_in_a = None;
    for item in items {
        let Decoded { opcode, mode, based, .. } = item.instruction;
        item.has_pointer_in_a = mode == Mode::Indirect && !based && word_in_a == Some(item.target);
        word_in_a = match opcode {
            Opcode::Lda | Opcode::Sta if item.instruction.has_fixed_target() => Some(item.target),
            Opcode::Ldx | Opcode::Ldl | Opcode::Ldb | Opcode::Lds | Opcode::Ldt => word_in_a,
            _ => None,
        };
    }
}

fn load_of(register: Register) -> Opcode {
    match register {
        Register::A => Opcode::Lda,
        Register::X => Opcode::Ldx,
        _ => Opcode::Lds,
    }
}
