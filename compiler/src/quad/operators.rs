//! The laws of the operators, which let a pass or the code generator say the same thing in another way.

use super::{Binary, Expression, Operand, Relation, Unary};

/// Whether the operands may change places.
pub fn commutes(operator: Binary) -> bool {
    matches!(operator, Binary::Add | Binary::Multiply | Binary::And | Binary::Or | Binary::Xor)
}

/// The relation that holds exactly when this one does not.
pub fn negated(relation: Relation) -> Relation {
    match relation {
        Relation::Equal => Relation::NotEqual,
        Relation::NotEqual => Relation::Equal,
        Relation::Less => Relation::GreaterOrEqual,
        Relation::LessOrEqual => Relation::Greater,
        Relation::Greater => Relation::LessOrEqual,
        Relation::GreaterOrEqual => Relation::Less,
    }
}

/// The relation that says the same when the operands change places.
pub fn mirrored(relation: Relation) -> Relation {
    match relation {
        Relation::Less => Relation::Greater,
        Relation::LessOrEqual => Relation::GreaterOrEqual,
        Relation::Greater => Relation::Less,
        Relation::GreaterOrEqual => Relation::LessOrEqual,
        symmetric => symmetric,
    }
}

/// The outcomes of a comparison for which the relation holds, the likelier first.
pub(crate) fn outcomes(relation: Relation) -> &'static [std::cmp::Ordering] {
    use std::cmp::Ordering::{Equal, Greater, Less};
    match relation {
        Relation::Equal => &[Equal],
        Relation::NotEqual => &[Less, Greater],
        Relation::Less => &[Less],
        Relation::LessOrEqual => &[Less, Equal],
        Relation::Greater => &[Greater],
        Relation::GreaterOrEqual => &[Greater, Equal],
    }
}

/// Whether the true result of an operation that gives an integer can be more than a word holds.
pub(crate) fn can_overflow(value: Expression) -> bool {
    match value {
        Expression::Binary(Binary::Divide, _, Operand::Word(divisor)) => divisor == -1,
        Expression::Binary(operator, ..) => {
            matches!(
                operator,
                Binary::Add | Binary::Subtract | Binary::Multiply | Binary::Divide | Binary::Power | Binary::ShiftLeft
            )
        }
        Expression::Unary(operator, _) => operator != Unary::Float,
        Expression::Copy(_) => false,
    }
}
