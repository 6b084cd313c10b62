//! Marking a class's homework: every submission against every test.
//!
//! A mark depends on nothing but the files. The limits count steps and bytes, `randomize` finds a fixed seed, and a
//! program's devices are buffers, so it can reach no file. Nothing here opens one either: the caller lists the folders
//! and passes in the way to read a file.
//!
//! | Module | Job |
//! |---|---|
//! | [`suite`] | the tests |
//! | [`submissions`] | which of a student's files are the program |
//! | [`judge`] | the verdicts of one submission |
//! | [`assembled`] | which file answers a test that expects an object program |
//! | [`objects`], [`compare`] | the first difference between two object programs, and between two texts |

mod assembled;
mod compare;
mod judge;
pub(crate) mod objects;
pub(crate) mod submissions;
pub(crate) mod suite;

use sicpas_base::Source;
use std::path::Path;

pub(crate) use self::judge::{Mark, Rules, Verdict, mark};
use crate::failure::Outcome;

/// Gives the text of a file.
pub(crate) type Reader<'r> = &'r dyn Fn(&Path) -> Outcome<Source>;

pub(crate) fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
