//! A block that sets a problem: `exercise KIND --level 2 --points 5`.

use sicpas_base::message;

use super::markdown::Fence;
use super::words::{Known, Words};
use crate::answers::Practice;
use crate::engine::{self, Question, Request};
use crate::exercises::{Exercise, Level};
use crate::failure::{Failure, Outcome};
use crate::page::{Figure, Medium, Page};
use crate::settings::{Arity, values};

pub(super) const OPTIONS: &[Known] = &[
    ("level", Arity::One),
    ("points", Arity::One),
    ("seed", Arity::One),
    ("generator", Arity::One),
    ("key", Arity::Flag),
    ("blank", Arity::Flag),
];

const MOST_POINTS: f64 = 1000.0;

/// An exercise that may still lack its seed.
#[derive(Clone, Debug, PartialEq)]
pub struct ExerciseBlock {
    /// The line of the document that opens it.
    pub line: u32,
    /// The name of its kind, in lower case.
    pub kind: String,
    /// How hard it is.
    pub level: Level,
    /// Which of the kind's generators makes it, from 1.
    pub generator: usize,
    /// What it is worth, if the block says.
    pub points: Option<f64>,
    /// Its own `--seed`, which makes it the same for everyone.
    pub seed: Option<String>,
    /// What the document shows of it.
    pub shown: Shown,
}

/// What a block shows of an exercise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shown {
    /// The question.
    Problem,
    /// A right answer.
    Key,
    /// The table to fill in.
    Blank,
}

impl ExerciseBlock {
    pub(super) fn read(fence: &Fence, mut words: Words) -> Outcome<Self> {
        let kind = words.operands.pop_front().ok_or_else(|| Failure::input(message!("block-no-kind")))?;
        words.finish()?;
        if !fence.body.trim().is_empty() {
            return Err(Failure::input(message!("exercise-block-not-empty")));
        }
        let shown = match (words.has("key"), words.has("blank")) {
            (true, true) => {
                return Err(Failure::input(message!("conflicting-settings", one = "--key", other = "--blank")));
            }
            (true, false) => Shown::Key,
            (false, true) => Shown::Blank,
            (false, false) => Shown::Problem,
        };
        let points = |text: &str| {
            let points = text.parse().ok().filter(|points| (0.0..=MOST_POINTS).contains(points));
            points.map(f64::abs).ok_or_else(|| message!("expected-points", most = MOST_POINTS as u32))
        };
        let block = Self {
            line: fence.line,
            kind: kind.to_ascii_lowercase(),
            level: words.choice("level")?.unwrap_or_default(),
            generator: words.read("generator", |text| values::number(text, 1..=1000))?.pop().unwrap_or(1),
            points: words.read("points", points)?.pop(),
            seed: words.value("seed").map(str::to_owned),
            shown,
        };
        // A kind or a generator that does not exist is found now, while its line is known.
        block.exercise("1").problem()?;
        Ok(block)
    }

    /// The problem that it sets for a seed.
    pub fn exercise(&self, seed: &str) -> Exercise {
        Exercise { kind: self.kind.clone(), seed: seed.to_owned(), level: self.level, generator: self.generator }
    }

    /// What it shows for a seed.
    pub fn figures(&self, seed: &str) -> Outcome<Vec<Figure>> {
        let practice = match self.shown {
            Shown::Problem => None,
            Shown::Key => Some(Practice::Key),
            Shown::Blank => Some(Practice::Blank),
        };
        let request = Request::new(Question::Exercise(self.exercise(seed)).task(practice));
        let response = engine::respond(request, Page::new(Medium::Document));
        response.outcome.and(Ok(response.figures))
    }

    /// Whether two blocks would show the same for the same seed.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        self.exercise("") == other.exercise("") && self.seed == other.seed && self.shown == other.shown
    }
}
