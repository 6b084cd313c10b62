//! `sicpas compile`: assembly to read or hand in, or an object program that runs by itself.

use std::path::PathBuf;

use clap::Args;
use sicpas_course::engine::{Request, Task};
use sicpas_course::failure::Outcome;
use sicpas_course::source::Language;

use super::arguments::{self, deliver};
use super::options::{self, Options};
use crate::files::Files;

#[derive(Args)]
#[command(args = options::arguments(&[options::TRANSLATING]))]
pub(super) struct Compile {
    #[command(flatten)]
    program: arguments::ProgramArguments,
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    options: Options,
}

impl Compile {
    pub(super) fn run(self, files: &Files) -> Outcome {
        let output = self.output.as_deref();
        let task = Task::Compile(output.and_then(Language::of).unwrap_or(Language::Assembly));
        let program = self.program.require(files)?;
        deliver(files, output, Request { program, settings: self.options.settings, ..Request::new(task) })
    }
}
