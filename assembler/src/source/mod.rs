//! The line reader: `[label] operation [operand] [comment]`.
//!
//! Columns mean almost nothing, since every editor and every student lays a program out differently. What decides is
//! which words are operations. The first column only breaks a tie, as in `ADD CLEAR A`, where ADD is a label.
//! For SicTools it decides more: there, what stands in it is a label.

pub(crate) mod advice;
pub(crate) mod constant;
pub(crate) mod lexeme;
mod operation;

use std::num::NonZeroU32;

use nom::Offset;
pub(crate) use operation::{Control, Directive, LITERAL_TYPES, Operation, Takes};

use crate::dialect::Dialect;
use lexeme::{before, folded, is_over, skip_blanks, skip_one_blank, skip_piece, skip_symbol_bytes, starts_with_blank};

/// The four fields of a line. Each is a part of the line, and empty if the line lacks it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Parts<'a> {
    /// The label.
    pub label: &'a [u8],
    /// The mnemonic, directive or macro name.
    pub operation: &'a [u8],
    /// The operand.
    pub operand: &'a [u8],
    /// The comment, with its dot if it has one.
    pub comment: &'a [u8],
}

/// A stretch of the program's text: the source, followed by what its macros generate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Span {
    start: u32,
    end: u32,
}

impl Span {
    /// Where `part` lies in `text`.
    pub(crate) fn within(text: &[u8], part: &[u8]) -> Self {
        let start = text.offset(part);
        Self { start: start as u32, end: (start + part.len()) as u32 }
    }

    fn is_empty(self) -> bool {
        self.start == self.end
    }

    pub(crate) fn of(self, text: &[u8]) -> &[u8] {
        &text[self.start as usize..self.end as usize]
    }
}

/// A line that has been read.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Statement {
    /// The line of the source; for a generated statement, that of the outermost call.
    pub(crate) line: u32,
    /// The line of a macro's body from which this was generated.
    pub(crate) model_line: Option<NonZeroU32>,
    pub(crate) text: Span,
    /// `None` for a comment, a label by itself, and a word that is no operation.
    pub(crate) operation: Option<Operation>,
    /// Whether it belongs to a macro definition, and so is not to be assembled where it stands.
    pub(crate) is_definition: bool,
    fields: [Span; 4],
}

impl Statement {
    /// Reads the line that is `span` of `text`. `defined` knows the operations that are not built in.
    pub(crate) fn read(
        text: &[u8],
        span: Span,
        line: u32,
        dialect: Dialect,
        defined: impl Fn(&str) -> Option<Operation>,
    ) -> Self {
        let (parts, operation) = read_fields(span.of(text), dialect, defined);
        let fields = [parts.label, parts.operation, parts.operand, parts.comment].map(|part| Span::within(text, part));
        Self { line, model_line: None, text: span, operation, is_definition: false, fields }
    }

    /// The same statement, as made from `model_line` for the call in `line`.
    pub(crate) fn generated(self, line: u32, model_line: Option<NonZeroU32>) -> Self {
        Self { line, model_line, ..self }
    }

    /// The entry in a literal pool for the literal at `spelling` in this statement.
    pub(crate) fn pooled(self, spelling: Span) -> Self {
        let none = Span::default();
        Self { operation: None, fields: [none, spelling, none, none], ..self }
    }

    #[inline]
    pub(crate) fn parts<'a>(&self, text: &'a [u8]) -> Parts<'a> {
        let [label, operation, operand, comment] = self.fields;
        Parts {
            label: label.of(text),
            operation: operation.of(text),
            operand: operand.of(text),
            comment: comment.of(text),
        }
    }

    pub(crate) fn is_comment(&self) -> bool {
        self.fields[..2].iter().all(|span| span.is_empty())
    }

    pub(crate) fn has_label(&self) -> bool {
        !self.fields[0].is_empty()
    }

    /// Whether it is a label on a line of its own.
    pub(crate) fn is_lone_label(&self) -> bool {
        self.has_label() && self.fields[1].is_empty()
    }

    /// Takes over the label of an earlier line, which is left with only its comment.
    pub(crate) fn take_label_of(&mut self, earlier: &mut Self) {
        self.fields[0] = std::mem::take(&mut earlier.fields[0]);
    }
}

/// The lines of a file, with their numbers. LF, CR LF and CR each end a line, and Ctrl-Z ends the file.
pub(crate) fn lines(source: &[u8]) -> impl Iterator<Item = (u32, &[u8])> + Clone {
    let mut rest = source.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(source);
    let lines = std::iter::from_fn(move || {
        let length = memchr::memchr3(b'\n', b'\r', 0x1A, rest).unwrap_or(rest.len());
        let line = (!rest.is_empty()).then_some(&rest[..length]);
        rest = match &rest[length..] {
            [b'\r', b'\n', rest @ ..] | [b'\r' | b'\n', rest @ ..] => rest,
            _ => &[],
        };
        line
    });
    (1..).zip(lines)
}

fn read_fields(
    line: &[u8],
    dialect: Dialect,
    defined: impl Fn(&str) -> Option<Operation>,
) -> (Parts<'_>, Option<Operation>) {
    let operation = |word: &[u8]| {
        let name = folded(word);
        Operation::built_in(&name).or_else(|| defined(&name))
    };
    let (is_indented, first, after_first) = first_word(line);
    if first.is_empty() {
        return (Parts { label: first, operation: first, operand: first, comment: after_first.trim_ascii_end() }, None);
    }
    let first_operation = operation(first);
    let cannot_be_label =
        first_operation.is_some() && is_indented || first.starts_with(b"+") || advice::is_foreign_comment(first);
    let (second, after_second) = if cannot_be_label { (first, after_first) } else { word(after_first) };
    let second_operation = if cannot_be_label { None } else { operation(second) };
    let has_third = || !is_over(skip_blanks(after_second));
    let has_label = match (first_operation, second_operation) {
        _ if cannot_be_label => false,
        (Some(_), None) if !second.is_empty() => false,
        _ if dialect == Dialect::SicTools && !is_indented => true,
        (Some(_), Some(second)) => has_third() || second.takes() != Takes::Operand,
        (Some(_), None) => false,
        (None, Some(_)) => true,
        (None, None) => advice::starts_with_label([first, second], is_indented, has_third()),
    };
    let (label, word, operation, rest) = match has_label {
        true => (first, second, second_operation, after_second),
        false => (&first[..0], first, first_operation, after_first),
    };
    let rest = skip_blanks(rest);
    let operand = match operation {
        Some(Operation::Control(Control::If | Control::While)) => condition(rest),
        Some(operation) if operation.takes() == Takes::Nothing => &rest[..0],
        _ if dialect == Dialect::Book => operand(rest, Gaps::OneEachSide),
        Some(Operation::Directive(directive)) if directive.takes_expression() => operand(rest, Gaps::Any),
        _ => operand(rest, Gaps::None),
    };
    let comment = skip_blanks(&rest[operand.len()..]).trim_ascii_end();
    (Parts { label, operation: word, operand, comment }, operation)
}

/// Whether a line is indented, its first word, and the rest. The book's line number does not count as a word, nor does
/// a `-` that stands for "no label".
fn first_word(mut line: &[u8]) -> (bool, &[u8], &[u8]) {
    let (mut first, mut rest) = word(line);
    if !first.is_empty() && first.iter().all(u8::is_ascii_digit) {
        line = skip_one_blank(rest);
        (first, rest) = word(line);
    }
    if first == b"-" {
        line = rest;
        (first, rest) = word(line);
    }
    (starts_with_blank(line), first, rest)
}

/// The next word, which is empty if only a comment is left, and the rest.
fn word(text: &[u8]) -> (&[u8], &[u8]) {
    let text = skip_blanks(text);
    let mut rest = skip_symbol_bytes(text);
    while !is_over(rest) && !starts_with_blank(rest) {
        rest = skip_symbol_bytes(&rest[1..]);
    }
    (before(text, rest), rest)
}

/// The condition that `text` starts with. After one in brackets comes a comment, unless a keyword carries it on.
fn condition(text: &[u8]) -> &[u8] {
    let whole = lexeme::until_outside_brackets(text, is_over).0;
    let (first, rest) = lexeme::bracketed_word(whole);
    if first.starts_with(b"(") && !is_keyword(lexeme::bracketed_word(rest).0) { first } else { whole }
}

/// Whether `word` joins two parts of a condition.
pub(crate) fn is_keyword(word: &[u8]) -> bool {
    matches!(&*folded(word), "EQ" | "NE" | "LT" | "LE" | "GT" | "GE" | "AND" | "OR")
}

/// The blanks that an operator may have beside it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Gaps {
    None,
    OneEachSide,
    Any,
}

/// The operand that `text` starts with. It goes on over blanks beside a comma or an operator, and after `=WORD`.
fn operand(text: &[u8], gaps: Gaps) -> &[u8] {
    let mut rest = text;
    loop {
        let so_far = before(text, rest);
        rest = match (so_far, rest) {
            ([.., b'0'..=b'9'], [b'.', b'0'..=b'9', ..]) => &rest[1..],
            _ if is_over(rest) => return so_far,
            _ if !starts_with_blank(rest) => skip_piece(rest),
            (_, [b' ', b'+' | b'-' | b'*' | b'/', b' ', term @ ..])
                if gaps == Gaps::OneEachSide && !is_over(term) && !starts_with_blank(term) =>
            {
                term
            }
            _ => match skip_blanks(rest) {
                next if !is_over(next) && (so_far.ends_with(b",") || next[0] == b',') => next,
                next if is_literal_type(so_far) && constant::starts_constant(next) => next,
                next if gaps == Gaps::Any && expression_goes_on(so_far, next) => next,
                _ => return so_far,
            },
        };
    }
}

fn is_literal_type(text: &[u8]) -> bool {
    let is_type = |word: &[u8]| LITERAL_TYPES.iter().any(|(name, _)| word.eq_ignore_ascii_case(name.as_bytes()));
    text.strip_prefix(b"=").is_some_and(is_type)
}

/// Whether an expression goes on after a blank: it lacks a term and one follows, or an operator and a term follow.
fn expression_goes_on(so_far: &[u8], next: &[u8]) -> bool {
    let is_operator = |byte: &u8| b"+-*/%".contains(byte);
    let starts_term = |text: &[u8]| match text.strip_prefix(b"-").unwrap_or(text) {
        [b'*'] | [b'*', b' ' | b'\t' | b'+' | b'-', ..] | [b'(', ..] => true,
        [first, ..] => lexeme::is_symbol_byte(*first),
        [] => false,
    };
    let lacks_term = match so_far {
        // After a term `*` multiplies. Anywhere else it is a term itself: the location counter.
        [earlier @ .., b'*'] => earlier.trim_ascii_end().last().is_some_and(|byte| !is_operator(byte)),
        _ => so_far.last().is_some_and(is_operator),
    };
    match next {
        _ if lacks_term => starts_term(next),
        [operator, term @ ..] => is_operator(operator) && starts_term(skip_blanks(term)),
        [] => false,
    }
}
