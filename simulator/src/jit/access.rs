//! What an instruction will ask of memory and of the condition code, as far as its fields say.

use std::cmp::Ordering;

use sicpas_assembler::isa::{Mode, Opcode, Operands};

use crate::decode::Decoded;

/// One reference that an instruction makes to memory.
#[derive(Clone, Copy, Debug)]
pub(super) struct Access {
    pub(super) part: Part,
    pub(super) length: u32,
    pub(super) is_store: bool,
    /// Whether its address is the instruction's `value`, and so need not be computed.
    pub(super) is_fixed: bool,
}

/// What an instruction refers to memory for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Part {
    /// The address that is kept at the `m` of `@m`.
    Pointer,
    Operand,
}

impl Decoded {
    /// The condition code on which it jumps, if it is a conditional jump.
    pub(super) fn condition(&self) -> Option<Ordering> {
        match self.opcode {
            Opcode::Jlt => Some(Ordering::Less),
            Opcode::Jeq => Some(Ordering::Equal),
            Opcode::Jgt => Some(Ordering::Greater),
            _ => None,
        }
    }

    /// Its references to memory, in the order in which it makes them.
    pub(super) fn accesses(&self) -> impl Iterator<Item = Access> + use<> {
        use Opcode::*;
        let length = match self.opcode {
            _ if self.opcode.operands() != Operands::Memory || self.mode == Mode::Immediate => None,
            J | Jeq | Jgt | Jlt | Jsub => None,
            Ldch | Stch | Td | Rd | Wd => Some(1),
            Ldf | Stf | Addf | Subf | Mulf | Divf | Compf => Some(6),
            _ => Some(3),
        };
        let is_store = matches!(self.opcode, Sta | Stx | Stl | Stb | Sts | Stt | Stsw | Stch | Stf);
        let is_fixed = !self.based && !self.indexed;
        let pointer = Access { part: Part::Pointer, length: 3, is_store: false, is_fixed };
        let operand = |length| Access { part: Part::Operand, length, is_store, is_fixed: self.has_fixed_target() };
        (self.mode == Mode::Indirect).then_some(pointer).into_iter().chain(length.map(operand))
    }
}
