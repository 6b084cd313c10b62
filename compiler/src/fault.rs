//! Run-time errors: the ways in which a program that compiled can still go wrong.
//!
//! Every way of running a program reports the same [`Fault`] for the same mistake.

use crate::diagnostic::Span;

/// What went wrong. The number is the code that [`Primitive::Fault`](crate::primitive::Primitive::Fault) takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FaultKind {
    /// A subscript outside its array's bounds.
    Index = 0,
    /// A value outside the subrange, enumeration or set that was to hold it.
    Range = 1,
    /// `chr` of a number that is no character code.
    Chr = 2,
    /// `p^` or `dispose(p)` where `p` is `nil`.
    Nil = 3,
    /// `div`, `mod` or `/` by zero.
    DivisionByZero = 4,
    /// An integer result that does not fit 24 bits.
    Overflow = 5,
    /// A real result that does not fit 48 bits.
    RealOverflow = 6,
    /// `sqrt` of a negative number.
    Sqrt = 7,
    /// `ln` of a number that is not positive.
    Ln = 8,
    /// Input that is not a number; the value is the character at fault.
    NotANumber = 9,
    /// A number was to be read, and the input had run out.
    EndOfInput = 10,
    /// A number in the input that its type cannot hold.
    NumberTooLarge = 11,
    /// No room for another activation record.
    Stack = 12,
    /// No room for `new`.
    Heap = 13,
    /// A pointer or an unchecked subscript led outside the program's data.
    WildAddress = 14,
}

impl FaultKind {
    pub(crate) const ALL: [Self; 15] = {
        use FaultKind::*;
        [
            Index,
            Range,
            Chr,
            Nil,
            DivisionByZero,
            Overflow,
            RealOverflow,
            Sqrt,
            Ln,
            NotANumber,
            EndOfInput,
            NumberTooLarge,
            Stack,
            Heap,
            WildAddress,
        ]
    };

    /// What went wrong, in a few words.
    pub fn description(self) -> &'static str {
        match self {
            Self::Index => "index out of range",
            Self::Range => "value out of range",
            Self::Chr => "chr of a number that is no character code",
            Self::Nil => "use of a nil pointer",
            Self::DivisionByZero => "division by zero",
            Self::Overflow => "integer overflow",
            Self::RealOverflow => "real overflow",
            Self::Sqrt => "sqrt of a negative number",
            Self::Ln => "ln of a number that is not positive",
            Self::NotANumber => "the input is not a number",
            Self::EndOfInput => "the input has run out, and a number was to be read",
            Self::NumberTooLarge => "a number in the input is too large for its variable",
            Self::Stack => "the stack is exhausted",
            Self::Heap => "the heap is exhausted",
            Self::WildAddress => "use of an address outside the data",
        }
    }

    /// The kind with this number.
    pub fn from_code(code: i32) -> Option<Self> {
        Self::ALL.into_iter().find(|&kind| kind as i32 == code)
    }
}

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
