//! The values of numbers and strings, whose form the scanner has already checked.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, take_till1};
use nom::character::complete::{anychar, char, digit1, hex_digit1};
use nom::combinator::{map_opt, recognize, value};
use nom::multi::{fold_many0, many0};
use nom::sequence::{delimited, preceded};
use sicpas_base::text::Encoding;

use super::{Recognised, is_line_end};

/// The value of `12` or `$FF`, or `i64::MAX` if it is larger than that.
pub(crate) fn integer(text: &[u8]) -> i64 {
    i64::try_from(large_integer(text)).unwrap_or(i64::MAX)
}

/// The same, as far as `i128::MAX`.
pub(crate) fn large_integer(text: &[u8]) -> i128 {
    let (digits, radix) = text.strip_prefix(b"$").map_or((text, 10), |digits| (digits, 16));
    i128::from_str_radix(&String::from_utf8_lossy(digits), radix).unwrap_or(i128::MAX)
}

pub(crate) fn real(text: &[u8]) -> f64 {
    String::from_utf8_lossy(text).parse().unwrap_or(f64::INFINITY)
}

/// The bytes of a string: those that its file has, so that its length and the program's output are Free Pascal's.
pub(crate) fn text(text: &[u8], encoding: &Encoding) -> Vec<u8> {
    let encoded = |utf_8: Vec<u8>| encoding.encode(&String::from_utf8_lossy(&utf_8)).unwrap_or(utf_8);
    let piece = alt((quoted.map(encoded), alt((character_code, control_character)).map(|code| vec![code])));
    many0(piece).parse(text).map(|(_, pieces)| pieces.concat()).unwrap_or_default()
}

/// Bytes between apostrophes, on one line. Two apostrophes stand for one.
pub(super) fn quoted(input: &[u8]) -> Recognised<'_, Vec<u8>> {
    let piece = alt((take_till1(|byte| byte == b'\'' || is_line_end(byte)), value(&b"'"[..], tag("''"))));
    let bytes = fold_many0(piece, Vec::new, |mut bytes, piece| {
        bytes.extend_from_slice(piece);
        bytes
    });
    delimited(char('\''), bytes, char('\'')).parse(input)
}

/// `^M`: what the key gives together with Ctrl.
fn control_character(input: &[u8]) -> Recognised<'_, u8> {
    preceded(char('^'), anychar).map(|key| key.to_ascii_uppercase() as u8 ^ 64).parse(input)
}

/// `#13` or `#$0D`.
pub(super) fn character_code(input: &[u8]) -> Recognised<'_, u8> {
    let code = alt((digit1, recognize((char('$'), hex_digit1))));
    preceded(char('#'), map_opt(code, |digits| u8::try_from(integer(digits)).ok())).parse(input)
}
