//! Forms: what a handler knows about its instruction when the simulator is compiled.

use sicpas_assembler::float;
use sicpas_assembler::isa::{Mode, Opcode, Operands, Register};

use sicpas_base::word::Word;

use super::trace::Item;
use crate::decode::Decoded;
use crate::memory;

/// Declares the enum, and the way back from a number to a variant, since a generic parameter can only be a number.
macro_rules! patterns {
    ($($name:ident,)*) => {
        /// An instruction's addressing mode, or for each of r1 and r2 whether it is A, X or one of the Rest. `Followed`
        /// is for a conditional jump whose trace goes on at its target, and `Edge` for an operand that may lie partly
        /// outside memory. `ViaA` is indirect, with the pointer known to be in A as well.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(super) enum OperandPattern {
            $($name,)*
        }

        const PATTERNS: &[OperandPattern] = &[$(OperandPattern::$name),*];
    };
}

patterns! {
    Immediate, Direct, Based, Indexed, BasedIndexed, Indirect, BasedIndirect, BasedImmediate, Followed, Edge, ViaA,
    AA, AX, AR, XA, XX, XR, RA, RX, RR,
}

/// The opcode and operand pattern of an item. LDS and STS stand for the loads and stores of L, B and T as well.
pub(super) fn classify(Item { instruction, is_followed, has_pointer_in_a, .. }: &Item) -> (Opcode, OperandPattern) {
    use OperandPattern::*;
    let opcode = match instruction.opcode {
        Opcode::Ldl | Opcode::Ldb | Opcode::Ldt => Opcode::Lds,
        Opcode::Stl | Opcode::Stb | Opcode::Stt => Opcode::Sts,
        other => other,
    };
    let [r1, r2] = [instruction.r1, instruction.r2].map(|register| (register as usize).min(2));
    let pattern = match (instruction.mode, instruction.based, instruction.indexed) {
        _ if opcode.operands() != Operands::Memory => [[AA, AX, AR], [XA, XX, XR], [RA, RX, RR]][r1][r2],
        _ if *is_followed => Followed,
        (Mode::Immediate, false, _) => Immediate,
        (Mode::Immediate, true, _) => BasedImmediate,
        (_, false, false) if instruction.value.unsigned() as usize > memory::SIZE - float::SIZE => Edge,
        (Mode::Indirect, false, _)
            if *has_pointer_in_a && matches!(opcode, Opcode::Lda | Opcode::Lds | Opcode::Sts) =>
        {
            ViaA
        }
        (Mode::Indirect, false, _) => Indirect,
        (Mode::Indirect, true, _) => BasedIndirect,
        (Mode::Simple, false, false) => Direct,
        (Mode::Simple, true, false) => Based,
        (Mode::Simple, false, true) => Indexed,
        (Mode::Simple, true, true) => BasedIndexed,
    };
    (opcode, pattern)
}

/// A small number for each opcode and pattern, to index a jump table with.
pub(super) const fn number(opcode: u8, pattern: usize) -> u16 {
    (opcode as usize / 4 * PATTERNS.len() + pattern) as u16
}

/// A kind of instruction, as a type.
pub(super) trait Form {
    /// False for the parts that a short sequence lacks.
    const IS_PRESENT: bool = true;

    /// Its opcode and operand pattern, if it has only one of each.
    const KNOWN: Option<(Opcode, OperandPattern)> = None;
}

/// The instructions with one opcode and one pattern.
pub(super) struct Known<const OPCODE: u8, const PATTERN: usize>;

impl<const OPCODE: u8, const PATTERN: usize> Known<OPCODE, PATTERN> {
    pub(super) const NUMBER: u16 = number(OPCODE, PATTERN);
}

impl<const OPCODE: u8, const PATTERN: usize> Form for Known<OPCODE, PATTERN> {
    const KNOWN: Option<(Opcode, OperandPattern)> =
        Some((Opcode::from_code(OPCODE).expect("an opcode"), PATTERNS[PATTERN]));
}

/// Any instruction but a followed jump.
pub(super) struct Any;

impl Form for Any {}

/// No instruction.
pub(super) struct Nothing;

impl Form for Nothing {
    const IS_PRESENT: bool = false;
}

/// A register that is neither A nor X. Its type says so, and then a handler need not test for those two.
#[derive(Clone, Copy)]
pub(super) enum Rest {
    L = 2,
    B,
    S,
    T,
}

impl Rest {
    /// A and X become L, but their forms never look at it.
    pub(super) fn of(register: Register) -> Self {
        match register {
            Register::B => Self::B,
            Register::S => Self::S,
            Register::T => Self::T,
            _ => Self::L,
        }
    }

    #[inline(always)]
    fn register(self) -> Register {
        match self {
            Self::L => Register::L,
            Self::B => Register::B,
            Self::S => Register::S,
            Self::T => Register::T,
        }
    }
}

/// An item's instruction, with the values that its form says it has. Nothing changes, but those parts are constants
/// now, and the compiler drops the code for every other case.
#[inline(always)]
pub(super) fn specialise(item: &Item, opcode: Opcode, pattern: OperandPattern) -> Decoded {
    use OperandPattern::*;
    Decoded {
        opcode,
        mode: match pattern {
            Immediate | BasedImmediate => Mode::Immediate,
            Indirect | BasedIndirect | ViaA => Mode::Indirect,
            _ => Mode::Simple,
        },
        based: matches!(pattern, Based | BasedIndexed | BasedIndirect | BasedImmediate),
        indexed: matches!(pattern, Indexed | BasedIndexed),
        r1: match (opcode, pattern) {
            (Opcode::Lds | Opcode::Sts, _) | (_, RA | RX | RR) => item.rest[0].register(),
            (Opcode::Ldx | Opcode::Stx, _) | (_, XA | XX | XR) => Register::X,
            _ => Register::A,
        },
        r2: match pattern {
            AR | XR | RR => item.rest[1].register(),
            AX | XX | RX => Register::X,
            _ => Register::A,
        },
        value: match pattern {
            Direct | Indirect => Word::new(item.target as i32),
            _ => item.instruction.value,
        },
        // An overflow is rare, and is left to the general handler.
        traps: true,
        ..item.instruction
    }
}
