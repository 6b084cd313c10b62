//! `sicpas grade`: a class's submissions against a folder of tests.

use std::collections::BTreeMap;
use std::path::PathBuf;

use clap::{Args, value_parser};
use indicatif::ProgressBar;

use super::arguments::Destination;
use crate::failure::{Failure, Outcome};
use crate::marking::submissions::{self, Submission};
use crate::marking::suite::{self, Test};
use crate::marking::{self, Mark, Rules, Verdict};
use crate::options::{CompileOptions, Options, Overflow, RunOptions};
use crate::render::Format;
use crate::source::Language;
use crate::table::{Table, row};

#[derive(Args)]
#[command(after_help = "\
Examples:
  sicpas grade submissions tests
  sicpas grade submissions tests --details -o marks.csv

A test is the files of one name: NAME.in is its input and NAME.out the right output.
NAME.set and NAME.expect have lines LABEL = VALUE, for before the run and after it.
NAME.obj is the right object program.")]
pub(super) struct Grade {
    /// A folder with a file, or a folder, for each student
    submissions: PathBuf,
    /// A folder of tests
    tests: PathBuf,
    #[command(flatten)]
    destination: Destination,
    /// Give a row for each test of each student
    #[arg(long)]
    details: bool,
    /// The language of files that end in .txt or have no extension
    #[arg(long)]
    lang: Option<Language>,
    /// The most instructions for one test
    #[arg(long, value_name = "N", default_value_t = 50_000_000)]
    max_steps: u64,
    /// The most that a program may write in one test, beyond what is expected
    #[arg(long, value_name = "BYTES", default_value_t = 1 << 16)]
    max_output: usize,
    #[command(flatten, next_help_heading = "Compiling")]
    compile: CompileOptions,
    /// What `randomize` finds [default: 0]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(..1 << 24), help_heading = "Running")]
    seed: Option<u32>,
    /// What integer overflow does in an assembly or object program [default: wrap]
    #[arg(long, help_heading = "Running")]
    overflow: Option<Overflow>,
}

impl Grade {
    pub(super) fn run(self) -> Outcome {
        if self.destination.format()?.is_some_and(Format::is_picture) {
            return Err(Failure::usage("the marks are a table, and SVG and DOT hold only pictures"));
        }
        let submissions = submissions::find(&self.submissions, self.lang)?;
        let tests = suite::read(&self.tests)?;
        let parts = || submissions.iter().flat_map(|submission| submission.program.iter().flatten());

        let run = RunOptions { seed: self.seed, overflow: self.overflow, ..RunOptions::default() };
        let options = Options { compile: self.compile, run, ..Options::default() };
        if parts().next().is_some() {
            options.suit(&parts().map(|part| part.language).collect::<Vec<_>>())?;
        }
        let rules = Rules { options, max_steps: self.max_steps, max_output: self.max_output };

        let test_files = tests.iter().flat_map(|test| test.files.clone());
        let inputs: Vec<_> = parts().map(|part| part.path.clone()).chain(test_files).collect();
        let progress = ProgressBar::new(submissions.len() as u64);
        let marks = marking::mark_all(&submissions, &tests, &rules, || progress.inc(1));
        progress.finish_and_clear();
        let table = if self.details { by_test } else { by_student };
        self.destination
            .write(&inputs, |page| page.table(table(&submissions, &tests, &marks).with_note(summary(&marks))))
    }
}

/// The index of the first test that was failed, and its mark.
fn first_failure(marks: &[Mark]) -> Option<(usize, &Mark)> {
    marks.iter().enumerate().find(|(_, mark)| mark.verdict != Verdict::Passed)
}

fn verdict(marks: &[Mark]) -> Verdict {
    first_failure(marks).map_or(Verdict::Passed, |(_, mark)| mark.verdict)
}

fn by_student(submissions: &[Submission], tests: &[Test], marks: &[Vec<Mark>]) -> Table {
    let rows = submissions.iter().zip(marks).map(|(submission, marks)| {
        let score = marks.iter().filter(|mark| mark.verdict == Verdict::Passed).count();
        let (test, detail) = first_failure(marks).map(|(index, mark)| (&tests[index].name, &mark.detail)).unzip();
        let is_to_do_with_test = !matches!(verdict(marks), Verdict::CompileError | Verdict::Unrecognised);
        row![
            &submission.student,
            score,
            tests.len(),
            verdict(marks).name(),
            test.filter(|_| is_to_do_with_test),
            detail
        ]
    });
    Table::new("Marks", ["student", "score", "out of", "verdict", "test", "detail"]).with_rows(rows)
}

fn by_test(submissions: &[Submission], tests: &[Test], marks: &[Vec<Mark>]) -> Table {
    let rows = submissions.iter().zip(marks).flat_map(|(Submission { student, .. }, marks)| {
        let row = move |(test, mark): (&Test, &Mark)| {
            row![student, &test.name, mark.verdict.name(), mark.steps, &mark.detail]
        };
        tests.iter().zip(marks).map(row)
    });
    Table::new("Marks", ["student", "test", "verdict", "instructions", "detail"]).with_rows(rows)
}

/// How many students have each verdict.
fn summary(marks: &[Vec<Mark>]) -> String {
    let mut counts = BTreeMap::new();
    marks.iter().for_each(|marks| *counts.entry(verdict(marks)).or_insert(0) += 1);
    let counts: Vec<_> = counts.into_iter().map(|(verdict, count)| format!("{} {count}", verdict.name())).collect();
    format!("Submissions by verdict: {}.", counts.join(", "))
}
