//! Expressions, and whether their values move when the program does.
//!
//! A number is *absolute*. A label is *relative*: the loader will add the section's address to it. Two relative terms
//! of opposite sign cancel, because that address is both added and subtracted. An *external* term is a symbol of
//! another section. It counts as 0 here, and the loader supplies the whole of it.
//!
//! ```text
//! sum     = product { (+ | -) product }
//! product = factor { (* | / | %) factor }
//! factor  = { + | - } ( number | C'..' | X'..' | symbol | * | "(" sum ")" )
//! ```

use sicpas_base::text::Encoding;
use sicpas_base::{Message, message};

use crate::MAX_NESTING;
use crate::mistake::{Checked, Mistake, shown};
use crate::object::Sign;
use crate::source::advice;
use crate::source::constant::{first_character, number, quoted};
use crate::source::lexeme::{before, quote, skip_blanks, symbol};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Value<'a> {
    pub(crate) number: i64,
    /// Relative terms added, less those subtracted.
    pub(crate) relative: i32,
    /// The external terms, in the order written.
    pub(crate) externals: Vec<(Sign, &'a [u8])>,
    /// How many of them come before the relative term that is left over.
    pub(crate) externals_before_relative: usize,
}

/// Gives the value of a symbol, or of `*`.
pub(crate) type Lookup<'l, 'a> = &'l mut dyn FnMut(&'a [u8]) -> Checked<'a, Value<'a>>;

impl<'a> Value<'a> {
    pub(crate) fn absolute(number: i64) -> Self {
        Self { number, ..Self::default() }
    }

    pub(crate) fn relative(number: i64) -> Self {
        Self { number, relative: 1, ..Self::default() }
    }

    pub(crate) fn external(name: &'a [u8]) -> Self {
        Self { externals: vec![(Sign::Plus, name)], ..Self::default() }
    }

    pub(crate) fn is_absolute(&self) -> bool {
        self.relative == 0 && self.externals.is_empty()
    }

    /// The value as it is where the program was assembled to be, and nowhere else.
    pub(crate) fn pinned(self) -> Self {
        Self { relative: 0, ..self }
    }

    /// The value, provided that it has no external term.
    pub(crate) fn local(self) -> Checked<'a, Self> {
        let Some(&(_, name)) = self.externals.first() else { return Ok(self) };
        Err(Mistake::new(name, message!("external-value", name = shown(name))).help(message!("external-value.help")))
    }

    /// The number, provided that it is absolute. `text` is the expression, and `what` its purpose.
    pub(crate) fn constant(self, text: &'a [u8], what: Message) -> Checked<'a, i64> {
        match self.local()? {
            Self { relative: 0, number, .. } => Ok(number),
            _ => Err(Mistake::new(text, message!("not-a-plain-number", what, text = shown(text)))
                .help(message!("not-a-plain-number.help"))),
        }
    }

    fn negated(mut self) -> Option<Self> {
        self.externals.iter_mut().for_each(|(sign, _)| *sign = sign.opposite());
        Some(Self { number: self.number.checked_neg()?, relative: -self.relative, ..self })
    }

    fn plus(mut self, mut right: Self) -> Option<Self> {
        let relative = self.relative + right.relative;
        if relative.signum() != self.relative.signum() {
            self.externals_before_relative = self.externals.len() + right.externals_before_relative;
        }
        self.externals.append(&mut right.externals);
        Some(Self { number: self.number.checked_add(right.number)?, relative, ..self })
    }
}

/// The value of the whole of `text`.
pub(crate) fn evaluate<'a>(text: &'a [u8], encoding: &Encoding, lookup: Lookup<'_, 'a>) -> Checked<'a, Value<'a>> {
    // Most operands are one term, which needs no descent.
    if let Ok(([], name)) = symbol(text) {
        return lookup(name);
    }
    if let Some((number, [])) = number(text)? {
        return Ok(Value::absolute(number));
    }
    let mut evaluator = Evaluator { text, rest: text, encoding, lookup, depth: 0 };
    let value = evaluator.sum()?;
    if !evaluator.rest.is_empty() {
        return Err(evaluator.unexpected(message!("an-operator")));
    }
    match value.relative {
        0 | 1 => Ok(value),
        -1 if !value.externals.is_empty() => Ok(value),
        count => {
            let written = shown(text);
            let message =
                if count > 0 { message!("sum-of-addresses", written) } else { message!("address-subtracted", written) };
            Err(Mistake::new(text, message).help(message!("neither-absolute-nor-relative.help")))
        }
    }
}

/// The symbols in some expressions, as they are written, from the left. It stops at a malformed constant.
pub(crate) fn symbols_in<'a>(mut text: &'a [u8], encoding: &Encoding) -> Vec<&'a [u8]> {
    let mut names = Vec::new();
    while !text.is_empty() {
        text = match (number(text), quoted(text, encoding), symbol(text)) {
            (Err(_), ..) | (_, Err(_), _) => break,
            (Ok(Some((_, rest))), ..) | (_, Ok(Some((_, rest))), _) => rest,
            (.., Ok((rest, name))) => {
                names.push(name);
                rest
            }
            _ => &text[1..],
        };
    }
    names
}

struct Evaluator<'l, 'a> {
    text: &'a [u8],
    rest: &'a [u8],
    encoding: &'l Encoding,
    lookup: Lookup<'l, 'a>,
    depth: usize,
}

impl<'a> Evaluator<'_, 'a> {
    fn sum(&mut self) -> Checked<'a, Value<'a>> {
        let mut sum = self.product()?;
        while let Some(operator) = self.take(b"+-") {
            let term = self.product()?;
            let term = if operator == b'-' { term.negated() } else { Some(term) };
            sum = term.and_then(|term| sum.plus(term)).ok_or_else(|| self.too_large())?;
        }
        Ok(sum)
    }

    fn product(&mut self) -> Checked<'a, Value<'a>> {
        let start = self.rest;
        let mut product = self.factor()?;
        while let Some(operator) = self.take(b"*/%") {
            let factor = self.factor()?;
            product = self.multiply(product, operator, factor, before(start, self.rest))?;
        }
        Ok(product)
    }

    fn multiply(&self, left: Value, operator: u8, right: Value, text: &'a [u8]) -> Checked<'a, Value<'a>> {
        if !left.is_absolute() || !right.is_absolute() {
            return Err(Mistake::new(text, message!("address-multiplied")).help(message!("address-multiplied.help")));
        }
        let number = match operator {
            b'*' => left.number.checked_mul(right.number),
            _ if right.number == 0 => return Err(Mistake::new(text, message!("division-by-zero"))),
            b'%' => left.number.checked_rem(right.number),
            _ => left.number.checked_div(right.number),
        };
        number.map(Value::absolute).ok_or_else(|| self.too_large())
    }

    fn factor(&mut self) -> Checked<'a, Value<'a>> {
        let mut is_negated = false;
        while let Some(sign) = self.take(b"+-") {
            is_negated ^= sign == b'-';
        }
        let value = if self.take(b"(").is_some() { self.bracketed()? } else { self.term()? };
        if is_negated { value.negated().ok_or_else(|| self.too_large()) } else { Ok(value) }
    }

    fn bracketed(&mut self) -> Checked<'a, Value<'a>> {
        self.depth += 1;
        if self.depth > MAX_NESTING {
            return Err(Mistake::new(self.text, message!("brackets-too-deep", max_nesting = MAX_NESTING)));
        }
        let value = self.sum()?;
        self.depth -= 1;
        self.take(b")").map(|_| value).ok_or_else(|| self.unexpected(Message::code(")")))
    }

    fn term(&mut self) -> Checked<'a, Value<'a>> {
        let text = self.rest;
        if let Some((number, rest)) = number(text)? {
            self.rest = rest;
            return Ok(Value::absolute(number));
        }
        if let Some((bytes, rest)) = quoted(text, self.encoding)? {
            self.rest = rest;
            return word_of(&bytes, before(text, rest)).map(Value::absolute);
        }
        let (rest, name) = match text {
            [b'*', rest @ ..] => (rest, &text[..1]),
            _ => symbol(text).map_err(|_| self.unexpected(message!("a-term")))?,
        };
        self.rest = rest;
        if quote(rest).is_ok() {
            return Err(self.unexpected(message!("an-operator")));
        }
        (self.lookup)(name)
    }

    /// Skips blanks, and takes the next byte if it is one of `wanted`.
    fn take(&mut self, wanted: &[u8]) -> Option<u8> {
        self.rest = skip_blanks(self.rest);
        let (&next, rest) = self.rest.split_first().filter(|(next, _)| wanted.contains(next))?;
        self.rest = rest;
        Some(next)
    }

    fn too_large(&self) -> Mistake<'a> {
        Mistake::new(self.text, message!("value-too-large"))
    }

    fn unexpected(&self, expected: Message) -> Mistake<'a> {
        if self.rest.is_empty() {
            return Mistake::new(self.text, message!("operand-ends-early", expected))
                .help(message!("operand-ends-early.help"));
        }
        let found = first_character(self.rest);
        let help = match found {
            b"#" | b"@" | b"=" => Some(message!("unexpected-in-operand.mode")),
            b"[" => Some(message!("unexpected-in-operand.square-bracket")),
            b"(" => Some(message!("unexpected-in-operand.round-bracket")),
            b"&" | b"%" => Some(message!("unexpected-in-operand.parameter")),
            _ if found == b"\"" || quote(found).is_ok() => Some(message!("unexpected-in-operand.quote")),
            _ => None,
        };
        Mistake::new(found, message!("unexpected-in-operand", expected, found = shown(found)))
            .maybe_help(advice::retype(found).or(help))
    }
}

/// A quoted constant as a number: its bytes, at the right-hand end of a word.
fn word_of<'a>(bytes: &[u8], text: &'a [u8]) -> Checked<'a, i64> {
    if bytes.len() > 3 {
        return Err(Mistake::new(text, message!("constant-too-long", length = bytes.len()))
            .help(message!("constant-too-long.help")));
    }
    Ok(bytes.iter().fold(0, |word, &byte| word << 8 | i64::from(byte)))
}
