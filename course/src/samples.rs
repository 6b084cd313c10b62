//! The files of `samples/`, which are built into the program.

use sicpas_base::spelling::guess_and_advise;
use sicpas_base::{Message, message};

use crate::choice;
use crate::failure::{Failure, Outcome};
use crate::table::{Table, row};

/// The name and the text of each, by name.
pub const SAMPLES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/samples.rs"));

/// A file's name without its extension, which a program shares with its input and its output.
pub fn stem(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// The samples proper, without the inputs and outputs that go with them.
pub(crate) fn programs() -> impl Iterator<Item = (&'static str, &'static str)> {
    SAMPLES.iter().copied().filter(|(name, _)| !name.ends_with(".in") && !name.ends_with(".out"))
}

/// What a sample reads.
pub(crate) fn input(name: &str) -> &'static str {
    let input = SAMPLES.iter().find(|(other, _)| other.strip_suffix(".in") == Some(stem(name)));
    input.map_or("", |(_, text)| text)
}

/// What the sample in a file of this name is.
pub(crate) fn summary(name: &str) -> Message {
    choice::about("sample", &name.replace('.', "-"))
}

/// The sample of this name, with or without its extension.
pub fn find(typed: &str) -> Outcome<(&'static str, &'static str)> {
    let exact = SAMPLES.iter().copied().find(|(name, _)| name.eq_ignore_ascii_case(typed));
    exact.or_else(|| programs().find(|(name, _)| stem(name).eq_ignore_ascii_case(typed))).ok_or_else(|| {
        let help = guess_and_advise(typed, programs().map(|(name, _)| name), message!("unknown-sample.help"));
        Failure::usage(message!("unknown-sample", typed)).with_help(help)
    })
}

/// The table of the samples.
pub(crate) fn list() -> Table {
    let rows = programs().map(|(name, _)| row![name, summary(name)]);
    Table::new(message!("samples-title"), ["sample", "about"]).with_rows(rows).with_note(message!("samples-note"))
}
