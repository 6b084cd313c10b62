//! A program's input, read no sooner than it is needed and kept, so that the program can be run on it again.

use std::cell::RefCell;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::rc::Rc;

use crate::failure::Outcome;
use crate::files;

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

/// The file of `--input`, or else standard input.
pub(crate) fn open(path: Option<&Path>) -> Outcome<Box<dyn Read>> {
    let Some(path) = path.filter(|path| !files::is_standard(path)) else { return Ok(Box::new(io::stdin())) };
    let file = File::open(path).map_err(|error| files::cannot("read", path, &error))?;
    Ok(Box::new(files::decoded(file)))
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
