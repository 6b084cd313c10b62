//! `sicpas grade`: a class's submissions against a folder of tests.
//!
//! The folders are listed here, and students are marked side by side, each on one thread. Links are never followed: one
//! could point at any file of the teacher's, and an error message would quote it.

use std::collections::BTreeMap;
use std::fs::{self, DirEntry};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{io, thread};

use clap::{Args, value_parser};
use indicatif::ProgressBar;

use super::arguments::Destination;
use crate::failure::{Failure, Outcome};
use crate::files;
use crate::files::Files;
use crate::marking::submissions::Submission;
use crate::marking::suite::{Suite, Test};
use crate::marking::{self, Mark, Rules, Verdict, stem};
use crate::options::{CompileOptions, Options, Overflow, RunOptions};
use crate::render::Format;
use crate::source::Language;
use crate::table::{Table, row};

/// How many folders deep a student's program is looked for.
const MAX_DEPTH: usize = 8;

#[derive(Args)]
#[command(after_help = "\
Examples:
  sicpas grade submissions tests
  sicpas grade submissions tests --details -o marks.csv

A test is the files of one name: NAME.in is its input and NAME.out the right output.
NAME.set and NAME.expect have lines LABEL = VALUE, for before the run and after it.
NAME.status is the exit status, if it is not 0. NAME.obj is the right object program.")]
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
    /// The language that was to be handed in, and so of files that end in .txt or have no extension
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
    pub(super) fn run(self, files: &Files) -> Outcome {
        if self.destination.format()?.is_some_and(Format::is_picture) {
            return Err(Failure::usage("the marks are a table, and SVG and DOT hold only pictures"));
        }
        let folder = &self.submissions;
        let submissions = find_submissions(folder)?;
        let test_files: Vec<PathBuf> = entries_of(&self.tests)?.iter().map(DirEntry::path).collect();
        let suite = Suite::new(&self.tests, &test_files, &|path| files.read(path), &|path| files.read_data(path))?;
        let run = RunOptions { seed: self.seed, overflow: self.overflow, ..RunOptions::default() };
        let options = Options { compile: self.compile, run, ..Options::default() };
        let parts = submissions.iter().flat_map(|it| it.program(&it.parts(self.lang)).unwrap_or_default());
        let languages: Vec<Language> = parts.map(|part| part.language).collect();
        if !languages.is_empty() {
            options.suit(&languages)?;
        }
        let rules = Rules { options, language: self.lang, max_steps: self.max_steps, max_output: self.max_output };

        let read = |name: &Path| files.read_as(&name.display().to_string(), &folder.join(name));
        let marks = mark_all(&submissions, |submission| marking::mark(submission, &suite, &rules, &read));

        for part in submissions.iter().flat_map(|it| [it.parts(None), it.parts(self.lang)].concat()) {
            files.protect(&folder.join(part.path));
        }
        let table = if self.details { by_test } else { by_student };
        self.destination
            .write(files, |page| page.table(table(&submissions, &suite.tests, &marks).with_note(summary(&marks))))
    }
}

/// A submission for each file or folder in `folder`.
fn find_submissions(folder: &Path) -> Outcome<Vec<Submission>> {
    let entries = entries_of(folder)?;
    if entries.is_empty() {
        return Err(Failure::input(format!("there are no submissions in {}", folder.display())));
    }
    let full_name = |entry: &DirEntry| entry.file_name().to_string_lossy().into_owned();
    let short_name = |entry: &DirEntry| if entry.path().is_dir() { full_name(entry) } else { stem(&entry.path()) };
    let names: Vec<String> = entries.iter().map(short_name).collect();
    let submission = |(entry, name): (&DirEntry, &String)| {
        let is_shared = names.iter().filter(|&other| other == name).count() > 1;
        let files = files_in(entry, Path::new(""), MAX_DEPTH).map_err(|error| format!("it cannot be read: {error}"));
        Submission { student: if is_shared { full_name(entry) } else { name.clone() }, files }
    };
    Ok(entries.iter().zip(&names).map(submission).collect())
}

/// The ordinary files at or below an entry of the folder that is called `parent`.
fn files_in(entry: &DirEntry, parent: &Path, depth: usize) -> io::Result<Vec<PathBuf>> {
    let kind = entry.file_type()?;
    let name = parent.join(entry.file_name());
    let mut files = Vec::new();
    if kind.is_file() {
        files.push(name);
    } else if kind.is_dir() && depth > 0 {
        for inner in entries(&entry.path())? {
            files.extend(files_in(&inner, &name, depth - 1)?);
        }
    }
    Ok(files)
}

fn entries_of(folder: &Path) -> Outcome<Vec<DirEntry>> {
    entries(folder).map_err(|error| files::cannot("read the folder", folder, &error))
}

/// What a folder holds, less what systems and archivers leave in it, in the order that a person would list it.
fn entries(folder: &Path) -> io::Result<Vec<DirEntry>> {
    let mut entries = fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()?;
    let is_litter = |name: &str| name.starts_with('.') || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&name);
    entries.retain(|entry| !is_litter(&entry.file_name().to_string_lossy()));
    entries.sort_by_cached_key(|entry| {
        let stem = stem(&entry.path()).to_lowercase();
        let (word, number) = stem.split_at(stem.trim_end_matches(|c: char| c.is_ascii_digit()).len());
        (word.to_owned(), number.len(), number.to_owned(), entry.file_name())
    });
    Ok(entries)
}

/// The marks of each submission, found on all cores.
fn mark_all(submissions: &[Submission], mark: impl Fn(&Submission) -> Vec<Mark> + Sync) -> Vec<Vec<Mark>> {
    let progress = ProgressBar::new(submissions.len() as u64);
    let marks: Vec<OnceLock<Vec<Mark>>> = submissions.iter().map(|_| OnceLock::new()).collect();
    let next = AtomicUsize::new(0);
    let work = || {
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(submission) = submissions.get(index) else { break };
            marks[index].get_or_init(|| mark(submission));
            progress.inc(1);
        }
    };
    thread::scope(|scope| {
        for _ in 1..thread::available_parallelism().map_or(1, NonZero::get) {
            // A thread that cannot be had leaves its share to the others.
            let _ = thread::Builder::new().stack_size(crate::STACK_BYTES).spawn_scoped(scope, work);
        }
        work();
    });
    progress.finish_and_clear();
    marks.into_iter().filter_map(OnceLock::into_inner).collect()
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
        let first_remark = || marks.iter().enumerate().find(|(_, mark)| !mark.detail.is_empty());
        let (test, detail) =
            first_failure(marks).or_else(first_remark).map(|(index, mark)| (&tests[index].name, &mark.detail)).unzip();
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
    for marks in marks {
        *counts.entry(verdict(marks)).or_insert(0) += 1;
    }
    let counts: Vec<_> = counts.into_iter().map(|(verdict, count)| format!("{} {count}", verdict.name())).collect();
    format!("Submissions by verdict: {}.", counts.join(", "))
}
