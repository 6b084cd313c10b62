//! Finding the files of units. Each is scanned where a USES first names it, like a file that a directive includes, so
//! that the parser sees one program.

use sicpas_base::{Source, Span, message};

use super::{MAX_INCLUSIONS, Piece, Scanner, lexeme};
use crate::syntax::kind::Kind;

/// The units that need no file.
const BUILT_IN: [&str; 6] = ["system", "crt", "wincrt", "math", "sysutils", "sicscreen"];

impl Scanner<'_> {
    /// The names of the USES clause that the latest token has ended, if it has. `text` is all of the file up to here.
    pub(super) fn units_named(&self, text: &str) -> Vec<(String, Span)> {
        let Some((_, earlier)) = self.tokens.split_last().filter(|(last, _)| last.kind == Kind::Semicolon) else {
            return Vec::new();
        };
        let start = earlier.iter().rposition(|token| !matches!(token.kind, Kind::Identifier | Kind::Comma));
        let Some(start) = start.filter(|&start| earlier[start].kind == Kind::Uses) else { return Vec::new() };
        let spelling = |span: Span| {
            let start = text.len().checked_sub((self.offset - span.start) as usize)?;
            Some((text.get(start..start + span.range().len())?.to_owned(), span))
        };
        let names = earlier[start..].iter().filter(|token| token.kind == Kind::Identifier);
        names.filter_map(|name| spelling(name.span)).collect()
    }

    /// Scans the file of a unit, unless that has been done. If there is none, the checker says so.
    pub(super) fn unit(&mut self, user: &Source, name: &str, span: Span) -> Option<Source> {
        let lower = name.to_ascii_lowercase();
        if BUILT_IN.contains(&lower.as_str()) || self.units.len() > MAX_INCLUSIONS || !self.units.insert(lower) {
            return None;
        }
        let source = self.find_unit(user, name, span)?;
        self.size += source.written().len();
        if !self.is_within_limit(span) {
            return None;
        }
        if !starts_with_unit(source.bytes()) {
            self.directives.error(span, message!("file-is-no-unit", name, file = source.name));
            return None;
        }
        let outer = (std::mem::replace(&mut self.is_in_unit, true), self.directives.enter_unit(self.offset));
        self.line_start = None;
        let source = self.file(source, 0);
        self.is_in_unit = outer.0;
        self.directives.leave_unit(outer.1, self.offset);
        Some(source)
    }

    /// Tries the spellings of the name that Free Pascal does.
    fn find_unit(&mut self, user: &Source, name: &str, span: Span) -> Option<Source> {
        for extension in ["pas", "pp"] {
            let file = format!("{name}.{extension}");
            for file in [file.clone(), file.to_ascii_lowercase(), file.to_ascii_uppercase()] {
                match (self.include)(user, &file) {
                    Ok(source) => return Some(source),
                    Err(reason) if matches!(reason.entry(), Some("include-not-found" | "include-without-files")) => {}
                    Err(reason) => {
                        self.directives.error(span, reason);
                        return None;
                    }
                }
            }
        }
        None
    }

    /// What a word is in the file that is being scanned.
    pub(super) fn in_context(&self, kind: Kind, text: &[u8]) -> Kind {
        if kind != Kind::Identifier || !self.is_in_unit {
            return kind;
        }
        Kind::OF_UNITS
            .into_iter()
            .find(|keyword| keyword.terminal().as_bytes().eq_ignore_ascii_case(text))
            .unwrap_or(kind)
    }

    /// Whether a token is the period after a unit's last END.
    pub(super) fn ends_unit(&self, kind: Kind) -> bool {
        self.is_in_unit && kind == Kind::Dot && self.tokens.last().is_some_and(|last| last.kind == Kind::End)
    }
}

fn starts_with_unit(mut text: &[u8]) -> bool {
    while let Ok((rest, piece)) = lexeme(text) {
        if let Piece::Token(_) = piece {
            return text[..text.len() - rest.len()].eq_ignore_ascii_case(b"unit");
        }
        text = rest;
    }
    false
}
