//! `sicpas grade`: a class's programs against a folder of tests, or its answers to an assignment.

use std::path::{Path, PathBuf};

use clap::Args;
use sicpas_base::{Diagnostic, message};
use sicpas_course::engine::{self, Product, Request, Task};
use sicpas_course::failure::{Failure, Outcome};
use sicpas_course::marking::hand_ins::{Contents, File, Store};
use sicpas_course::marking::matching::Collected;
use sicpas_course::marking::suite::Suite;
use sicpas_course::marking::{Class, Compare, Homework, Rules, stem};
use sicpas_course::page::Page;
use sicpas_course::render::{Document, Format};
use sicpas_course::settings::{SCREENS, Setting, Written};
use sicpas_course::source::Language;

use super::arguments::Destination;
use super::options::{self, Options};
use crate::files::{self, Files};
use crate::handouts::Delivery;
use crate::{diagnostics, folder, hand_ins, terminal, workers};

/// The arguments that have no meaning for an assignment, besides the settings.
const FOR_PROGRAMS: [&str; 6] = ["tests", "program", "compare", "lang", "steps", "max_output"];

#[derive(Args)]
#[command(args = options::arguments(&[options::TRANSLATING, &[SCREENS, &[Setting::Entry, Setting::Seed, Setting::Overflow]]]))]
pub(super) struct Grade {
    submissions: PathBuf,
    #[arg(required_unless_present = "assignment")]
    tests: Option<PathBuf>,
    #[arg(long, value_name = "FILE", requires = "roster", conflicts_with_all = FOR_PROGRAMS)]
    assignment: Option<PathBuf>,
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
        match (&self.assignment, &self.tests) {
            (Some(path), _) => {
                if let Some(name) = Written::from(self.options.settings.clone()).keys().next() {
                    return Err(Failure::usage(message!("option-for-assignment", name)));
                }
                let assignment = folder::read_assignment(files, path, Path::new(""))?;
                self.mark(Homework::Assignment(&assignment), format, files)
            }
            (None, tests) => {
                let tests = tests.as_deref().expect("either tests or an assignment are required");
                let test_files = hand_ins::tests(tests)?;
                let suite = Suite::new(tests, &test_files, &|path| files.read(path), &|path| files.read_data(path))?;
                self.mark(Homework::Program(&suite, self.rules()), format, files)
            }
        }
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

    /// Where the feedback goes. That of an assignment goes beside `marks.xlsx`, in `marks-feedback`, unless told.
    fn feedback_folder(&self) -> Option<PathBuf> {
        let is_ordinary = |marks: &&Path| marks.is_file() || !marks.exists();
        let marks = self.output().filter(|_| self.assignment.is_some()).filter(is_ordinary);
        self.feedback.clone().or(marks.map(|marks| marks.with_file_name(format!("{}-feedback", stem(marks)))))
    }

    /// Sorts the hand-ins out by student, and keeps the marks from being written over any.
    fn collect(&self, files: &Files, store: &Store) -> Outcome<Collected> {
        let roster = self.roster.as_ref().map(|path| files.read_roster(path)).transpose()?;
        let feedback = self.feedback_folder();
        let own: Vec<&Path> =
            [&self.roster, &self.assignment, &feedback].into_iter().flatten().map(PathBuf::as_path).collect();
        let collected = Collected::new(hand_ins::list(&self.submissions, &own, store)?, roster.as_ref());
        files.protect(&self.submissions);
        for file in collected.submissions.iter().flat_map(|submission| &submission.files) {
            if let File { contents: Contents::OnDisk(path), .. } = file
                && (roster.is_some() || file.may_be_program(self.lang))
            {
                files.protect(path);
            }
        }
        Ok(collected)
    }

    fn mark(&self, homework: Homework, format: Format, files: &Files) -> Outcome {
        let store = Store { load: &hand_ins::load, hint: &files.hint };
        let feedback = self.feedback_folder();
        let class = Class {
            collected: &self.collect(files, &store)?,
            homework,
            details: self.details,
            feedback: feedback.is_some(),
            store,
            workers: &workers::side_by_side,
        };
        let request = Request { settings: self.options.settings.clone(), ..Request::new(Task::Mark(class)) };
        let response = engine::respond(request, Page::new(format.medium()));
        let Product::Marked(marked) = response.outcome? else { unreachable!("marking makes marks") };
        let delivery = feedback.as_ref().map(|folder| Delivery::plan(folder, &marked.feedback)).transpose()?;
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
