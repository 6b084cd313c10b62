//! Points, counted in hundredths so that a total is exactly the sum of what is shown.

use std::fmt;
use std::iter::Sum;

use crate::table::Cell;

/// The most that one test or question is worth.
pub(crate) const MOST_POINTS: u32 = 10_000;

/// What a test or a question is worth, or what an answer has earned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Points {
    hundredths: u64,
}

impl Points {
    pub(crate) const ONE: Self = Self { hundredths: 100 };

    /// The nearest to a number, if it is within bounds.
    pub(crate) fn new(number: f64) -> Option<Self> {
        (0.0..=f64::from(MOST_POINTS)).contains(&number).then(|| Self { hundredths: (number * 100.0).round() as u64 })
    }

    /// What a score from 0 to 1 earns of these. It is rounded down, so that only a right answer has them all.
    pub(crate) fn share(self, score: f64) -> Self {
        Self { hundredths: self.hundredths * (score * 100.0).round() as u64 / 100 }
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(points: I) -> Self {
        Self { hundredths: points.map(|it| it.hundredths).sum() }
    }
}

impl From<Points> for Cell {
    fn from(Points { hundredths }: Points) -> Self {
        if hundredths.is_multiple_of(100) { (hundredths / 100).into() } else { (hundredths as f64 / 100.0).into() }
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Cell::from(*self).fmt(f)
    }
}
