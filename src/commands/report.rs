//! `sicpas report`: a Markdown document with its blocks expanded, or several views of a program in one document.

use std::path::Path;

use clap::Args;
use sicpas_base::message;
use sicpas_course::engine::{Request, Task};
use sicpas_course::failure::{Failure, Outcome};
use sicpas_course::input::Input;
use sicpas_course::render::Format;
use sicpas_course::settings::{VIEWING, Written};

use super::arguments::{Destination, ProgramArguments};
use super::options::{self, Options};
use crate::files::Files;
use crate::{folder, input};

#[derive(Args)]
#[command(args = options::arguments(&[options::TRANSLATING, options::EXECUTING, &[VIEWING]]))]
pub(super) struct Report {
    #[command(flatten)]
    program: ProgramArguments,
    #[command(flatten)]
    destination: Destination,
    #[arg(long, visible_alias = "view", value_name = "VIEW,...", value_delimiter = ',')]
    views: Vec<String>,
    #[arg(long)]
    title: Option<String>,
    #[command(flatten)]
    options: Options,
}

impl Report {
    pub(super) fn run(self, files: &Files) -> Outcome {
        let format = self.destination.format()?.unwrap_or(Format::Markdown);
        if format.is_picture() {
            return Err(Failure::usage(message!("report-as-picture")).with_help(message!("report-as-picture.help")));
        }
        if self.program.files.iter().any(|file| folder::is_document(file)) {
            return self.expand(format, files);
        }
        let program = self.program.require(files)?;
        let libraries = files.read_libraries(&self.options.libraries)?;
        let input = Input::new(input::open(files, self.options.input.as_deref(), &program)?);
        let name = self.program.files.first().and_then(|file| file.file_name()).map(|name| name.to_string_lossy());
        let title = self.title.or(name.map(String::from)).unwrap_or_else(|| message!("report-title").into());
        let request = Request {
            program,
            libraries,
            settings: self.options.settings,
            input,
            ..Request::new(Task::Show(self.views))
        };
        self.destination.write_as(format, &title, files, request)
    }

    /// Writes a document with its blocks expanded.
    fn expand(self, format: Format, files: &Files) -> Outcome {
        let [path] = self.program.files.as_slice() else {
            return Err(Failure::usage(message!("document-among-files")));
        };
        let settings = Written::from(self.options.settings);
        let views = (!self.views.is_empty()).then_some("views");
        let lang = self.program.lang.map(|_| "lang");
        if let Some(name) = settings.keys().map(String::as_str).chain(views).chain(lang).next() {
            return Err(Failure::usage(message!("option-for-document", name)));
        }
        let output_folder = self.destination.output.as_deref().and_then(Path::parent).unwrap_or(Path::new(""));
        let manuscript = folder::read_document(files, path, output_folder)?;
        let figures = manuscript.figures()?;
        let title = self.title.or(manuscript.title).unwrap_or_default();
        self.destination.write_figures(format, &title, files, &figures)
    }
}
