//! Marking a class's homework: every submission against every test.
//!
//! A mark depends on nothing but the files. The limits count steps and bytes, `randomize` finds a fixed seed, and a
//! program's devices are buffers, so it can reach no file. Students are marked side by side, each on one thread.

mod compare;
mod judge;
pub(crate) mod submissions;
pub(crate) mod suite;

use std::fs::{self, DirEntry};
use std::num::NonZero;
use std::path::Path;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{io, thread};

pub(crate) use self::judge::{Mark, Rules, Verdict};
use self::submissions::Submission;
use self::suite::Test;

/// For each submission, a mark for each test. `done` is called after each submission.
pub(crate) fn mark_all(
    submissions: &[Submission],
    tests: &[Test],
    rules: &Rules,
    done: impl Fn() + Sync,
) -> Vec<Vec<Mark>> {
    let marks: Vec<OnceLock<Vec<Mark>>> = submissions.iter().map(|_| OnceLock::new()).collect();
    let next = AtomicUsize::new(0);
    let work = || {
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(submission) = submissions.get(index) else { break };
            marks[index].get_or_init(|| judge::mark(submission, tests, rules));
            done();
        }
    };
    thread::scope(|scope| {
        for _ in 1..thread::available_parallelism().map_or(1, NonZero::get) {
            // A thread that cannot be had leaves its share to the others.
            let _ = thread::Builder::new().stack_size(crate::STACK_BYTES).spawn_scoped(scope, work);
        }
        work();
    });
    marks.into_iter().filter_map(OnceLock::into_inner).collect()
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

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
