//! One view: as HTML for the page, or as a file in any format.

use std::io::{self, Write};

use clap::ValueEnum;
use serde::Deserialize;
use serde_json::{Value, json};

use super::protocol::{self, MAX_ROWS, Program};
use crate::failure::{Failure, Outcome, Status};
use crate::render::{Format, Page};
use crate::views;

/// The most rows to put in a file.
const FILE_ROWS: usize = 50_000;
const MAX_DOCUMENT_MIB: usize = 16;

#[derive(Deserialize)]
pub(super) struct Question {
    program: Program,
    view: String,
    input: String,
    format: Option<String>,
}

pub(super) fn show(question: Question) -> Outcome<Value> {
    let view = views::find(&question.view)?;
    let request = question.program.request(&question.input)?;
    views::check(&[view], &request)?;
    let mut document = Bounded::default();
    let page = match question.format {
        Some(name) => {
            let format = Format::from_str(&name, true).map_err(Failure::usage)?;
            Page::new(&mut document, format, None).with_room_for(FILE_ROWS)
        }
        None => Page::fragment(&mut document).with_room_for(MAX_ROWS),
    };
    let mut messages = Vec::new();
    if let Err(failure) = page.fill(|page| (view.show)(&request, page)) {
        if failure.status == Status::Usage || document.overflowed {
            return Err(failure);
        }
        messages = failure.diagnostics;
    }
    messages.extend(request.take_warnings());
    Ok(json!({ "document": String::from_utf8_lossy(&document.bytes), "messages": protocol::messages(&messages) }))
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
            return Err(io::Error::other(format!("it passes the workbench's limit of {MAX_DOCUMENT_MIB} MiB")));
        }
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
