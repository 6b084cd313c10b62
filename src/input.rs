//! A program's input, read no sooner than it is needed and kept, so that the program can be run on it again.

use std::cell::RefCell;
use std::io::{self, Read};
use std::path::Path;
use std::rc::Rc;

use crate::failure::Outcome;
use crate::files::{self, Files};
use crate::source::{Language, Unit};

/// A reader whose clones share one stream, each at a position of its own.
#[derive(Clone)]
pub(crate) struct Input {
    shared: Rc<RefCell<Shared>>,
    position: usize,
}

struct Shared {
    kept: Vec<u8>,
    rest: Box<dyn Read>,
}

impl Input {
    pub(crate) fn new(stream: impl Read + 'static) -> Self {
        Self { shared: Rc::new(RefCell::new(Shared { kept: Vec::new(), rest: Box::new(stream) })), position: 0 }
    }
}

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

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let shared = &mut *self.shared.borrow_mut();
        if self.position == shared.kept.len() {
            let count = shared.rest.read(buffer)?;
            shared.kept.extend(&buffer[..count]);
        }
        let count = (&shared.kept[self.position..]).read(buffer)?;
        self.position += count;
        Ok(count)
    }
}
