//! The characters of ANTLR's literals and sets, with their escapes: `'\n'`, `[a-z\u00C0]`, `[\p{Letter}]`.

use sicpas_base::{Diagnostic, message};

use crate::errors;

/// A test of one character.
#[derive(Clone, Debug)]
pub(super) enum Class {
    /// From one code point to another, both included.
    Range(u32, u32),
    Property(fn(char) -> bool),
    /// A property of Unicode's that is not known here, with its name. It has no characters.
    Unknown(String),
    Any(Vec<Class>),
    Not(Box<Class>),
}

impl Class {
    pub(super) fn contains(&self, character: char, ignores_case: bool) -> bool {
        match self {
            Self::Range(first, last) => {
                let is_within = |it: char| (*first..=*last).contains(&u32::from(it));
                is_within(character)
                    || ignores_case && character.to_lowercase().chain(character.to_uppercase()).any(is_within)
            }
            Self::Property(has) => has(character),
            Self::Unknown(_) => false,
            Self::Any(members) => members.iter().any(|member| member.contains(character, ignores_case)),
            Self::Not(class) => !class.contains(character, ignores_case),
        }
    }

    /// The name of a property in it that is not known.
    pub(super) fn unknown_property(&self) -> Option<&str> {
        match self {
            Self::Range(..) | Self::Property(_) => None,
            Self::Unknown(name) => Some(name),
            Self::Any(members) => members.iter().find_map(Self::unknown_property),
            Self::Not(class) => class.unknown_property(),
        }
    }

    /// How many tests it makes at most.
    pub(super) fn size(&self) -> usize {
        match self {
            Self::Range(..) | Self::Property(_) | Self::Unknown(_) => 1,
            Self::Any(members) => members.iter().map(Self::size).sum(),
            Self::Not(class) => class.size(),
        }
    }
}

/// The bytes of the set that `text` starts with, if it is closed on its line.
pub(super) fn length_of_set(text: &str) -> Option<usize> {
    let mut characters = text.char_indices();
    loop {
        match characters.next()? {
            (at, ']') => return Some(at + 1),
            (_, '\n' | '\r') => return None,
            (_, '\\') => _ = characters.next(),
            _ => {}
        }
    }
}

/// `written` has its quotes, and stands at `start`.
pub(super) fn read_literal(written: &str, start: usize) -> Result<Vec<u32>, Diagnostic> {
    let mut inside = Inside::new(written, start);
    let mut codes = Vec::new();
    while !inside.rest.is_empty() {
        codes.push(inside.code()?);
    }
    if codes.is_empty() {
        return Err(errors::at(start..start + written.len(), message!("empty-literal")));
    }
    Ok(codes)
}

/// `written` has its brackets, and stands at `start`.
pub(super) fn read_set(written: &str, start: usize) -> Result<Class, Diagnostic> {
    let mut inside = Inside::new(written, start);
    let mut members = Vec::new();
    while !inside.rest.is_empty() {
        if let Some(property) = inside.property() {
            members.push(property);
            continue;
        }
        let from = inside.here();
        let first = inside.code()?;
        let mut last = first;
        if let Some(rest) = inside.rest.strip_prefix('-').filter(|rest| !rest.is_empty()) {
            inside.rest = rest;
            last = inside.code()?;
        }
        if last < first {
            let error = errors::at(from..inside.here(), message!("backward-range"));
            return Err(error.with_help(message!("backward-range.help")));
        }
        members.push(Class::Range(first, last));
    }
    Ok(Class::Any(members))
}

/// What is left to read between two quotes or brackets.
struct Inside<'a> {
    rest: &'a str,
    /// The place of the closer.
    end: usize,
}

impl<'a> Inside<'a> {
    fn new(written: &'a str, start: usize) -> Self {
        Self { rest: &written[1..written.len() - 1], end: start + written.len() - 1 }
    }

    fn here(&self) -> usize {
        self.end - self.rest.len()
    }

    fn next(&mut self) -> Option<char> {
        let next = self.rest.chars().next()?;
        self.rest = &self.rest[next.len_utf8()..];
        Some(next)
    }

    /// Reads a character, or an escape that stands for one.
    fn code(&mut self) -> Result<u32, Diagnostic> {
        let start = self.here();
        let code = match self.next() {
            Some('\\') => match self.next() {
                Some('u') => self.hexadecimal(),
                Some('n') => Some(0x0A),
                Some('r') => Some(0x0D),
                Some('t') => Some(0x09),
                Some('b') => Some(0x08),
                Some('f') => Some(0x0C),
                other => other.filter(|sign| !sign.is_alphanumeric()).map(u32::from),
            },
            other => other.map(u32::from),
        };
        code.ok_or_else(|| errors::at(start..self.here(), message!("unknown-escape")))
    }

    /// What follows `\u`: four digits, or any number in braces.
    fn hexadecimal(&mut self) -> Option<u32> {
        let (digits, rest) = match self.rest.strip_prefix('{') {
            Some(inside) => inside.split_once('}')?,
            None => self.rest.split_at_checked(4)?,
        };
        self.rest = rest;
        u32::from_str_radix(digits, 16).ok()
    }

    /// Reads `\p{Name}`, or its opposite `\P{Name}`.
    fn property(&mut self) -> Option<Class> {
        let is_opposite = self.rest.starts_with("\\P{");
        let (name, rest) = self.rest.strip_prefix(if is_opposite { "\\P{" } else { "\\p{" })?.split_once('}')?;
        self.rest = rest;
        let bare = name.rsplit('=').next().unwrap_or(name).to_lowercase().replace(['_', '-', ' '], "");
        let class = match bare.as_str() {
            "l" | "letter" | "alpha" | "alphabetic" | "idstart" | "xidstart" => Class::Property(char::is_alphabetic),
            "lu" | "uppercaseletter" | "upper" | "uppercase" => Class::Property(char::is_uppercase),
            "ll" | "lowercaseletter" | "lower" | "lowercase" => Class::Property(char::is_lowercase),
            "lo" | "otherletter" => {
                Class::Property(|it| it.is_alphabetic() && !it.is_uppercase() && !it.is_lowercase())
            }
            "n" | "number" | "nd" | "decimalnumber" | "digit" => Class::Property(char::is_numeric),
            "alnum" => Class::Property(char::is_alphanumeric),
            "idcontinue" | "xidcontinue" => Class::Property(|it| it.is_alphanumeric() || it == '_'),
            "pc" | "connectorpunctuation" => Class::Property(|it| it == '_'),
            "whitespace" | "space" => Class::Property(char::is_whitespace),
            "z" | "zs" | "spaceseparator" => Class::Property(|it| it.is_whitespace() && !it.is_control()),
            "cc" | "control" => Class::Property(char::is_control),
            _ => Class::Unknown(name.into()),
        };
        Some(if is_opposite { Class::Not(Box::new(class)) } else { class })
    }
}
