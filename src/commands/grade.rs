//! `sicpas grade`: a class's programs against a folder of tests.

use std::path::{Path, PathBuf};

use clap::Args;
use sicpas_base::{Diagnostic, message};
use sicpas_course::engine::{self, Product, Request, Task};
use sicpas_course::failure::{Failure, Outcome};
use sicpas_course::marking::hand_ins::{Contents, File, Store};
use sicpas_course::marking::matching::Collected;
use sicpas_course::marking::suite::Suite;
use sicpas_course::marking::{Class, Compare, Homework, Rules};
use sicpas_course::page::Page;
use sicpas_course::render::{Document, Format};
use sicpas_course::settings::Setting;
use sicpas_course::source::Language;

use super::arguments::Destination;
use super::options::{self, Options};
use crate::files::{self, Files};
use crate::handouts::Delivery;
use crate::{diagnostics, hand_ins, terminal, workers};

#[derive(Args)]
#[command(args = options::arguments(&[options::TRANSLATING, &[&[Setting::Seed, Setting::Overflow]]]))]
pub(super) struct Grade {
    submissions: PathBuf,
    tests: PathBuf,
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    #[command(flatten)]
    destination: Destination,
    #[arg(long, value_name = "FOLDER")]
    feedback: Option<PathBuf>,
    #[arg(long)]
    details: bool,
    #[arg(long, value_name = "NAME")]
    program: Vec<String>,
    #[arg(long, default_value = "lines", value_parser = options::choice::<Compare>())]
    compare: Compare,
    #[arg(long, value_parser = options::choice::<Language>())]
    lang: Option<Language>,
    #[arg(long = "max-steps", value_name = "N", default_value_t = 50_000_000)]
    steps: u64,
    #[arg(long, value_name = "BYTES", default_value_t = 1 << 16)]
    max_output: usize,
    #[command(flatten)]
    options: Options,
}

impl Grade {
    pub(super) fn run(self, files: &Files) -> Outcome {
        let format = self.destination.format()?.unwrap_or_default();
        if format.is_picture() {
            return Err(Failure::usage(message!("marks-as-picture")));
        }
        let store = Store { load: &hand_ins::load, hint: &files.hint };
        let collected = self.collect(files, &store)?;
        let test_files = hand_ins::tests(&self.tests)?;
        let suite = Suite::new(&self.tests, &test_files, &|path| files.read(path), &|path| files.read_data(path))?;
        let class = Class {
            collected: &collected,
            homework: Homework::Program(&suite, self.rules()),
            details: self.details,
            feedback: self.feedback.is_some(),
            store,
            workers: &workers::side_by_side,
        };
        self.mark(class, format, files)
    }

    fn rules(&self) -> Rules {
        Rules {
            language: self.lang,
            program: self.program.clone(),
            compare: self.compare,
            max_steps: self.steps,
            max_output: self.max_output,
        }
    }

    /// The file that the marks go to, if they go to one.
    fn output(&self) -> Option<&Path> {
        self.destination.output.as_deref().filter(|path| !files::is_standard(path))
    }

    /// Sorts the hand-ins out by student, and keeps the marks from being written over any.
    fn collect(&self, files: &Files, store: &Store) -> Outcome<Collected> {
        let roster = self.roster.as_ref().map(|path| files.read_roster(path)).transpose()?;
        let own: Vec<&Path> = [&self.roster, &self.feedback].into_iter().flatten().map(PathBuf::as_path).collect();
        let collected = Collected::new(hand_ins::list(&self.submissions, &own, store)?, roster.as_ref());
        for file in collected.submissions.iter().flat_map(|submission| &submission.files) {
            if let File { contents: Contents::OnDisk(path), .. } = file
                && (roster.is_some() || file.may_be_program(self.lang))
            {
                files.protect(path);
            }
        }
        Ok(collected)
    }

    fn mark(&self, class: Class, format: Format, files: &Files) -> Outcome {
        let request = Request { settings: self.options.settings.clone(), ..Request::new(Task::Mark(class)) };
        let response = engine::respond(request, Page::new(format.medium()));
        let Product::Marked(marked) = response.outcome? else { unreachable!("marking makes marks") };
        let delivery = self.feedback.as_ref().map(|folder| Delivery::plan(folder, &marked.feedback)).transpose()?;
        let width = self.output().is_none().then(terminal::width).flatten();
        files.write(self.output(), |out| Document::new(out, format, width).write(&response.figures))?;
        if let Some(delivery) = delivery {
            delivery.write()?;
        }
        // The notices are also notes below the marks, where the marker may not look.
        if self.output().is_some() || format != Format::Text {
            let warning = |notice| Diagnostic::new(notice).into_warning();
            diagnostics::print(&marked.notices.into_iter().map(warning).collect::<Vec<_>>());
        }
        Ok(())
    }
}
