//! Why a run ends.

use sicpas_assembler::isa::{DecodeError, Opcode, Register};
use thiserror::Error;

/// Why the machine is not executing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// The program is over: it jumped to the jump itself, or returned through the first L.
    Halted {
        /// A, if the jump is followed by the bytes `EXIT`, as the last jump of a compiled program is; otherwise 0.
        status: i32,
    },
    /// The instruction at PC cannot be executed. The machine is as it was before the attempt.
    Fault(Fault),
    /// PC has arrived at a stop address. The instruction there has not been executed.
    Address,
    /// The last instruction stored into watched memory.
    Watch {
        /// Where that instruction is.
        instruction: u32,
        /// The first byte that it stored.
        address: u32,
    },
    /// A device refused the RD or WD at PC, which has not been executed.
    Refused {
        /// The device's number.
        device: u8,
    },
    /// The number of instructions executed has reached the limit.
    StepLimit,
    /// The interrupt flag was raised, or an observer asked to stop.
    Interrupted,
}

/// What is wrong with an instruction.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// The bytes are no instruction.
    #[error("illegal instruction: {0}")]
    Illegal(DecodeError),
    /// A format 2 instruction names F, PC or SW.
    #[error("format 2 works on A, X, L, B, S and T, not on {0}")]
    IllegalRegister(Register),
    /// A store or a jump has an immediate operand.
    #[error("a store or a jump needs an address, not an immediate operand")]
    ImmediateDestination,
    /// An instruction of the operating system's, as in chapter 6.
    #[error("{0} needs interrupts, channels or protection (chapter 6), which are not simulated")]
    Unsupported(Opcode),
    /// The instruction, its operand or the place that it jumps to does not lie wholly in memory.
    #[error("address {0:06X} is out of range: memory ends at 0FFFFF")]
    AddressOutOfRange(u32),
    /// DIV, DIVR or DIVF by zero.
    #[error("division by zero")]
    DivisionByZero,
    /// Integer overflow where it is trapped, with the true result.
    #[error("arithmetic overflow: {0} does not fit in 24 bits")]
    Overflow(i64),
    /// A floating-point result too large for 48 bits.
    #[error("floating-point overflow")]
    FloatOverflow,
    /// A return leads to the return itself, so the true return address is lost.
    #[error("this subroutine returns to its own return, for ever: a JSUB in it has overwritten L")]
    ReturnsToItself,
    /// The target of a JSUB is that JSUB.
    #[error("this JSUB calls itself, for ever")]
    CallsItself,
    /// By the source, there is no instruction here.
    #[error("the program has run past its last instruction")]
    RanIntoData,
    /// A base-relative instruction finds B other than the assembler was told.
    #[error("BASE promised that B holds {promised:06X} here, but it holds {b:06X}: an LDB is missing or wrong")]
    BaseNotLoaded {
        /// The operand of BASE, as loaded.
        promised: u32,
        /// What B holds.
        b: u32,
    },
}

impl From<Fault> for Stop {
    #[inline(always)]
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}
