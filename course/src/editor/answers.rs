//! What an editor is told, as plain data.

use std::ops::Range;

use sicpas_base::{Diagnostic, Message};

use super::index::Kind;
use super::location::Location;

/// A diagnostic, at its place in the file that is being edited.
#[derive(Debug)]
pub struct Problem {
    /// What is wrong.
    pub diagnostic: Diagnostic,
    /// What to underline.
    pub bytes: Range<usize>,
    /// Where the mistake really is, if that is in a file which this one uses.
    pub elsewhere: Option<Location>,
    /// The name of the edit that mends it, and what that puts in place of `bytes`.
    pub fix: Option<(Message, String)>,
}

/// What is known about the word under the mouse.
#[derive(Debug)]
pub struct Hover {
    /// What it is about.
    pub bytes: Range<usize>,
    /// Some lines of the language, such as a name or a statement.
    pub code: String,
    /// Groups of facts, each of which has a heading and a text.
    pub facts: Vec<Vec<(String, String)>>,
}

/// A word that could be typed.
#[derive(Debug)]
pub struct Completion {
    /// How it is spelt.
    pub word: String,
    /// A word of the language itself has none.
    pub kind: Option<Kind>,
    /// Its type, or a remark. It may be empty.
    pub detail: String,
}

/// A definition in the outline of a file.
#[derive(Debug)]
pub struct Heading {
    /// What is defined.
    pub name: String,
    /// As what.
    pub kind: Kind,
    /// Where its name is.
    pub bytes: Range<usize>,
    /// Where all of it is.
    pub extent: Range<usize>,
    /// The definitions within it.
    pub parts: Vec<Heading>,
}

/// What the listing has beside a line of assembly.
#[derive(Debug)]
pub struct LineHint {
    /// Counted from 1.
    pub line: u32,
    /// The location, and any object code.
    pub text: String,
}
