//! Machine code before it has addresses: operands are still names, and formats are not yet chosen.

use std::ops::Range;

use sicpas_assembler::isa::{Opcode, Register};

use super::assembly::{Part, Progress};
use super::descriptors::{SnapshotId, Snapshots};
use crate::fault::FaultKind;
use crate::ids::{LabelId, RoutineId};
use crate::quad::{Address, BlockId, NameId, Operand, Origin};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Label {
    Entry(RoutineId),
    Landing(LabelId),
    Block(RoutineId, BlockId),
    Local(RoutineId, u32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Argument {
    None,
    Register(Register),
    Registers(Register, Register),
    Shift(Register, u8),
    /// The value of an operand of a quadruple. One that has an index finds it in X.
    Value(Operand),
    /// The value of an operand whose address is nothing but its index, by indirect addressing through the index's word.
    Through(Operand),
    /// The value of an operand whose index is a pointer in B. A negative offset is in X, since no displacement can be.
    Based(Operand),
    /// The address that is stored here.
    Indirect(Address),
    Label(Label),
    /// The address of a jump table, as an immediate operand.
    Table(Label),
    /// The entry of a jump table that X chooses.
    Indexed(Label),
    /// The target of an entry of a jump table, all of which have four bytes.
    Case(Label),
    /// A name of the runtime.
    External(&'static str),
    /// The size of this routine's activation record.
    FrameSize,
}

impl Argument {
    pub(super) fn name(name: NameId) -> Self {
        Self::Value(Operand::Name(name))
    }

    pub(super) fn label(self) -> Option<Label> {
        match self {
            Self::Label(label) | Self::Table(label) | Self::Indexed(label) | Self::Case(label) => Some(label),
            _ => None,
        }
    }

    /// The name whose own word the instruction reads or writes.
    pub(super) fn word(self) -> Option<NameId> {
        match self {
            Self::Value(value) => value.name(),
            Self::Through(memory) => memory.used_name(),
            _ => None,
        }
    }
}

/// A check that has found the value in a register to be outside its range.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct FailedCheck {
    pub(crate) kind: FaultKind,
    pub(crate) register: Register,
    pub(crate) range: (i32, i32),
    /// The value and the range are this many times the program's own.
    pub(crate) scale: i32,
}

/// What is known of the machine just before an item.
#[derive(Clone, Copy, Debug)]
pub(super) struct Position {
    pub(super) origin: Origin,
    pub(super) part: Part,
    /// Whether B points at this routine's record, if it has one.
    pub(super) framed: bool,
    pub(super) return_in_l: bool,
    pub(super) progress: Progress,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Item {
    pub(super) kind: ItemKind,
    pub(super) position: Position,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum ItemKind {
    Label(Label),
    /// The flag says that overflow here is the program's fault.
    Instruction(Opcode, Argument, bool),
    /// A word of the list that follows a call of XREAD or XWRITE.
    Word(Operand),
    /// Reports a failed check.
    Fault(FailedCheck),
}

/// The code of a routine, block after block.
#[derive(Default)]
pub(super) struct Code {
    pub(super) items: Vec<Item>,
    /// Code that is seldom run, which goes after the rest.
    pub(super) aside: Vec<Item>,
    pub(super) snapshots: Snapshots,
}

/// Where a block's part of the [`Code`] is.
pub(super) struct BlockCode {
    pub(super) items: Range<usize>,
    pub(super) aside: Range<usize>,
    /// The snapshot of the descriptors that it starts with.
    pub(super) entry: SnapshotId,
}

impl ItemKind {
    pub(super) fn argument(self) -> Option<Argument> {
        if let Self::Instruction(_, argument, _) = self { Some(argument) } else { None }
    }

    /// Whether an instruction uses the value of A or of X, other than as an argument or a result.
    pub(super) fn reads(self, register: Register) -> bool {
        use Opcode::*;
        let Self::Instruction(opcode, argument, _) = self else { return false };
        let is_named = match (opcode, argument) {
            (Rmo, Argument::Registers(from, _)) => from == register,
            (Clear, _) => false,
            (_, Argument::Registers(first, second)) => first == register || second == register,
            (_, Argument::Register(only) | Argument::Shift(only, _)) => only == register,
            (_, Argument::Indexed(_)) => register == Register::X,
            (_, Argument::Based(value)) => register == Register::X && negative_offset(value).is_some(),
            (_, Argument::Value(value)) => register == Register::X && value.is_memory() && value.used_name().is_some(),
            _ => false,
        };
        is_named
            || match opcode {
                Tix | Tixr | Stx => register == Register::X,
                Add | Sub | Mul | Div | And | Or | Comp | Ldch | Sta | Stch | Float => register == Register::A,
                _ => false,
            }
    }

    /// The register that an instruction changes, other than by a call.
    pub(super) fn changes(self) -> Option<Register> {
        use Opcode::*;
        let Self::Instruction(opcode, argument, _) = self else { return None };
        match (opcode, argument) {
            (Compr, _) => None,
            (Tix | Tixr, _) => Some(Register::X),
            (_, Argument::Registers(_, register) | Argument::Register(register) | Argument::Shift(register, _)) => {
                Some(register)
            }
            (Add | Sub | Mul | Div | And | Or | Ldch | Fix, _) => Some(Register::A),
            (Addf | Subf | Mulf | Divf | Float, _) => Some(Register::F),
            (Jsub, _) => Some(Register::L),
            _ => REGISTERS.into_iter().find(|&register| transfers(register).0 == opcode),
        }
    }
}

/// How far before its pointer an operand lies, as the header of a block of the heap does.
pub(super) fn negative_offset(operand: Operand) -> Option<Operand> {
    let address = operand.address().filter(|address| address.name().is_none() && address.offset < 0)?;
    Some(Operand::Word(address.offset))
}

/// Some of the registers.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Registers(u16);

impl Registers {
    pub(super) fn contains(self, register: Register) -> bool {
        self.0 >> register.number() & 1 == 1
    }
}

impl FromIterator<Register> for Registers {
    fn from_iter<I: IntoIterator<Item = Register>>(registers: I) -> Self {
        Self(registers.into_iter().fold(0, |bits, register| bits | 1 << register.number()))
    }
}

impl std::ops::BitOrAssign for Registers {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

/// The instructions that load and store a register.
pub(super) fn transfers(register: Register) -> (Opcode, Opcode) {
    match register {
        Register::X => (Opcode::Ldx, Opcode::Stx),
        Register::L => (Opcode::Ldl, Opcode::Stl),
        Register::B => (Opcode::Ldb, Opcode::Stb),
        Register::S => (Opcode::Lds, Opcode::Sts),
        Register::T => (Opcode::Ldt, Opcode::Stt),
        Register::F => (Opcode::Ldf, Opcode::Stf),
        _ => (Opcode::Lda, Opcode::Sta),
    }
}

/// Whether the instruction only copies a value into a register or out of one.
pub(super) fn is_move(opcode: Opcode) -> bool {
    opcode == Opcode::Rmo || REGISTERS.into_iter().map(transfers).any(|(load, store)| opcode == load || opcode == store)
}

pub(super) const REGISTERS: [Register; 7] =
    [Register::A, Register::X, Register::L, Register::B, Register::S, Register::T, Register::F];
