//! What several of the routes take and give. `page/api.js` has the same types.

use std::io::Cursor;

use clap::Parser;
use serde::Deserialize;
use serde_json::{Value, json};
use sicpas_base::{Diagnostic, Phase};

use super::document::Document;
use crate::failure::{Failure, Outcome};
use crate::input::Input;
use crate::options::Options;
use crate::program::values;
use crate::request::{Request, ViewOptions};
use crate::source::Language;

/// The languages that the editor takes.
pub(super) const LANGUAGES: [Language; 3] = [Language::Pascal, Language::Quadruples, Language::Assembly];

/// The most rows of a table in the page.
pub(super) const MAX_ROWS: usize = 3_000;
/// The most steps that a view may run a program for.
const MAX_STEPS: u64 = 20_000_000;

/// A document, and the words of a command line that say how to treat it.
#[derive(Deserialize)]
pub(super) struct Program {
    #[serde(flatten)]
    document: Document,
    options: Vec<String>,
}

#[derive(Parser)]
#[command(no_binary_name = true, disable_help_flag = true)]
pub(super) struct Words {
    #[command(flatten)]
    options: Options,
    #[command(flatten)]
    view: ViewOptions,
}

impl Program {
    pub(super) fn request(self, input: &str) -> Outcome<Request> {
        let Words { view, mut options } = Words::try_parse_from(&self.options).map_err(|error| {
            let explanation = error.to_string();
            Failure::usage(explanation.lines().next().unwrap_or_default().trim_start_matches("error: "))
        })?;
        if options.run.input.is_some() {
            return Err(Failure::usage("the workbench reads no file, so it takes no `--input`"));
        }
        if *options.run.max_steps.get_or_insert(MAX_STEPS) > MAX_STEPS {
            return Err(Failure::usage(format!("in the workbench `--max-steps` is at most {MAX_STEPS}")));
        }
        let unit = self.document.unit()?;
        let input = values::encoded(input, &unit.source.encoding).map_err(Failure::input)?;
        Ok(Request::new(vec![unit], options, view, Input::new(Cursor::new(input))))
    }
}

/// A place is given as the text before it and in it, since the page does not count in bytes.
pub(super) fn messages(messages: &[Diagnostic]) -> Value {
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
