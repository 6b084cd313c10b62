//! The smallest pieces of a line: blanks, quotations, symbols and lists.
//!
//! Source is the bytes of UTF-8. Word processors put in curly quotes and unbreakable spaces, so each of those
//! counts as the plain character.

use std::borrow::Cow;

use nom::branch::alt;
use nom::bytes::complete::{tag, take_while};
use nom::character::complete::satisfy;
use nom::combinator::recognize;
use nom::{IResult, Offset, Parser};
use sicpas_base::message;

use crate::dialect::Dialect;
use crate::mistake::{Checked, Mistake, shown};

/// The rest of the input, and what was recognised.
pub(crate) type Scanned<'a, T = &'a [u8]> = IResult<&'a [u8], T, ()>;

/// `text` without the blank that it starts with.
fn after_blank(text: &[u8]) -> Option<&[u8]> {
    match text {
        [b' ' | b'\t' | 0x0C, rest @ ..] | [0xC2, 0xA0, rest @ ..] | [0xE3, 0x80, 0x80, rest @ ..] => Some(rest),
        _ => None,
    }
}

pub(crate) fn starts_with_blank(text: &[u8]) -> bool {
    after_blank(text).is_some()
}

pub(crate) fn skip_one_blank(text: &[u8]) -> &[u8] {
    after_blank(text).unwrap_or(text)
}

pub(crate) fn skip_blanks(mut text: &[u8]) -> &[u8] {
    loop {
        text = text.trim_ascii_start();
        match after_blank(text) {
            Some(rest) => text = rest,
            None => return text,
        }
    }
}

/// `text` without the letters and digits that it starts with. Most of a line is those, and they end nothing.
pub(crate) fn skip_symbol_bytes(mut text: &[u8]) -> &[u8] {
    while let [first, rest @ ..] = text
        && is_symbol_byte(*first)
    {
        text = rest;
    }
    text
}

/// Whether nothing but a comment is left.
pub(crate) fn is_over(text: &[u8]) -> bool {
    matches!(text, [] | [b'.' | b';', ..])
}

/// The part of `text` that comes before its tail `rest`.
pub(crate) fn before<'a>(text: &'a [u8], rest: &[u8]) -> &'a [u8] {
    &text[..text.offset(rest)]
}

pub(crate) fn quote(text: &[u8]) -> Scanned<'_> {
    alt((tag("'"), tag("\u{2018}"), tag("\u{2019}"))).parse(text)
}

/// `'...'`, or `"..."` in which a backslash escapes. Gives what is between the quotes.
pub(crate) fn quotation(text: &[u8]) -> Scanned<'_> {
    let is_double = text.starts_with(b"\"");
    let delimiter = |text| if is_double { tag("\"").parse(text) } else { quote(text) };
    let (inside, _) = delimiter(text)?;
    let mut length = 0;
    while length < inside.len() {
        if let Ok((rest, _)) = delimiter(&inside[length..]) {
            return Ok((rest, &inside[..length]));
        }
        length += if is_double && inside[length] == b'\\' { 2 } else { 1 };
    }
    Err(nom::Err::Failure(()))
}

/// `text` without the quotation or the name that it starts with, or else without its first byte. A quotation that is
/// not closed takes all.
pub(crate) fn skip_piece(text: &[u8]) -> &[u8] {
    match text {
        [] => text,
        [b'\'' | b'"' | 0xE2, rest @ ..] => match quotation(text) {
            Ok((rest, _)) => rest,
            Err(nom::Err::Failure(())) => &text[text.len()..],
            Err(_) => rest,
        },
        [first, rest @ ..] if is_symbol_byte(*first) => skip_symbol_bytes(rest),
        [_, rest @ ..] => rest,
    }
}

pub(crate) fn is_symbol_byte(byte: u8) -> bool {
    const TABLE: [bool; 256] = {
        let mut table = [false; 256];
        let mut byte = 0u8;
        while byte.is_ascii() {
            table[byte as usize] = byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'$';
            byte += 1;
        }
        table
    };
    TABLE[usize::from(byte)]
}

pub(crate) fn symbol(text: &[u8]) -> Scanned<'_> {
    recognize((
        satisfy(|first| first.is_ascii_alphabetic() || first == '_' || first == '$'),
        take_while(is_symbol_byte),
    ))
    .parse(text)
}

/// A word in upper case, the form in which every table holds its names.
pub(crate) fn folded(word: &[u8]) -> Cow<'_, str> {
    match str::from_utf8(word) {
        Ok(word) if !word.bytes().any(|byte| byte.is_ascii_lowercase()) => Cow::Borrowed(word),
        _ => Cow::Owned(String::from_utf8_lossy(word).to_ascii_uppercase()),
    }
}

/// `word` in upper case, provided that all of it is a symbol.
pub(crate) fn name(word: &[u8]) -> Checked<'_, Cow<'_, str>> {
    let help = match (symbol(word), word) {
        (Ok(([], _)), _) => return Ok(folded(word)),
        (_, []) => return Err(Mistake::new(word, message!("missing-name"))),
        (Ok(([b':'], _)), _) => message!("not-a-name.colon"),
        _ => message!("not-a-name.help"),
    };
    Err(Mistake::new(word, message!("not-a-name", word = shown(word)))
        .help(super::advice::retype(word).unwrap_or(help)))
}

impl Dialect {
    /// The form in which the tables hold a symbol.
    pub(crate) fn key(self, symbol: &[u8]) -> Cow<'_, str> {
        match self {
            Self::Book => folded(symbol),
            Self::SicTools => String::from_utf8_lossy(symbol),
        }
    }

    /// The same, provided that all of `word` is a symbol.
    pub(crate) fn name(self, word: &[u8]) -> Checked<'_, Cow<'_, str>> {
        let in_upper_case = name(word)?;
        Ok(if self == Self::Book { in_upper_case } else { self.key(word) })
    }
}

/// The items between the commas of a list, without the blanks around them. Quotations and brackets hide commas.
pub(crate) fn items(list: &[u8]) -> impl Iterator<Item = &[u8]> {
    let mut remaining = Some(list);
    std::iter::from_fn(move || {
        let (item, rest) = until_outside_brackets(skip_blanks(remaining?), |rest| rest[0] == b',');
        remaining = rest.get(1..);
        Some(item)
    })
}

/// The next word, in which quotations and brackets hide blanks, and the rest.
pub(crate) fn bracketed_word(text: &[u8]) -> (&[u8], &[u8]) {
    until_outside_brackets(skip_blanks(text), starts_with_blank)
}

/// Splits `text` at the first place outside quotations and brackets where `stops` holds of the rest. The first part
/// loses its trailing blanks.
pub(crate) fn until_outside_brackets(text: &[u8], stops: impl Fn(&[u8]) -> bool) -> (&[u8], &[u8]) {
    let mut rest = text;
    let mut written = &text[..0];
    let mut depth = 0usize;
    while !rest.is_empty() && (depth > 0 || !stops(rest)) {
        if let Some(after) = after_blank(rest) {
            rest = after;
            continue;
        }
        match rest[0] {
            b'(' | b'[' => depth += 1,
            b')' | b']' => depth = depth.saturating_sub(1),
            _ => {}
        }
        rest = skip_piece(rest);
        written = before(text, rest);
    }
    (written, rest)
}
