//! The operators that the typed tree, the quadruples and P-code share. [`value`](crate::value) says what they compute.

/// An operation on one value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Unary {
    /// The sign changed.
    Negate,
    /// `abs`.
    Abs,
    /// `sqr`.
    Square,
    /// An integer as a real.
    Float,
    /// `trunc`.
    Fix,
}

/// An operation on two values. With checks on, integer arithmetic that overflows is a fault; otherwise it wraps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Binary {
    /// `+`.
    Add,
    /// `-`.
    Subtract,
    /// `*`.
    Multiply,
    /// `/` on reals, and DIV, which rounds towards zero, on integers.
    Divide,
    /// MOD, with the sign of the dividend.
    Modulo,
    /// `**` on integers. A negative exponent gives 1 DIV the power.
    Power,
    /// Bitwise AND.
    And,
    /// Bitwise OR.
    Or,
    /// Bitwise XOR.
    Xor,
    /// SHL, which multiplies by a power of two and so may overflow. A negative count gives 0.
    ShiftLeft,
    /// SHR within 24 bits, bringing in zeros; a count outside 0..23 gives 0.
    ShiftRight,
}

/// How two values may compare.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Relation {
    /// `=`.
    Equal,
    /// `<>`.
    NotEqual,
    /// `<`.
    Less,
    /// `<=`.
    LessOrEqual,
    /// `>`.
    Greater,
    /// `>=`.
    GreaterOrEqual,
}
