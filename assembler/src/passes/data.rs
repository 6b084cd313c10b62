//! The items of BYTE, WORD, FLOT and literals. Pass 1 needs their lengths, and pass 2 their values.

use std::ops::RangeInclusive;

use sicpas_base::text::Encoding;
use sicpas_base::{message, word};

use crate::mistake::{Checked, Mistake, shown};
use crate::source::Directive;
use crate::source::constant::{real, wholly_quoted};
use crate::source::lexeme::{folded, items};

/// A word may be given as signed or as unsigned.
const WORD: RangeInclusive<i64> = word::MININT as i64..=word::MASK as i64;

pub(super) enum Item<'a> {
    /// Bytes that depend on no symbol.
    Constant(Vec<u8>),
    /// An expression that fills a byte.
    Byte(&'a [u8]),
    /// An expression that fills a word.
    Word(&'a [u8]),
}

impl<'a> Item<'a> {
    /// The items in the operand of BYTE, WORD or FLOT.
    pub(super) fn list(
        directive: Directive,
        operand: &'a [u8],
        encoding: &Encoding,
    ) -> impl Iterator<Item = Checked<'a, Self>> {
        items(operand).map(move |item| match directive {
            _ if item.is_empty() => Err(Mistake::new(operand, message!("missing-value"))),
            Directive::Byte => Ok(wholly_quoted(item, encoding)?.map_or(Self::Byte(item), Self::Constant)),
            Directive::Flot
                if item[0].eq_ignore_ascii_case(&b'F')
                    && let Some(bytes) = wholly_quoted(item, encoding)? =>
            {
                Ok(Self::Constant(bytes))
            }
            Directive::Flot => Ok(Self::Constant(real(item)?.to_vec())),
            _ => Ok(Self::Word(item)),
        })
    }

    /// The item that a literal stands for. `spelling` starts with the `=`.
    pub(super) fn literal(spelling: &'a [u8], encoding: &Encoding) -> Checked<'a, Self> {
        let text = &spelling[1..];
        if matches!(&*folded(text), "" | "WORD" | "BYTE" | "FLOT") {
            return Err(Mistake::new(spelling, message!("not-a-literal", spelling = shown(spelling)))
                .help(message!("not-a-literal.help")));
        }
        Ok(wholly_quoted(text, encoding)?.map_or(Self::Word(text), Self::Constant))
    }

    pub(super) fn length(&self) -> usize {
        match self {
            Self::Constant(bytes) => bytes.len(),
            Self::Byte(_) => 1,
            Self::Word(_) => 3,
        }
    }
}

/// `number`, the value of `text`, provided that a word can hold it.
pub(super) fn word(number: i64, text: &[u8]) -> Checked<'_, i32> {
    if !WORD.contains(&number) {
        return Err(Mistake::new(text, message!("does-not-fit-word", number)).help(message!(
            "does-not-fit-word.help",
            least = WORD.start(),
            most = WORD.end()
        )));
    }
    Ok(number as i32)
}
