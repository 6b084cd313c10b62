//! `sicpas debug`: the debugger in a terminal.

use std::path::PathBuf;

use clap::Args;

use super::arguments;
use crate::console::{self, Keyboard};
use crate::debugger::Debugger;
use crate::failure::{Failure, Outcome};
use crate::files::Files;
use crate::options::Options;
use crate::program::Program;
use crate::request::Request;
use crate::{device_files, diagnostics, files, input};

#[derive(Args)]
#[command(after_help = "\
Examples:
  sicpas debug factorial.pas
  sicpas debug stats.pas --input stats.in -x commands.txt > transcript.txt")]
pub(super) struct Debug {
    #[command(flatten)]
    program: arguments::Program,
    /// Take commands from this file first
    #[arg(short = 'x', long, value_name = "FILE")]
    commands: Option<PathBuf>,
    /// Let a device read a file. Whatever the program writes is only shown
    #[arg(long, value_name = "XX=FILE", value_parser = device_files::attachment)]
    device: Vec<(u8, PathBuf)>,
    #[command(flatten)]
    options: Options,
}

impl Debug {
    pub(super) fn run(self, files: &Files) -> Outcome {
        let request = Request::of(self.program.require(files)?, self.options);
        request.options.suit(&request.languages())?;
        let (engine, options) = (request.options.simulator()?, &request.options.run);
        let script = self
            .commands
            .as_deref()
            .filter(|path| !files::is_standard(path))
            .map(|path| files.read(path))
            .transpose()?;
        let takes_stdin = self.program.files.iter().chain(&options.input).any(|path| files::is_standard(path));
        if takes_stdin && script.is_none() {
            return Err(Failure::usage("standard input is needed for the debugger's commands")
                .with_help("name a file instead of `-`, or give the commands with `-x FILE`"));
        }
        let program = Program::load(&request);
        diagnostics::print(&request.take_warnings());
        let read = |(device, path): &(u8, PathBuf)| Ok((*device, files.read_data(path)?));
        let mut debugger = Debugger::new(program?, engine, self.device.iter().map(read).collect::<Outcome<_>>()?);
        debugger.max_steps = options.max_steps.unwrap_or(u64::MAX);

        let keyboard = Keyboard::new(script, &debugger)?;
        let has_own_input = options.input.is_some() || !keyboard.reads_stdin();
        let input = has_own_input.then(|| input::open(files, options.input.as_deref(), &request.units)).transpose()?;
        console::converse(debugger, keyboard, input, arguments::terminal_width())
    }
}
