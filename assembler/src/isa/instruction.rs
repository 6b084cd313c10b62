//! The instruction formats, and the way between an instruction and its bytes.
//!
//! ```text
//! format 1   op(8)
//! format 2   op(8) r1(4) r2(4)
//! format 3   op(6) n i x b p e=0 disp(12)
//! format 4   op(6) n i x b p e=1 address(20)
//! plain SIC  op(6) 0 0 x address(15)
//! ```
//!
//! The bits b, p and e say how the *target address* is formed ([`Address`]); n and i say how it is used ([`Mode`]).

use sicpas_base::{Message, message, word};

use super::{Opcode, Operands, Register};

const X: u8 = 0x80;
const B: u8 = 0x40;
const P: u8 = 0x20;
const E: u8 = 0x10;

/// One machine instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Instruction {
    /// The operation.
    pub opcode: Opcode,
    /// The rest, in the shape that [`Opcode::operands`] calls for.
    pub fields: Fields,
}

/// What follows the opcode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fields {
    /// Format 1.
    None,
    /// The register of CLEAR or TIXR.
    OneRegister(Register),
    /// r1 and r2.
    TwoRegisters(Register, Register),
    /// A register, and by how many bits to shift it: 1 to 16.
    RegisterAndCount(Register, u8),
    /// The number of an SVC: 0 to 15.
    Number(u8),
    /// Format 3, format 4 and plain SIC.
    Memory {
        /// How the target address is used.
        mode: Mode,
        /// Whether X is added to it.
        indexed: bool,
        /// How it is formed.
        address: Address,
    },
}

/// How an instruction uses its target address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mode {
    /// `m`: the operand is at the target address.
    Simple,
    /// `#m`: the operand is the target address itself.
    Immediate,
    /// `@m`: the word at the target address says where the operand is.
    Indirect,
}

/// How an instruction forms its target address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Address {
    /// Plain SIC: the address itself, in 15 bits. The mode is always simple.
    Sic(u16),
    /// Format 3: the address itself, 0 to 4095.
    Direct(u16),
    /// Format 3: the address of the next instruction plus -2048 to 2047.
    PcRelative(i16),
    /// Format 3: register B plus 0 to 4095.
    BaseRelative(u16),
    /// Format 4: the address itself, in 20 bits.
    Extended(u32),
}

/// Why some bytes are no instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DecodeError {
    /// The bytes end before the instruction does.
    Truncated,
    /// No operation starts with this byte.
    Opcode(u8),
    /// The flag bits are none of the 18 legal combinations; the value is n i x b p e.
    Flags(u8),
    /// A format 2 field holds a number that no register has.
    Register(u8),
}

impl DecodeError {
    /// What went wrong, in words.
    pub fn message(&self) -> Message {
        match self {
            Self::Truncated => message!("truncated-instruction"),
            Self::Opcode(code) => message!("not-an-opcode", code = format!("{code:02X}")),
            Self::Flags(flags) => message!("illegal-flags", flags = format!("{flags:06b}")),
            Self::Register(number) => message!("no-such-register", number),
        }
    }
}

impl Instruction {
    /// The instruction that `bytes` starts with. Like the machine, this ignores a format 2 field that is not used.
    ///
    /// # Errors
    /// If there is none.
    #[inline]
    pub fn decode(bytes: &[u8]) -> Result<Self, DecodeError> {
        let byte = |index: usize| bytes.get(index).copied().ok_or(DecodeError::Truncated);
        let register = |number: u8| Register::from_number(number).ok_or(DecodeError::Register(number));
        let first = byte(0)?;
        let opcode = Opcode::from_code(first & !3)
            .filter(|opcode| opcode.format() == 3 || opcode.code() == first)
            .ok_or(DecodeError::Opcode(first))?;
        let fields = match opcode.operands() {
            Operands::None => Fields::None,
            Operands::OneRegister => Fields::OneRegister(register(byte(1)? >> 4)?),
            Operands::TwoRegisters => Fields::TwoRegisters(register(byte(1)? >> 4)?, register(byte(1)? & 15)?),
            Operands::RegisterAndCount => Fields::RegisterAndCount(register(byte(1)? >> 4)?, (byte(1)? & 15) + 1),
            Operands::Number => Fields::Number(byte(1)? >> 4),
            Operands::Memory | Operands::Unused => memory_fields(first & 3, byte(1)?, byte(2)?, byte(3))?,
        };
        Ok(Self { opcode, fields })
    }

    /// Appends its bytes to `code`. A number too large for its field is cut to fit.
    pub fn encode(self, code: &mut Vec<u8>) {
        let op = self.opcode.code();
        match self.fields {
            Fields::None => code.push(op),
            Fields::OneRegister(r1) => code.extend([op, r1.number() << 4]),
            Fields::TwoRegisters(r1, r2) => code.extend([op, r1.number() << 4 | r2.number()]),
            Fields::RegisterAndCount(r1, count) => code.extend([op, r1.number() << 4 | count.wrapping_sub(1) & 15]),
            Fields::Number(number) => code.extend([op, number << 4]),
            Fields::Memory { mode, indexed, address } => {
                let flags = nixbpe(mode, indexed, address);
                let (first, second) = (op | flags >> 4, flags << 4);
                let [_, high, middle, low] = address.field().to_be_bytes();
                match address {
                    Address::Extended(_) => code.extend([first, second | high, middle, low]),
                    _ => code.extend([first, second | middle, low]),
                }
            }
        }
    }

    /// Its length in bytes, which is also the number of its format.
    #[inline]
    pub const fn length(self) -> u32 {
        match self.fields {
            Fields::Memory { address: Address::Extended(_), .. } => 4,
            _ => self.opcode.format() as u32,
        }
    }

    /// The bits n, i, x, b, p and e, with n the highest, if its format has them. Plain SIC has only x.
    pub fn flags(self) -> Option<u8> {
        let Fields::Memory { mode, indexed, address } = self.fields else { return None };
        Some(nixbpe(mode, indexed, address))
    }
}

impl Address {
    /// The bits of the displacement or address field.
    pub const fn field(self) -> u32 {
        match self {
            Self::Sic(address) => address as u32 & 0x7FFF,
            Self::Direct(disp) | Self::BaseRelative(disp) => disp as u32 & 0xFFF,
            Self::PcRelative(disp) => disp as u32 & 0xFFF,
            Self::Extended(address) => address & 0xF_FFFF,
        }
    }

    /// The target address before indexing, as a 24-bit word. `pc` is the address of the next instruction.
    #[inline]
    pub const fn target(self, pc: u32, base: u32) -> u32 {
        let sum = match self {
            Self::PcRelative(disp) => pc.wrapping_add_signed(disp as i32),
            Self::BaseRelative(disp) => base.wrapping_add(disp as u32),
            _ => self.field(),
        };
        sum & word::MASK
    }
}

fn nixbpe(mode: Mode, indexed: bool, address: Address) -> u8 {
    let ni = match (address, mode) {
        (Address::Sic(_), _) => 0b00,
        (_, Mode::Immediate) => 0b01,
        (_, Mode::Indirect) => 0b10,
        (_, Mode::Simple) => 0b11,
    };
    let bpe = match address {
        Address::Sic(_) | Address::Direct(_) => 0,
        Address::BaseRelative(_) => B,
        Address::PcRelative(_) => P,
        Address::Extended(_) => E,
    };
    ni << 4 | (if indexed { X } else { 0 } | bpe) >> 4
}

#[inline]
fn memory_fields(ni: u8, second: u8, third: u8, fourth: Result<u8, DecodeError>) -> Result<Fields, DecodeError> {
    let illegal = DecodeError::Flags(ni << 4 | second >> 4);
    let indexed = second & X != 0;
    let field = u16::from_be_bytes([second, third]);
    let mode = match ni {
        0b00 => return Ok(Fields::Memory { mode: Mode::Simple, indexed, address: Address::Sic(field & 0x7FFF) }),
        0b11 => Mode::Simple,
        _ if indexed => return Err(illegal),
        0b01 => Mode::Immediate,
        _ => Mode::Indirect,
    };
    let disp = field & 0xFFF;
    let address = match second & (B | P | E) {
        0 => Address::Direct(disp),
        B => Address::BaseRelative(disp),
        P => Address::PcRelative((disp << 4) as i16 >> 4),
        E => Address::Extended(u32::from(disp) << 8 | u32::from(fourth?)),
        _ => return Err(illegal),
    };
    Ok(Fields::Memory { mode, indexed, address })
}
