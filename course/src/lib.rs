//! The engine: all that sicpas can do with a program, for whoever asks.
//!
//! The command line and the workbench both put a [`Session`](engine::Session) to [`engine::respond`]. Nothing here
//! opens a file, reads a clock, starts a thread or touches a terminal: a session brings whichever of those it needs.
//!
//! From the bottom up:
//!
//! - a [`source`] and its [`settings`] make a `session`, which takes the source through the phases;
//! - `program` loads what they made into a machine, whose files are on a [`disk`] and which may draw on a [`screen`];
//! - [`views`] turn what a phase made into a [`table`] or a [`graph`] on a [`page`], which [`render`] writes;
//! - [`answers`] judges a student's own table by what it means, and [`exercises`] makes up problems to try it on;
//! - a [`document`] sets views and exercises among its author's own words, which are [`markup`], and is read into a
//!   [`manuscript`];
//! - the `debugger` is driven by the [`console`] and by the [`workbench`], and [`marking`] runs a whole class's work;
//! - an [`editor`] asks what the names in a file mean, and shares its `hints` and `fixes` with the workbench;
//! - whatever goes wrong is a [`failure`]: an exit status and some diagnostics, each with one of the [`codes`].

pub mod answers;
pub mod choice;
pub mod codes;
pub mod console;
mod debugger;
pub mod disk;
pub mod document;
pub mod editor;
pub mod engine;
pub mod exercises;
pub mod failure;
mod fixes;
pub mod graph;
mod hints;
pub mod input;
pub mod manuscript;
pub mod marking;
pub mod markup;
pub mod page;
mod program;
pub mod render;
pub mod samples;
pub mod screen;
mod session;
pub mod settings;
pub mod source;
pub mod table;
pub mod views;
pub mod workbench;

/// Whether this build checks answers, sets exercises, reads documents, automata and other tools' grammars, writes files,
/// interprets Pascal and lays out flow graphs. The page's first download does not, and the linker leaves all that out.
const IS_WHOLE: bool = cfg!(feature = "whole");

sicpas_base::catalogue!(
    "answers",
    "answers-assembling",
    "answers-code",
    "answers-syntax",
    "assembling",
    "breakpoints",
    "columns",
    "debugger",
    "documents",
    "engine",
    "exercises",
    "exercises-assembling",
    "exercises-code",
    "exercises-syntax",
    "grammars",
    "help",
    "intermediate",
    "marking",
    "memory",
    "parsing",
    "samples",
    "terms",
    "views",
    "workbench"
);

/// The messages of all the libraries in the other languages, for a program to [install](sicpas_base::Locale::install).
pub fn translations() -> impl Iterator<Item = &'static sicpas_base::locale::Embedded> {
    let crates = [
        sicpas_base::TRANSLATIONS,
        sicpas_assembler::TRANSLATIONS,
        sicpas_simulator::TRANSLATIONS,
        sicpas_grammar::TRANSLATIONS,
        sicpas_compiler::TRANSLATIONS,
        TRANSLATIONS,
    ];
    crates.into_iter().flatten()
}
