//! Texts, and places in them.
//!
//! Every token, node, quadruple and error remembers where it came from as a [`Span`]: a file and two offsets. Lines and
//! columns are worked out only when someone wants to read them.
//!
//! A file that includes others is read as one text, with each of them after its directive, so that offsets grow in the
//! order of reading. Tables count the lines of the outer file, and [`Source::origin`] finds where text was written.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use crate::text::Encoding;

/// Which of the files that a command names, counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FileId(pub u32);

impl FileId {
    /// The first file, which is as a rule the only one.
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
    /// A stretch of the first file.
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

/// A file's text, or a text from the command line or an editor. A clone shares the text.
#[derive(Clone, Debug)]
pub struct Source {
    /// What messages call it.
    pub name: String,
    /// What its bytes were like.
    pub encoding: Encoding,
    /// The file's own text.
    written: Arc<str>,
    /// Offsets into `written`. LF, CR LF and a lone CR each end a line.
    line_starts: Arc<OnceLock<Vec<u32>>>,
    /// `written`, with the inclusions in it.
    text: Arc<str>,
    inclusions: Arc<[Inclusion]>,
}

/// One file within another.
#[derive(Debug)]
struct Inclusion {
    /// The offset in the outer file's own text at which the directive ends.
    after: u32,
    /// The offset in the whole text at which the inner file starts.
    start: u32,
    source: Source,
}

impl Source {
    /// A text that was never in any other encoding than UTF-8.
    pub fn new(name: impl Into<String>, text: impl Into<Arc<str>>) -> Self {
        let text: Arc<str> = text.into();
        Self {
            name: name.into(),
            encoding: Encoding::default(),
            written: text.clone(),
            line_starts: Arc::default(),
            text,
            inclusions: Arc::default(),
        }
    }

    /// The same source, from a file in this encoding.
    pub fn with_encoding(self, encoding: Encoding) -> Self {
        Self { encoding, ..self }
    }

    /// The same source with other files in it, each at an offset of its own text. The offsets ascend.
    pub fn including(self, files: Vec<(u32, Source)>) -> Self {
        if files.is_empty() {
            return self;
        }
        let mut text = String::new();
        let mut inclusions = Vec::new();
        let mut copied = 0;
        for (after, source) in files {
            text.push_str(&self.written[copied..after as usize]);
            copied = after as usize;
            let start = text.len() as u32;
            text.push_str(&source.text);
            inclusions.push(Inclusion { after, start, source });
        }
        text.push_str(&self.written[copied..]);
        Self { text: text.into(), inclusions: inclusions.into(), ..self }
    }

    /// The text that spans point into.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The same, in UTF-8.
    pub fn bytes(&self) -> &[u8] {
        self.text.as_bytes()
    }

    /// The text of a span.
    pub fn text_of(&self, span: Span) -> &str {
        self.text.get(span.range()).unwrap_or_default()
    }

    /// The file's own text, without those that it includes.
    pub fn written(&self) -> &str {
        &self.written
    }

    /// The last inclusion that starts at or before an offset, and how far past its start the offset is.
    fn inclusion_before(&self, offset: u32) -> Option<(&Inclusion, u32)> {
        let count = self.inclusions.partition_point(|inclusion| inclusion.start <= offset);
        self.inclusions[..count].last().map(|inclusion| (inclusion, offset - inclusion.start))
    }

    /// The offset into [`Source::written`] that stands for one into the text. Included text is at its directive's end.
    pub fn written_offset(&self, offset: u32) -> u32 {
        match self.inclusion_before(offset) {
            Some((inclusion, past)) => inclusion.after + past.saturating_sub(inclusion.source.text.len() as u32),
            None => offset,
        }
    }

    /// The file in which the byte at an offset was written, and its offset in that file's [`Source::text`].
    pub fn origin(&self, offset: u32) -> (&Source, u32) {
        match self.inclusion_before(offset) {
            Some((inclusion, past)) if (past as usize) < inclusion.source.text.len() => inclusion.source.origin(past),
            _ => (self, offset),
        }
    }

    /// The line, counted from 1, on which a span starts.
    pub fn line(&self, span: Span) -> u32 {
        self.line_at(span.start)
    }

    /// The line, counted from 1, that an offset is on.
    pub fn line_at(&self, offset: u32) -> u32 {
        self.written_line(self.written_offset(offset))
    }

    /// The same, for an offset into [`Source::written`].
    pub fn written_line(&self, offset: u32) -> u32 {
        self.line_starts().partition_point(|&start| start <= offset) as u32
    }

    fn line_starts(&self) -> &[u32] {
        self.line_starts.get_or_init(|| {
            let bytes = self.written.as_bytes();
            let mut starts = vec![0];
            for (at, &byte) in bytes.iter().enumerate() {
                if byte == b'\n' || byte == b'\r' && bytes.get(at + 1) != Some(&b'\n') {
                    starts.push(at as u32 + 1);
                }
            }
            starts
        })
    }

    /// The number of the last line that has anything on it.
    pub fn last_line(&self) -> u32 {
        self.written_line(self.written.trim_ascii_end().len() as u32)
    }

    /// Where a line lies in [`Source::written`], without its line end. A line that does not exist is empty, at the end.
    pub fn line_range(&self, line: u32) -> Range<usize> {
        let length = self.written.len();
        let start_of = |index: usize| self.line_starts().get(index).map_or(length, |&start| start as usize);
        let Some(index) = (line as usize).checked_sub(1) else { return length..length };
        let start = start_of(index);
        start..start + self.written[start..start_of(index + 1)].trim_end_matches(['\r', '\n']).len()
    }

    /// The text of a line, without its line end.
    pub fn line_text(&self, line: u32) -> &str {
        &self.written[self.line_range(line)]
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
        let a = Source::new("a", "{$I b}\ny").including(vec![(6, Source::new("b", "\nx"))]);
        let main = Source::new("main", "\n\n{$I a}\nz").including(vec![(8, a)]);
        assert_eq!(main.text(), "\n\n{$I a}{$I b}\nx\ny\nz");
        let place = |letter| {
            let offset = main.text().find(letter).unwrap() as u32;
            let (file, within) = main.origin(offset);
            (main.line_at(offset), file.name.as_str(), file.line_at(within))
        };
        assert_eq!(['x', 'y', 'z'].map(place), [(3, "b", 2), (3, "a", 2), (4, "main", 4)]);
    }
}
