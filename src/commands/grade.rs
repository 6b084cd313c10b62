//! `sicpas grade`: a class's submissions against a folder of tests.
//!
//! The folders are listed here, and students are marked side by side, each on one thread. Links are never followed: one
//! could point at any file of the teacher's, and an error message would quote it.

use std::fs::{self, DirEntry};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{io, thread};

use clap::Args;
use indicatif::ProgressBar;
use sicpas_base::message;
use sicpas_course::engine::{Request, Task};
use sicpas_course::failure::{Failure, Outcome};
use sicpas_course::marking::submissions::Submission;
use sicpas_course::marking::suite::Suite;
use sicpas_course::marking::{Class, Rules, stem};
use sicpas_course::render::Format;
use sicpas_course::settings::Setting;
use sicpas_course::source::Language;

use super::arguments::Destination;
use super::options::{self, Options};
use crate::files::Files;

/// How many folders deep a student's program is looked for.
const MAX_DEPTH: usize = 8;

#[derive(Args)]
#[command(args = options::arguments(&[options::TRANSLATING, &[&[Setting::Seed, Setting::Overflow]]]))]
pub(super) struct Grade {
    submissions: PathBuf,
    tests: PathBuf,
    #[command(flatten)]
    destination: Destination,
    #[arg(long)]
    details: bool,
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
        if self.destination.format()?.is_some_and(Format::is_picture) {
            return Err(Failure::usage(message!("marks-as-picture")));
        }
        let folder = &self.submissions;
        let submissions = find_submissions(folder)?;
        let test_files: Vec<PathBuf> = entries_of(&self.tests)?.iter().map(DirEntry::path).collect();
        let suite = Suite::new(&self.tests, &test_files, &|path| files.read(path), &|path| files.read_data(path))?;
        for part in submissions.iter().flat_map(|it| [it.parts(None), it.parts(self.lang)].concat()) {
            files.protect(&folder.join(part.path));
        }
        let class = Class {
            submissions: &submissions,
            suite: &suite,
            rules: Rules { language: self.lang, max_steps: self.steps, max_output: self.max_output },
            details: self.details,
            read: &|name| files.read_as(&name.display().to_string(), &folder.join(name)),
            workers: &side_by_side,
        };
        self.destination.write(files, Request { settings: self.options.settings, ..Request::new(Task::Mark(class)) })
    }
}

/// A submission for each file or folder in `folder`.
fn find_submissions(folder: &Path) -> Outcome<Vec<Submission>> {
    let entries = entries_of(folder)?;
    if entries.is_empty() {
        return Err(Failure::input(message!("no-submissions", folder = folder.display())));
    }
    let full_name = |entry: &DirEntry| entry.file_name().to_string_lossy().into_owned();
    let short_name = |entry: &DirEntry| if entry.path().is_dir() { full_name(entry) } else { stem(&entry.path()) };
    let names: Vec<String> = entries.iter().map(short_name).collect();
    let submission = |(entry, name): (&DirEntry, &String)| {
        let is_shared = names.iter().filter(|&other| other == name).count() > 1;
        let files = files_in(entry, Path::new(""), MAX_DEPTH).map_err(|error| message!("unreadable-submission", error));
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
    entries(folder).map_err(|error| Failure::input(message!("cannot-read-folder", error, folder = folder.display())))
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

/// Does `count` pieces of work on all cores.
fn side_by_side(count: usize, work: &(dyn Fn(usize) + Sync)) {
    let progress = ProgressBar::new(count as u64);
    let next = AtomicUsize::new(0);
    let worker = || loop {
        let index = next.fetch_add(1, Ordering::Relaxed);
        if index >= count {
            break;
        }
        work(index);
        progress.inc(1);
    };
    thread::scope(|scope| {
        for _ in 1..thread::available_parallelism().map_or(1, NonZero::get) {
            // A thread that cannot be had leaves its share to the others.
            let _ = thread::Builder::new().spawn_scoped(scope, worker);
        }
        worker();
    });
    progress.finish_and_clear();
}
