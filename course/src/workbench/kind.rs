//! The kinds of file that a tab may hold. The kind decides what the page shows beside the text.

use std::path::Path;

use serde::{Deserialize, Serialize};
use sicpas_base::{Message, message};
use sicpas_grammar::foreign::jflap;

use crate::marking::assignment::is_form;
use crate::source::{Language, starts_like_assembly, starts_like_object_program};

/// The languages that the editor takes.
pub(super) const LANGUAGES: [Language; 5] =
    [Language::Pascal, Language::Assembly, Language::Quadruples, Language::Object, Language::Hex];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(untagged)]
pub(crate) enum Kind {
    Program(Language),
    Other(Other),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Other {
    Grammar,
    Automaton,
    Markdown,
    /// The form of an assignment, which is in Markdown too.
    Form,
    /// Data for a program, or a piece of one.
    Text,
    /// An image for a document, or another file that is not text.
    Binary,
}

/// The extensions of each, the usual one first.
const EXTENSIONS: [(Other, &[&str]); 6] = [
    (Other::Grammar, &["bnf", "ebnf", "y", "yy", "g", "cfg", "grammar", "g4", "abnf"]),
    (Other::Automaton, &["fsa", "dfa", "nfa", "re", "regex", "l", "lex", "jff"]),
    (Other::Markdown, &["md", "markdown"]),
    (Other::Form, &["md"]),
    (Other::Text, &["in", "out", "inc", "dat", "bin", "csv", "tsv"]),
    (Other::Binary, &["png", "jpg", "jpeg", "gif", "pcode"]),
];

impl Kind {
    pub(super) fn editable() -> impl Iterator<Item = Self> {
        let others = EXTENSIONS.into_iter().map(|(other, _)| other).filter(|&other| other != Other::Binary);
        LANGUAGES.into_iter().map(Self::Program).chain(others.map(Self::Other))
    }

    /// The kind that a file's extension names, or else the language that its text starts like.
    pub(crate) fn of(name: &str, text: &str) -> Self {
        // Notepad adds `.txt` to any name.
        let name = name.to_ascii_lowercase();
        let path = Path::new(name.strip_suffix(".txt").unwrap_or(&name));
        let other = EXTENSIONS.into_iter().find(|(_, extensions)| crate::source::has_extension(path, extensions));
        match (other, Language::of(path)) {
            (Some((Other::Markdown, _)), _) if is_form(text) => Self::Other(Other::Form),
            (Some((Other::Automaton, _)), _) if jflap::holds_grammar(text) => Self::Other(Other::Grammar),
            (Some((other, _)), _) => Self::Other(other),
            (None, Some(language)) => Self::Program(language),
            _ if starts_like_object_program(text) => Self::Program(Language::Object),
            _ if starts_like_assembly(text) => Self::Program(Language::Assembly),
            _ => Self::Program(Language::Pascal),
        }
    }

    pub(super) fn extension(self) -> &'static str {
        match self {
            Self::Program(language) => language.extension(),
            Self::Other(own) => EXTENSIONS[own as usize].1[0],
        }
    }

    /// Its name in a menu.
    pub(super) fn title(self) -> Message {
        message!("kind-of-file", kind = serde_json::json!(self).as_str().unwrap_or_default())
    }
}
