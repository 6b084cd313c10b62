//! A block that sets a problem: `exercise KIND --level 2 --points 5`.

use sicpas_base::message;

use super::markdown::Fence;
use super::words::{Known, Words};
use crate::failure::{Failure, Outcome};
use crate::manuscript::{ExerciseBlock, Shown};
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
}
