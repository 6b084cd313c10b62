//! Places as an editor needs them: in the file where the text was written.
//!
//! The compiler reads a program, its units and its included files as one text, and its spans point into that.

use std::ops::Range;

use sicpas_base::{Source, Span};

/// A stretch of one file.
#[derive(Clone, Debug)]
pub struct Location {
    /// The file. Its name is its path.
    pub file: Source,
    /// The bytes, in the file's [own text](Source::written).
    pub bytes: Range<usize>,
}

impl PartialEq for Location {
    fn eq(&self, other: &Self) -> bool {
        self.file.name == other.file.name && self.bytes == other.bytes
    }
}

impl Location {
    /// Where a span of the whole text was written. One that runs on into another file is cut off at the end of its own.
    pub(super) fn of(whole: &Source, span: Span) -> Self {
        let (file, start) = whole.origin(span.start);
        let length = span.range().len() as u32;
        let offset = |offset| file.written().floor_char_boundary(file.written_offset(offset) as usize);
        Self { file: file.clone(), bytes: offset(start)..offset(start + length) }
    }

    /// What is written there.
    pub fn text(&self) -> &str {
        &self.file.written()[self.bytes.clone()]
    }

    /// Whether a cursor is in it, or at either end.
    pub(super) fn has_cursor(&self, file: &str, offset: usize) -> bool {
        self.file.name == file && self.bytes.start <= offset && offset <= self.bytes.end
    }
}
