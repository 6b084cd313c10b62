//! Errors are data: each step notes what is wrong and goes on, so that one run finds them all.

use std::ops::Range;

use nom::Offset;

use crate::source::Statement;

/// A file with this many findings is no program, and further ones are dropped.
const MAX_DIAGNOSTICS: usize = 1000;

/// One mistake in an assembly or object program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    /// A warning does not stop the assembly.
    pub is_warning: bool,
    /// The line, counted from 1. For a mistake inside a macro, the line of the call.
    pub line: u32,
    /// The bytes of that line that are at fault, if it is not the whole of it.
    pub columns: Option<Range<usize>>,
    /// What is wrong.
    pub message: String,
    /// How to mend it, where that is known.
    pub help: Option<String>,
    /// The statement at fault, if a macro generated it.
    pub generated: Option<Generated>,
}

/// A statement that stands in no line of the source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generated {
    /// The statement.
    pub text: String,
    /// The line of the macro's body that it was made from.
    pub model_line: u32,
}

/// A mistake in some text, found by code that does not know which line the text is on.
#[derive(Debug)]
pub(crate) struct Mistake<'a> {
    at: &'a [u8],
    /// `None` if this only follows from a mistake that has been reported.
    message: Option<String>,
    help: Option<String>,
    is_warning: bool,
}

pub(crate) type Checked<'a, T> = Result<T, Mistake<'a>>;

impl<'a> Mistake<'a> {
    pub(crate) fn new(at: &'a [u8], message: impl Into<String>) -> Self {
        Self { message: Some(message.into()), ..Self::consequence() }.at(at)
    }

    pub(crate) fn warning(at: &'a [u8], message: impl Into<String>) -> Self {
        Self::new(at, message).into_warning()
    }

    pub(crate) fn into_warning(self) -> Self {
        Self { is_warning: true, ..self }
    }

    pub(crate) fn consequence() -> Self {
        Self { at: &[], message: None, help: None, is_warning: false }
    }

    pub(crate) fn help(self, help: impl Into<String>) -> Self {
        self.maybe_help(Some(help.into()))
    }

    pub(crate) fn maybe_help(self, help: Option<String>) -> Self {
        Self { help, ..self }
    }

    /// The same mistake, pointing at other text.
    pub(crate) fn at(self, at: &[u8]) -> Mistake<'_> {
        Mistake { at, message: self.message, help: self.help, is_warning: self.is_warning }
    }

    /// The diagnostic for this mistake on line number `line`, whose text is `text`.
    pub(crate) fn on_line(self, line: u32, text: &[u8]) -> Option<Diagnostic> {
        let is_within = text.as_ptr_range().contains(&self.at.as_ptr()) && !self.at.is_empty();
        let columns = is_within.then(|| text.offset(self.at)).map(|start| start..start + self.at.len());
        let Self { message, help, is_warning, .. } = self;
        Some(Diagnostic { is_warning, line, columns, message: message?, help, generated: None })
    }
}

/// The findings so far.
#[derive(Default)]
pub(crate) struct Report {
    errors: Vec<Diagnostic>,
    warnings: Vec<Diagnostic>,
}

impl Report {
    /// Notes a mistake in `statement`, which is a part of `text`.
    pub(crate) fn add(&mut self, text: &[u8], statement: &Statement, mistake: Mistake) {
        let written = statement.text.of(text);
        let Some(mut diagnostic) = mistake.on_line(statement.line, written) else { return };
        if let Some(model_line) = statement.model_line {
            diagnostic.columns = None;
            diagnostic.generated = Some(Generated { text: shown(written.trim_ascii()), model_line: model_line.get() });
        }
        self.push(diagnostic);
    }

    pub(crate) fn push(&mut self, diagnostic: Diagnostic) {
        let list = if diagnostic.is_warning { &mut self.warnings } else { &mut self.errors };
        if list.len() < MAX_DIAGNOSTICS {
            list.push(diagnostic);
        }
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
        self.errors.sort_by_key(|diagnostic| diagnostic.line);
        self.errors
    }
}

/// Source text as a message quotes it: not too long, and with nothing in it that a terminal would act on.
pub(crate) fn shown(text: &[u8]) -> String {
    const LONGEST: usize = 60;
    let start = String::from_utf8_lossy(&text[..text.len().min(LONGEST)]);
    let printable = start.replace('\t', " ").replace(char::is_control, "\u{FFFD}");
    if text.len() > LONGEST { printable + "..." } else { printable }
}

/// The name among `known` that `typed` is most likely a slip for.
pub(crate) fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let allowed = match typed.len() {
        3..=5 => 1,
        6..=40 => 2,
        _ => return None,
    };
    let candidates = known.into_iter().filter(|name| name.len().abs_diff(typed.len()) <= allowed);
    let (distance, name) =
        candidates.map(|name| (strsim::osa_distance(typed, name), name)).min_by_key(|pair| pair.0)?;
    (distance <= allowed).then_some(name)
}
