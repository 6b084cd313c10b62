//! Why a run ends.

use sicpas_assembler::isa::{DecodeError, Opcode, Register};
use sicpas_base::{Message, message};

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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// The bytes are no instruction.
    Illegal(DecodeError),
    /// A format 2 instruction names F, PC or SW.
    IllegalRegister(Register),
    /// A store or a jump has an immediate operand.
    ImmediateDestination,
    /// An instruction of the operating system's, as in chapter 6.
    Unsupported(Opcode),
    /// The instruction, its operand or the place that it jumps to does not lie wholly in memory.
    AddressOutOfRange(u32),
    /// DIV, DIVR or DIVF by zero.
    DivisionByZero,
    /// Integer overflow where it is trapped, with the true result.
    Overflow(i64),
    /// A floating-point result too large for 48 bits.
    FloatOverflow,
    /// A return leads to the return itself, so the true return address is lost.
    ReturnsToItself,
    /// The target of a JSUB is that JSUB.
    CallsItself,
    /// A loop waits for a device that will never be ready again.
    WaitsForEver,
    /// By the source, there is no instruction here.
    RanIntoData,
    /// A base-relative instruction finds B other than the assembler was told.
    BaseNotLoaded {
        /// The operand of BASE, as loaded.
        promised: u32,
        /// What B holds.
        b: u32,
    },
}

impl Fault {
    /// What went wrong, in words.
    pub fn message(&self) -> Message {
        match self {
            Self::Illegal(error) => message!("illegal-instruction", reason = error.message()),
            Self::IllegalRegister(register) => message!("illegal-register", register = register.name()),
            Self::ImmediateDestination => message!("immediate-destination"),
            Self::Unsupported(opcode) => message!("not-simulated", opcode),
            Self::AddressOutOfRange(address) => message!("address-out-of-range", address = format!("{address:06X}")),
            Self::DivisionByZero => message!("machine-division-by-zero"),
            Self::Overflow(result) => message!("machine-overflow", result),
            Self::FloatOverflow => message!("machine-float-overflow"),
            Self::ReturnsToItself => message!("returns-to-itself"),
            Self::CallsItself => message!("calls-itself"),
            Self::WaitsForEver => message!("waits-for-ever"),
            Self::RanIntoData => message!("ran-into-data"),
            Self::BaseNotLoaded { promised, b } => {
                message!("base-not-loaded", promised = format!("{promised:06X}"), b = format!("{b:06X}"))
            }
        }
    }
}

impl From<Fault> for Stop {
    #[inline(always)]
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}
