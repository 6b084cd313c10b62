//! One view: as HTML for the page, or as a file in any format.

use std::io::{self, Write};

use serde::Deserialize;
use serde_json::{Value, json};
use sicpas_base::message;
use sicpas_simulator::Clock;

use super::protocol::{self, Draft, MAX_ROWS};
use crate::engine;
use crate::engine::{Request, Task};
use crate::failure::{Failure, Outcome, Status};
use crate::page::{Medium, Page};
use crate::render::{Document, Format};
use crate::settings::values;

/// The most rows to put in a file.
const FILE_ROWS: usize = 50_000;
const MAX_DOCUMENT_MIB: usize = 16;

/// A view of a draft.
#[derive(Deserialize)]
pub struct Question {
    program: Draft,
    view: String,
    input: String,
    format: Option<String>,
}

/// The view as a document, and the messages that go with it.
pub fn show(question: Question, clock: Clock) -> Outcome<Value> {
    let request = question.program.request(Task::Show(vec![question.view]), &question.input)?;
    let format: Option<Format> = question.format.as_deref().map(values::word).transpose().map_err(Failure::usage)?;
    if let Some(format) = format.filter(|format| format.is_binary()) {
        return Err(Failure::usage(message!("binary-in-workbench", extension = format.extension())));
    }
    let mut out = Bounded::default();
    let (mut document, medium, rows) = match format {
        Some(format) => (Document::new(&mut out, format, None), format.medium(), FILE_ROWS),
        None => (Document::fragment(&mut out), Medium::Document, MAX_ROWS),
    };
    let page = Page::streaming(medium, &mut document).with_room_for(rows);
    let response = engine::respond(Request { clock: Some(clock), ..request }, page);
    let mut messages = match document.close(response.outcome.map(drop)) {
        Ok(()) => Vec::new(),
        Err(failure) if failure.status == Status::Usage || out.overflowed => return Err(failure),
        Err(failure) => failure.diagnostics,
    };
    messages.extend(response.warnings);
    Ok(json!({ "document": String::from_utf8_lossy(&out.bytes), "messages": protocol::messages(&messages) }))
}

#[derive(Default)]
struct Bounded {
    bytes: Vec<u8>,
    overflowed: bool,
}

impl Write for Bounded {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.overflowed |= self.bytes.len() + bytes.len() > MAX_DOCUMENT_MIB << 20;
        if self.overflowed {
            return Err(io::Error::other(message!("document-too-large", limit = MAX_DOCUMENT_MIB).to_string()));
        }
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
