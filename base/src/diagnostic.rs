//! Errors are data: a phase notes what is wrong and where, and goes on. Drawing them is the caller's job.
//!
//! A phase knows only offsets. Whoever holds the source adds an [`Excerpt`], so that a terminal, a table of marks or a
//! page can show the diagnostic long after the source is gone.

use std::fmt;
use std::ops::Range;

use crate::{Message, Source, Span};

/// Whether a diagnostic stops the work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    /// There is no result.
    Error,
    /// There is a result, but probably not the one that was meant.
    Warning,
}

/// The part of the system that found a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The scanner.
    Lexical,
    /// A parser.
    Syntax,
    /// The checks of scope and type, and of what fits the machine.
    Semantic,
    /// The macro processor or the assembler.
    Assembler,
    /// The reader of object programs.
    Loader,
    /// The linker.
    Linker,
    /// The disassembler.
    Disassembler,
    /// The reader of grammars, or the maker of parse tables.
    Grammar,
    /// The reader of automata and regular expressions.
    Automaton,
    /// The machine or an interpreter, as the program ran.
    RunTime,
}

impl Phase {
    /// Its name in `error[syntax]`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Lexical => "lexical",
            Self::Syntax => "syntax",
            Self::Semantic => "semantic",
            Self::Assembler => "assembler",
            Self::Loader => "loader",
            Self::Linker => "linker",
            Self::Disassembler => "disassembler",
            Self::Grammar => "grammar",
            Self::Automaton => "automaton",
            Self::RunTime => "run-time",
        }
    }
}

/// One mistake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    /// Error or warning.
    pub severity: Severity,
    /// Who found it. A wrong command has no phase.
    pub phase: Option<Phase>,
    /// Where it is, if it has one place.
    pub span: Option<Span>,
    /// What is wrong, in a student's words.
    pub message: Message,
    /// What else there is to know.
    pub notes: Vec<Message>,
    /// How to mend it, where that is known.
    pub help: Option<Message>,
    /// The line that it is on.
    pub excerpt: Option<Box<Excerpt>>,
}

impl Diagnostic {
    /// An error that has no place yet.
    pub fn new(message: Message) -> Self {
        Self {
            severity: Severity::Error,
            phase: None,
            span: None,
            message,
            notes: Vec::new(),
            help: None,
            excerpt: None,
        }
    }

    /// An error that a phase found at a place.
    pub fn error(phase: Phase, span: Span, message: Message) -> Self {
        Self::new(message).found_by(phase).at(span)
    }

    /// A warning that a phase gives about a place.
    pub fn warning(phase: Phase, span: Span, message: Message) -> Self {
        Self::error(phase, span, message).into_warning()
    }

    /// The same finding, as one that stops nothing.
    pub fn into_warning(self) -> Self {
        Self { severity: Severity::Warning, ..self }
    }

    /// Names the phase.
    pub fn found_by(self, phase: Phase) -> Self {
        Self { phase: Some(phase), ..self }
    }

    /// Gives the place.
    pub fn at(self, span: Span) -> Self {
        Self { span: Some(span), ..self }
    }

    /// Adds a note.
    pub fn with_note(mut self, note: Message) -> Self {
        self.notes.push(note);
        self
    }

    /// Gives the remedy, which may be a `Message` or an `Option` of one.
    pub fn with_help(self, help: impl Into<Option<Message>>) -> Self {
        Self { help: help.into(), ..self }
    }

    /// Gives the line to show.
    pub fn with_excerpt(self, excerpt: Excerpt) -> Self {
        Self { excerpt: Some(Box::new(excerpt)), ..self }
    }

    /// Takes the line to show from the source that its span points into.
    pub fn quoting(self, source: &Source) -> Self {
        match self.span {
            Some(span) => self.with_excerpt(Excerpt::new(source, span.range())),
            None => self,
        }
    }

    /// The offset at which it starts, for putting diagnostics in the order of the source.
    pub fn start(&self) -> u32 {
        self.span.map_or(0, |span| span.start)
    }

    /// Whether it stops the work.
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// The stable name of this kind of mistake: that of its message in the catalogue.
    pub fn code(&self) -> Option<&str> {
        self.message.entry()
    }
}

/// The diagnostic in one line.
impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.excerpt {
            Some(excerpt) => write!(f, "{}:{}: {}", excerpt.file, excerpt.line, self.message),
            None => self.message.fmt(f),
        }
    }
}

impl std::error::Error for Diagnostic {}

/// One line of a file, with a stretch of it marked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    /// The file's name.
    pub file: String,
    /// Counted from 1.
    pub line: u32,
    /// The text of that line.
    pub text: String,
    /// The bytes of `text` to underline.
    pub marked: Range<usize>,
}

impl Excerpt {
    /// Marks some bytes of a source, up to the end of their first line.
    pub fn new(source: &Source, bytes: Range<usize>) -> Self {
        // What is missing at the end of the input is missing after its last word, not on the empty line below.
        let (source, start) = source.origin(bytes.start.min(source.text().trim_ascii_end().len()) as u32);
        let start = source.written_offset(start) as usize;
        let line = source.written_line(start as u32);
        let line_start = source.line_range(line).start;
        let text = source.line_text(line);
        let in_line = |offset: usize| text.floor_char_boundary(offset - line_start);
        let marked = in_line(start)..in_line(start + bytes.len());
        Self { file: source.name.clone(), line, text: text.to_owned(), marked }
    }

    /// Marks all that is written on a line.
    pub fn whole_line(source: &Source, line: u32) -> Self {
        let text = source.line_text(line);
        let start = text.len() - text.trim_ascii_start().len();
        let end = text.trim_ascii_end().len().max(start);
        Self { file: source.name.clone(), line, text: text.to_owned(), marked: start..end }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_excerpt_stays_within_one_line_that_has_text() {
        let source = Source::new("t", "begin\r\n  x := '中'\r\nend\r\n\r\n");
        let marked = |bytes| {
            let excerpt = Excerpt::new(&source, bytes);
            (excerpt.line, excerpt.text[excerpt.marked].to_owned())
        };
        assert_eq!(marked(14..24), (2, "'中'".to_owned()));
        assert_eq!(marked(28..28), (3, String::new()));
    }
}
