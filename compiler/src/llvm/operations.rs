//! The instructions for each operator.
//!
//! LLVM's own arithmetic wraps, as SIC/XE's does, so an operation that cannot fault is one instruction. Any other is a
//! call of the runtime, which `clang` will write out in place.

use std::fmt;

use super::function::Function;
use crate::quad::{Binary, DataType, Expression, Operand, Relation, Unary};
use crate::value::Value;

/// The type of a value of LLVM's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Type {
    Word,
    Real,
}

impl Type {
    pub(super) fn of(data_type: DataType) -> Self {
        if data_type == DataType::Real { Self::Real } else { Self::Word }
    }

    pub(super) fn zero(self) -> &'static str {
        match self {
            Self::Word => "0",
            Self::Real => "0.0",
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Word => "i24",
            Self::Real => "double",
        })
    }
}

/// A constant. LLVM takes a real in decimal only if that is exact, so it is given as its bits.
pub(super) fn literal(value: Value) -> String {
    match value {
        Value::Word(word) => word.to_string(),
        Value::Real(real) => format!("0x{:016X}", real.to_bits()),
    }
}

impl Function<'_> {
    /// The last instruction of an expression, once any others have been written.
    pub(super) fn expression(&mut self, expression: Expression, traps: bool) -> String {
        match expression {
            Expression::Copy(a) => format!("bitcast {0} {1} to {0}", self.type_of(a), self.operand(a)),
            Expression::Unary(operator, a) => self.unary(operator, a, traps),
            Expression::Binary(operator, a, b) => {
                let left = self.operand(a);
                let right = self.operand(b);
                self.binary(operator, self.type_of(a), [&left, &right], traps)
            }
        }
    }

    fn unary(&mut self, operator: Unary, operand: Operand, traps: bool) -> String {
        let a = self.operand(operand);
        let ty = self.type_of(operand);
        match (operator, ty) {
            (Unary::Negate, _) => self.binary(Binary::Subtract, ty, [ty.zero(), &a], traps),
            (Unary::Square, _) => self.binary(Binary::Multiply, ty, [&a, &a], traps),
            (Unary::Abs, Type::Word) => format!("call i24 {}(i24 {a})", helper("abs", traps)),
            (Unary::Abs, Type::Real) => format!("call double @llvm.fabs.f64(double {a})"),
            (Unary::Float, _) => format!("sitofp i24 {a} to double"),
            (Unary::Fix, _) => format!("call i24 {}(double {a})", helper("fix", traps)),
        }
    }

    fn binary(&mut self, operator: Binary, ty: Type, [a, b]: [&str; 2], traps: bool) -> String {
        if ty == Type::Real {
            let instruction = match operator {
                Binary::Add => "fadd",
                Binary::Subtract => "fsub",
                Binary::Multiply => "fmul",
                _ => return format!("call double @rt.fdiv(double {a}, double {b})"),
            };
            let exact = self.value(&format!("{instruction} double {a}, {b}"));
            return format!("call double @rt.round(double {exact})");
        }
        let instruction = |name: &str| format!("{name} i24 {a}, {b}");
        let call = |name: &str, traps: bool| format!("call i24 {}(i24 {a}, i24 {b})", helper(name, traps));
        let arithmetic = |name: &str| if traps { call(name, true) } else { instruction(name) };
        match operator {
            Binary::Add => arithmetic("add"),
            Binary::Subtract => arithmetic("sub"),
            Binary::Multiply => arithmetic("mul"),
            Binary::And => instruction("and"),
            Binary::Or => instruction("or"),
            Binary::Xor => instruction("xor"),
            Binary::Divide => call("div", traps),
            Binary::Modulo => call("mod", false),
            Binary::Power => call("power", traps),
            Binary::ShiftLeft => call("shl", traps),
            Binary::ShiftRight => call("shr", false),
        }
    }

    /// Compares two operands, and gives the truth value.
    pub(super) fn comparison(&mut self, relation: Relation, left: Operand, right: Operand) -> String {
        let (of_words, of_reals) = match relation {
            Relation::Equal => ("eq", "oeq"),
            Relation::NotEqual => ("ne", "one"),
            Relation::Less => ("slt", "olt"),
            Relation::LessOrEqual => ("sle", "ole"),
            Relation::Greater => ("sgt", "ogt"),
            Relation::GreaterOrEqual => ("sge", "oge"),
        };
        let a = self.operand(left);
        let b = self.operand(right);
        self.value(&match self.type_of(left) {
            Type::Word => format!("icmp {of_words} i24 {a}, {b}"),
            Type::Real => format!("fcmp {of_reals} double {a}, {b}"),
        })
    }
}

/// The runtime's function for an operation. A checked one makes overflow a fault.
fn helper(name: &str, traps: bool) -> String {
    if traps { format!("@rt.checked.{name}") } else { format!("@rt.{name}") }
}
