//! The instruction set, in one table that the listing, the file and its validation all read.
//!
//! Most names are those of the Zurich P-code. A last letter B, I or R says that the value in memory is a byte, an
//! integer or a real. Values on the stack know their own kind, so one ADD serves integers and reals.

use sicpas_assembler::float;
use sicpas_base::message;

use crate::fault::FaultKind;
use crate::operator::{Binary, Relation, Unary};
use crate::value::{Scalar, Value};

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
    CheckPointer,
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
    pub(super) meaning: fn() -> sicpas_base::Message,
}

/// A row's number is its opcode in a saved file, so a new row goes at the end.
#[rustfmt::skip]
pub(super) const INSTRUCTIONS: &[Definition] = {
    use Field::{Amount, Depth, Target, Word};
    const fn row(op: Op, mnemonic: &'static str, fields: &'static [Field], meaning: fn() -> sicpas_base::Message) -> Definition {
        Definition { op, mnemonic, fields, meaning }
    }
    &[
        row(Op::Constant,                         "LDC",  &[Word],           || message!("pcode-ldc")),
        row(Op::Real,                             "LDCR", &[Word, Word],     || message!("pcode-ldcr")),
        row(Op::Address,                          "LDA",  &[Depth, Amount],  || message!("pcode-lda")),
        row(Op::LoadStatic(Scalar::Byte),         "LDOB", &[Amount],         || message!("pcode-ldob")),
        row(Op::LoadStatic(Scalar::Word),         "LDOI", &[Amount],         || message!("pcode-ldoi")),
        row(Op::LoadStatic(Scalar::Real),         "LDOR", &[Amount],         || message!("pcode-ldor")),
        row(Op::StoreStatic(Scalar::Byte),        "SROB", &[Amount],         || message!("pcode-srob")),
        row(Op::StoreStatic(Scalar::Word),        "SROI", &[Amount],         || message!("pcode-sroi")),
        row(Op::StoreStatic(Scalar::Real),        "SROR", &[Amount],         || message!("pcode-sror")),
        row(Op::LoadLocal(Scalar::Byte),          "LODB", &[Depth, Amount],  || message!("pcode-lodb")),
        row(Op::LoadLocal(Scalar::Word),          "LODI", &[Depth, Amount],  || message!("pcode-lodi")),
        row(Op::LoadLocal(Scalar::Real),          "LODR", &[Depth, Amount],  || message!("pcode-lodr")),
        row(Op::StoreLocal(Scalar::Byte),         "STRB", &[Depth, Amount],  || message!("pcode-strb")),
        row(Op::StoreLocal(Scalar::Word),         "STRI", &[Depth, Amount],  || message!("pcode-stri")),
        row(Op::StoreLocal(Scalar::Real),         "STRR", &[Depth, Amount],  || message!("pcode-strr")),
        row(Op::LoadIndirect(Scalar::Byte),       "INDB", &[Amount],         || message!("pcode-indb")),
        row(Op::LoadIndirect(Scalar::Word),       "INDI", &[Amount],         || message!("pcode-indi")),
        row(Op::LoadIndirect(Scalar::Real),       "INDR", &[Amount],         || message!("pcode-indr")),
        row(Op::StoreIndirect(Scalar::Byte),      "STOB", &[Amount],         || message!("pcode-stob")),
        row(Op::StoreIndirect(Scalar::Word),      "STOI", &[Amount],         || message!("pcode-stoi")),
        row(Op::StoreIndirect(Scalar::Real),      "STOR", &[Amount],         || message!("pcode-stor")),
        row(Op::Index,                            "IXA",  &[Word, Amount],   || message!("pcode-ixa")),
        row(Op::Offset,                           "INC",  &[Amount],         || message!("pcode-inc")),
        row(Op::Move,                             "MOV",  &[Amount],         || message!("pcode-mov")),
        row(Op::Check,                            "CHK",  &[Word, Word, Field::Fault], || message!("pcode-chk")),
        row(Op::Swap,                             "SWP",  &[],               || message!("pcode-swp")),
        row(Op::Drop,                             "POP",  &[],               || message!("pcode-pop")),
        row(Op::Unary(Unary::Negate),             "NEG",  &[],               || message!("pcode-neg")),
        row(Op::Unary(Unary::Abs),                "ABS",  &[],               || message!("pcode-abs")),
        row(Op::Unary(Unary::Square),             "SQR",  &[],               || message!("pcode-sqr")),
        row(Op::Unary(Unary::Float),              "FLT",  &[],               || message!("pcode-flt")),
        row(Op::Unary(Unary::Fix),                "TRC",  &[],               || message!("pcode-trc")),
        row(Op::Binary(Binary::Add),              "ADD",  &[],               || message!("pcode-add")),
        row(Op::Binary(Binary::Subtract),         "SUB",  &[],               || message!("pcode-sub")),
        row(Op::Binary(Binary::Multiply),         "MUL",  &[],               || message!("pcode-mul")),
        row(Op::Binary(Binary::Divide),           "DIV",  &[],               || message!("pcode-div")),
        row(Op::Binary(Binary::Modulo),           "MOD",  &[],               || message!("pcode-mod")),
        row(Op::Binary(Binary::Power),            "EXP",  &[],               || message!("pcode-exp")),
        row(Op::Binary(Binary::And),              "AND",  &[],               || message!("pcode-and")),
        row(Op::Binary(Binary::Or),               "IOR",  &[],               || message!("pcode-ior")),
        row(Op::Binary(Binary::Xor),              "XOR",  &[],               || message!("pcode-xor")),
        row(Op::Binary(Binary::ShiftLeft),        "SHL",  &[],               || message!("pcode-shl")),
        row(Op::Binary(Binary::ShiftRight),       "SHR",  &[],               || message!("pcode-shr")),
        row(Op::Compare(Relation::Equal),          "EQU", &[],               || message!("pcode-equ")),
        row(Op::Compare(Relation::NotEqual),       "NEQ", &[],               || message!("pcode-neq")),
        row(Op::Compare(Relation::Less),           "LES", &[],               || message!("pcode-les")),
        row(Op::Compare(Relation::LessOrEqual),    "LEQ", &[],               || message!("pcode-leq")),
        row(Op::Compare(Relation::Greater),        "GRT", &[],               || message!("pcode-grt")),
        row(Op::Compare(Relation::GreaterOrEqual), "GEQ", &[],               || message!("pcode-geq")),
        row(Op::Not,                              "NOT",  &[],               || message!("pcode-not")),
        row(Op::Jump,                             "UJP",  &[Target],         || message!("pcode-ujp")),
        row(Op::JumpIfFalse,                      "FJP",  &[Target],         || message!("pcode-fjp")),
        row(Op::JumpIf(Relation::Equal),          "JEQ",  &[Target],         || message!("pcode-jeq")),
        row(Op::JumpIf(Relation::Less),           "JLT",  &[Target],         || message!("pcode-jlt")),
        row(Op::JumpIf(Relation::Greater),        "JGT",  &[Target],         || message!("pcode-jgt")),
        row(Op::JumpIfIn,                         "JIN",  &[Target, Word, Word], || message!("pcode-jin")),
        row(Op::AndThen,                          "ANJ",  &[Target],         || message!("pcode-anj")),
        row(Op::OrElse,                           "ORJ",  &[Target],         || message!("pcode-orj")),
        row(Op::Escape,                           "XJP",  &[Target, Depth],  || message!("pcode-xjp")),
        row(Op::Call(false),                      "CUP",  &[Field::Routine, Depth], || message!("pcode-cup")),
        row(Op::Call(true),                       "CUF",  &[Field::Routine, Depth], || message!("pcode-cuf")),
        row(Op::CallIndirect(false),              "CIP",  &[],               || message!("pcode-cip")),
        row(Op::CallIndirect(true),               "CIF",  &[],               || message!("pcode-cif")),
        row(Op::CallPrimitive(false),             "CSP",  &[Field::Primitive, Amount], || message!("pcode-csp")),
        row(Op::CallPrimitive(true),              "CSF",  &[Field::Primitive, Amount], || message!("pcode-csf")),
        row(Op::Return,                           "RET",  &[],               || message!("pcode-ret")),
        row(Op::CheckPointer,                     "CHKA", &[],               || message!("pcode-chka")),
        row(Op::JumpIf(Relation::LessOrEqual),    "JLE",  &[Target],         || message!("pcode-jle")),
        row(Op::JumpIf(Relation::GreaterOrEqual), "JGE",  &[Target],         || message!("pcode-jge")),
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
