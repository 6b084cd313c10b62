//! The protocol counts lines from 0 and columns in units of UTF-16, where the engine counts bytes of UTF-8. So `中` is
//! one column and three bytes, and `😀` is two and four.

use std::ops::Range;

use ls_types::Position;
use sicpas_base::Source;

/// A text as the editor counts in it.
#[derive(Clone)]
pub(super) struct Text {
    pub(super) source: Source,
    /// Whether the editor's copy starts with a byte-order mark, which takes a column that the source lacks.
    pub(super) has_mark: bool,
}

impl Text {
    /// A column past the end of its line means the end, and one within a character the start of that.
    pub(super) fn offset(&self, Position { line, character }: Position) -> usize {
        let bytes = self.source.line_range(line.saturating_add(1));
        let mut column = self.first_column(line);
        for (at, letter) in self.source.written()[bytes.clone()].char_indices() {
            column += letter.len_utf16() as u32;
            if column > character {
                return bytes.start + at;
            }
        }
        bytes.end
    }

    pub(super) fn position(&self, offset: usize) -> Position {
        let line = self.source.written_line(offset as u32) - 1;
        let before = self.source.written().get(self.source.line_range(line + 1).start..offset).unwrap_or_default();
        Position { line, character: self.first_column(line) + before.encode_utf16().count() as u32 }
    }

    pub(super) fn range(&self, bytes: &Range<usize>) -> ls_types::Range {
        ls_types::Range { start: self.position(bytes.start), end: self.position(bytes.end) }
    }

    fn first_column(&self, line: u32) -> u32 {
        u32::from(self.has_mark && line == 0)
    }
}
