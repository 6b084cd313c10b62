//! Constants: numbers, `C'text'`, `X'hex'` and `F'real'`.

use nom::Parser;
use nom::bytes::complete::take_while1;
use nom::character::complete::{one_of, satisfy};
use nom::combinator::peek;
use nom::number::complete::recognize_float;
use nom::sequence::preceded;
use sicpas_base::text::Encoding;

use super::lexeme::{before, folded, is_symbol_byte, quotation, quote, symbol};
use crate::diagnostic::{Checked, Mistake, shown};
use crate::float;

/// The bytes of the quoted constant that `text` starts with, and the rest; `None` if it starts with something else.
pub(crate) fn quoted<'a>(text: &'a [u8], encoding: &Encoding) -> Checked<'a, Option<(Vec<u8>, &'a [u8])>> {
    let Ok((opening, letter)) = one_of::<_, _, ()>("CXFcxf").parse(text) else { return Ok(None) };
    let (rest, inside) = match quotation(opening) {
        Ok(found) => found,
        Err(nom::Err::Failure(())) => {
            return Err(Mistake::new(text, "the closing quote is missing").help("a constant ends on its own line"));
        }
        Err(_) => return Ok(None),
    };
    let whole = before(text, rest);
    if quote(rest).is_ok() || symbol(rest).is_ok() {
        return Err(Mistake::new(text, "the constant goes on after its closing quote")
            .help("to put a quote in the text, use double quotes: C\"it's\""));
    }
    let bytes = match letter.to_ascii_uppercase() {
        _ if inside.is_empty() => {
            return Err(
                Mistake::new(whole, "a constant cannot be empty").help("a blank is C' ', and a zero byte X'00'")
            );
        }
        'C' if opening[0] == b'"' => unescaped(inside, encoding)?,
        'C' => characters(inside, encoding)?,
        'X' => hexadecimal(inside)?,
        _ => real(inside)?.to_vec(),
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
        return Err(Mistake::new(digits, "an odd number of hexadecimal digits does not make whole bytes")
            .help(format!("a byte takes two digits: write X'0{}'", shown(digits))));
    }
    Ok(values.chunks(2).map(|pair| pair[0] << 4 | pair[1]).collect())
}

/// The mistake that `text` starts with something other than a hexadecimal digit.
pub(crate) fn not_hexadecimal(text: &[u8]) -> Mistake<'_> {
    let character = first_character(text);
    let help = match character {
        b"O" | b"o" => "that is the letter O: write the digit 0",
        b"I" | b"l" => "that is a letter: write the digit 1",
        _ => "the digits are 0 to 9 and A to F",
    };
    Mistake::new(character, format!("`{}` is not a hexadecimal digit", shown(character))).help(help)
}

/// The bytes of the character that `text` starts with.
pub(crate) fn first_character(text: &[u8]) -> &[u8] {
    let character = text.utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next());
    &text[..character.map_or(1, char::len_utf8).min(text.len())]
}

/// The bytes that some characters have in the source's file.
fn characters<'a>(text: &'a [u8], encoding: &Encoding) -> Checked<'a, Vec<u8>> {
    let Ok(decoded) = str::from_utf8(text) else { return Ok(text.to_vec()) };
    encoding.encode(decoded).map_err(|lacking| Mistake::new(text, format!("{} has no `{lacking}`", encoding.name())))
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
                return Err(Mistake::new(&text[..2], "this is not an escape")
                    .help(r#"the escapes are \n \r \t \b \f \0 \\ \" and \x with two hexadecimal digits"#));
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

/// The float that all of `text` spells.
pub(crate) fn real(text: &[u8]) -> Checked<'_, [u8; float::SIZE]> {
    let value = match recognize_float::<_, ()>(text) {
        Ok(([], digits)) => folded(digits).parse().ok(),
        _ => None,
    };
    let value = value.ok_or_else(|| {
        Mistake::new(text, format!("`{}` is not a real number", shown(text))).help("write it like 3, -0.25 or 1.5E10")
    })?;
    float::round(value).map(float::to_bytes).map_err(|overflow| Mistake::new(text, overflow.to_string()))
}

/// The number that `text` starts with, and the rest; `None` if it does not start with a digit.
pub(crate) fn number(text: &[u8]) -> Checked<'_, Option<(i64, &[u8])>> {
    let digit = peek(satisfy::<_, _, ()>(|first| first.is_ascii_digit()));
    let Ok((rest, word)) = preceded(digit, take_while1(|byte| is_symbol_byte(byte) || byte == b'.')).parse(text) else {
        return Ok(None);
    };
    let (radix, digits) = match word {
        [b'0', b'x' | b'X', digits @ ..] => (16, digits),
        [b'0', b'o' | b'O', digits @ ..] => (8, digits),
        [b'0', b'b' | b'B', digits @ ..] => (2, digits),
        _ => (10, word),
    };
    if digits.is_empty() || !digits.iter().all(|&digit| char::from(digit).is_digit(radix)) {
        let help = match word.contains(&b'.') {
            true => "a real number is made with FLOT, or with a literal such as =F'1.5'",
            false => "numbers are decimal; write hexadecimal as 0x1F or X'1F', octal as 0o17 and binary as 0b101",
        };
        return Err(Mistake::new(word, format!("`{}` is not a whole number", shown(word))).help(help));
    }
    let append =
        |value: i64, &digit| value.checked_mul(radix.into())?.checked_add(char::from(digit).to_digit(radix)?.into());
    let value = digits.iter().try_fold(0, append).ok_or_else(|| Mistake::new(word, "this number is too large"))?;
    Ok(Some((value, rest)))
}
