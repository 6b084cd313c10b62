//! Constants: numbers, `C'text'`, `X'hex'` and `F'real'`.

use nom::Parser;
use nom::bytes::complete::take_while1;
use nom::character::complete::{one_of, satisfy};
use nom::combinator::peek;
use nom::number::complete::recognize_float;
use nom::sequence::preceded;
use sicpas_base::message;
use sicpas_base::text::Encoding;

use super::lexeme::{before, folded, is_symbol_byte, quotation, quote, symbol};
use crate::float;
use crate::mistake::{Checked, Mistake, shown};

/// The bytes of the quoted constant that `text` starts with, and the rest; `None` if it starts with something else.
pub(crate) fn quoted<'a>(text: &'a [u8], encoding: &Encoding) -> Checked<'a, Option<(Vec<u8>, &'a [u8])>> {
    let Ok((opening, letter)) = one_of::<_, _, ()>("CXFcxf").parse(text) else { return Ok(None) };
    let (rest, inside) = match quotation(opening) {
        Ok(found) => found,
        Err(nom::Err::Failure(())) => {
            return Err(Mistake::new(text, message!("unclosed-constant")).help(message!("unclosed-constant.help")));
        }
        Err(_) => return Ok(None),
    };
    let whole = before(text, rest);
    if quote(rest).is_ok() || symbol(rest).is_ok() {
        return Err(Mistake::new(text, message!("text-after-quote")).help(message!("text-after-quote.help")));
    }
    let bytes = match letter.to_ascii_uppercase() {
        _ if inside.is_empty() => {
            return Err(Mistake::new(whole, message!("empty-constant")).help(message!("empty-constant.help")));
        }
        'C' if opening[0] == b'"' => unescaped(inside, encoding)?,
        'C' => characters(inside, encoding)?,
        'X' => hexadecimal(inside)?,
        _ => float::to_bytes(real(inside)?).to_vec(),
    };
    Ok(Some((bytes, rest)))
}

/// The bytes of `item`, if the whole of it is one quoted constant.
pub(crate) fn wholly_quoted<'a>(item: &'a [u8], encoding: &Encoding) -> Checked<'a, Option<Vec<u8>>> {
    Ok(quoted(item, encoding)?.filter(|(_, rest)| rest.is_empty()).map(|(bytes, _)| bytes))
}

/// The bytes that pairs of hexadecimal digits stand for.
pub(crate) fn hexadecimal(digits: &[u8]) -> Checked<'_, Vec<u8>> {
    let value = |at: usize| {
        let digit = char::from(digits[at]).to_digit(16).map(|digit| digit as u8);
        digit.ok_or_else(|| not_hexadecimal(&digits[at..]))
    };
    let values = (0..digits.len()).map(value).collect::<Checked<Vec<u8>>>()?;
    if values.len() % 2 == 1 {
        return Err(Mistake::new(digits, message!("odd-digit-count"))
            .help(message!("odd-digit-count.help", digits = shown(digits))));
    }
    Ok(values.chunks(2).map(|pair| pair[0] << 4 | pair[1]).collect())
}

/// The mistake that `text` starts with something other than a hexadecimal digit.
pub(crate) fn not_hexadecimal(text: &[u8]) -> Mistake<'_> {
    let character = first_character(text);
    let help = match character {
        b"O" | b"o" => message!("not-hexadecimal.letter-o"),
        b"I" | b"l" => message!("not-hexadecimal.letter-l"),
        _ => message!("not-hexadecimal.help"),
    };
    Mistake::new(character, message!("not-hexadecimal", character = shown(character))).help(help)
}

/// The bytes of the character that `text` starts with.
pub(crate) fn first_character(text: &[u8]) -> &[u8] {
    let character = text.utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next());
    &text[..character.map_or(1, char::len_utf8).min(text.len())]
}

/// The bytes that some characters have in the source's file.
fn characters<'a>(text: &'a [u8], encoding: &Encoding) -> Checked<'a, Vec<u8>> {
    let Ok(decoded) = str::from_utf8(text) else { return Ok(text.to_vec()) };
    encoding
        .encode(decoded)
        .map_err(|lacking| Mistake::new(text, message!("not-in-encoding", lacking, encoding = encoding.name())))
}

fn unescaped<'a>(mut text: &'a [u8], encoding: &Encoding) -> Checked<'a, Vec<u8>> {
    let mut bytes = Vec::new();
    while !text.is_empty() {
        let (byte, length) = match text {
            [b'\\', b'n', ..] => (b'\n', 2),
            [b'\\', b'r', ..] => (b'\r', 2),
            [b'\\', b't', ..] => (b'\t', 2),
            [b'\\', b'b', ..] => (8, 2),
            [b'\\', b'f', ..] => (12, 2),
            [b'\\', b'0', ..] => (0, 2),
            [b'\\', byte @ (b'\\' | b'"'), ..] => (*byte, 2),
            [b'\\', b'x', _, _, ..] => (hexadecimal(&text[2..4])?[0], 4),
            [b'\\', _, ..] => {
                return Err(Mistake::new(&text[..2], message!("bad-escape")).help(message!("bad-escape.help")));
            }
            _ => {
                let character = first_character(text);
                bytes.extend(characters(character, encoding)?);
                text = &text[character.len()..];
                continue;
            }
        };
        bytes.push(byte);
        text = &text[length..];
    }
    Ok(bytes)
}

/// The number that all of `text` spells, provided that a float can hold it. It is not rounded yet.
pub(crate) fn real(text: &[u8]) -> Checked<'_, f64> {
    let value = match recognize_float::<_, ()>(text) {
        Ok(([], digits)) => folded(digits).parse().ok(),
        _ => None,
    };
    let value = value.ok_or_else(|| {
        Mistake::new(text, message!("not-a-real", text = shown(text))).help(message!("not-a-real.help"))
    })?;
    float::round(value).and(Ok(value)).map_err(|overflow| Mistake::new(text, overflow.message()))
}

/// Whether `text` starts with a number, which may be negative, or with a quoted constant.
pub(crate) fn starts_constant(text: &[u8]) -> bool {
    match text {
        [b'0'..=b'9', ..] | [b'-', b'0'..=b'9', ..] | [b'C' | b'c', b'"', ..] => true,
        [b'C' | b'X' | b'F' | b'c' | b'x' | b'f', rest @ ..] => quote(rest).is_ok(),
        _ => false,
    }
}

/// The number that `text` starts with, and the rest; `None` if it does not start with a digit.
pub(crate) fn number(text: &[u8]) -> Checked<'_, Option<(i64, &[u8])>> {
    let digit = peek(satisfy::<_, _, ()>(|first| first.is_ascii_digit()));
    let Ok((rest, word)) = preceded(digit, take_while1(|byte| is_symbol_byte(byte) || byte == b'.')).parse(text) else {
        return Ok(None);
    };
    let (radix, digits) = match word {
        [digits @ .., b'H' | b'h'] => (16, digits),
        [b'0', b'x' | b'X', digits @ ..] => (16, digits),
        [b'0', b'o' | b'O', digits @ ..] => (8, digits),
        [b'0', b'b' | b'B', digits @ ..] => (2, digits),
        _ => (10, word),
    };
    if digits.is_empty() || !digits.iter().all(|&digit| char::from(digit).is_digit(radix)) {
        let help = match word.contains(&b'.') {
            true => message!("not-a-whole-number.real"),
            false => message!("not-a-whole-number.help"),
        };
        return Err(Mistake::new(word, message!("not-a-whole-number", word = shown(word))).help(help));
    }
    let append =
        |value: i64, &digit| value.checked_mul(radix.into())?.checked_add(char::from(digit).to_digit(radix)?.into());
    let value = digits.iter().try_fold(0, append).ok_or_else(|| Mistake::new(word, message!("number-too-large")))?;
    Ok(Some((value, rest)))
}
