//! The engine compiles, shows and runs STATS with nothing but what the requests bring.
//!
//! This test has no harness, so that it also runs as WebAssembly, where a file, a clock or a thread would be a trap.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use sicpas_base::{Diagnostic, Source};
use sicpas_course::engine::{self, Request, Run, Task, Terminal};
use sicpas_course::failure::{Failure, Outcome};
use sicpas_course::page::{Figure, Medium, Page};
use sicpas_course::render::{Document, Format};
use sicpas_course::settings::{Setting, Settings};
use sicpas_course::source::{Language, Unit};
use sicpas_simulator::{Devices, Refused};

struct Memory {
    input: std::str::Bytes<'static>,
    output: Vec<u8>,
}

impl Devices for Memory {
    fn read(&mut self, _: u8) -> Result<u8, Refused> {
        Ok(self.input.next().unwrap_or(0))
    }

    fn write(&mut self, _: u8, byte: u8) -> Result<(), Refused> {
        self.output.push(byte);
        Ok(())
    }
}

impl Terminal for Memory {
    fn warn(&mut self, warnings: &[Diagnostic]) {
        assert_eq!(warnings, []);
    }

    fn interrupt(&self) -> Arc<AtomicBool> {
        Arc::default()
    }

    fn has_attachments(&self) -> bool {
        false
    }

    fn append(&mut self, lines: &str) -> Outcome {
        self.output.extend(lines.bytes());
        Ok(())
    }

    fn take_refusal(&mut self) -> Option<Failure> {
        None
    }

    fn finish(&mut self, _: &Outcome) -> Outcome {
        Ok(())
    }
}

fn stats() -> Vec<Unit> {
    vec![Unit::new(Language::Pascal, Source::new("stats.pas", include_str!("../../samples/stats.pas")))]
}

fn runs(setting: Setting, value: &str) {
    let mut settings = Settings::default();
    settings.give(setting, vec![value.to_owned()]).unwrap();
    let mut terminal = Memory { input: include_str!("../../samples/stats.in").bytes(), output: Vec::new() };
    let run = Run { terminal: &mut terminal, print: Vec::new(), stats: None, seed: 0, is_last: false };
    let response =
        engine::respond(Request { program: stats(), settings, ..Request::new(Task::Run(run)) }, Page::default());
    assert_eq!(response.outcome.err(), None);
    assert_eq!(terminal.output, include_bytes!("../../samples/stats.out"));
}

fn shows_values() {
    let task = Task::Show(vec!["quads".to_owned(), "flow-graph".to_owned()]);
    let figures =
        engine::respond(Request { program: stats(), ..Request::new(task) }, Page::new(Medium::Document)).figures;
    let [Figure::Table(quadruples), .., Figure::Picture(_)] = figures.as_slice() else { panic!("{figures:?}") };
    assert_eq!(quadruples.rows[0][1].to_string(), "CALL");
    let mut html = Vec::new();
    Document::new(&mut html, Format::Html, None).write(&figures).unwrap();
    assert!(String::from_utf8(html).unwrap().contains("<svg"));
}

fn main() {
    for level in ["0", "1", "2", "3"] {
        runs(Setting::Optimise, level);
    }
    for engine in ["step", "tree", "pcode"] {
        runs(Setting::Engine, engine);
    }
    shows_values();
}
