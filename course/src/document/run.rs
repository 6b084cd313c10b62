//! A `run` block: what a program prints, on a terminal that is only memory and reaches no device's file.

use std::io::Read;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use sicpas_base::text::Encoding;
use sicpas_base::{Diagnostic, message};
use sicpas_simulator::{Devices, Refused, Stream};

use crate::engine::{self, Request, Response, Run, Task, Terminal};
use crate::failure::{Failure, Outcome};
use crate::input::Input;
use crate::page::{Figure, Page, Passage};

const MOST_KIB: usize = 64;

/// Runs the program of a request. Its output is the one figure of the response.
pub(super) fn transcript(request: Request, print: Vec<String>) -> Response {
    let encoding = request.program.first().map(|unit| unit.source.encoding.clone());
    let mut terminal = Memory {
        input: request.input.clone(),
        output: Vec::new(),
        results: String::new(),
        warnings: Vec::new(),
        refusal: None,
    };
    let task = Task::Run(Run { terminal: &mut terminal, print, stats: None, seed: 0 });
    let Request { program, libraries, settings, files, .. } = request;
    let mut response =
        engine::respond(Request { program, libraries, settings, files, ..Request::new(task) }, Page::default());
    response.warnings.append(&mut terminal.warnings);
    let mut text = encoding.map(|encoding| encoding.show(&terminal.output)).unwrap_or_default();
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
    text += &terminal.results;
    response.figures = match text.trim_end() {
        "" => vec![Figure::Passage(Passage::Prose(message!("run-block-silent")))],
        text => {
            [Passage::Prose(message!("run-block-output")), Passage::Code(text.to_owned())].map(Figure::Passage).into()
        }
    };
    response
}

struct Memory {
    input: Input,
    output: Vec<u8>,
    /// The lines that are ours and not the program's.
    results: String,
    warnings: Vec<Diagnostic>,
    refusal: Option<Failure>,
}

impl Memory {
    fn no_device(&mut self, device: u8) -> Refused {
        let device = format!("{device:02X}");
        self.refusal = Some(Failure::input(message!("run-block-device", device)));
        Refused
    }
}

impl Devices for Memory {
    fn read(&mut self, device: u8) -> Result<u8, Refused> {
        if Stream::of(device) != Some(Stream::Input) {
            return Err(self.no_device(device));
        }
        let mut byte = [0];
        self.input.read(&mut byte).map(|_| byte[0]).map_err(|_| Refused)
    }

    fn write(&mut self, device: u8, byte: u8) -> Result<(), Refused> {
        if !matches!(Stream::of(device), Some(Stream::Output | Stream::Error)) {
            return Err(self.no_device(device));
        }
        if self.output.len() == MOST_KIB << 10 {
            self.refusal = Some(Failure::input(message!("run-block-too-long", most = MOST_KIB)));
            return Err(Refused);
        }
        self.output.push(byte);
        Ok(())
    }

    fn is_at_end(&mut self, _: u8) -> Result<bool, Refused> {
        self.input.is_at_end().map_err(|_| Refused)
    }
}

impl Terminal for Memory {
    fn begin(&mut self, warnings: &[Diagnostic], _: &Encoding) {
        self.warnings.extend_from_slice(warnings);
    }

    fn interrupt(&self) -> Arc<AtomicBool> {
        Arc::default()
    }

    fn has_attachments(&self) -> bool {
        false
    }

    fn append(&mut self, lines: &str) -> Outcome {
        self.results += lines;
        Ok(())
    }

    fn take_refusal(&mut self) -> Option<Failure> {
        self.refusal.take()
    }

    fn finish(&mut self, _: &Outcome) -> Outcome {
        Ok(())
    }
}
