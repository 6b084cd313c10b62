//! What the tests of every checker need.

use sicpas_base::Source;

use super::verdict::Verdict;
use super::{Answer, Checker};
use crate::page::Figure;
use crate::render::{Document, Format};
use crate::session::Session;
use crate::settings::{Settings, Written};
use crate::source::{Language, Unit};
use crate::table::Table;

/// The formats in which a table may be handed back as text.
pub(crate) const FORMATS: [Format; 3] = [Format::Csv, Format::Markdown, Format::Text];

pub(crate) fn answer(text: &str) -> Answer {
    Answer::of_source(Source::new("mine.txt", text)).unwrap()
}

/// Some tables as a file.
pub(crate) fn written(tables: &[Table], format: Format) -> String {
    let mut bytes = Vec::new();
    let figures: Vec<Figure> = tables.iter().cloned().map(Figure::Table).collect();
    Document::new(&mut bytes, format, None).write(&figures).unwrap();
    String::from_utf8(bytes).unwrap()
}

/// The checker of a view of a text, with settings such as `("pass", "cse")`. A flag has an empty value.
pub(crate) fn checker(view: &str, language: Language, text: &str, settings: &[(&str, &str)]) -> Box<dyn Checker> {
    let mut written = Written::new();
    for &(name, value) in settings {
        written.entry(name.to_owned()).or_default().extend((!value.is_empty()).then(|| value.to_owned()));
    }
    let unit = Unit::new(language, Source::new("<text>", text));
    super::of_view(view, &Session::new(vec![unit], Settings::try_from(written).unwrap())).unwrap()
}

/// The verdict on a text, which must be readable.
pub(crate) fn judge(checker: &dyn Checker, text: &str) -> Verdict {
    checker.check(&answer(text)).unwrap_or_else(|failure| panic!("{}\n{text}", failure.diagnostics[0].message))
}

/// The reason for the first mistake in a text, which must have one.
pub(crate) fn reason(checker: &dyn Checker, text: &str) -> String {
    judge(checker, text).mistake().unwrap_or_else(|| panic!("marked right:\n{text}")).reason.to_string()
}

/// Checks what holds of every question: in each format its key is right, and its blank earns nothing.
pub(crate) fn key_is_right_and_blank_is_not(checker: &dyn Checker) {
    for format in FORMATS {
        let key = written(&[checker.key()], format);
        assert_eq!(judge(checker, &key).mistake().map(|mistake| mistake.reason.to_string()), None, "{key}");
        let blank = written(&[checker.blank()], format);
        assert_eq!(judge(checker, &blank).score(), 0.0, "{blank}");
    }
}
