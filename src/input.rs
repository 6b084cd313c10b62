//! A program's input, from a file or from standard input.

use std::io::{self, Read};
use std::path::Path;

use sicpas_course::failure::Outcome;
use sicpas_course::source::{Language, Unit};

use crate::files::{self, Files};

/// The file of `--input`, or else standard input: text for a program in Pascal, and bytes for one in assembly.
pub(crate) fn open(files: &Files, path: Option<&Path>, program: &[Unit]) -> Outcome<Box<dyn Read + Send>> {
    let stream = files.open(path.unwrap_or(Path::new("-")))?;
    let reads_bytes = program.iter().any(|unit| matches!(unit.language, Language::Assembly | Language::Object));
    Ok(if reads_bytes { stream } else { Box::new(Text { stream, begun: false }) })
}

/// A stream that is decoded as a source is. The decoder waits for three bytes, which a typed line may not have, so it is
/// called on only when the first byte could start a byte-order mark.
struct Text {
    stream: Box<dyn Read + Send>,
    begun: bool,
}

impl Read for Text {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.stream.read(buffer)?;
        if std::mem::replace(&mut self.begun, true) || !matches!(buffer[..count], [0xEF | 0xFE | 0xFF, ..]) {
            return Ok(count);
        }
        let rest = std::mem::replace(&mut self.stream, Box::new(io::empty()));
        self.stream = Box::new(files::decoded(io::Cursor::new(buffer[..count].to_vec()).chain(rest)));
        self.stream.read(buffer)
    }
}
