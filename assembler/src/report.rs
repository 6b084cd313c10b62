//! Errors are data: each step notes what is wrong and goes on, so that one run finds them all.

use nom::Offset;
use sicpas_base::{Diagnostic, Excerpt, Phase, Source, Span, message};

use crate::mistake::{Mistake, shown};
use crate::source::Statement;

/// A file with this many findings is no program, and further ones are dropped.
const MAX_DIAGNOSTICS: usize = 1000;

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
