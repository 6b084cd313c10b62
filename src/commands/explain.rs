//! `sicpas explain`: the lesson for a diagnostic's code.

use clap::Args;
use sicpas_course::failure::Outcome;

use crate::explain;
use crate::files::Files;

#[derive(Args)]
pub(super) struct Explain {
    code: Option<String>,
}

impl Explain {
    pub(super) fn run(self, files: &Files) -> Outcome {
        let text = match &self.code {
            Some(code) => explain::explanation(code)?,
            None => explain::list(),
        };
        files.write(None, |out| Ok(out.write_all(text.as_bytes())?))
    }
}
