//! Fetching and decoding: from the bytes at an address to all that can be known before the instruction executes.

use std::ops::Range;

use sicpas_assembler::isa::{Address, DecodeError, Fields, Instruction, MEMORY_SIZE, Mode, Opcode, Register};
use sicpas_base::word::Word;

use crate::memory::{Mark, Memory};
use crate::stop::Fault;

/// An instruction in its place in memory. The five formats have become one: PC-relative, direct, extended and plain
/// SIC addresses are all just a number by now.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Decoded {
    pub(crate) opcode: Opcode,
    pub(crate) mode: Mode,
    /// Whether B is added to `value`.
    pub(crate) based: bool,
    /// Whether X is.
    pub(crate) indexed: bool,
    /// Also the register that is named by the opcode of a load or a store.
    pub(crate) r1: Register,
    pub(crate) r2: Register,
    /// Whether integer overflow is a fault here.
    pub(crate) traps: bool,
    pub(crate) length: u8,
    /// The constant part of the target address, or the count of a shift.
    pub(crate) value: Word,
    pub(crate) address: u32,
}

impl Decoded {
    /// The instruction at an address.
    #[inline(always)]
    pub(crate) fn fetch(memory: &Memory, address: u32) -> Result<Self, Fault> {
        let bytes = memory.bytes().get(address as usize..).unwrap_or_default();
        let instruction = Instruction::decode(bytes).map_err(|error| match error {
            DecodeError::Truncated => Fault::AddressOutOfRange(address.max(MEMORY_SIZE)),
            _ => Fault::Illegal(error),
        })?;
        let plain = Self {
            opcode: instruction.opcode,
            mode: Mode::Simple,
            based: false,
            indexed: false,
            r1: implied_register(instruction.opcode),
            r2: Register::A,
            traps: memory.has(Mark::TRAP, address, 1),
            length: instruction.length() as u8,
            value: Word::new(0),
            address,
        };
        Ok(match instruction.fields {
            Fields::None | Fields::Number(_) => plain,
            Fields::OneRegister(r1) => Self { r1: general(r1)?, ..plain },
            Fields::TwoRegisters(r1, r2) => Self { r1: general(r1)?, r2: general(r2)?, ..plain },
            Fields::RegisterAndCount(r1, count) => Self { r1: general(r1)?, value: Word::new(count.into()), ..plain },
            Fields::Memory { .. } if plain.opcode == Opcode::Rsub => plain,
            Fields::Memory { mode, indexed, address } => {
                let based = matches!(address, Address::BaseRelative(_));
                Self { mode, based, indexed, value: Word::new(address.target(plain.next(), 0) as i32), ..plain }
            }
        })
    }

    /// The address of the instruction after it.
    #[inline(always)]
    pub(crate) fn next(&self) -> u32 {
        self.address + u32::from(self.length)
    }

    pub(crate) fn addresses(&self) -> Range<u32> {
        self.address..self.next()
    }

    /// Whether the place that it stores into or jumps to is `value`, whatever the registers and the memory hold.
    #[inline(always)]
    pub(crate) fn has_fixed_target(&self) -> bool {
        self.mode == Mode::Simple && !self.based && !self.indexed && self.opcode != Opcode::Rsub
    }

    /// Where it jumps to, if it is a jump with a fixed target.
    pub(crate) fn fixed_jump(&self) -> Option<u32> {
        let jumps = matches!(self.opcode, Opcode::J | Opcode::Jeq | Opcode::Jgt | Opcode::Jlt | Opcode::Jsub);
        (jumps && self.has_fixed_target()).then_some(self.value.unsigned())
    }

    /// The bytes that it overwrites, if it is a store with a fixed target.
    pub(crate) fn fixed_store(&self) -> Option<Range<u32>> {
        let length = match self.opcode {
            Opcode::Stch => 1,
            Opcode::Sta | Opcode::Stx | Opcode::Stl | Opcode::Stb | Opcode::Sts | Opcode::Stt | Opcode::Stsw => 3,
            Opcode::Stf => 6,
            _ => return None,
        };
        self.has_fixed_target().then_some(self.value.unsigned()..self.value.unsigned() + length)
    }

    /// Whether a jump from here to `target` neither ends the program nor faults.
    #[inline(always)]
    pub(crate) fn is_ordinary_target(&self, target: u32) -> bool {
        target < MEMORY_SIZE && target != self.address
    }
}

#[inline]
fn implied_register(opcode: Opcode) -> Register {
    match opcode {
        Opcode::Ldx | Opcode::Stx => Register::X,
        Opcode::Ldl | Opcode::Stl => Register::L,
        Opcode::Ldb | Opcode::Stb => Register::B,
        Opcode::Lds | Opcode::Sts => Register::S,
        Opcode::Ldt | Opcode::Stt => Register::T,
        _ => Register::A,
    }
}

fn general(register: Register) -> Result<Register, Fault> {
    if register <= Register::T { Ok(register) } else { Err(Fault::IllegalRegister(register)) }
}
