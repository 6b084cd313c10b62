//! Reads regular expressions, as textbooks and LEX write them.
//!
//! ```text
//! choice   ::= sequence { "|" sequence }
//! sequence ::= { repeated }
//! repeated ::= atom { "*" | "+" | "?" | "{" n [ "," [ m ] ] "}" }
//! atom     ::= character | "\" character | "." | "[" class "]" | '"' text '"' | "{" name "}" | "(" choice ")" | "ε"
//! ```

use std::sync::Arc;

use nom::character::complete::{char, usize as number};
use nom::combinator::opt;
use nom::sequence::{delimited, preceded};
use nom::{IResult, Parser};
use rustc_hash::FxHashMap;
use sicpas_base::{Diagnostic, Message, message};

use super::alphabet::CharSet;
use super::span_of;
use crate::errors::NESTING_LIMIT;
use crate::read::c::escaped;
use crate::{errors, plain};

/// A regular expression, as a tree.
#[derive(Clone, Debug)]
pub struct Regex {
    pub(crate) kind: Arc<RegexKind>,
    height: usize,
}

#[derive(Debug)]
pub(crate) enum RegexKind {
    Set(CharSet),
    /// Of no parts, it is the empty string.
    Sequence(Vec<Regex>),
    Choice(Vec<Regex>),
    /// At least so many times, and at most so many.
    Repeat(Regex, usize, Option<usize>),
}

impl From<RegexKind> for Regex {
    fn from(kind: RegexKind) -> Self {
        let below = match &kind {
            RegexKind::Set(_) => &[][..],
            RegexKind::Sequence(parts) | RegexKind::Choice(parts) if parts.len() == 1 => return parts[0].clone(),
            RegexKind::Sequence(parts) | RegexKind::Choice(parts) => parts,
            RegexKind::Repeat(part, ..) => std::slice::from_ref(part),
        };
        Self { height: below.iter().map(|part| part.height + 1).max().unwrap_or(0), kind: Arc::new(kind) }
    }
}

/// What the reader must know besides the expression.
#[derive(Default)]
pub(super) struct Context<'a> {
    /// The whole text, for the places of errors.
    pub text: &'a str,
    pub definitions: FxHashMap<&'a str, Regex>,
    /// A blank ends a LEX pattern, and a name needs braces. Elsewhere blanks are ignored.
    pub lex: bool,
    pub ignore_case: bool,
}

/// Reads a text that is one expression.
pub(super) fn read(text: &str) -> Result<Regex, Diagnostic> {
    Ok(Context { text, ..Context::default() }.read(text)?.0)
}

pub(super) fn split_name(text: &str) -> (&str, &str) {
    text.split_at(text.find(|it: char| !it.is_alphanumeric() && it != '_').unwrap_or(text.len()))
}

impl<'a> Context<'a> {
    /// Reads the expression that `input` starts with, and returns what follows it.
    pub(super) fn read(&self, input: &'a str) -> Result<(Regex, &'a str), Diagnostic> {
        // An automaton always reads the whole string, so anchors add nothing.
        let input = if self.lex { input } else { input.trim_start().strip_prefix('^').unwrap_or(input) };
        let mut reader = Reader { context: self, rest: input, depth: 0 };
        let regex = reader.choice()?;
        errors::check_text(self.text, span_of(self.text, reader.since(input)))?;
        match reader.peek() {
            Some(')') => Err(reader.error(&reader.rest[..1], message!("unopened-group"))),
            _ => Ok((regex, reader.rest)),
        }
    }
}

struct Reader<'c, 'a> {
    context: &'c Context<'a>,
    rest: &'a str,
    depth: usize,
}

impl<'a> Reader<'_, 'a> {
    fn peek(&mut self) -> Option<char> {
        if !self.context.lex {
            self.rest = if self.rest.trim() == "$" { &self.rest[self.rest.len()..] } else { self.rest.trim_start() };
        }
        // A `$` at the end of a LEX pattern is no part of the expression. Anywhere else it is a character.
        let is_anchor =
            self.rest.strip_prefix('$').is_some_and(|after| after.chars().next().is_none_or(char::is_whitespace));
        self.rest.chars().next().filter(|it| !(it.is_whitespace() || self.context.lex && is_anchor))
    }

    fn eat(&mut self, start: &str) -> bool {
        self.rest.strip_prefix(start).map(|rest| self.rest = rest).is_some()
    }

    /// Takes the next character of the line, blank or not.
    fn take(&mut self) -> Option<char> {
        let next = self.rest.chars().next().filter(|it| !"\r\n".contains(*it))?;
        self.rest = &self.rest[next.len_utf8()..];
        Some(next)
    }

    /// What has been read since `from` was the rest.
    fn since(&self, from: &'a str) -> &'a str {
        &from[..from.len() - self.rest.len()]
    }

    fn error(&self, part: &str, message: Message) -> Diagnostic {
        errors::at(span_of(self.context.text, part), message)
    }

    fn choice(&mut self) -> Result<Regex, Diagnostic> {
        let mut alternatives = vec![self.sequence()?];
        while let before = self.rest
            && (self.eat("|") || self.eat("∪"))
        {
            match self.ellipsis(before)? {
                Some(range) => alternatives.push(RegexKind::Set(range).into()),
                None => alternatives.push(self.sequence()?),
            }
        }
        Ok(RegexKind::Choice(alternatives).into())
    }

    /// Reads the dots of `0 | 1 | ... | 9`, which stand for the characters between. `from_bar` starts at the `|` before them.
    fn ellipsis(&mut self, from_bar: &'a str) -> Result<Option<CharSet>, Diagnostic> {
        let from = self.rest.trim_start();
        let rest = from.trim_start_matches(['.', '…', '⋯']);
        let dots = &from[..from.len() - rest.len()];
        let Some(after) =
            rest.trim_start().strip_prefix('|').filter(|_| dots.len() >= "...".len() && !self.context.lex)
        else {
            return Ok(None);
        };
        let before = &self.context.text[..span_of(self.context.text, from_bar).start];
        let is_bound = |it: char| "|()\n>=→".contains(it);
        let next = after.split(is_bound).next().and_then(|it| it.split_whitespace().next());
        let range = next.and_then(|next| plain::dotted(before.rsplit(is_bound), next));
        let range = range.ok_or_else(|| self.error(dots, message!("dots-unclear")))?;
        self.rest = rest.trim_start();
        Ok(Some(CharSet::of([range.into_inner()])))
    }

    fn sequence(&mut self) -> Result<Regex, Diagnostic> {
        let mut parts = Vec::new();
        while self.peek().is_some_and(|next| !"|∪)".contains(next)) {
            parts.push(self.repeated()?);
        }
        Ok(RegexKind::Sequence(parts).into())
    }

    fn repeated(&mut self) -> Result<Regex, Diagnostic> {
        let from = self.rest;
        let mut regex = self.atom()?;
        // A level of brackets may add a choice, a sequence and a repetition.
        while regex.height <= 3 * NESTING_LIMIT {
            let Some((least, most)) = self.times()? else { return Ok(regex) };
            regex = RegexKind::Repeat(regex, least, most).into();
        }
        Err(errors::too_deep(span_of(self.context.text, self.since(from))))
    }

    fn times(&mut self) -> Result<Option<(usize, Option<usize>)>, Diagnostic> {
        // TeX's way to raise the sign.
        if self.peek() == Some('^') && !self.context.lex && self.rest[1..].starts_with(['*', '+']) {
            self.take();
        }
        let times = match self.peek() {
            Some('*' | '∗') => (0, None),
            Some('+' | '⁺') => (1, None),
            Some('?') => (0, Some(1)),
            _ => {
                let (from, Ok((rest, (least, most)))) = (self.rest, counts(self.rest)) else { return Ok(None) };
                self.rest = rest;
                return match most.unwrap_or(Some(least)) {
                    Some(most) if most < least => Err(self.error(self.since(from), message!("counts-out-of-order"))),
                    most => Ok(Some((least, most))),
                };
            }
        };
        self.take();
        Ok(Some(times))
    }

    fn atom(&mut self) -> Result<Regex, Diagnostic> {
        let from = self.rest;
        if !self.context.lex
            && !self.context.definitions.is_empty()
            && let (name, rest) = split_name(from)
            && let Some(regex) = self.context.definitions.get(name)
        {
            self.rest = rest;
            return Ok(regex.clone());
        }
        let set = match self.take().expect("the caller has seen a character") {
            '(' => return self.group(from),
            '"' => return self.quoted(from),
            '{' => return self.named(from),
            'ε' | 'ϵ' | 'ɛ' | 'λ' | '·' => return Ok(RegexKind::Sequence(Vec::new()).into()),
            'Λ' | '∈' | '∘' | '•' if !self.context.lex => return Ok(RegexKind::Sequence(Vec::new()).into()),
            '∅' => CharSet::default(),
            'Ø' | 'Φ' | 'φ' | 'ϕ' if !self.context.lex => CharSet::default(),
            '[' => return Ok(RegexKind::Set(self.class(from)?).into()),
            '.' => CharSet::one('\n').complement(),
            '\\' => self.escape(from)?,
            sign @ ('*' | '+' | '?') => {
                let error = self.error(&from[..1], message!("nothing-to-repeat", sign));
                return Err(error.with_help(message!("nothing-to-repeat.help", sign)));
            }
            sign @ ('/' | '^') if self.context.lex => {
                let error = self.error(&from[..1], message!("context-in-pattern", sign));
                return Err(error.with_help(message!("context-in-pattern.help", sign)));
            }
            other => {
                self.refuse_look_alike(self.since(from), other)?;
                CharSet::one(other)
            }
        };
        Ok(RegexKind::Set(self.cased(set)).into())
    }

    /// Any character may be a symbol, so one that looks like another is ambiguous. `part` is where it stands.
    fn refuse_look_alike(&self, part: &str, sign: char) -> Result<(), Diagnostic> {
        plain::meant(sign)
            .map_or(Ok(()), |meant| Err(errors::look_alike(span_of(self.context.text, part), sign, meant)))
    }

    fn cased(&self, set: CharSet) -> CharSet {
        if self.context.ignore_case { set.in_both_cases() } else { set }
    }

    fn unclosed(&self, from: &str) -> Diagnostic {
        let open = &from[..1];
        self.error(open, message!("unclosed-group", open)).with_help(message!("unclosed-group.help", open))
    }

    fn group(&mut self, from: &'a str) -> Result<Regex, Diagnostic> {
        self.depth += 1;
        if self.depth > NESTING_LIMIT {
            return Err(errors::too_deep(span_of(self.context.text, &from[..1])));
        }
        self.eat("?:");
        let regex = self.choice()?;
        self.depth -= 1;
        if self.eat(")") { Ok(regex) } else { Err(self.unclosed(from)) }
    }

    fn quoted(&mut self, from: &'a str) -> Result<Regex, Diagnostic> {
        let mut parts = Vec::new();
        while !self.eat("\"") {
            let character = self.character().ok_or_else(|| self.unclosed(from))?;
            parts.push(RegexKind::Set(self.cased(CharSet::one(character))).into());
        }
        Ok(RegexKind::Sequence(parts).into())
    }

    fn named(&mut self, from: &'a str) -> Result<Regex, Diagnostic> {
        let length = self.rest.find(['}', '\r', '\n']).filter(|&at| self.rest[at..].starts_with('}'));
        let (name, rest) = self.rest.split_at(length.ok_or_else(|| self.unclosed(from))?);
        self.rest = &rest[1..];
        let undefined = || self.error(self.since(from), message!("unknown-definition", name));
        self.context.definitions.get(name).cloned().ok_or_else(undefined)
    }

    /// Reads what follows a backslash.
    fn escape(&mut self, from: &'a str) -> Result<CharSet, Diagnostic> {
        self.rest = from;
        if let Some(set) = self.named_class() {
            return Ok(set);
        }
        if let [_, b'b' | b'B' | b'1'..=b'9', rest @ ..] = from.as_bytes()
            && !self.context.lex
            && !rest.first().is_some_and(u8::is_ascii_digit)
        {
            return Err(self.error(&from[..2], message!("escape-not-regular", escape = &from[..2])));
        }
        let unfinished = self.error(&from[..1], message!("lone-backslash"));
        self.character().map(CharSet::one).ok_or(unfinished)
    }

    /// Reads a character, or an escape that stands for one.
    fn character(&mut self) -> Option<char> {
        if !self.eat("\\") {
            return self.take();
        }
        let (digits, radix, most) = match self.rest.split_at_checked(1) {
            Some(("x", digits)) => (digits, 16, 2),
            Some(("u", digits)) if !self.context.lex => (digits, 16, 4),
            _ => (self.rest, 8, 3),
        };
        let length = digits.chars().take(most).take_while(|it| it.is_digit(radix)).count();
        let Ok(code) = u32::from_str_radix(&digits[..length], radix) else { return self.take().map(escaped) };
        self.rest = &digits[length..];
        char::from_u32(code)
    }

    /// Reads `\d`, `[:digit:]` and their like.
    fn named_class(&mut self) -> Option<CharSet> {
        let of = |is_member: fn(&char) -> bool| CharSet::of(('\0'..='\x7F').filter(is_member).map(|it| (it, it)));
        CLASSES.iter().find_map(|&(name, is_member)| match name.strip_prefix('\\') {
            _ if self.eat(name) => Some(of(is_member)),
            Some(_) if self.rest.starts_with('\\') && self.eat(&name.to_uppercase()) => {
                Some(of(is_member).complement())
            }
            _ => None,
        })
    }

    fn class(&mut self, from: &'a str) -> Result<CharSet, Diagnostic> {
        let negated = self.eat("^");
        let mut members = Vec::new();
        while members.is_empty() || !self.eat("]") {
            members.push(self.named_class().map_or_else(|| self.range(from), Ok)?);
        }
        let set = self.cased(CharSet::union(&members));
        Ok(if negated { set.complement() } else { set })
    }

    fn range(&mut self, class: &'a str) -> Result<CharSet, Diagnostic> {
        let from = self.rest;
        let first = self.character().ok_or_else(|| self.unclosed(class))?;
        // A class may list full-width signs, but `[a–z]` means a range, and nobody means what cannot be seen.
        let may_be_dash =
            !self.rest.starts_with(']') && class[..class.len() - from.len()].ends_with(char::is_alphanumeric);
        if plain::meant(first).is_some_and(|meant| meant.is_empty() || meant == "-" && may_be_dash)
            && !from.starts_with('\\')
        {
            self.refuse_look_alike(self.since(from), first)?;
        }
        let is_range = !self.rest.starts_with("-]") && self.eat("-");
        let last = if is_range { self.character().ok_or_else(|| self.unclosed(class))? } else { first };
        if last < first {
            return Err(self
                .error(self.since(from), message!("backward-range"))
                .with_help(message!("backward-range.help")));
        }
        Ok(CharSet::of([(first, last)]))
    }
}

type Membership = fn(&char) -> bool;

const CLASSES: [(&str, Membership); 15] = [
    ("\\d", char::is_ascii_digit),
    ("\\s", char::is_ascii_whitespace),
    ("\\w", |it| it.is_ascii_alphanumeric() || *it == '_'),
    ("[:alnum:]", char::is_ascii_alphanumeric),
    ("[:alpha:]", char::is_ascii_alphabetic),
    ("[:blank:]", |it| " \t".contains(*it)),
    ("[:cntrl:]", char::is_ascii_control),
    ("[:digit:]", char::is_ascii_digit),
    ("[:graph:]", char::is_ascii_graphic),
    ("[:lower:]", char::is_ascii_lowercase),
    ("[:print:]", |it| !it.is_control()),
    ("[:punct:]", char::is_ascii_punctuation),
    ("[:space:]", |it| it.is_whitespace()),
    ("[:upper:]", char::is_ascii_uppercase),
    ("[:xdigit:]", char::is_ascii_hexdigit),
];

/// `{2}`, `{2,}` or `{2,5}`.
fn counts(text: &str) -> IResult<&str, (usize, Option<Option<usize>>)> {
    delimited(char('{'), (number, opt(preceded(char(','), opt(number)))), char('}')).parse(text)
}
