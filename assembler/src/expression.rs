//! Expressions, and whether their values move when the program does.
//!
//! A number is *absolute*. A label is *relative*: the loader will add the section's address to it. Two relative terms
//! of opposite sign cancel, because that address is both added and subtracted. An *external* term is a symbol of
//! another section. It counts as 0 here, and the loader supplies the whole of it.
//!
//! ```text
//! sum     = product { (+ | -) product }
//! product = factor { (* | /) factor }
//! factor  = { + | - } ( number | C'..' | X'..' | symbol | * | "(" sum ")" )
//! ```

use sicpas_base::text::Encoding;

use crate::MAX_NESTING;
use crate::diagnostic::{Checked, Mistake, shown};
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

    /// The value, provided that it has no external term.
    pub(crate) fn local(self) -> Checked<'a, Self> {
        let Some(&(_, name)) = self.externals.first() else { return Ok(self) };
        Err(Mistake::new(name, format!("`{}` is external, so only the loader knows its value", shown(name)))
            .help("an external symbol can be used in a WORD or a format 4 instruction"))
    }

    /// The number, provided that it is absolute. `text` is the expression, and `what` its purpose.
    pub(crate) fn constant(self, text: &'a [u8], what: &str) -> Checked<'a, i64> {
        match self.local()? {
            Self { relative: 0, number, .. } => Ok(number),
            _ => Err(Mistake::new(text, format!("{what} must be a plain number, but `{}` is an address", shown(text)))
                .help("give a number a name with EQU: a label on a WORD stands for the word's address")),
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
        return Err(evaluator.unexpected("an operator"));
    }
    match value.relative {
        0 | 1 => Ok(value),
        -1 if !value.externals.is_empty() => Ok(value),
        count => {
            let sum = if count > 0 { "adds two addresses" } else { "subtracts an address from a number" };
            Err(Mistake::new(text, format!("`{}` {sum}, so it is neither absolute nor relative", shown(text)))
                .help("an address plus a number is an address, and the difference of two addresses is a number"))
        }
    }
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
        while let Some(operator) = self.take(b"*/") {
            let factor = self.factor()?;
            product = self.multiply(product, operator, factor, before(start, self.rest))?;
        }
        Ok(product)
    }

    fn multiply(&self, left: Value, operator: u8, right: Value, text: &'a [u8]) -> Checked<'a, Value<'a>> {
        if !left.is_absolute() || !right.is_absolute() {
            return Err(Mistake::new(text, "an address cannot be multiplied or divided")
                .help("the difference of two addresses in this section can: (LAST-FIRST)/3"));
        }
        let number = match operator {
            b'*' => left.number.checked_mul(right.number),
            _ if right.number == 0 => return Err(Mistake::new(text, "division by zero")),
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
            return Err(Mistake::new(self.text, format!("brackets are nested more than {MAX_NESTING} deep")));
        }
        let value = self.sum()?;
        self.depth -= 1;
        self.take(b")").map(|_| value).ok_or_else(|| self.unexpected("`)`"))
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
            _ => symbol(text).map_err(|_| self.unexpected("a number or a symbol"))?,
        };
        self.rest = rest;
        if quote(rest).is_ok() {
            return Err(self.unexpected("an operator"));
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
        Mistake::new(self.text, "the value of this expression is too large")
    }

    fn unexpected(&self, expected: &str) -> Mistake<'a> {
        if self.rest.is_empty() {
            return Mistake::new(self.text, format!("the operand ends where {expected} should follow"))
                .help("a blank ends the operand, unless an operator has exactly one on each side");
        }
        let found = first_character(self.rest);
        let help = match found {
            b"#" | b"@" | b"=" => Some("`#`, `@` or `=` can stand only once, at the start of an instruction's operand"),
            b"[" => Some("group with round brackets; index a table with `TABLE,X`"),
            b"(" => Some("index a table with `TABLE,X`"),
            b"&" | b"%" => Some("`&NAME` must be a parameter of the macro, or be given a value there with SET"),
            _ if found == b"\"" || quote(found).is_ok() => Some("a constant is written C'text', X'0F' or F'1.5'"),
            _ => None,
        };
        Mistake::new(found, format!("expected {expected}, but found `{}`", shown(found)))
            .maybe_help(advice::retype(found).or(help.map(str::to_owned)))
    }
}

/// A quoted constant as a number: its bytes, at the right-hand end of a word.
fn word_of<'a>(bytes: &[u8], text: &'a [u8]) -> Checked<'a, i64> {
    if bytes.len() > 3 {
        return Err(Mistake::new(text, format!("this constant has {} bytes, but a word holds 3", bytes.len()))
            .help("a longer constant goes in a BYTE, or in a literal"));
    }
    Ok(bytes.iter().fold(0, |word, &byte| word << 8 | i64::from(byte)))
}
