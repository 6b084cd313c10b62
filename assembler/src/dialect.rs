//! Two sets of rules for one machine: the book's, and those of SicTools, the assembler and simulator of many courses.
//!
//! Whatever only one of them gives a meaning to, such as `=WORD 5`, is accepted in both. The dialect matters where the
//! same text means two things, or where the book teaches that something is an error.
//!
//! | | The book | SicTools |
//! |---|---|---|
//! | `Loop` and `LOOP` | one symbol | two |
//! | `START 1000` | hexadecimal | decimal |
//! | `WORD X'05'` | 000005 | 050000 |
//! | a label out of reach of PC and B | an error | a direct address, or plain SIC's format |
//! | a symbol from below in EQU | an error | allowed |
//! | 1.0 | 401800000000 | 3FF000000000 |

use crate::float;

/// Whose rules a program follows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Dialect {
    /// Those of *System Software*.
    #[default]
    Book,
    /// Those of SicTools 2.
    SicTools,
}

impl Dialect {
    /// The bytes of a float. SicTools keeps the first six of an IEEE 754 double.
    pub fn float_to_bytes(self, value: f64) -> [u8; float::SIZE] {
        match self {
            Self::Book => float::to_bytes(value),
            Self::SicTools => {
                let [bytes @ .., _, _] = value.to_be_bytes();
                bytes
            }
        }
    }

    /// The value of those bytes.
    pub fn float_from_bytes(self, bytes: [u8; float::SIZE]) -> f64 {
        let [a, b, c, d, e, f] = bytes;
        match self {
            Self::Book => float::from_bytes(bytes),
            Self::SicTools => f64::from_be_bytes([a, b, c, d, e, f, 0, 0]),
        }
    }
}
