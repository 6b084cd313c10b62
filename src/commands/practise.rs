//! `sicpas practise`: problems one after another, in a terminal.

use std::time::SystemTime;

use clap::Args;
use sicpas_course::engine::{self, Request, Task};
use sicpas_course::exercises::Level;
use sicpas_course::exercises::practise::Drill;
use sicpas_course::failure::Outcome;
use sicpas_course::page::Page;

use super::options;
use crate::keyboard::Keyboard;

#[derive(Args)]
pub(super) struct Practise {
    #[arg(value_name = "KIND")]
    kinds: Vec<String>,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    seed: Option<String>,
    #[arg(long, default_value = "1", value_parser = options::choice::<Level>())]
    level: Level,
}

impl Practise {
    pub(super) fn run(self) -> Outcome {
        let of_the_clock =
            || (SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() % 1_000_000).to_string();
        let drill = Drill { kinds: self.kinds, seed: self.seed.unwrap_or_else(of_the_clock), level: self.level };
        let task = Task::Drill(drill, Box::new(Keyboard::new(None)?));
        engine::respond(Request::new(task), Page::default()).outcome.map(drop)
    }
}
