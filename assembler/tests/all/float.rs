use proptest::prelude::*;
use sicpas_assembler::float::{self, MAX, Overflow};

use crate::seeded;

fn bytes(bits: u64) -> [u8; 6] {
    let [_, _, bytes @ ..] = bits.to_be_bytes();
    bytes
}

#[test]
fn known_values_have_the_books_layout() {
    let known = [
        (0.0, 0),
        (1.0, 0x4018_0000_0000),
        (10.0, 0x404A_0000_0000),
        (0.375, 0x3FFC_0000_0000),
        (-8388607.0, 0xC17F_FFFF_E000),
        (MAX, 0x7FFF_FFFF_FFFF),
        (f64::MIN_POSITIVE / 8.0, 0x0008_0000_0000),
    ];
    for (value, bits) in known {
        assert_eq!(float::to_bytes(value), bytes(bits), "{value}");
        assert_eq!(float::from_bytes(bytes(bits)), value);
    }
}

#[test]
fn ties_go_to_the_even_fraction() {
    let limit = 2f64.powi(36);
    assert_eq!(float::round(limit + 1.0), Ok(limit));
    assert_eq!(float::round(limit + 3.0), Ok(limit + 4.0));
}

#[test]
fn the_ends_of_the_range() {
    assert_eq!(float::round(MAX.next_up()), Ok(MAX));
    for value in [2f64.powi(1023), -f64::MAX, f64::INFINITY, f64::NAN] {
        assert_eq!(float::round(value), Err(Overflow));
    }
    assert_eq!(float::round(f64::MIN_POSITIVE / 16.0), Ok(0.0));
    assert_eq!(float::round(-0.0).map(f64::to_bits), Ok(0));
}

#[test]
fn an_unnormalised_float_has_its_value() {
    assert_eq!(float::from_bytes(bytes(0x4051_0000_0000)), 2.0);
    assert_eq!(float::from_bytes(bytes(0xC050_0000_0000)).to_bits(), 0);
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn normalised_bytes_come_back(bits in 0..1u64 << 48) {
        let bytes = bytes(bits | 1 << 35);
        prop_assert_eq!(float::to_bytes(float::from_bytes(bytes)), bytes);
    }

    #[test]
    fn rounding_keeps_36_bits(fraction in 0.5..1f64, exponent in -900..900) {
        let expected = (fraction * 2f64.powi(36)).round_ties_even() * 2f64.powi(exponent - 36);
        prop_assert_eq!(float::round(-fraction * 2f64.powi(exponent)), Ok(-expected));
    }
}
