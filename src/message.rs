//! What the user is told about a mistake.
//!
//! Each library reports errors in its own terms. They all become a [`Message`], which carries the line that it quotes,
//! so that a terminal, a table of marks or the workbench can show it without the source at hand.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

/// How many errors, and how many warnings, are shown.
const SHOWN: usize = 50;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Message {
    /// A warning stops nothing.
    pub(crate) is_warning: bool,
    /// Who found it: `lexical`, `syntax`, `semantic`, `assembler`, `run-time` and so on.
    pub(crate) phase: Option<&'static str>,
    pub(crate) text: String,
    pub(crate) place: Option<Box<Place>>,
    pub(crate) notes: Vec<String>,
    pub(crate) help: Option<String>,
}

/// A stretch of one line of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub(crate) file: String,
    /// Counted from 1.
    pub(crate) line: u32,
    /// The text of that line.
    pub(crate) quoted: String,
    /// The bytes of `quoted` to underline.
    pub(crate) marked: Range<usize>,
}

impl Message {
    pub(crate) fn error(text: impl Into<String>) -> Self {
        Self { is_warning: false, phase: None, text: text.into(), place: None, notes: Vec::new(), help: None }
    }

    pub(crate) fn warning(text: impl Into<String>) -> Self {
        Self { is_warning: true, ..Self::error(text) }
    }

    pub(crate) fn found_by(self, phase: &'static str) -> Self {
        Self { phase: Some(phase), ..self }
    }

    pub(crate) fn at(self, place: Place) -> Self {
        Self { place: Some(Box::new(place)), ..self }
    }

    pub(crate) fn with_note(mut self, note: impl Into<String>) -> Self {
        self.notes.push(note.into());
        self
    }

    pub(crate) fn with_help(self, help: Option<String>) -> Self {
        Self { help, ..self }
    }

    /// The message with its source line and carets, in colours that `anstream` strips where they are not wanted.
    pub(crate) fn render(&self) -> String {
        let level = if self.is_warning { Level::WARNING } else { Level::ERROR };
        let mut title = level.primary_title(&self.text);
        if let Some(phase) = self.phase {
            title = title.id(phase);
        }
        let snippet = self.place.as_ref().map(|place| {
            Snippet::source(&place.quoted)
                .path(&place.file)
                .line_start(place.line as usize)
                .annotation(AnnotationKind::Primary.span(place.marked.clone()))
        });
        let group = Group::with_title(title)
            .elements(snippet)
            .elements(self.notes.iter().map(|note| Level::NOTE.message(note)))
            .elements(self.help.iter().map(|help| Level::HELP.message(help)));
        Renderer::styled().render(&[group])
    }
}

/// The message in one line.
impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.place {
            Some(place) => write!(f, "{}:{}: {}", place.file, place.line, self.text),
            None => self.text.fmt(f),
        }
    }
}

/// Turns the first of a library's findings into messages. If any are left out, the last message says how many.
pub(crate) fn first_of<T>(findings: impl IntoIterator<Item = T>, message: impl FnMut(T) -> Message) -> Vec<Message> {
    let mut findings = findings.into_iter();
    let mut messages: Vec<_> = findings.by_ref().take(SHOWN).map(message).collect();
    if let (Some(last), more @ 1..) = (messages.last_mut(), findings.count()) {
        last.notes.push(format!("only the first {SHOWN} are shown; there are {more} more"));
    }
    messages
}

/// Prints messages on standard error.
pub(crate) fn print(messages: &[Message]) {
    use std::io::Write;
    for (index, message) in messages.iter().enumerate() {
        let gap = if index == 0 { "" } else { "\n" };
        // With standard error gone there is nowhere left to complain.
        let _ = writeln!(anstream::stderr(), "{gap}{}", message.render());
    }
}

/// The name among `known` that `typed` is most likely a slip for.
pub(crate) fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let likeness = |name: &'a str| (strsim::jaro(&typed.to_lowercase(), &name.to_lowercase()), name);
    let (likeness, name) = known.into_iter().map(likeness).max_by(|a, b| a.0.total_cmp(&b.0))?;
    (likeness > 0.75).then_some(name)
}

/// The start of a remedy for an unknown name: a question if there is a likely guess, else nothing.
pub(crate) fn did_you_mean<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    nearest(typed, known).map(|name| format!("did you mean `{name}`? ")).unwrap_or_default()
}
