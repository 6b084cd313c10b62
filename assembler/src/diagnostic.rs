//! Errors are data: each step notes what is wrong and goes on, so that one run finds them all.

use nom::Offset;
use sicpas_base::{Diagnostic, Excerpt, Message, Phase, Source, Span, message};

use crate::source::Statement;

/// A file with this many findings is no program, and further ones are dropped.
const MAX_DIAGNOSTICS: usize = 1000;

/// A mistake in some text, found by code that does not know which line the text is on.
#[derive(Debug)]
pub(crate) struct Mistake<'a> {
    at: &'a [u8],
    /// `None` if this only follows from a mistake that has been reported.
    message: Option<Message>,
    help: Option<Message>,
    is_warning: bool,
}

pub(crate) type Checked<'a, T> = Result<T, Mistake<'a>>;

impl<'a> Mistake<'a> {
    pub(crate) fn new(at: &'a [u8], message: Message) -> Self {
        Self { message: Some(message), ..Self::consequence() }.at(at)
    }

    pub(crate) fn warning(at: &'a [u8], message: Message) -> Self {
        Self::new(at, message).into_warning()
    }

    pub(crate) fn into_warning(self) -> Self {
        Self { is_warning: true, ..self }
    }

    pub(crate) fn consequence() -> Self {
        Self { at: &[], message: None, help: None, is_warning: false }
    }

    pub(crate) fn help(self, help: Message) -> Self {
        self.maybe_help(Some(help))
    }

    pub(crate) fn maybe_help(self, help: Option<Message>) -> Self {
        Self { help, ..self }
    }

    /// The same mistake, pointing at other text.
    pub(crate) fn at(self, at: &[u8]) -> Mistake<'_> {
        Mistake { at, message: self.message, help: self.help, is_warning: self.is_warning }
    }
}

/// The findings so far, in one source.
pub(crate) struct Report {
    source: Source,
    phase: Phase,
    errors: Vec<Diagnostic>,
    warnings: Vec<Diagnostic>,
}

impl Report {
    pub(crate) fn new(source: &Source, phase: Phase) -> Self {
        Self { source: source.clone(), phase, errors: Vec::new(), warnings: Vec::new() }
    }

    /// Notes a mistake in `statement`, which is a part of `text`. One that a macro generated is shown at the call.
    pub(crate) fn add(&mut self, text: &[u8], statement: &Statement, mistake: Mistake) {
        let written = statement.text.of(text);
        let Some(line) = statement.model_line else {
            self.add_on_line(statement.line, written, mistake);
            return;
        };
        if let Some(diagnostic) = self.add_on_line(statement.line, &[], mistake) {
            let statement = shown(written.trim_ascii());
            let line = line.get();
            diagnostic.notes.push(message!("generated-statement", statement, line));
        }
    }

    /// Notes a mistake on line number `line`, whose text is `text`. If it lies elsewhere, the whole line is marked.
    pub(crate) fn add_on_line(&mut self, line: u32, text: &[u8], mistake: Mistake) -> Option<&mut Diagnostic> {
        let list = if mistake.is_warning { &mut self.warnings } else { &mut self.errors };
        let message = mistake.message.filter(|_| list.len() < MAX_DIAGNOSTICS)?;
        let line_start = self.source.line_range(line).start;
        let excerpt = if text.as_ptr_range().contains(&mistake.at.as_ptr()) && !mistake.at.is_empty() {
            let start = line_start + text.offset(mistake.at);
            Excerpt::new(&self.source, start..start + mistake.at.len())
        } else {
            Excerpt::whole_line(&self.source, line)
        };
        let span = Span::new(line_start + excerpt.marked.start..line_start + excerpt.marked.end);
        let error = Diagnostic::error(self.phase, span, message).with_help(mistake.help).with_excerpt(excerpt);
        Some(list.push_mut(if mistake.is_warning { error.into_warning() } else { error }))
    }

    pub(crate) fn has_errors(&self) -> bool {
        !self.errors.is_empty()
    }

    /// Whether few enough errors have been found that someone will read the advice on the next.
    pub(crate) fn wants_advice(&self) -> bool {
        self.errors.len() < MAX_DIAGNOSTICS / 10
    }

    pub(crate) fn into_diagnostics(mut self) -> Vec<Diagnostic> {
        self.errors.append(&mut self.warnings);
        self.errors.sort_by_key(|diagnostic| self.source.line_at(diagnostic.start()));
        self.errors
    }
}

/// Source text as a message quotes it: not too long, and with nothing in it that a terminal would act on.
pub(crate) fn shown(text: &[u8]) -> String {
    const LONGEST: usize = 60;
    let text = String::from_utf8_lossy(text);
    let start = &text[..text.floor_char_boundary(LONGEST)];
    let printable = start.replace('\t', " ").replace(char::is_control, "\u{FFFD}");
    if text.len() > LONGEST { printable + "..." } else { printable }
}
