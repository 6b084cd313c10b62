//! `sicpas debug`: the debugger in a terminal.

use std::path::PathBuf;

use clap::Args;
use sicpas_base::message;
use sicpas_course::engine;
use sicpas_course::engine::{Request, Task};
use sicpas_course::failure::{Failure, Outcome};
use sicpas_course::page::Page;

use super::arguments;
use super::options::{self, Options};
use crate::files::Files;
use crate::keyboard::Keyboard;
use crate::{device_files, diagnostics, files, input, working_folder};

#[derive(Args)]
#[command(args = options::arguments(&[options::TRANSLATING, options::EXECUTING]))]
pub(super) struct Debug {
    #[command(flatten)]
    program: arguments::ProgramArguments,
    #[arg(short = 'x', long, value_name = "FILE")]
    commands: Option<PathBuf>,
    #[arg(long, value_name = "XX=FILE", value_parser = device_files::attachment)]
    device: Vec<(u8, PathBuf)>,
    #[command(flatten)]
    options: Options,
}

impl Debug {
    pub(super) fn run(self, files: &Files) -> Outcome {
        let program = self.program.require(files)?;
        let libraries = files.read_libraries(&self.options.libraries)?;
        let options = self.options;
        let script = self
            .commands
            .as_deref()
            .filter(|path| !files::is_standard(path))
            .map(|path| files.read(path))
            .transpose()?;
        let takes_stdin = self.program.files.iter().chain(&options.input).any(|path| files::is_standard(path));
        if takes_stdin && script.is_none() {
            return Err(
                Failure::usage(message!("standard-input-taken")).with_help(message!("standard-input-taken.help"))
            );
        }
        let read = |(device, path): &(u8, PathBuf)| Ok((*device, files.read_data(path)?));
        let devices = self.device.iter().map(read).collect::<Outcome<_>>()?;
        let mut keyboard = Keyboard::new(script)?;
        if options.input.is_some() || !keyboard.reads_stdin() {
            keyboard.input = Some(input::open(files, options.input.as_deref(), &program)?);
        }
        let task = Task::Debug { console: Box::new(keyboard), devices };
        let storage = working_folder::storage(files, &options.settings);
        let response = engine::respond(
            Request { program, libraries, settings: options.settings, files: storage, ..Request::new(task) },
            Page::default(),
        );
        diagnostics::print(&response.warnings);
        response.outcome.map(drop)
    }
}
