//! Diagnostics on a terminal: the message, the line that it is about, and carets under the place.

use std::io::Write;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use sicpas_base::{Diagnostic, message};

use crate::locale;

/// Prints diagnostics on standard error, in its language.
pub(crate) fn print(diagnostics: &[Diagnostic]) {
    for (index, diagnostic) in diagnostics.iter().enumerate() {
        let gap = if index == 0 { "" } else { "\n" };
        let text = locale::of_stderr().during(|| draw(diagnostic));
        // With standard error gone there is nowhere left to complain.
        let _ = writeln!(anstream::stderr(), "{gap}{text}");
    }
}

/// `anstream` strips the colours where they are not wanted.
fn draw(diagnostic: &Diagnostic) -> String {
    let level = if diagnostic.is_error() {
        Level::ERROR.with_name(message!("label-error").to_string())
    } else {
        Level::WARNING.with_name(message!("label-warning").to_string())
    };
    let note_level = || Level::NOTE.with_name(message!("label-note").to_string());
    let help_level = || Level::HELP.with_name(message!("label-help").to_string());
    let mut title = level.primary_title(diagnostic.message.to_string());
    if let Some(phase) = diagnostic.phase {
        title = title.id(phase.name());
    }
    let snippet = diagnostic.excerpt.as_ref().map(|excerpt| {
        Snippet::source(&excerpt.text)
            .path(&excerpt.file)
            .line_start(excerpt.line as usize)
            .annotation(AnnotationKind::Primary.span(excerpt.marked.clone()))
    });
    let group = Group::with_title(title)
        .elements(snippet)
        .elements(diagnostic.notes.iter().map(|note| note_level().message(note.to_string())))
        .elements(diagnostic.help.iter().map(|help| help_level().message(help.to_string())));
    Renderer::styled().render(&[group])
}
