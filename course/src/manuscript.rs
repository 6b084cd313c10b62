//! A [document](crate::document) once it has been read: prose, figures, and exercises that still lack their seeds.
//!
//! It is read once, and can then be shown to any number of students, each with problems of their own.

use sicpas_base::Diagnostic;

use crate::exercises::{Exercise, Level};
use crate::failure::Outcome;
use crate::page::{Figure, Passage};

/// A document that has been read, with every block but the exercises expanded.
#[derive(Clone, Debug)]
pub struct Manuscript {
    /// The `title:` of its front matter.
    pub title: Option<String>,
    /// The `seed:` of its front matter, which no output shows.
    pub seed: Option<String>,
    /// From top to bottom.
    pub parts: Vec<Part>,
    /// What is doubtful in it.
    pub warnings: Vec<Diagnostic>,
}

/// A stretch of a document.
#[derive(Clone, Debug)]
pub enum Part {
    /// The author's own text between two blocks, as a [`Passage::Markup`].
    Prose(Passage),
    /// What a block shows that is the same for everyone.
    Figures(Vec<Figure>),
    /// A block that sets a problem.
    Exercise(ExerciseBlock),
}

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

impl Manuscript {
    /// Its exercise blocks, in order.
    pub fn exercises(&self) -> impl Iterator<Item = &ExerciseBlock> {
        self.parts.iter().filter_map(|part| match part {
            Part::Exercise(exercise) => Some(exercise),
            Part::Prose(_) | Part::Figures(_) => None,
        })
    }

    /// The whole document, with what `set` gives in the place of each exercise block.
    fn figures_with(&self, mut set: impl FnMut(&ExerciseBlock) -> Outcome<Vec<Figure>>) -> Outcome<Vec<Figure>> {
        let mut figures = Vec::new();
        for part in &self.parts {
            match part {
                Part::Prose(passage) => figures.push(Figure::Passage(passage.clone())),
                Part::Figures(shown) => figures.extend_from_slice(shown),
                Part::Exercise(exercise) => figures.extend(set(exercise)?),
            }
        }
        Ok(figures)
    }

    /// The whole document for one reader.
    ///
    /// An exercise without a seed takes the document's. A second block that is just like it takes that seed with `-2`,
    /// and so on. Thus no problem is set twice, and the second `--key` belongs to the second problem.
    pub fn figures(&self) -> Outcome<Vec<Figure>> {
        let seed = self.seed.as_deref().unwrap_or("1");
        self.figures_with(|block| {
            let is_earlier_twin = |other: &&ExerciseBlock| other.line < block.line && other.is_like(block);
            match (&block.seed, self.exercises().filter(is_earlier_twin).count()) {
                (Some(own), _) => block.figures(own),
                (None, 0) => block.figures(seed),
                (None, earlier) => block.figures(&format!("{seed}-{}", earlier + 1)),
            }
        })
    }
}

impl ExerciseBlock {
    /// The problem that it sets for a seed.
    pub fn exercise(&self, seed: &str) -> Exercise {
        Exercise { kind: self.kind.clone(), seed: seed.to_owned(), level: self.level, generator: self.generator }
    }

    /// What it shows for a seed.
    pub fn figures(&self, seed: &str) -> Outcome<Vec<Figure>> {
        let problem = self.exercise(seed).problem()?;
        Ok(match self.shown {
            Shown::Problem => problem.statement,
            Shown::Key => vec![Figure::Table(problem.checker.key())],
            Shown::Blank => vec![Figure::Table(problem.checker.blank().into_form())],
        })
    }

    /// Whether two blocks would show the same for the same seed.
    fn is_like(&self, other: &Self) -> bool {
        self.exercise("") == other.exercise("") && self.seed == other.seed && self.shown == other.shown
    }
}
