//! An input held in memory: its bytes, its language, and the places in it that messages point at.

use std::borrow::Cow;
use std::ops::Range;
use std::path::Path;

use clap::ValueEnum;
use serde::{Deserialize, Serialize};
use sicpas_compiler::diagnostic::{Diagnostic, Lines, Phase, Severity, Span};

use crate::failure::Failure;
use crate::message::{self, Message, Place};

/// What a program is written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Language {
    #[value(alias = "pas")]
    Pascal,
    #[value(name = "quad", alias = "quads")]
    #[serde(rename = "quad")]
    Quadruples,
    #[value(name = "asm", alias = "assembly", alias = "sic")]
    #[serde(rename = "asm")]
    Assembly,
    #[value(name = "obj", alias = "object")]
    Object,
    Pcode,
}

impl Language {
    /// The language that a file's extension names.
    pub(crate) fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "pp" | "p" => Some(Self::Pascal),
            "s" | "xe" | "sicxe" => Some(Self::Assembly),
            extension => Self::from_str(extension, false).ok(),
        }
    }

    pub(crate) fn extension(self) -> &'static str {
        match self {
            Self::Pascal => "pas",
            Self::Quadruples => "quad",
            Self::Assembly => "asm",
            Self::Object => "obj",
            Self::Pcode => "pcode",
        }
    }

    /// Its name in a sentence.
    pub(crate) fn noun(self) -> &'static str {
        match self {
            Self::Pascal => "Pascal",
            Self::Quadruples => "quadruples",
            Self::Assembly => "assembly",
            Self::Object => "an object program",
            Self::Pcode => "P-code",
        }
    }
}

/// A file, or the text of `-e`.
#[derive(Clone, Debug)]
pub(crate) struct Source {
    /// What messages call it.
    pub(crate) name: String,
    pub(crate) bytes: Vec<u8>,
    lines: Lines,
}

/// A source whose language is known.
#[derive(Clone, Debug)]
pub(crate) struct Unit {
    pub(crate) language: Language,
    pub(crate) source: Source,
}

impl Source {
    pub(crate) fn new(name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        let bytes = bytes.into();
        Self { name: name.into(), lines: Lines::new(&bytes), bytes }
    }

    /// The line, counted from 1, on which `span` starts.
    pub(crate) fn line(&self, span: Span) -> u32 {
        self.lines.line(span)
    }

    /// The number of the last line that has anything on it.
    pub(crate) fn last_line(&self) -> u32 {
        let end = self.bytes.trim_ascii_end().len() as u32;
        self.line(Span { start: end, end })
    }

    pub(crate) fn line_text(&self, line: u32) -> Cow<'_, str> {
        String::from_utf8_lossy(self.lines.text(&self.bytes, line))
    }

    /// The place of some bytes of the source, cut short at the end of their first line.
    pub(crate) fn place(&self, bytes: Range<usize>) -> Place {
        // What is missing at the end of the input is missing after its last word, not on the empty line below.
        let start = bytes.start.min(self.bytes.trim_ascii_end().len());
        let line_start = self.bytes[..start].iter().rposition(|byte| b"\r\n".contains(byte)).map_or(0, |at| at + 1);
        let line = self.line(Span { start: start as u32, end: start as u32 });
        self.place_in_line(line, start - line_start..bytes.end.max(start) - line_start)
    }

    /// The place of some bytes of one line.
    pub(crate) fn place_in_line(&self, line: u32, bytes: Range<usize>) -> Place {
        let text = self.lines.text(&self.bytes, line);
        let quoted = String::from_utf8_lossy(text).into_owned();
        let offset = |at: usize| quoted.floor_char_boundary(String::from_utf8_lossy(&text[..at.min(text.len())]).len());
        let marked = offset(bytes.start)..offset(bytes.end.max(bytes.start));
        Place { file: self.name.clone(), line, quoted, marked }
    }

    /// The place of all that is written on a line.
    pub(crate) fn whole_line(&self, line: u32) -> Place {
        let text = self.lines.text(&self.bytes, line);
        self.place_in_line(line, text.len() - text.trim_ascii_start().len()..text.trim_ascii_end().len())
    }

    /// The compiler's diagnostics about this source: the warnings, then the errors.
    pub(crate) fn messages(&self, diagnostics: &[Diagnostic]) -> Vec<Message> {
        let of = |severity| diagnostics.iter().filter(move |diagnostic| diagnostic.severity == severity);
        [Severity::Warning, Severity::Error]
            .into_iter()
            .flat_map(|severity| message::first_of(of(severity), |diagnostic| self.message(diagnostic)))
            .collect()
    }

    /// The source as text, for the readers that need it so. Each byte that is not UTF-8 becomes the control character
    /// SUB, so that places stay where they are.
    pub(crate) fn text(&self) -> String {
        // DOS editors end a file with a SUB of their own.
        let chunks = self.bytes.strip_suffix(b"\x1A").unwrap_or(&self.bytes).utf8_chunks();
        chunks.flat_map(|chunk| [chunk.valid(), &"\x1A\x1A\x1A"[..chunk.invalid().len()]]).collect()
    }

    /// What the compiler-compiler found in this source.
    fn message_of(&self, phase: &'static str, error: &sicpas_grammar::Error) -> Message {
        let message = match &error.span {
            Some(span) => Message::error(&error.message).at(self.place(span.clone())),
            None => Message::error(format!("{}: {}", self.name, error.message)),
        };
        message.found_by(phase).with_help(error.help.clone())
    }

    pub(crate) fn warnings_of(&self, phase: &'static str, warnings: &[sicpas_grammar::Error]) -> Vec<Message> {
        message::first_of(warnings, |warning| Message { is_warning: true, ..self.message_of(phase, warning) })
    }

    pub(crate) fn failure(&self, phase: &'static str, error: &sicpas_grammar::Error) -> Failure {
        vec![self.message_of(phase, error)].into()
    }

    fn message(&self, diagnostic: &Diagnostic) -> Message {
        let message = match diagnostic.severity {
            Severity::Error => Message::error(&diagnostic.message),
            Severity::Warning => Message::warning(&diagnostic.message),
        };
        let phase = match diagnostic.phase {
            Phase::Lexical => "lexical",
            Phase::Syntax => "syntax",
            Phase::Semantic => "semantic",
        };
        message.found_by(phase).at(self.place(diagnostic.span.range())).with_help(diagnostic.help.clone())
    }
}
