//! A program's input, read no sooner than it is needed and kept, so that the program can be run on it again.

use std::cell::RefCell;
use std::io::{self, Read};
use std::rc::Rc;

/// A reader whose clones share one stream, each at a position of its own.
#[derive(Clone)]
pub struct Input {
    shared: Rc<RefCell<Shared>>,
    position: usize,
}

struct Shared {
    kept: Vec<u8>,
    rest: Box<dyn Read>,
}

impl Input {
    /// The input that a stream gives.
    pub fn new(stream: impl Read + 'static) -> Self {
        Self { shared: Rc::new(RefCell::new(Shared { kept: Vec::new(), rest: Box::new(stream) })), position: 0 }
    }

    /// Whether there is no more to read.
    pub(crate) fn is_at_end(&self) -> io::Result<bool> {
        Ok(self.clone().read(&mut [0])? == 0)
    }
}

impl Default for Input {
    /// No input at all.
    fn default() -> Self {
        Self::new(io::empty())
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
