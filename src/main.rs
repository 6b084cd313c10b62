//! The `sicpas` command: a Pascal compiler, assembler and simulator for SIC/XE that shows every step.
//!
//! The libraries do the work and no I/O. This program is what stands between them and the user:
//!
//! - [`commands`] has a module for each subcommand, which turns its arguments into a request to the engine;
//! - [`files`] reads sources and writes results, and [`input`] opens what a program reads;
//! - [`terminal`] and [`device_files`] are a running program's devices, and [`keyboard`] is the debugger's prompt;
//! - [`ctrl_c`] stops it;
//! - [`transcoding`] shows such a program's text, and [`monitor`] its screens, which [`blocks`] turns into characters;
//! - [`hand_ins`] lists a class's work, [`workers`] share it out, and [`handouts`] writes a file for each student;
//! - [`server`] answers the workbench's [`page`], and [`clock`] tells the engine the time;
//! - [`lsp`] answers an editor;
//! - [`diagnostics`] prints what went wrong, [`explain`] says more about it, and [`locale`] says in which language.

mod blocks;
mod clock;
mod commands;
mod ctrl_c;
mod device_files;
mod diagnostics;
mod explain;
mod files;
mod folder;
mod hand_ins;
mod handouts;
mod input;
mod keyboard;
mod locale;
mod lsp;
mod monitor;
mod page;
mod server;
mod terminal;
mod transcoding;
mod workers;
mod working_folder;

use std::process::ExitCode;

sicpas_base::catalogue!("editor", "explain", "help", "program", "usage");

/// A compiler makes very many small things. With the system's allocator, that is two fifths of its time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    locale::install();
    match commands::run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            diagnostics::print(&failure.diagnostics);
            failure.status.code().into()
        }
    }
}
