//! The items of BYTE, WORD, FLOT and literals. Pass 1 needs their lengths, and pass 2 their values.

use std::ops::RangeInclusive;

use sicpas_base::{message, word};

use super::Layout;
use crate::dialect::Dialect;
use crate::float;
use crate::mistake::{Checked, Mistake, shown};
use crate::source::constant::{real, starts_constant, wholly_quoted};
use crate::source::lexeme::{folded, items, quotation, skip_blanks, symbol};
use crate::source::{Directive, LITERAL_TYPES};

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
        layout: &Layout,
    ) -> impl Iterator<Item = Checked<'a, Self>> {
        items(operand).map(move |item| match item {
            [] => Err(Mistake::new(operand, message!("missing-value"))),
            _ => Self::of(directive, item, layout, layout.dialect == Dialect::SicTools),
        })
    }

    /// The item that a literal stands for. `spelling` starts with the `=`.
    pub(super) fn literal(spelling: &'a [u8], layout: &Layout) -> Checked<'a, Self> {
        if matches!(&*folded(&spelling[1..]), "" | "WORD" | "BYTE" | "FLOT") {
            return Err(Mistake::new(spelling, message!("not-a-literal", spelling = shown(spelling)))
                .help(message!("not-a-literal.help")));
        }
        match split_literal(spelling, layout) {
            (Some(directive), text) => Self::of(directive, text, layout, true),
            (None, text) => Ok(wholly_quoted(text, &layout.encoding)?.map_or(Self::Word(text), Self::Constant)),
        }
    }

    /// With `pads`, a quoted constant gets zeros on its right, up to a whole number of words or floats.
    fn of(directive: Directive, text: &'a [u8], layout: &Layout, pads: bool) -> Checked<'a, Self> {
        let float = |digits| Ok(Self::Constant(layout.dialect.float_to_bytes(real(digits)?).to_vec()));
        let is_float = matches!(text, [b'F' | b'f', ..]);
        let (size, may_be_quoted) = match directive {
            Directive::Byte => (1, true),
            Directive::Flot => (float::SIZE, pads || is_float),
            _ => (3, pads),
        };
        if may_be_quoted && let Some(mut bytes) = wholly_quoted(text, &layout.encoding)? {
            if is_float && let Ok((_, digits)) = quotation(&text[1..]) {
                return float(digits);
            }
            bytes.resize(bytes.len().next_multiple_of(size), 0);
            return Ok(Self::Constant(bytes));
        }
        match directive {
            Directive::Byte => Ok(Self::Byte(text)),
            Directive::Flot => float(text),
            _ => Ok(Self::Word(text)),
        }
    }

    pub(super) fn length(&self) -> usize {
        match self {
            Self::Constant(bytes) => bytes.len(),
            Self::Byte(_) => 1,
            Self::Word(_) => 3,
        }
    }
}

/// The directive that makes a literal, and its value. A literal of the book's has none: it is as long as it looks.
pub(super) fn split_literal<'a>(spelling: &'a [u8], layout: &Layout) -> (Option<Directive>, &'a [u8]) {
    let text = &spelling[1..];
    if let [b'W' | b'w', quoted @ ..] = text
        && let Ok(([], number)) = quotation(quoted)
        && starts_constant(number)
    {
        return (Some(Directive::Word), number);
    }
    let is_symbol = |name| layout.symbols_like_literals.contains(&*layout.dialect.key(name));
    for (name, directive) in LITERAL_TYPES {
        let Some((start, rest)) = text.split_at_checked(name.len()) else { continue };
        let value = skip_blanks(rest);
        // With a blank after the type, the two could not be one expression.
        let is_expression = || value.len() == rest.len() && symbol(text).is_ok_and(|(_, name)| is_symbol(name));
        if start.eq_ignore_ascii_case(name.as_bytes()) && starts_constant(value) && !is_expression() {
            return (Some(directive), value);
        }
    }
    match (layout.dialect, text) {
        (Dialect::Book, _) => (None, text),
        (Dialect::SicTools, [b'F' | b'f', b'\'', ..]) => (Some(Directive::Flot), text),
        (Dialect::SicTools, _) => (Some(Directive::Word), text),
    }
}

/// `number`, the value of `text`, provided that a byte can hold it, as signed or as unsigned.
pub(super) fn byte(number: i64, text: &[u8]) -> Checked<'_, u8> {
    if !(-128..=255).contains(&number) {
        return Err(Mistake::new(text, message!("does-not-fit-byte", number)).help(message!("does-not-fit-byte.help")));
    }
    Ok(number as u8)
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
