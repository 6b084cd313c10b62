//! What several of the questions take and give.

use std::io::Cursor;

use serde::Deserialize;
use serde_json::{Value, json};
use sicpas_base::{Diagnostic, Phase, message};

use super::document::Document;
use crate::engine::{self, Loaded, Product, Request, Task};
use crate::failure::{Failure, Outcome};
use crate::input::Input;
use crate::page::Page;
use crate::program::{LoadedProgram, values};
use crate::settings::{Setting, Settings, Written};
use crate::source::Language;

/// The languages that the editor takes.
pub(super) const LANGUAGES: [Language; 3] = [Language::Pascal, Language::Quadruples, Language::Assembly];

/// The most rows of a table in the page.
pub(super) const MAX_ROWS: usize = 3_000;
/// The most steps that a view may run a program for.
const MAX_STEPS: u64 = 20_000_000;

/// The document in the editor, and the settings that say how to treat it.
#[derive(Deserialize)]
pub struct Draft {
    #[serde(flatten)]
    document: Document,
    settings: Written,
}

impl Draft {
    /// A request about it, within the workbench's limits.
    pub(super) fn request<'a>(self, task: Task<'a>, input: &str) -> Outcome<Request<'a>> {
        let mut settings = Settings::try_from(self.settings).map_err(Failure::usage)?;
        if settings.has(Setting::Input) {
            return Err(Failure::usage(message!("workbench-takes-no-input")));
        }
        if settings.has(Setting::Library) {
            return Err(Failure::usage(message!("no-library-in-workbench")));
        }
        if *settings.max_steps.get_or_insert(MAX_STEPS) > MAX_STEPS {
            return Err(Failure::usage(message!("workbench-step-limit", max_steps = MAX_STEPS)));
        }
        let unit = self.document.unit()?;
        let input = values::encoded(input, &unit.source.encoding).map_err(Failure::input)?;
        Ok(Request { program: vec![unit], settings, input: Input::new(Cursor::new(input)), ..Request::new(task) })
    }
}

/// The program of a request to load one, and the warnings.
pub(super) fn load(request: Request) -> (Outcome<LoadedProgram>, Vec<Diagnostic>) {
    let response = engine::respond(request, Page::default());
    let program = response.outcome.map(|product| match product {
        Product::Loaded(Loaded(program)) => *program,
        _ => unreachable!("the task was to load"),
    });
    (program, response.warnings)
}

/// A place is given as the text before it and in it, since the page does not count in bytes.
pub fn messages(messages: &[Diagnostic]) -> Value {
    let message = |message: &Diagnostic| {
        let place = message.excerpt.as_ref().map(|place| {
            let (before, marked) = (&place.text[..place.marked.start], &place.text[place.marked.clone()]);
            json!({ "line": place.line, "before": before, "marked": marked })
        });
        json!({
            "severity": if message.is_error() { "error" } else { "warning" },
            "phase": message.phase.map(Phase::name),
            "text": message.message,
            "remarks": message.notes.iter().chain(&message.help).collect::<Vec<_>>(),
            "place": place,
        })
    };
    messages.iter().map(message).collect()
}
