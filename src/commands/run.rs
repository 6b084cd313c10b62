//! `sicpas run`: from source to answer.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::time::SystemTime;

use clap::Args;
use sicpas_base::message;
use sicpas_course::engine::{self, Detail, Request, Task};
use sicpas_course::failure::{Failure, Outcome};
use sicpas_course::page::Page;
use sicpas_course::render::{Document, Format};

use super::arguments;
use super::options::{self, Options};
use crate::device_files::{self, DeviceFiles};
use crate::files::Files;
use crate::monitor::TOP_SPEED;
use crate::terminal::Terminal;
use crate::{diagnostics, input, locale, working_folder};

#[derive(Args)]
#[command(args = options::arguments(&[options::TRANSLATING, options::EXECUTING]))]
pub(super) struct Run {
    #[command(flatten)]
    program: arguments::ProgramArguments,
    #[arg(long, value_name = "NAME")]
    print: Vec<String>,
    #[arg(long, value_name = "XX=FILE", value_parser = device_files::attachment)]
    device: Vec<(u8, PathBuf)>,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=TOP_SPEED))]
    speed: Option<u64>,
    #[arg(long, value_name = "DETAIL", num_args = 0..=1, require_equals = true, default_missing_value = "brief", value_parser = options::choice::<Detail>())]
    stats: Option<Detail>,
    #[arg(short, long, requires = "stats", ignore_case = true, value_parser = options::choice::<Format>())]
    format: Option<Format>,
    #[command(flatten)]
    options: Options,
}

impl Run {
    pub(super) fn run(self, files: &Files) -> Outcome {
        let format = self.format.unwrap_or_default();
        if format.is_picture() {
            return Err(Failure::usage(message!("counts-as-picture")));
        }
        if format.is_binary() {
            return Err(Failure::usage(message!("counts-as-binary")));
        }
        let program = self.program.require(files)?;
        let libraries = files.read_libraries(&self.options.libraries)?;
        let input = input::open(files, self.options.input.as_deref(), &program)?;
        let is_typed = self.options.input.as_deref().is_none_or(crate::files::is_standard) && io::stdin().is_terminal();
        let devices = DeviceFiles::new(files, self.device, self.options.settings.assembly_dialect());
        let terminal = &mut Terminal::new(input, is_typed, devices, self.speed);
        let run = engine::Run { terminal, print: self.print, stats: self.stats, seed: seed_from_clock() };
        let storage = working_folder::storage(files, &self.options.settings);
        let request = Request {
            program,
            libraries,
            settings: self.options.settings,
            files: storage,
            is_last: true,
            ..Request::new(Task::Run(run))
        };
        let response = engine::respond(request, Page::default());
        diagnostics::print(&response.warnings);
        if !response.figures.is_empty() {
            locale::of_stderr().during(|| Document::new(&mut io::stderr(), format, None).write(&response.figures))?;
        }
        response.outcome.map(drop)
    }
}

fn seed_from_clock() -> u32 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_micros() as u32 % (1 << 24))
}
