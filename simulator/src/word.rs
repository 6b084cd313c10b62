//! 24-bit words on a 32-bit host.
//!
//! A word is kept in the *top* 24 bits of an `i32`. The host then wraps, overflows and compares exactly where SIC/XE
//! does, and nothing needs masking or sign extension after an addition.

/// The places by which a word is shifted up.
pub(crate) const SPARE_BITS: u32 = 8;

/// A word of the machine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[repr(transparent)]
pub(crate) struct Word(i32);

/// An operation on two words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operation {
    Add,
    Subtract,
    Multiply,
    Divide,
}

impl Word {
    /// The low 24 bits of `value`.
    #[inline(always)]
    pub(crate) const fn new(value: i32) -> Self {
        Self(value << SPARE_BITS)
    }

    #[inline(always)]
    pub(crate) const fn signed(self) -> i32 {
        self.0 >> SPARE_BITS
    }

    #[inline(always)]
    pub(crate) const fn unsigned(self) -> u32 {
        self.0 as u32 >> SPARE_BITS
    }

    /// The word as it lies in a register of the host.
    #[cfg(feature = "jit")]
    pub(crate) const fn bits(self) -> u32 {
        self.0 as u32
    }

    /// Reads two bytes and then one, as [`Word::write`] stores them: a host passes a store straight on to a later load
    /// only if the two have the same shape.
    #[inline(always)]
    pub(crate) fn read(&[high, middle, low]: &[u8; 3]) -> Self {
        Self(i32::from(u16::from_le_bytes([high, middle])).swap_bytes() | i32::from(low) << SPARE_BITS)
    }

    #[inline(always)]
    pub(crate) fn write(self, bytes: &mut [u8; 3]) {
        bytes[..2].copy_from_slice(&(self.0.swap_bytes() as u16).to_le_bytes());
        bytes[2] = self.unsigned() as u8;
    }

    #[inline(always)]
    pub(crate) fn wrapping_add(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }

    #[inline(always)]
    pub(crate) fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    #[inline(always)]
    pub(crate) fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline(always)]
    pub(crate) fn rotate_left(self, places: u8) -> Self {
        let places = u32::from(places);
        Self::new((self.unsigned() << places | self.unsigned() >> (24 - places)) as i32)
    }

    #[inline(always)]
    pub(crate) fn shift_right(self, places: u8) -> Self {
        Self::new(self.signed() >> places)
    }
}

impl Operation {
    /// The low 24 bits of the result and whether it overflowed, or nothing for a division by zero.
    #[inline(always)]
    pub(crate) fn apply(self, left: Word, right: Word) -> Option<(Word, bool)> {
        let (result, overflowed) = match self {
            Self::Add => left.0.overflowing_add(right.0),
            Self::Subtract => left.0.overflowing_sub(right.0),
            Self::Multiply => left.0.overflowing_mul(right.signed()),
            Self::Divide => left.signed().checked_div(right.signed())?.overflowing_mul(1 << SPARE_BITS),
        };
        Some((Word(result), overflowed))
    }

    /// The result as mathematics has it. The divisor is not zero.
    pub(crate) fn true_result(self, left: Word, right: Word) -> i64 {
        let (left, right) = (i64::from(left.signed()), i64::from(right.signed()));
        match self {
            Self::Add => left + right,
            Self::Subtract => left - right,
            Self::Multiply => left * right,
            Self::Divide => left / right,
        }
    }
}
