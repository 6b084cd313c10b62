//! The machine's 48-bit floating-point number.
//!
//! ```text
//! | s (1) | e (11) | f (36) |      value = (-1)^s * 0.f * 2^(e - 1024)
//! ```
//!
//! There is no hidden bit, no infinity and no negative zero. A number is *normalised* when the first bit of `f` is 1.
//!
//! An `f64` holds every such number exactly, so whoever computes with them keeps an `f64` and calls [`round`] after
//! each operation. Bytes are needed only on the way to and from memory.

use sicpas_base::{Message, message};

/// The size of a float in bytes.
pub const SIZE: usize = 6;

/// The greatest float.
pub const MAX: f64 = f64::from_bits(power_of_two(1023).to_bits() - (1 << SPARE_BITS));

const FRACTION_BITS: u32 = 36;
const EXCESS: i32 = 1024;
/// The low bits of an `f64` for which a float has no room.
const SPARE_BITS: u32 = f64::MANTISSA_DIGITS - FRACTION_BITS;
/// The least floats are subnormal as `f64`s. Multiplied by 2^`LIFT`, they are ordinary.
const LIFT: i32 = 64;

/// A result whose magnitude is greater than [`MAX`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Overflow;

impl Overflow {
    /// What went wrong, in words.
    pub fn message(self) -> Message {
        message!("float-too-large")
    }
}

/// The float nearest to `value`; a tie goes to the even fraction. What is too small to normalise becomes zero.
///
/// # Errors
/// If the result is too large, or `value` is not a number.
#[inline]
pub fn round(value: f64) -> Result<f64, Overflow> {
    if (f64::MIN_POSITIVE..=MAX).contains(&value.abs()) { Ok(round_fraction(value)) } else { round_extreme(value) }
}

#[inline]
fn round_fraction(value: f64) -> f64 {
    let bits = value.to_bits();
    let just_under_half = (1 << (SPARE_BITS - 1)) - 1;
    let odd = bits >> SPARE_BITS & 1;
    // A carry out of the fraction lands in the exponent, which is just what rounding up needs.
    f64::from_bits((bits + just_under_half + odd) >> SPARE_BITS << SPARE_BITS)
}

fn round_extreme(value: f64) -> Result<f64, Overflow> {
    if value == 0.0 {
        Ok(0.0)
    } else if value.abs() < f64::MIN_POSITIVE {
        let lifted = round_fraction(value * power_of_two(LIFT));
        Ok(if lifted.abs() < power_of_two(LIFT - EXCESS - 1) { 0.0 } else { lifted * power_of_two(-LIFT) })
    } else if value.is_finite() && round_fraction(value).abs() <= MAX {
        Ok(MAX.copysign(value))
    } else {
        Err(Overflow)
    }
}

/// The value of six bytes of memory, normalised or not.
#[inline]
pub fn from_bytes(bytes: [u8; SIZE]) -> f64 {
    let [a, b, c, d, e, f] = bytes;
    let bits = u64::from_be_bytes([0, 0, a, b, c, d, e, f]);
    let fraction = (bits & ((1 << FRACTION_BITS) - 1)) as i64;
    let exponent = (bits >> FRACTION_BITS & 0x7FF) as i32 - EXCESS;
    let signed = if bits >> 47 == 0 { fraction } else { -fraction };
    // 2^exponent itself may be subnormal, so the scaling takes two steps.
    let shift = if exponent < 0 { 2 } else { 0 };
    signed as f64 * power_of_two(-(FRACTION_BITS as i32) - shift) * power_of_two(exponent + shift)
}

/// The normalised bytes of the float nearest to `value`. A value that [`round`] refuses is stored as ±[`MAX`].
#[inline]
pub fn to_bytes(value: f64) -> [u8; SIZE] {
    let magnitude = round(value.abs()).unwrap_or(MAX);
    if magnitude == 0.0 {
        return [0; SIZE];
    }
    let (bits, lift) = match magnitude < f64::MIN_POSITIVE {
        true => ((magnitude * power_of_two(LIFT)).to_bits(), LIFT),
        false => (magnitude.to_bits(), 0),
    };
    // 1.m * 2^(E - 1023) is 0.1m * 2^(E + 2 - 1024).
    let exponent = (bits >> 52) + 2 - lift as u64;
    let fraction = (bits & ((1 << 52) - 1) | 1 << 52) >> SPARE_BITS;
    let [_, _, bytes @ ..] = (u64::from(value < 0.0) << 47 | exponent << FRACTION_BITS | fraction).to_be_bytes();
    bytes
}

/// 2^`exponent`, for -1022 to 1023.
const fn power_of_two(exponent: i32) -> f64 {
    f64::from_bits(((exponent + 1023) as u64) << 52)
}
/// A float in decimal. It stops at ten digits, as those past them say only that the fraction is binary.
pub fn text(value: f64) -> String {
    format!("{:?}", format!("{value:.9e}").parse().unwrap_or(value))
}
