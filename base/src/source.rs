//! Texts, and places in them.
//!
//! Every token, node, quadruple and error remembers where it came from as a [`Span`]: a file and two offsets. Lines and
//! columns are worked out only when someone wants to read them.

use std::ops::{Index, Range};
use std::sync::Arc;

use crate::text::Encoding;

/// One of the [`Sources`] of a program.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FileId(u32);

impl FileId {
    /// The file that the user named.
    pub const MAIN: Self = Self(0);
}

/// A stretch of a source, in bytes of its text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    /// The source.
    pub file: FileId,
    /// The first byte.
    pub start: u32,
    /// The byte after the last.
    pub end: u32,
}

impl Span {
    /// A stretch of a text that includes no others.
    pub fn new(range: Range<usize>) -> Self {
        Self::within(FileId::MAIN, range)
    }

    /// A stretch of any file.
    pub fn within(file: FileId, range: Range<usize>) -> Self {
        Self { file, start: range.start as u32, end: range.end as u32 }
    }

    /// The stretch from the start of `self` to the end of `last`. A span stays within one file.
    pub fn to(self, last: Span) -> Span {
        if self.file == last.file { Span { end: last.end.max(self.start), ..self } } else { self }
    }

    /// The empty stretch at its start.
    pub fn at_start(self) -> Span {
        Span { end: self.start, ..self }
    }

    /// The empty stretch at its end.
    pub fn at_end(self) -> Span {
        Span { start: self.end, ..self }
    }

    /// Whether it has no text.
    pub fn is_empty(self) -> bool {
        self.start >= self.end
    }

    /// Whether all of `inner` lies within it.
    pub fn contains(self, inner: Span) -> bool {
        self.file == inner.file && self.start <= inner.start && inner.end <= self.end
    }

    /// Whether the two overlap or meet.
    pub fn touches(self, other: Span) -> bool {
        self.file == other.file && self.start <= other.end && other.start <= self.end
    }

    /// The same stretch, for slicing the text.
    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// A file's text, or a text from the command line or an editor.
#[derive(Clone, Debug)]
pub struct Source {
    /// What messages call it.
    pub name: String,
    /// What its bytes were like.
    pub encoding: Encoding,
    text: String,
    /// LF, CR LF and a lone CR each end a line.
    line_starts: Vec<u32>,
}

impl Source {
    /// A text that was never in any other encoding than UTF-8.
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        let text: String = text.into();
        let bytes = text.as_bytes();
        let mut line_starts = vec![0];
        for (at, &byte) in bytes.iter().enumerate() {
            if byte == b'\n' || byte == b'\r' && bytes.get(at + 1) != Some(&b'\n') {
                line_starts.push(at as u32 + 1);
            }
        }
        Self { name: name.into(), encoding: Encoding::default(), text, line_starts }
    }

    /// The same source, from a file in this encoding.
    pub fn with_encoding(self, encoding: Encoding) -> Self {
        Self { encoding, ..self }
    }

    /// All of its text.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The line, counted from 1, that an offset is on.
    pub fn line_at(&self, offset: u32) -> u32 {
        self.line_starts.partition_point(|&start| start <= offset) as u32
    }

    /// The number of the last line that has anything on it.
    pub fn last_line(&self) -> u32 {
        self.line_at(self.text.trim_ascii_end().len() as u32)
    }

    /// Where a line lies, without its line end. A line that does not exist is empty, at the end of the text.
    pub fn line_range(&self, line: u32) -> Range<usize> {
        let start_of = |index: usize| self.line_starts.get(index).map_or(self.text.len(), |&start| start as usize);
        let Some(index) = (line as usize).checked_sub(1) else { return self.text.len()..self.text.len() };
        let start = start_of(index);
        start..start + self.text[start..start_of(index + 1)].trim_end_matches(['\r', '\n']).len()
    }

    /// The text of a line, without its line end.
    pub fn line_text(&self, line: u32) -> &str {
        &self.text[self.line_range(line)]
    }
}

/// The main source of a program, and the files that it includes.
#[derive(Clone, Debug)]
pub struct Sources {
    files: Vec<File>,
}

#[derive(Clone, Debug)]
struct File {
    source: Arc<Source>,
    /// The directive that brought it in.
    included_at: Option<Span>,
}

impl Sources {
    /// Adds the file that the directive at `directive` names.
    pub fn include(&mut self, source: Source, directive: Span) -> FileId {
        self.files.push(File { source: source.into(), included_at: Some(directive) });
        FileId(self.files.len() as u32 - 1)
    }

    /// The file that the user named.
    pub fn main(&self) -> &Source {
        &self[FileId::MAIN]
    }

    /// The text of a span.
    pub fn text(&self, span: Span) -> &str {
        self[span.file].text.get(span.range()).unwrap_or_default()
    }

    /// The line of its own file on which a span starts.
    pub fn line(&self, span: Span) -> u32 {
        self[span.file].line_at(span.start)
    }

    /// The directives that lead to a span, from the innermost outwards.
    pub fn directives(&self, span: Span) -> impl Iterator<Item = Span> {
        let included_at = |span: &Span| self.files[span.file.0 as usize].included_at;
        std::iter::successors(included_at(&span), included_at)
    }

    /// What stands for a span in the main file: itself, or the directive that includes it.
    pub fn in_main(&self, span: Span) -> Span {
        self.directives(span).last().unwrap_or(span)
    }

    /// The line of the main file that stands for a span. Tables and breakpoints count in these.
    pub fn main_line(&self, span: Span) -> u32 {
        self.line(self.in_main(span))
    }
}

impl From<Source> for Sources {
    fn from(main: Source) -> Self {
        Self { files: vec![File { source: main.into(), included_at: None }] }
    }
}

impl Index<FileId> for Sources {
    type Output = Source;

    fn index(&self, file: FileId) -> &Source {
        &self.files[file.0 as usize].source
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_line_end_ends_one_line() {
        let source = Source::new("t", "a\r\nb\rc\n\nd\n");
        assert_eq!([0, 1, 2, 3, 4, 5, 6, 7].map(|line| source.line_text(line)), ["", "a", "b", "c", "", "d", "", ""]);
        assert_eq!(source.last_line(), 5);
    }

    #[test]
    fn included_text_stands_on_the_line_of_its_directive() {
        let mut sources = Sources::from(Source::new("main", "\n\n{$I a}"));
        let a = sources.include(Source::new("a", "{$I b}"), Span::new(2..8));
        let b = sources.include(Source::new("b", "\nx"), Span::within(a, 0..6));
        let x = Span::within(b, 1..2);
        assert_eq!((sources.text(x), sources.line(x), sources.main_line(x)), ("x", 2, 3));
    }
}
