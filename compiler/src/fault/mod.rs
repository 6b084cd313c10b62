//! Run-time errors: the ways in which a program that compiled can still go wrong.
//!
//! Every way of running a program reports the same [`Fault`] for the same mistake.

mod kind;

pub use self::kind::FaultKind;
use crate::diagnostic::Span;

/// The value that a fault is about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Offender {
    /// The kind says it all.
    None,
    /// A character of the input, or the true result of an operation that overflowed.
    Integer(i64),
    /// The argument of a function of reals.
    Real(f64),
    /// An ordinal value that failed a check.
    Outside {
        /// The value.
        value: i32,
        /// The least that would have passed.
        low: i32,
        /// The greatest that would have passed.
        high: i32,
    },
}

impl Offender {
    /// What the value that [`Primitive::Fault`](crate::primitive::Primitive::Fault) takes means for this kind.
    pub(crate) fn of_primitive(kind: FaultKind, value: f64) -> Self {
        match kind {
            FaultKind::Sqrt | FaultKind::Ln | FaultKind::Overflow => Self::Real(value),
            FaultKind::NotANumber => Self::Integer(value as i64),
            _ => Self::None,
        }
    }
}

/// A routine that had been called and had not yet returned.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Caller {
    /// Its name.
    pub routine: String,
    /// What it was executing.
    pub span: Span,
}

/// A run-time error, in the terms of the Pascal program.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    /// What went wrong.
    pub kind: FaultKind,
    /// With which value.
    pub offender: Offender,
    /// The program's own active routines, innermost first: the first one holds the faulting line.
    pub chain: Vec<Caller>,
}
