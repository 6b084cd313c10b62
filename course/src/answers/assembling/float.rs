//! Numbers in the machine's 48-bit floating-point format, and back.

use sicpas_assembler::{float, object};
use sicpas_base::{Message, message};

use super::value;
use crate::answers::Checker;
use crate::answers::meaning::{self, Meaning};
use crate::answers::worksheet::Role::{Asked, Given};
use crate::answers::worksheet::{Finding, Worksheet};
use crate::table::{Table, row};

const FRACTION_BITS: u32 = 36;

/// One thing to work out.
#[derive(Clone, Copy)]
pub(crate) enum Conversion {
    /// The six bytes of this number.
    ToBytes(f64),
    /// This number, from its six bytes.
    ToDecimal(f64),
}

pub(crate) fn conversions(conversions: Vec<Conversion>) -> Box<dyn Checker> {
    let bytes = |number: f64| object::hex(&float::to_bytes(number));
    let rows = conversions.iter().map(|conversion| match *conversion {
        Conversion::ToBytes(number) => row![number.to_string(), message!("float-to-bytes"), bytes(number)],
        Conversion::ToDecimal(number) => row![bytes(number), message!("float-to-decimal"), number.to_string()],
    });
    let table = Table::new(message!("floats-title"), ["from/number", "to/notation", "result"]).with_rows(rows);
    let sheet = Worksheet::new(table, &[("from", Given), ("to", Given), ("result", Asked(Meaning::Words))]);
    sheet.examined_by(move |attempt, row, column| {
        let (written, expected) = (attempt.written(row, column), attempt.expected(row, column));
        match conversions[row] {
            Conversion::ToBytes(_) if Meaning::Hexadecimal.agree(written, expected) => Finding::Right,
            Conversion::ToBytes(number) => match value(expected).zip(bits(written)) {
                Some((right, written)) if right == written => Finding::Right,
                Some((right, written)) => Finding::Slip(of_bytes(number, right, written)),
                None => Finding::Unexplained,
            },
            Conversion::ToDecimal(number) => match decimal(written) {
                Some(written) if written == number => Finding::Right,
                Some(written) if written == -number => Finding::Slip(message!("float-sign")),
                Some(written) if (written / number).log2().fract() == 0.0 => Finding::Slip(message!("float-exponent")),
                _ => Finding::Unexplained,
            },
        }
    })
}

/// Twelve hexadecimal digits, or 48 binary ones.
fn bits(text: &str) -> Option<i64> {
    let digits = meaning::words(text);
    if digits.len() == 8 * float::SIZE { i64::from_str_radix(&digits, 2).ok() } else { value(text) }
}

/// A number such as `-0.375` or `-3/8`.
fn decimal(text: &str) -> Option<f64> {
    let text = meaning::words(text);
    let (numerator, denominator) = text.split_once('/').unwrap_or((&text, "1"));
    Some(meaning::real(numerator)? / meaning::real(denominator)?)
}

fn of_bytes(number: f64, right: i64, written: i64) -> Message {
    let exponent = |bits: i64| bits >> FRACTION_BITS & 0x7FF;
    let [_, _, bytes @ ..] = written.to_be_bytes();
    if (1..12).any(|digits| written << (4 * digits) == right) {
        message!("float-length")
    } else if float::from_bytes(bytes) == number {
        message!("float-not-normalised")
    } else if (right ^ written) >> 47 != 0 {
        message!("float-sign")
    } else if (exponent(right) - exponent(written)).abs() == 1024 {
        message!("float-excess")
    } else if exponent(right) != exponent(written) {
        message!("float-exponent")
    } else {
        message!("float-fraction")
    }
}
