//! Diagnostics on a terminal: the message, the line that it is about, and carets under the place.

use std::io::Write;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use sicpas_base::Diagnostic;

/// Prints diagnostics on standard error.
pub(crate) fn print(diagnostics: &[Diagnostic]) {
    for (index, diagnostic) in diagnostics.iter().enumerate() {
        let gap = if index == 0 { "" } else { "\n" };
        // With standard error gone there is nowhere left to complain.
        let _ = writeln!(anstream::stderr(), "{gap}{}", draw(diagnostic));
    }
}

/// `anstream` strips the colours where they are not wanted.
fn draw(diagnostic: &Diagnostic) -> String {
    let level = if diagnostic.is_error() { Level::ERROR } else { Level::WARNING };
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
        .elements(diagnostic.notes.iter().map(|note| Level::NOTE.message(note.to_string())))
        .elements(diagnostic.help.iter().map(|help| Level::HELP.message(help.to_string())));
    Renderer::styled().render(&[group])
}
