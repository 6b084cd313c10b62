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
mod class;
mod compare;
mod judge;
pub(crate) mod objects;
pub mod submissions;
pub mod suite;

use sicpas_base::Source;
use std::path::Path;

pub(crate) use self::class::mark_class;
pub use self::class::{Class, Workers};
pub use self::judge::Rules;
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
