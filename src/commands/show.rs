//! `sicpas show`: one view of a program.

use clap::Args;
use sicpas_base::message;
use sicpas_course::engine::{Question, Request, Task};
use sicpas_course::failure::{Failure, Outcome};
use sicpas_course::input::Input;
use sicpas_course::settings::VIEWING;
use sicpas_course::source::Language;
use sicpas_course::views;

use super::arguments::{Destination, Practising, ProgramArguments, deliver};
use super::options::{self, Options};
use crate::files::Files;
use crate::input;

#[derive(Args)]
#[command(args = options::arguments(&[options::TRANSLATING, options::EXECUTING, &[VIEWING]]))]
pub(super) struct Show {
    view: Option<String>,
    #[command(flatten)]
    program: ProgramArguments,
    #[command(flatten)]
    practising: Practising,
    #[command(flatten)]
    destination: Destination,
    #[command(flatten)]
    options: Options,
}

impl Show {
    pub(super) fn run(self, files: &Files) -> Outcome {
        let Some(name) = &self.view else {
            if !self.program.read(files)?.is_empty() || self.practising.read(files)?.is_some() {
                let help = message!("no-view.help");
                return Err(Failure::usage(message!("no-view")).with_help(help));
            }
            return self.destination.write(files, Request::new(Task::ListViews));
        };
        let fragment = self.program.text.as_ref().map(|text| text.to_string_lossy());
        let program = self.program.read_in(files, views::usual_language(name, fragment.as_deref()))?;
        let practice = self.practising.read(files)?;
        let output = self.destination.output.as_deref();
        let saves_assembly =
            output.and_then(Language::of) == Some(Language::Assembly) && self.destination.format.is_none();
        if saves_assembly && practice.is_none() && name.eq_ignore_ascii_case("expansion") {
            return deliver(
                files,
                output,
                Request { program, settings: self.options.settings, ..Request::new(Task::Expand) },
            );
        }
        let libraries = files.read_libraries(&self.options.libraries)?;
        let input = Input::new(input::open(files, self.options.input.as_deref(), &program)?);
        let task = Question::Show(name.clone()).task(practice);
        let storage = crate::working_folder::storage(files, &self.options.settings);
        self.destination.write(
            files,
            Request {
                program,
                libraries,
                settings: self.options.settings,
                input,
                files: storage,
                ..Request::new(task)
            },
        )
    }
}
