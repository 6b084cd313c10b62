//! `sicpas exercise`: a generated problem, its key, its blank, or the verdict on an answer.

use clap::Args;
use sicpas_course::answers::Practice;
use sicpas_course::engine::{Question, Request, Task};
use sicpas_course::exercises::{Exercise, Level};
use sicpas_course::failure::Outcome;

use super::arguments::{Destination, Practising};
use super::options;
use crate::files::Files;

#[derive(Args)]
#[command(mut_arg("answer", |it| it.requires("kind")), mut_arg("blank", |it| it.requires("kind")))]
pub(super) struct ExerciseCommand {
    kind: Option<String>,
    #[arg(long, value_name = "TEXT", default_value = "1", requires = "kind", allow_hyphen_values = true)]
    seed: String,
    #[arg(long, default_value = "1", requires = "kind", value_parser = options::choice::<Level>())]
    level: Level,
    #[arg(long, value_name = "N", default_value_t = 1, requires = "kind")]
    generator: usize,
    #[arg(long, requires = "kind", conflicts_with_all = ["answer", "blank"])]
    key: bool,
    #[command(flatten)]
    practising: Practising,
    #[command(flatten)]
    destination: Destination,
}

impl ExerciseCommand {
    pub(super) fn run(self, files: &Files) -> Outcome {
        let Some(kind) = self.kind else { return self.destination.write(files, Request::new(Task::ListExercises)) };
        let exercise = Exercise { kind, seed: self.seed, level: self.level, generator: self.generator };
        let practice = if self.key { Some(Practice::Key) } else { self.practising.read(files)? };
        self.destination.write(files, Request::new(Question::Exercise(exercise).task(practice)))
    }
}
