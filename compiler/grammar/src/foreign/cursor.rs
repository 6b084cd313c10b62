//! A place in a text, for a reader by recursive descent. It always stands at a token, past any blanks and comments.

use std::ops::Range;

use sicpas_base::{Diagnostic, Message, message};

use crate::errors::{self, NESTING_LIMIT};
use crate::read::draft::{Look, Name, SIZE_LIMIT};

#[derive(Clone)]
pub(super) struct Cursor<'a> {
    /// What errors call the notation.
    notation: &'static str,
    /// Passes over blanks and comments.
    skip: fn(&str) -> &str,
    pub rest: &'a str,
    /// The place of the end of the text.
    end: usize,
    /// The place just after the last token that was taken.
    taken: usize,
    depth: usize,
    symbols: usize,
}

impl<'a> Cursor<'a> {
    /// `start` is the place of the first byte of `text`.
    pub(super) fn new(notation: &'static str, skip: fn(&str) -> &str, text: &'a str, start: usize) -> Self {
        Self { notation, skip, rest: skip(text), end: start + text.len(), taken: start, depth: 0, symbols: 0 }
    }

    pub(super) fn here(&self) -> usize {
        self.end - self.rest.len()
    }

    /// The bytes from `start` to the end of the last token.
    pub(super) fn since(&self, start: usize) -> Range<usize> {
        start..self.taken.max(start)
    }

    pub(super) fn peek(&self) -> Option<char> {
        self.rest.chars().next()
    }

    pub(super) fn sees(&self, sign: &str) -> bool {
        self.rest.starts_with(sign)
    }

    /// Takes so many bytes as a token.
    pub(super) fn take(&mut self, length: usize) -> &'a str {
        let (token, rest) = self.rest.split_at(length);
        self.taken = self.here() + length;
        self.rest = (self.skip)(rest);
        token
    }

    /// Takes the characters that are `wanted`, which may be none.
    pub(super) fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        match self.rest.len() - self.rest.trim_start_matches(wanted).len() {
            0 => "",
            length => self.take(length),
        }
    }

    /// Takes a sign, if it is next.
    pub(super) fn eat(&mut self, sign: &str) -> bool {
        let is_next = self.sees(sign);
        if is_next {
            self.take(sign.len());
        }
        is_next
    }

    pub(super) fn expect(&mut self, sign: &str) -> Result<(), Diagnostic> {
        if self.eat(sign) { Ok(()) } else { Err(self.expected(Message::code(sign))) }
    }

    /// Takes a name that starts with a letter, and goes on with letters, digits and any of `signs`.
    pub(super) fn name(&mut self, signs: &str) -> Option<Name> {
        let start = self.here();
        self.peek().filter(|first| first.is_alphabetic())?;
        let text = self.take_while(|it| it.is_alphanumeric() || signs.contains(it));
        Some(Name { text: text.into(), look: Look::Construct, span: self.since(start) })
    }

    /// Takes the next character and the line up to `closer`, and returns what stands between them.
    pub(super) fn enclosed(&mut self, closer: char) -> Result<&'a str, Diagnostic> {
        let inside = &self.rest[1..];
        let length = inside.find([closer, '\n', '\r']).filter(|&at| inside[at..].starts_with(closer));
        let length = length.ok_or_else(|| self.expected(message!("closer-on-line", closer)))?;
        self.take(length + 2);
        Ok(&inside[..length])
    }

    /// The error for a text that does not go on with `what`.
    pub(super) fn expected(&self, what: Message) -> Diagnostic {
        let next = self.here()..self.here() + self.peek().map_or(0, char::len_utf8);
        errors::at(next, message!("expected-in-notation", notation = self.notation, what))
    }

    /// Notes that the last token was an opening bracket.
    pub(super) fn open(&mut self) -> Result<(), Diagnostic> {
        self.depth += 1;
        if self.depth > NESTING_LIMIT { Err(errors::too_deep(self.taken - 1..self.taken)) } else { Ok(()) }
    }

    pub(super) fn close(&mut self, closer: &str) -> Result<(), Diagnostic> {
        self.depth -= 1;
        self.expect(closer)
    }

    pub(super) fn is_in_brackets(&self) -> bool {
        self.depth > 0
    }

    /// Counts some symbols against the limit, so that a huge text is refused before it fills the memory.
    pub(super) fn count(&mut self, symbols: usize) -> Result<(), Diagnostic> {
        self.symbols += symbols;
        if self.symbols > SIZE_LIMIT { Err(errors::too_large()) } else { Ok(()) }
    }
}
