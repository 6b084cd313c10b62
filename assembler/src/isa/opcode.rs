//! OPTAB: the 59 operations, each with its code, its mnemonic and the operands that it takes.

use std::fmt;

/// What is written after a mnemonic. This also settles the instruction's format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operands {
    /// Format 1: `FIX`.
    None,
    /// Format 2: `CLEAR r1`.
    OneRegister,
    /// Format 2: `ADDR r1,r2`.
    TwoRegisters,
    /// Format 2: `SHIFTL r1,n`.
    RegisterAndCount,
    /// Format 2: `SVC n`.
    Number,
    /// Format 3 or 4: `LDA m`.
    Memory,
    /// Format 3 or 4 with nothing in the address field: `RSUB`.
    Unused,
}

const SIC: bool = false;
const XE: bool = true;

/// Turns the rows of the table into the enum and one `match` for each column.
macro_rules! optab {
    ($($name:ident = $code:literal, $mnemonic:literal, $operands:ident, $machine:ident, $effect:literal;)*) => {
        /// An operation of the machine. Its number is its code.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[repr(u8)]
        pub enum Opcode {
            $(#[doc = concat!("`", $effect, "`")] $name = $code,)*
        }

        impl Opcode {
            /// Every operation, in the order of their codes.
            pub const ALL: [Self; 59] = [$(Self::$name),*];

            /// The operation with exactly this code.
            #[inline]
            pub const fn from_code(code: u8) -> Option<Self> {
                match code {
                    $($code => Some(Self::$name),)*
                    _ => None,
                }
            }

            /// The operation with this upper-case mnemonic.
            pub fn from_mnemonic(mnemonic: &str) -> Option<Self> {
                match mnemonic {
                    $($mnemonic => Some(Self::$name),)*
                    _ => None,
                }
            }

            /// Its name in assembly.
            pub const fn mnemonic(self) -> &'static str {
                match self { $(Self::$name => $mnemonic,)* }
            }

            /// The operands that it takes.
            #[inline]
            pub const fn operands(self) -> Operands {
                match self { $(Self::$name => Operands::$operands,)* }
            }

            /// Whether plain SIC lacks it.
            pub(crate) const fn is_xe_only(self) -> bool {
                match self { $(Self::$name => $machine,)* }
            }

            /// What it does, in words. `word`, `byte`, `float` and `address` stand for its operand.
            pub const fn effect(self) -> &'static str {
                match self { $(Self::$name => $effect,)* }
            }
        }
    };
}

optab! {
    Lda    = 0x00, "LDA",    Memory,           SIC, "A = word";
    Ldx    = 0x04, "LDX",    Memory,           SIC, "X = word";
    Ldl    = 0x08, "LDL",    Memory,           SIC, "L = word";
    Sta    = 0x0C, "STA",    Memory,           SIC, "word = A";
    Stx    = 0x10, "STX",    Memory,           SIC, "word = X";
    Stl    = 0x14, "STL",    Memory,           SIC, "word = L";
    Add    = 0x18, "ADD",    Memory,           SIC, "A = A + word";
    Sub    = 0x1C, "SUB",    Memory,           SIC, "A = A - word";
    Mul    = 0x20, "MUL",    Memory,           SIC, "A = A * word";
    Div    = 0x24, "DIV",    Memory,           SIC, "A = A / word";
    Comp   = 0x28, "COMP",   Memory,           SIC, "compare A with word";
    Tix    = 0x2C, "TIX",    Memory,           SIC, "X = X + 1, then compare X with word";
    Jeq    = 0x30, "JEQ",    Memory,           SIC, "jump to address if CC is =";
    Jgt    = 0x34, "JGT",    Memory,           SIC, "jump to address if CC is >";
    Jlt    = 0x38, "JLT",    Memory,           SIC, "jump to address if CC is <";
    J      = 0x3C, "J",      Memory,           SIC, "jump to address";
    And    = 0x40, "AND",    Memory,           SIC, "A = A and word";
    Or     = 0x44, "OR",     Memory,           SIC, "A = A or word";
    Jsub   = 0x48, "JSUB",   Memory,           SIC, "L = PC, then jump to address";
    Rsub   = 0x4C, "RSUB",   Unused,           SIC, "jump to the address in L";
    Ldch   = 0x50, "LDCH",   Memory,           SIC, "low byte of A = byte";
    Stch   = 0x54, "STCH",   Memory,           SIC, "byte = low byte of A";
    Addf   = 0x58, "ADDF",   Memory,           XE,  "F = F + float";
    Subf   = 0x5C, "SUBF",   Memory,           XE,  "F = F - float";
    Mulf   = 0x60, "MULF",   Memory,           XE,  "F = F * float";
    Divf   = 0x64, "DIVF",   Memory,           XE,  "F = F / float";
    Ldb    = 0x68, "LDB",    Memory,           XE,  "B = word";
    Lds    = 0x6C, "LDS",    Memory,           XE,  "S = word";
    Ldf    = 0x70, "LDF",    Memory,           XE,  "F = float";
    Ldt    = 0x74, "LDT",    Memory,           XE,  "T = word";
    Stb    = 0x78, "STB",    Memory,           XE,  "word = B";
    Sts    = 0x7C, "STS",    Memory,           XE,  "word = S";
    Stf    = 0x80, "STF",    Memory,           XE,  "float = F";
    Stt    = 0x84, "STT",    Memory,           XE,  "word = T";
    Compf  = 0x88, "COMPF",  Memory,           XE,  "compare F with float";
    Addr   = 0x90, "ADDR",   TwoRegisters,     XE,  "r2 = r2 + r1";
    Subr   = 0x94, "SUBR",   TwoRegisters,     XE,  "r2 = r2 - r1";
    Mulr   = 0x98, "MULR",   TwoRegisters,     XE,  "r2 = r2 * r1";
    Divr   = 0x9C, "DIVR",   TwoRegisters,     XE,  "r2 = r2 / r1";
    Compr  = 0xA0, "COMPR",  TwoRegisters,     XE,  "compare r1 with r2";
    Shiftl = 0xA4, "SHIFTL", RegisterAndCount, XE,  "rotate r1 left by n bits";
    Shiftr = 0xA8, "SHIFTR", RegisterAndCount, XE,  "shift r1 right by n bits, copying its sign";
    Rmo    = 0xAC, "RMO",    TwoRegisters,     XE,  "r2 = r1";
    Svc    = 0xB0, "SVC",    Number,           XE,  "call the supervisor with code n";
    Clear  = 0xB4, "CLEAR",  OneRegister,      XE,  "r1 = 0";
    Tixr   = 0xB8, "TIXR",   OneRegister,      XE,  "X = X + 1, then compare X with r1";
    Float  = 0xC0, "FLOAT",  None,             XE,  "F = A as a float";
    Fix    = 0xC4, "FIX",    None,             XE,  "A = F as an integer";
    Norm   = 0xC8, "NORM",   None,             XE,  "normalise F";
    Lps    = 0xD0, "LPS",    Memory,           XE,  "load SW, PC and the registers from address";
    Sti    = 0xD4, "STI",    Memory,           XE,  "interval timer = word";
    Rd     = 0xD8, "RD",     Memory,           SIC, "low byte of A = the next byte of the device";
    Wd     = 0xDC, "WD",     Memory,           SIC, "send the low byte of A to the device";
    Td     = 0xE0, "TD",     Memory,           SIC, "test whether the device is ready";
    Stsw   = 0xE8, "STSW",   Memory,           SIC, "word = SW";
    Ssk    = 0xEC, "SSK",    Memory,           XE,  "protection key of address = A";
    Sio    = 0xF0, "SIO",    None,             XE,  "start channel A on the channel program at S";
    Hio    = 0xF4, "HIO",    None,             XE,  "halt channel A";
    Tio    = 0xF8, "TIO",    None,             XE,  "test channel A";
}

impl Opcode {
    /// The first byte of its instructions, with the n and i bits at 0.
    pub const fn code(self) -> u8 {
        self as u8
    }

    /// Its format, which is also its length in bytes: 1, 2 or 3. Every operation of format 3 has a format 4 too.
    #[inline]
    pub const fn format(self) -> u8 {
        match self.operands() {
            Operands::None => 1,
            Operands::OneRegister | Operands::TwoRegisters | Operands::RegisterAndCount | Operands::Number => 2,
            Operands::Memory | Operands::Unused => 3,
        }
    }
}

impl fmt::Display for Opcode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.mnemonic())
    }
}
