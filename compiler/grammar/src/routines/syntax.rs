//! The syntax tree of a routine. Each `span` is a place in the text of the grammar.

use std::ops::Range;

use super::Value;
use crate::grammar::RoutinePlace;

/// The attribute that `$$` and `$1` mean, if no other is named.
pub const VALUE: &str = "value";

#[derive(Debug)]
pub(super) struct Routine {
    pub place: RoutinePlace,
    pub statements: Vec<Statement>,
}

#[derive(Debug)]
pub(super) enum Statement {
    Assign(Variable, Expression),
    Call { procedure: Procedure, arguments: Vec<Expression>, span: Range<usize> },
    If { condition: Expression, then: Vec<Statement>, otherwise: Vec<Statement> },
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Procedure {
    Emit,
    Label,
    Quad,
    Patch,
}

#[derive(Debug)]
pub(super) struct Variable {
    pub owner: Owner,
    pub name: String,
    pub span: Range<usize>,
}

/// What a variable belongs to.
#[derive(Clone, Copy, Debug)]
pub(super) enum Owner {
    /// `$$`
    Left,
    /// `$1` is the symbol at place 0.
    Right(usize),
    /// One use of the production, all of whose routines share it.
    Local,
    /// All routines. Its name is in capitals, as REGA is.
    Global,
}

#[derive(Debug)]
pub(super) enum Expression {
    Constant(Value),
    Variable(Variable),
    Binary {
        operator: Operator,
        left: Box<Expression>,
        right: Box<Expression>,
        span: Range<usize>,
    },
    /// `new("T")` is T1, and next time T2.
    New {
        prefix: Box<Expression>,
        span: Range<usize>,
    },
    /// `nextquad()`
    NextQuad,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Operator {
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Join,
    /// `merge(a, b)`
    Merge,
    Add,
    Subtract,
    Multiply,
    Divide,
    Modulo,
    Power,
}
