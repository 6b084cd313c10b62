//! The machine's word: 24 bits, in two's complement.
//!
//! The assembler, the compiler's constant folding, the interpreters and the simulator must all agree on what a word
//! holds and how it wraps, so it is defined once. A [`Word`] is kept in the *top* 24 bits of an `i32`. The host then
//! wraps, overflows and compares exactly where SIC/XE does, and nothing needs masking after an addition.

/// The bytes in a word.
pub const BYTES: u32 = 3;

/// The greatest word, which Pascal calls `maxint`.
pub const MAXINT: i32 = (1 << 23) - 1;

/// The least word.
pub const MININT: i32 = -MAXINT - 1;

/// The bits of a word, for showing a signed number in hexadecimal or using it as an address.
pub const MASK: u32 = (1 << 24) - 1;

/// The places by which a word is shifted up.
pub const SPARE_BITS: u32 = 8;

/// A word of the machine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[repr(transparent)]
pub struct Word(i32);

/// An operation on two words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    /// ADD.
    Add,
    /// SUB.
    Subtract,
    /// MUL.
    Multiply,
    /// DIV, which rounds towards zero.
    Divide,
}

impl Word {
    /// The low 24 bits of `value`.
    #[inline(always)]
    pub const fn new(value: i32) -> Self {
        Self(value << SPARE_BITS)
    }

    /// Its value, from [`MININT`] to [`MAXINT`].
    #[inline(always)]
    pub const fn signed(self) -> i32 {
        self.0 >> SPARE_BITS
    }

    /// Its bits, as an address.
    #[inline(always)]
    pub const fn unsigned(self) -> u32 {
        self.0 as u32 >> SPARE_BITS
    }

    /// The word as it lies in a register of the host.
    pub const fn bits(self) -> u32 {
        self.0 as u32
    }

    /// Reads two bytes and then one, as [`Word::write`] stores them: a host passes a store straight on to a later load
    /// only if the two have the same shape.
    #[inline(always)]
    pub fn read(&[high, middle, low]: &[u8; 3]) -> Self {
        Self(i32::from(u16::from_le_bytes([high, middle])).swap_bytes() | i32::from(low) << SPARE_BITS)
    }

    /// Stores it, high byte first.
    #[inline(always)]
    pub fn write(self, bytes: &mut [u8; 3]) {
        bytes[..2].copy_from_slice(&(self.0.swap_bytes() as u16).to_le_bytes());
        bytes[2] = self.unsigned() as u8;
    }

    /// The low 24 bits of the sum.
    #[inline(always)]
    pub fn wrapping_add(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }

    /// Bit by bit.
    #[inline(always)]
    pub fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// Bit by bit.
    #[inline(always)]
    pub fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// What leaves at the left comes in at the right.
    #[inline(always)]
    pub fn rotate_left(self, places: u8) -> Self {
        let places = u32::from(places);
        Self::new((self.unsigned() << places | self.unsigned() >> (24 - places)) as i32)
    }

    /// The sign is copied in at the left.
    #[inline(always)]
    pub fn shift_right(self, places: u8) -> Self {
        Self::new(self.signed() >> places)
    }
}

impl Operation {
    /// The low 24 bits of the result and whether it overflowed, or nothing for a division by zero.
    #[inline(always)]
    pub fn apply(self, left: Word, right: Word) -> Option<(Word, bool)> {
        let (result, overflowed) = match self {
            Self::Add => left.0.overflowing_add(right.0),
            Self::Subtract => left.0.overflowing_sub(right.0),
            Self::Multiply => left.0.overflowing_mul(right.signed()),
            Self::Divide => left.signed().checked_div(right.signed())?.overflowing_mul(1 << SPARE_BITS),
        };
        Some((Word(result), overflowed))
    }

    /// The result as mathematics has it. The divisor is not zero.
    pub fn true_result(self, left: Word, right: Word) -> i64 {
        let (left, right) = (i64::from(left.signed()), i64::from(right.signed()));
        match self {
            Self::Add => left + right,
            Self::Subtract => left - right,
            Self::Multiply => left * right,
            Self::Divide => left / right,
        }
    }
}
