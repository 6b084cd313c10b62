//! A program's text on a terminal.
//!
//! A program reads and writes bytes, in the encoding of its source, and that is what a file or a pipe gets. A terminal
//! deals in Unicode: it would make nonsense of Big5, and a console of Windows would refuse it.

use std::borrow::Cow;
use std::io::IsTerminal;

use sicpas_base::text::{Decoder, Encoding};

use crate::locale;

/// Whether a stream is a terminal that shows and types Unicode.
pub(crate) fn is_unicode(stream: &impl IsTerminal) -> bool {
    stream.is_terminal() && (cfg!(windows) || locale::takes_utf_8())
}

/// What stands between a program and one stream of its output. By default it changes nothing.
#[derive(Default)]
pub(crate) struct Transcoder(Option<Decoder>);

impl Transcoder {
    pub(crate) fn new(encoding: &Encoding, stream: &impl IsTerminal) -> Self {
        Self(is_unicode(stream).then(|| encoding.decoder()))
    }

    /// What the stream is to get for the program's next bytes.
    pub(crate) fn convert<'a>(&mut self, bytes: &'a [u8]) -> Cow<'a, [u8]> {
        match &mut self.0 {
            Some(decoder) => decoder.feed(bytes).into_bytes().into(),
            None => bytes.into(),
        }
    }
}
