//! OPTAB: the 59 operations, each with its code, its mnemonic and the operands that it takes.

use std::fmt;

use sicpas_base::message::{Argument, ToArgument};
use sicpas_base::{Message, message};

/// What is written after a mnemonic. This also decides the instruction's format.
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
    (|$r1:ident, $r2:ident, $n:ident| $($name:ident = $code:literal, $mnemonic:literal, $operands:ident, $machine:ident, $effect:expr;)*) => {
        /// An operation of the machine. Its number is its code.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[repr(u8)]
        pub enum Opcode {
            $(#[doc = $mnemonic] $name = $code,)*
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

            /// The same, with the `+` of format 4.
            pub const fn extended_mnemonic(self) -> &'static str {
                match self { $(Self::$name => concat!("+", $mnemonic),)* }
            }

            /// The operands that it takes.
            #[inline]
            pub const fn operands(self) -> Operands {
                match self { $(Self::$name => Operands::$operands,)* }
            }

            /// Whether plain SIC lacks it.
            pub const fn is_xe_only(self) -> bool {
                match self { $(Self::$name => $machine,)* }
            }

            /// What it does, in words, given the operands of format 2. `word`, `byte`, `float` and `address` stand for
            /// the operand of format 3 or 4.
            pub fn effect(self, $r1: &str, $r2: &str, $n: &str) -> Message {
                match self { $(Self::$name => $effect,)* }
            }
        }
    };
}

optab! {
    |r1, r2, n|
    Lda    = 0x00, "LDA",    Memory,           SIC, message!("effect-lda");
    Ldx    = 0x04, "LDX",    Memory,           SIC, message!("effect-ldx");
    Ldl    = 0x08, "LDL",    Memory,           SIC, message!("effect-ldl");
    Sta    = 0x0C, "STA",    Memory,           SIC, message!("effect-sta");
    Stx    = 0x10, "STX",    Memory,           SIC, message!("effect-stx");
    Stl    = 0x14, "STL",    Memory,           SIC, message!("effect-stl");
    Add    = 0x18, "ADD",    Memory,           SIC, message!("effect-add");
    Sub    = 0x1C, "SUB",    Memory,           SIC, message!("effect-sub");
    Mul    = 0x20, "MUL",    Memory,           SIC, message!("effect-mul");
    Div    = 0x24, "DIV",    Memory,           SIC, message!("effect-div");
    Comp   = 0x28, "COMP",   Memory,           SIC, message!("effect-comp");
    Tix    = 0x2C, "TIX",    Memory,           SIC, message!("effect-tix");
    Jeq    = 0x30, "JEQ",    Memory,           SIC, message!("effect-jeq");
    Jgt    = 0x34, "JGT",    Memory,           SIC, message!("effect-jgt");
    Jlt    = 0x38, "JLT",    Memory,           SIC, message!("effect-jlt");
    J      = 0x3C, "J",      Memory,           SIC, message!("effect-j");
    And    = 0x40, "AND",    Memory,           SIC, message!("effect-and");
    Or     = 0x44, "OR",     Memory,           SIC, message!("effect-or");
    Jsub   = 0x48, "JSUB",   Memory,           SIC, message!("effect-jsub");
    Rsub   = 0x4C, "RSUB",   Unused,           SIC, message!("effect-rsub");
    Ldch   = 0x50, "LDCH",   Memory,           SIC, message!("effect-ldch");
    Stch   = 0x54, "STCH",   Memory,           SIC, message!("effect-stch");
    Addf   = 0x58, "ADDF",   Memory,           XE,  message!("effect-addf");
    Subf   = 0x5C, "SUBF",   Memory,           XE,  message!("effect-subf");
    Mulf   = 0x60, "MULF",   Memory,           XE,  message!("effect-mulf");
    Divf   = 0x64, "DIVF",   Memory,           XE,  message!("effect-divf");
    Ldb    = 0x68, "LDB",    Memory,           XE,  message!("effect-ldb");
    Lds    = 0x6C, "LDS",    Memory,           XE,  message!("effect-lds");
    Ldf    = 0x70, "LDF",    Memory,           XE,  message!("effect-ldf");
    Ldt    = 0x74, "LDT",    Memory,           XE,  message!("effect-ldt");
    Stb    = 0x78, "STB",    Memory,           XE,  message!("effect-stb");
    Sts    = 0x7C, "STS",    Memory,           XE,  message!("effect-sts");
    Stf    = 0x80, "STF",    Memory,           XE,  message!("effect-stf");
    Stt    = 0x84, "STT",    Memory,           XE,  message!("effect-stt");
    Compf  = 0x88, "COMPF",  Memory,           XE,  message!("effect-compf");
    Addr   = 0x90, "ADDR",   TwoRegisters,     XE,  message!("effect-addr", r1, r2);
    Subr   = 0x94, "SUBR",   TwoRegisters,     XE,  message!("effect-subr", r1, r2);
    Mulr   = 0x98, "MULR",   TwoRegisters,     XE,  message!("effect-mulr", r1, r2);
    Divr   = 0x9C, "DIVR",   TwoRegisters,     XE,  message!("effect-divr", r1, r2);
    Compr  = 0xA0, "COMPR",  TwoRegisters,     XE,  message!("effect-compr", r1, r2);
    Shiftl = 0xA4, "SHIFTL", RegisterAndCount, XE,  message!("effect-shiftl", r1, n);
    Shiftr = 0xA8, "SHIFTR", RegisterAndCount, XE,  message!("effect-shiftr", r1, n);
    Rmo    = 0xAC, "RMO",    TwoRegisters,     XE,  message!("effect-rmo", r1, r2);
    Svc    = 0xB0, "SVC",    Number,           XE,  message!("effect-svc", n);
    Clear  = 0xB4, "CLEAR",  OneRegister,      XE,  message!("effect-clear", r1);
    Tixr   = 0xB8, "TIXR",   OneRegister,      XE,  message!("effect-tixr", r1);
    Float  = 0xC0, "FLOAT",  None,             XE,  message!("effect-float");
    Fix    = 0xC4, "FIX",    None,             XE,  message!("effect-fix");
    Norm   = 0xC8, "NORM",   None,             XE,  message!("effect-norm");
    Lps    = 0xD0, "LPS",    Memory,           XE,  message!("effect-lps");
    Sti    = 0xD4, "STI",    Memory,           XE,  message!("effect-sti");
    Rd     = 0xD8, "RD",     Memory,           SIC, message!("effect-rd");
    Wd     = 0xDC, "WD",     Memory,           SIC, message!("effect-wd");
    Td     = 0xE0, "TD",     Memory,           SIC, message!("effect-td");
    Stsw   = 0xE8, "STSW",   Memory,           SIC, message!("effect-stsw");
    Ssk    = 0xEC, "SSK",    Memory,           XE,  message!("effect-ssk");
    Sio    = 0xF0, "SIO",    None,             XE,  message!("effect-sio");
    Hio    = 0xF4, "HIO",    None,             XE,  message!("effect-hio");
    Tio    = 0xF8, "TIO",    None,             XE,  message!("effect-tio");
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

impl ToArgument for Opcode {
    fn to_argument(&self) -> Argument {
        self.mnemonic().to_argument()
    }
}
