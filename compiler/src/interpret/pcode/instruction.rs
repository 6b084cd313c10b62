//! The instruction set, in one table that the listing, the file and its validation all read.
//!
//! Most names are those of the Zurich P-code. A last letter B, I or R says that the value in memory is a byte, an
//! integer or a real. Values on the stack know their own kind, so one ADD serves integers and reals.

use sicpas_assembler::float;

use crate::check::typed::{Binary, Relation, Unary};
use crate::check::types::Scalar;
use crate::fault::FaultKind;
use crate::primitive::Primitive;
use crate::value::Value;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Instruction {
    pub(super) op: Op,
    /// Those that the operation does not have are 0.
    pub(super) operands: [i32; 3],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Op {
    Constant,
    Real,
    Address,
    LoadStatic(Scalar),
    StoreStatic(Scalar),
    LoadLocal(Scalar),
    StoreLocal(Scalar),
    LoadIndirect(Scalar),
    StoreIndirect(Scalar),
    Index,
    Offset,
    Move,
    Check,
    Swap,
    Drop,
    Unary(Unary),
    Binary(Binary),
    Compare(Relation),
    Not,
    Jump,
    JumpIfFalse,
    JumpIf(Relation),
    JumpIfIn,
    AndThen,
    OrElse,
    Escape,
    /// The flag says whether the caller wants a result.
    Call(bool),
    CallIndirect(bool),
    CallPrimitive(bool),
    Return,
}

/// What an operand means, and so which values it may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Field {
    Word,
    /// An address, an offset, a size or a count.
    Amount,
    /// How many static links to follow.
    Depth,
    /// An instruction.
    Target,
    Routine,
    Primitive,
    Fault,
}

pub(super) struct Definition {
    pub(super) op: Op,
    pub(super) mnemonic: &'static str,
    pub(super) fields: &'static [Field],
    pub(super) meaning: &'static str,
}

/// A row's number is its opcode in a saved file, so a new row goes at the end.
#[rustfmt::skip]
pub(super) const INSTRUCTIONS: &[Definition] = {
    use Field::{Amount, Depth, Target, Word};
    const fn row(op: Op, mnemonic: &'static str, fields: &'static [Field], meaning: &'static str) -> Definition {
        Definition { op, mnemonic, fields, meaning }
    }
    &[
        row(Op::Constant,                         "LDC",  &[Word],           "push a constant"),
        row(Op::Real,                             "LDCR", &[Word, Word],     "push a real constant"),
        row(Op::Address,                          "LDA",  &[Depth, Amount],  "push an address in a record"),
        row(Op::LoadStatic(Scalar::Byte),         "LDOB", &[Amount],         "push a static byte"),
        row(Op::LoadStatic(Scalar::Word),         "LDOI", &[Amount],         "push a static word"),
        row(Op::LoadStatic(Scalar::Real),         "LDOR", &[Amount],         "push a static real"),
        row(Op::StoreStatic(Scalar::Byte),        "SROB", &[Amount],         "pop into a static byte"),
        row(Op::StoreStatic(Scalar::Word),        "SROI", &[Amount],         "pop into a static word"),
        row(Op::StoreStatic(Scalar::Real),        "SROR", &[Amount],         "pop into a static real"),
        row(Op::LoadLocal(Scalar::Byte),          "LODB", &[Depth, Amount],  "push a byte of a record"),
        row(Op::LoadLocal(Scalar::Word),          "LODI", &[Depth, Amount],  "push a word of a record"),
        row(Op::LoadLocal(Scalar::Real),          "LODR", &[Depth, Amount],  "push a real of a record"),
        row(Op::StoreLocal(Scalar::Byte),         "STRB", &[Depth, Amount],  "pop into a byte of a record"),
        row(Op::StoreLocal(Scalar::Word),         "STRI", &[Depth, Amount],  "pop into a word of a record"),
        row(Op::StoreLocal(Scalar::Real),         "STRR", &[Depth, Amount],  "pop into a real of a record"),
        row(Op::LoadIndirect(Scalar::Byte),       "INDB", &[Amount],         "replace an address by its byte"),
        row(Op::LoadIndirect(Scalar::Word),       "INDI", &[Amount],         "replace an address by its word"),
        row(Op::LoadIndirect(Scalar::Real),       "INDR", &[Amount],         "replace an address by its real"),
        row(Op::StoreIndirect(Scalar::Byte),      "STOB", &[Amount],         "pop a byte and its address"),
        row(Op::StoreIndirect(Scalar::Word),      "STOI", &[Amount],         "pop a word and its address"),
        row(Op::StoreIndirect(Scalar::Real),      "STOR", &[Amount],         "pop a real and its address"),
        row(Op::Index,                            "IXA",  &[Word, Amount],   "add (subscript - low) * size"),
        row(Op::Offset,                           "INC",  &[Amount],         "add an offset"),
        row(Op::Move,                             "MOV",  &[Amount],         "copy bytes"),
        row(Op::Check,                            "CHK",  &[Word, Word, Field::Fault], "fault unless in the range"),
        row(Op::Swap,                             "SWP",  &[],               "exchange the top two"),
        row(Op::Drop,                             "POP",  &[],               "drop the top"),
        row(Op::Unary(Unary::Negate),             "NEG",  &[],               "change the sign"),
        row(Op::Unary(Unary::Abs),                "ABS",  &[],               "absolute value"),
        row(Op::Unary(Unary::Square),             "SQR",  &[],               "square"),
        row(Op::Unary(Unary::Float),              "FLT",  &[],               "integer to real"),
        row(Op::Unary(Unary::Fix),                "TRC",  &[],               "real to integer"),
        row(Op::Binary(Binary::Add),              "ADD",  &[],               "add"),
        row(Op::Binary(Binary::Subtract),         "SUB",  &[],               "subtract"),
        row(Op::Binary(Binary::Multiply),         "MUL",  &[],               "multiply"),
        row(Op::Binary(Binary::Divide),           "DIV",  &[],               "divide"),
        row(Op::Binary(Binary::Modulo),           "MOD",  &[],               "remainder"),
        row(Op::Binary(Binary::Power),            "EXP",  &[],               "power"),
        row(Op::Binary(Binary::And),              "AND",  &[],               "bitwise and"),
        row(Op::Binary(Binary::Or),               "IOR",  &[],               "bitwise or"),
        row(Op::Binary(Binary::Xor),              "XOR",  &[],               "bitwise exclusive or"),
        row(Op::Binary(Binary::ShiftLeft),        "SHL",  &[],               "shift left"),
        row(Op::Binary(Binary::ShiftRight),       "SHR",  &[],               "shift right"),
        row(Op::Compare(Relation::Equal),          "EQU", &[],               "compare with ="),
        row(Op::Compare(Relation::NotEqual),       "NEQ", &[],               "compare with <>"),
        row(Op::Compare(Relation::Less),           "LES", &[],               "compare with <"),
        row(Op::Compare(Relation::LessOrEqual),    "LEQ", &[],               "compare with <="),
        row(Op::Compare(Relation::Greater),        "GRT", &[],               "compare with >"),
        row(Op::Compare(Relation::GreaterOrEqual), "GEQ", &[],               "compare with >="),
        row(Op::Not,                              "NOT",  &[],               "logical not"),
        row(Op::Jump,                             "UJP",  &[Target],         "jump"),
        row(Op::JumpIfFalse,                      "FJP",  &[Target],         "pop, and jump if false"),
        row(Op::JumpIf(Relation::Equal),          "JEQ",  &[Target],         "pop two, and jump if ="),
        row(Op::JumpIf(Relation::Less),           "JLT",  &[Target],         "pop two, and jump if <"),
        row(Op::JumpIf(Relation::Greater),        "JGT",  &[Target],         "pop two, and jump if >"),
        row(Op::JumpIfIn,                         "JIN",  &[Target, Word, Word], "if in the range, pop and jump"),
        row(Op::AndThen,                          "ANJ",  &[Target],         "jump if false, else pop"),
        row(Op::OrElse,                           "ORJ",  &[Target],         "jump if true, else pop"),
        row(Op::Escape,                           "XJP",  &[Target, Depth],  "jump out to an outer routine"),
        row(Op::Call(false),                      "CUP",  &[Field::Routine, Depth], "call a procedure"),
        row(Op::Call(true),                       "CUF",  &[Field::Routine, Depth], "call a function"),
        row(Op::CallIndirect(false),              "CIP",  &[],               "call the procedure on the stack"),
        row(Op::CallIndirect(true),               "CIF",  &[],               "call the function on the stack"),
        row(Op::CallPrimitive(false),             "CSP",  &[Field::Primitive, Amount], "call a standard procedure"),
        row(Op::CallPrimitive(true),              "CSF",  &[Field::Primitive, Amount], "call a standard function"),
        row(Op::Return,                           "RET",  &[],               "return"),
    ]
};

/// The primitives, in the order of their numbers in CSP and CSF.
pub(super) const PRIMITIVES: [Primitive; 15] = {
    use Primitive::*;
    [
        ReadList,
        WriteList,
        Peek,
        Get,
        ReadInteger,
        ReadLine,
        WriteChar,
        WriteInteger,
        WriteText,
        WriteLine,
        New,
        Dispose,
        Seed,
        Halt,
        Fault,
    ]
};

impl Op {
    pub(super) fn code(self) -> usize {
        INSTRUCTIONS.iter().position(|row| row.op == self).expect("every operation that is emitted has a row")
    }

    pub(super) fn definition(self) -> &'static Definition {
        &INSTRUCTIONS[self.code()]
    }
}

impl Instruction {
    pub(super) fn fields(&self) -> impl Iterator<Item = (Field, i32)> {
        self.op.definition().fields.iter().copied().zip(self.operands)
    }

    /// The constant of LDCR, whose operands are the two words of a float.
    pub(super) fn real(&self) -> Value {
        let ([_, a, b, c], [_, d, e, f]) = (self.operands[0].to_be_bytes(), self.operands[1].to_be_bytes());
        Value::Real(float::from_bytes([a, b, c, d, e, f]))
    }

    /// The operands of the LDCR that pushes this.
    pub(super) fn words_of(real: f64) -> [i32; 2] {
        let [a, b, c, d, e, f] = float::to_bytes(real);
        [i32::from_be_bytes([a, b, c, 0]) >> 8, i32::from_be_bytes([d, e, f, 0]) >> 8]
    }

    /// The fault of CHK.
    pub(super) fn fault_kind(&self) -> FaultKind {
        FaultKind::from_code(self.operands[2]).unwrap_or(FaultKind::Range)
    }
}
