//! `sicpas report`: a Markdown document with its blocks expanded, or several views of a program in one document.

use std::path::{Path, PathBuf};

use clap::Args;
use sicpas_base::message;
use sicpas_course::engine::{self, Product, Request, Task};
use sicpas_course::failure::{Failure, Outcome};
use sicpas_course::input::Input;
use sicpas_course::marking::assignment::{Formats, Handouts};
use sicpas_course::page::Page;
use sicpas_course::render::Format;
use sicpas_course::settings::{VIEWING, Written};

use super::arguments::{self, Destination, ProgramArguments};
use super::options::{self, Options};
use crate::files::{self, Files};
use crate::handouts::Delivery;
use crate::{folder, input, locale, workers};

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
    #[arg(long, value_name = "FILE", requires = "output", conflicts_with_all = ["title", "text"])]
    roster: Option<PathBuf>,
    #[command(flatten)]
    options: Options,
}

impl Report {
    pub(super) fn run(self, files: &Files) -> Outcome {
        if let (Some(roster), Some(folder)) = (&self.roster, &self.destination.output) {
            return self.set(roster, folder, files);
        }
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
            files: crate::working_folder::storage(files, &self.options.settings),
            settings: self.options.settings,
            input,
            ..Request::new(Task::Show(self.views))
        };
        self.destination.write_as(format, &title, files, request)
    }

    /// Writes a document with its blocks expanded.
    fn expand(&self, format: Format, files: &Files) -> Outcome {
        let path = self.document()?;
        let output_folder = self.destination.output.as_deref().and_then(Path::parent).unwrap_or(Path::new(""));
        let manuscript = folder::read_document(files, path, output_folder)?;
        let figures = manuscript.figures()?;
        let title = self.title.clone().or(manuscript.title).unwrap_or_default();
        self.destination.write_figures(format, &title, files, &figures)
    }

    /// Writes each student's sheet, form and key.
    fn set(&self, roster: &Path, output: &Path, files: &Files) -> Outcome {
        let path = self.document()?;
        if !folder::is_document(path) {
            return Err(Failure::usage(message!("roster-without-assignment")));
        }
        if !output.is_dir() && (output.exists() || files::is_standard(output) || Format::of(output).is_some()) {
            return Err(Failure::usage(message!("class-needs-folder", file = output.display()))
                .with_help(message!("class-needs-folder.help")));
        }
        let handouts = Handouts {
            formats: Formats::new(self.destination.format)?,
            assignment: &folder::read_assignment(files, path, &output.join("sheets"))?,
            roster: &files.read_roster(roster)?,
            fonts: arguments::fonts(),
            workers: &workers::side_by_side,
        };
        crate::diagnostics::print(handouts.assignment.public_seed(&path.display().to_string()).as_slice());
        let students = handouts.roster.size();
        let response = engine::respond(Request::new(Task::Set(handouts)), Page::default());
        let Product::Handouts(made) = response.outcome? else { unreachable!("setting makes handouts") };
        Delivery::plan(output, &made)?.write()?;
        let done = message!("class-is-set", students, folder = output.display(), file = path.display());
        files.write(None, |out| Ok(writeln!(out, "{}", done.in_locale(locale::of_stdout()))?))
    }

    /// The one file, if it comes with no option that is for a program.
    fn document(&self) -> Outcome<&Path> {
        let [path] = self.program.files.as_slice() else {
            return Err(Failure::usage(message!("document-among-files")));
        };
        let settings = Written::from(self.options.settings.clone());
        let views = (!self.views.is_empty()).then_some("views");
        let lang = self.program.lang.map(|_| "lang");
        if let Some(name) = settings.keys().map(String::as_str).chain(views).chain(lang).next() {
            return Err(Failure::usage(message!("option-for-document", name)));
        }
        Ok(path)
    }
}
