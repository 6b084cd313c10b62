//! Folding: what has only constant operands is done by the compiler, as the machine would do it.
//!
//! An operation that would fault is left for the machine, since control may never reach it.
//!
//! ```text
//! before                  after
//! *   #2  #3  i1
//! +   i1  Y   i2          +   #6  Y   i2
//! :=  i2      X           :=  i2      X
//! ```

use sicpas_base::message;

use super::propagate::{Sources, substitute};
use super::work::{Notes, Work};
use crate::flow::Facts;
use crate::quad::{Binary, Block, Exit, Expression, Operand, Quad, QuadKind};
use crate::value;

pub(super) fn run(work: &mut Work) {
    substitute(work, Sources::Constants, |_| Facts::default());
}

/// Folds a quadruple, and tells whether anything is left of it.
pub(super) fn quad(quad: &mut Quad, notes: &mut Notes) -> bool {
    match &mut quad.kind {
        QuadKind::Assign { value, traps, .. } => {
            if let Some(simpler) = simplified(*value, *traps) {
                let is_constant = value.operands().all(|operand| operand.constant().is_some());
                notes.add(quad.origin, |row| {
                    if is_constant { message!("pass-fold", row) } else { message!("pass-identity", row) }
                });
                (*value, *traps) = (simpler, false);
            }
            true
        }
        QuadKind::Check(check) if check.value.word().is_some_and(|value| (check.low..=check.high).contains(&value)) => {
            notes.add(quad.origin, |row| message!("pass-constant-in-range", row));
            false
        }
        _ => true,
    }
}

/// Decides a comparison of two constants.
pub(super) fn exit(block: &mut Block, notes: &mut Notes) -> bool {
    let Exit::Branch(branch) = block.exit else { return false };
    let Some((left, right)) = branch.left.constant().zip(branch.right.constant()) else { return false };
    let is_taken = value::compare(branch.relation, left, right);
    notes.add(block.exit_origin, |row| message!("pass-fold-branch", row, is_taken));
    block.exit = if is_taken { Exit::Jump(branch.taken) } else { Exit::Fall(branch.otherwise) };
    true
}

/// A copy that has the value of the operation, if there is one.
pub(super) fn simplified(value: Expression, traps: bool) -> Option<Expression> {
    use Binary::{Add, Divide, Multiply, Or, Power, ShiftLeft, ShiftRight, Subtract, Xor};
    use Operand::Word;
    let copied = match value {
        Expression::Copy(_) => return None,
        Expression::Binary(Add | Or | Xor, Word(0), a) | Expression::Binary(Multiply, Word(1), a) => a,
        Expression::Binary(Add | Subtract | Or | Xor | ShiftLeft | ShiftRight, a, Word(0)) => a,
        Expression::Binary(Multiply | Divide | Power, a, Word(1)) => a,
        Expression::Binary(operator, a, b) => value::binary(operator, a.constant()?, b.constant()?, traps).ok()?.into(),
        Expression::Unary(operator, a) => value::unary(operator, a.constant()?, traps).ok()?.into(),
    };
    Some(Expression::Copy(copied))
}
