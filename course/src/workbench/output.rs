//! Figures on their way to the page: as a piece of HTML, or as a file for the browser to save.

use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine as _};
use serde_json::{Value, json};
use sicpas_base::{Diagnostic, message};

use super::messages;
use crate::failure::Outcome;
use crate::page::Figure;
use crate::render::Document;

/// The most rows of the tables in a pane.
pub(super) const MOST_ROWS: usize = 3_000;
const LARGEST_FILE_MIB: usize = 64;

pub(super) fn html(figures: &[Figure]) -> Outcome<String> {
    let mut html = Vec::new();
    Document::fragment(&mut html).write(figures)?;
    Ok(String::from_utf8_lossy(&html).into_owned())
}

/// A file, and what there is to say about it.
pub(super) fn file(bytes: &[u8], diagnostics: &[Diagnostic]) -> Value {
    json!({ "base64": BASE64_STANDARD.encode(bytes), "messages": messages::of(diagnostics) })
}

/// A file in memory that refuses to outgrow a limit.
#[derive(Default)]
pub(super) struct Bounded {
    pub(super) bytes: Vec<u8>,
    pub(super) has_overflowed: bool,
}

impl Write for Bounded {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.has_overflowed |= self.bytes.len() + bytes.len() > LARGEST_FILE_MIB << 20;
        if self.has_overflowed {
            return Err(io::Error::other(message!("document-too-large", limit = LARGEST_FILE_MIB).to_string()));
        }
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
