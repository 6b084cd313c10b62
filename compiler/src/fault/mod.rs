//! Run-time errors: the ways in which a program that compiled can still go wrong.
//!
//! Every way of running a program reports the same [`Fault`] for the same mistake.

mod kind;
mod report;

pub use self::kind::FaultKind;
use sicpas_base::Span;

/// The value that a fault is about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Offender {
    /// The kind says it all.
    None,
    /// The true result of an operation that overflowed.
    Integer(i64),
    /// Where a number in the input goes wrong: one byte, or up to four if the first is not ASCII, and then zeros.
    Input([u8; 4]),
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
    /// The runtime works out a result that is too large as a real, which counts exactly in this many bits.
    pub(crate) const EXACT_BITS: i32 = 36;

    /// A result that does not fit a word, if it is known exactly.
    pub(crate) fn of_overflow(result: f64) -> Self {
        if result.abs() >= 2f64.powi(Self::EXACT_BITS) {
            Self::None
        } else if result.fract() == 0.0 {
            Self::Integer(result as i64)
        } else {
            Self::Real(result)
        }
    }
    fn real(self) -> f64 {
        match self {
            Self::Real(value) => value,
            _ => 0.0,
        }
    }

    /// What the value that [`Primitive::Fault`](crate::primitive::Primitive::Fault) takes means for this kind.
    pub(crate) fn of_primitive(kind: FaultKind, value: f64) -> Self {
        match kind {
            FaultKind::Sqrt | FaultKind::Ln => Self::Real(value),
            FaultKind::Overflow | FaultKind::WideRange | FaultKind::File => Self::of_overflow(value),
            FaultKind::NotANumber => {
                // The bytes are the digits of the value, in base 256.
                let packed = value as u32;
                let unused_bytes = (packed.leading_zeros() / 8).min(3);
                Self::Input((packed << (8 * unused_bytes)).to_be_bytes())
            }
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
