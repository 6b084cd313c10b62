//! Machine code before it has addresses: operands are still names, and formats are not yet chosen.

use sicpas_assembler::isa::{Opcode, Register};

use super::assembly::Part;
use super::descriptors::{Descriptors, Snapshots};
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
    /// The address that is stored here.
    Indirect(Address),
    Label(Label),
    /// A name of the runtime.
    External(&'static str),
    /// The size of this routine's activation record.
    FrameSize,
}

impl Argument {
    pub(super) fn name(name: NameId) -> Self {
        Self::Value(Operand::Name(name))
    }
}

/// A check that has found the value in a register to be outside its range.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct FailedCheck {
    pub(crate) kind: FaultKind,
    pub(crate) register: Register,
    pub(crate) range: (i32, i32),
}

/// What is known of the machine just before an item.
#[derive(Clone, Copy, Debug)]
pub(super) struct Position {
    pub(super) origin: Origin,
    pub(super) part: Part,
    /// Whether B points at this routine's record, if it has one.
    pub(super) framed: bool,
    pub(super) return_in_l: bool,
    /// The step of its block that is under way.
    pub(super) step: u32,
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
    /// No code: which snapshot has the descriptors at the end of a step.
    Done(usize),
}

#[derive(Debug, Default)]
pub(super) struct BlockCode {
    pub(super) entry: Descriptors,
    pub(super) items: Vec<Item>,
    /// Code that is seldom run, which goes after the routine.
    pub(super) aside: Vec<Item>,
    /// What an [`ItemKind::Done`] refers to.
    pub(super) snapshots: Snapshots,
}

#[derive(Debug)]
pub(super) struct RoutineCode {
    pub(super) id: RoutineId,
    pub(super) blocks: index_vec::IndexVec<BlockId, BlockCode>,
    /// The first row of each loop, and the registers allocated across it.
    pub(super) allocations: Vec<(u32, Descriptors)>,
}

impl RoutineCode {
    /// Its items, in the order of the text.
    pub(super) fn items(&self) -> impl Iterator<Item = &Item> {
        self.blocks.iter().flat_map(|block| &block.items).chain(self.blocks.iter().flat_map(|block| &block.aside))
    }

    /// The argument of each instruction.
    pub(super) fn arguments(&self) -> impl Iterator<Item = Argument> {
        self.items().filter_map(|item| {
            if let ItemKind::Instruction(_, argument, _) = item.kind { Some(argument) } else { None }
        })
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

pub(super) const REGISTERS: [Register; 7] =
    [Register::A, Register::X, Register::L, Register::B, Register::S, Register::T, Register::F];
