//! The kinds of run-time error. The build script reads this file too, for the messages of saved object programs.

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
    /// Input that is not a number; the value holds the bytes of the character at fault.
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
    /// `p^` or `dispose(p)` where the block of `p` has been disposed.
    Disposed = 15,
    /// Under `{$H+}`, a string of more than 255 characters.
    StringTooLong = 16,
    /// An operation on a file has failed; the value is the code that `ioresult` would give.
    File = 17,
    /// A subscript outside the bounds of an open or conformant array.
    Bounds = 18,
    /// A result that does not fit 64 bits.
    WideOverflow = 19,
    /// A value outside the wide type that was to hold it.
    WideRange = 20,
    /// A word in the input that is no value of the enumeration.
    NotAName = 21,
    /// `fillchar` or `move` past the end of a variable.
    Overrun = 22,
    /// An argument that a routine of `math` or `sysutils` has no result for.
    Argument = 23,
}

impl FaultKind {
    pub(crate) const ALL: [Self; 24] = {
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
            Disposed,
            StringTooLong,
            File,
            Bounds,
            WideOverflow,
            WideRange,
            NotAName,
            Overrun,
            Argument,
        ]
    };

    /// What went wrong, as the code of a compiled program spells it out. [`Fault`](super::Fault) can say more.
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
            Self::Disposed => "use of a block that has been disposed",
            Self::StringTooLong => "a string is longer than 255 characters",
            Self::File => "file error",
            Self::Bounds => "index out of range",
            Self::WideOverflow => "integer overflow",
            Self::WideRange => "value out of range",
            Self::NotAName => "unknown name in the input",
            Self::Overrun => "too many bytes",
            Self::Argument => "invalid argument",
        }
    }

    /// The kind with this number.
    pub fn from_code(code: i32) -> Option<Self> {
        Self::ALL.into_iter().find(|&kind| kind as i32 == code)
    }
}
