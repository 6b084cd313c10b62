//! Diagnostics on a terminal: the message, the line that it is about, and carets under the place.

use std::io::{self, IsTerminal, Write};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use sicpas_base::{Diagnostic, message};
use sicpas_course::codes;

use crate::locale;

/// Prints diagnostics on standard error, in its language.
pub(crate) fn print(diagnostics: &[Diagnostic]) {
    let is_watched = io::stderr().is_terminal();
    for (index, diagnostic) in diagnostics.iter().enumerate() {
        let code = new_code(diagnostic, &diagnostics[..index]).filter(|_| is_watched);
        let gap = if index == 0 { "" } else { "\n" };
        let text = locale::of_stderr().during(|| draw(diagnostic, code));
        // With standard error gone there is nowhere left to complain.
        let _ = writeln!(anstream::stderr(), "{gap}{text}");
    }
}

/// A diagnostic as a file would get it.
pub(crate) fn plain(diagnostic: &Diagnostic) -> String {
    anstream::adapter::strip_str(&draw(diagnostic, None)).to_string()
}

/// The code of a mistake in a program, unless an earlier one has it too. Only a person is told: what goes to a pipe or a
/// file keeps the form that scripts rely on.
fn new_code<'a>(diagnostic: &'a Diagnostic, earlier: &[Diagnostic]) -> Option<&'a str> {
    let code = codes::of(diagnostic).filter(|_| diagnostic.phase.is_some())?;
    earlier.iter().all(|other| codes::of(other) != Some(code)).then_some(code)
}

/// `code` is the one to point to `sicpas explain` with. `anstream` strips the colours where they are not wanted.
fn draw(diagnostic: &Diagnostic, code: Option<&str>) -> String {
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
        .elements(diagnostic.help.iter().map(|help| help_level().message(help.to_string())))
        .elements(code.map(|code| note_level().message(message!("explain-pointer", code).to_string())));
    Renderer::styled().render(&[group])
}

#[cfg(test)]
mod tests {
    use sicpas_base::{Phase, Span};

    use super::*;

    #[test]
    fn the_first_mistake_of_a_kind_points_to_its_lesson() {
        let wording = sicpas_compiler::wording("unclosed-string").unwrap();
        let mistake = Diagnostic::error(Phase::Lexical, Span::default(), wording.clone());
        assert!(draw(&mistake, new_code(&mistake, &[])).ends_with("run `sicpas explain unclosed-string`"));
        assert_eq!(new_code(&mistake, std::slice::from_ref(&mistake)), None);
        assert_eq!(new_code(&Diagnostic::new(wording), &[]), None);
    }
}
