//! Marking a class's homework: every program against every test, or every answer by its question's checker.
//!
//! A mark depends on nothing but the files. The limits count steps and bytes, `randomize` finds a fixed seed, and a
//! program's devices are buffers, so it can reach no file. Nothing here opens one either: the caller lists the folders
//! and passes in the way to read a file.
//!
//! | Module | Job |
//! |---|---|
//! | [`hand_ins`], `archive` | the files that were handed in, on disk and in zip files |
//! | [`roster`], [`matching`], [`order`] | the students, whose each file is, and the order of their rows |
//! | [`class`], [`points`] | what marking any homework has in common |
//! | [`assignment`] | questions: setting them, and marking the answers |
//! | [`suite`] | the tests of a program |
//! | [`submissions`] | which of a student's files are the program |
//! | [`judge`], [`trial`], [`programs`] | the verdicts of one submission, of one run, and of all |
//! | [`assembled`] | which file answers a test that expects an object program |
//! | [`objects`], [`compare`], [`output`] | the first difference between two object programs, texts and outputs |

#[cfg(feature = "office")]
pub mod archive;
mod assembled;
pub mod assignment;
mod class;
mod compare;
pub mod hand_ins;
mod judge;
pub mod matching;
pub(crate) mod objects;
pub mod order;
mod output;
mod points;
mod programs;
pub mod roster;
mod screens;
pub mod submissions;
pub mod suite;
mod trial;

use sicpas_base::Source;
use std::path::Path;

pub(crate) use self::class::mark_class;
pub use self::class::{Class, Handout, Homework, Marked, Workers};
pub use self::judge::Rules;
pub use self::output::Compare;
use crate::failure::Outcome;

/// Gives the text of a file.
pub type Reader<'r> = &'r (dyn Fn(&Path) -> Outcome<Source> + Sync);

/// A file's name without its extension.
pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
