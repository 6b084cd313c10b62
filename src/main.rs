//! The `sicpas` command: a Pascal compiler, assembler and simulator for SIC/XE that shows every step.
//!
//! The libraries do the work and no I/O. This program is what stands between them and the user:
//!
//! - [`commands`] has a module for each subcommand, over the [`options`] that they share;
//! - [`files`] reads a [`source`] and writes a result, and a [`request`] takes the source through the phases;
//! - [`program`] loads what they made into a machine, whose devices may be the [`terminal`]'s;
//! - [`views`] turn what a phase made into a [`table`] or a [`graph`], which [`render`] writes in any format;
//! - the [`debugger`] is driven by the [`console`] and by the [`workbench`], and [`marking`] runs a whole class's work;
//! - whatever goes wrong is a [`failure`]: an exit status and some diagnostics.

mod commands;
mod console;
mod debugger;
mod device_files;
mod diagnostics;
mod failure;
mod files;
mod graph;
mod input;
mod marking;
mod options;
mod program;
mod render;
mod request;
mod samples;
mod source;
mod table;
mod terminal;
mod views;
mod workbench;

use std::process::ExitCode;

sicpas_base::catalogue!("program");

/// The phases recurse over a program's nesting, and the deepest that is allowed needs more than a main thread has.
/// The stack is switched in place, since a thread of its own would slow the start of every run.
const STACK_BYTES: usize = 256 << 20;

fn main() -> ExitCode {
    match stacker::grow(STACK_BYTES, commands::run) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            diagnostics::print(&failure.diagnostics);
            failure.status.code().into()
        }
    }
}
