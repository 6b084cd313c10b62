//! The instruction set of SIC and SIC/XE, described once for the assembler, the simulator and the compiler.
//!
//! [`Opcode`] is the book's OPTAB. An [`Instruction`] is an opcode with its fields filled in; it converts to and from
//! the bytes of the five instruction formats.

mod instruction;
mod opcode;
mod register;

pub use instruction::{Address, DecodeError, Fields, Instruction, Mode};
pub use opcode::{Opcode, Operands};
pub use register::Register;

/// The bytes of memory in a SIC/XE machine.
pub const MEMORY_SIZE: u32 = 1 << 20;

/// The bytes of memory in a plain SIC machine.
pub(crate) const SIC_MEMORY_SIZE: u32 = 1 << 15;
