//! `sicpas asm`, `link` and `disasm`: between assembly and object programs.

use std::path::{Path, PathBuf};

use clap::Args;
use sicpas_base::message;
use sicpas_course::engine::{Request, Task};
use sicpas_course::failure::{Failure, Outcome};
use sicpas_course::settings::{ASSEMBLING, LINKING, Setting};
use sicpas_course::source::Language;

use super::arguments::{ProgramArguments, deliver};
use super::options::{self, Options};
use crate::files::Files;

#[derive(Args)]
#[command(args = options::arguments(&[&[&[Setting::Dialect, Setting::Machine, Setting::Passes, Setting::RelocationBits, Setting::Carets]]]))]
pub(super) struct Asm {
    #[command(flatten)]
    program: ProgramArguments,
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    options: Options,
}

#[derive(Args)]
#[command(args = options::arguments(&[&[ASSEMBLING, LINKING]]))]
pub(super) struct Link {
    #[command(flatten)]
    program: ProgramArguments,
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    options: Options,
}

#[derive(Args)]
pub(super) struct Disasm {
    #[command(flatten)]
    program: ProgramArguments,
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Asm {
    pub(super) fn run(self, files: &Files) -> Outcome {
        let program = self.program.require_in(files, Some(Language::Assembly))?;
        let request = Request { program, settings: self.options.settings, ..Request::new(Task::Assemble) };
        write(files, self.output.as_deref(), Language::Object, request)
    }
}

impl Link {
    pub(super) fn run(self, files: &Files) -> Outcome {
        let program = self.program.require_in(files, Some(Language::Object))?;
        let libraries = files.read_libraries(&self.options.libraries)?;
        let request = Request { program, libraries, settings: self.options.settings, ..Request::new(Task::Link) };
        write(files, self.output.as_deref(), Language::Object, request)
    }
}

impl Disasm {
    pub(super) fn run(self, files: &Files) -> Outcome {
        let program = self.program.require_in(files, Some(Language::Object))?;
        write(files, self.output.as_deref(), Language::Assembly, Request { program, ..Request::new(Task::Disassemble) })
    }
}

/// Writes what a request makes, which is in `language`.
fn write(files: &Files, output: Option<&Path>, language: Language, request: Request) -> Outcome {
    if let Some(named) = output.and_then(Language::of).filter(|&named| named != language) {
        return Err(Failure::usage(message!("output-misnamed", language = language.noun(), named = named.noun()))
            .with_help(message!("output-misnamed.help", extension = language.extension())));
    }
    deliver(files, output, request)
}
