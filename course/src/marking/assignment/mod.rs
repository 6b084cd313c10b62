//! An assignment: a document whose exercises set each student problems of their own.
//!
//! Nothing is kept between setting it and marking it. A student's problem is made again from the same three things: the
//! assignment's secret seed, the student's id, and the question's number.
//!
//! - [`handouts`] writes each student's sheet, form and key;
//! - [`headings`] and [`paper`] find the answer to each question in what comes back;
//! - [`judge`] gives each answer to its checker, and [`tables`] sums up the class.

mod handouts;
mod headings;
mod judge;
mod paper;
mod tables;

use sicpas_base::{Diagnostic, Excerpt, Message, Source, message};

pub use self::handouts::{Formats, Handouts};
pub(super) use self::tables::mark;
use super::points::Points;
use super::roster::Student;
use crate::choice::Choice;
use crate::exercises::{Exercise, Problem};
use crate::failure::{Failure, Outcome, Status};
use crate::manuscript::{ExerciseBlock, Manuscript, Part, Shown};
use crate::markup::{self, Block};
use crate::page::Passage;
use crate::samples;

/// What stands before the four digits of an assignment's stamp.
const STAMP: &str = "sicpas-";

/// Whether a text is a form, by the stamp in one of its first lines. A document that has blocks is none.
pub(crate) fn is_form(text: &str) -> bool {
    text.lines().take(4).any(|line| stamp_in(line).is_some()) && !text.contains("```sicpas")
}

fn stamp_in(line: &str) -> Option<&str> {
    let stamp = line[line.rfind(STAMP)?..].get(..STAMP.len() + 4)?;
    stamp[STAMP.len()..].chars().all(|digit| digit.is_ascii_hexdigit()).then_some(stamp)
}

/// A document that can be set to a class.
pub struct Assignment {
    manuscript: Manuscript,
    seed: String,
    questions: Vec<Question>,
}

/// An exercise that earns points.
struct Question {
    /// From 1.
    number: usize,
    points: Points,
    block: ExerciseBlock,
}

impl Assignment {
    /// The assignment that a document is. `source` is its text.
    pub fn new(manuscript: Manuscript, source: &Source) -> Outcome<Self> {
        let file = &source.name;
        let Some(seed) = manuscript.seed.clone() else {
            return Err(
                Failure::input(message!("assignment-no-seed", file)).with_help(message!("assignment-no-seed.help"))
            );
        };
        let mut questions = Vec::new();
        for block in manuscript.exercises() {
            if block.shown != Shown::Problem && block.seed.is_none() {
                let problem = message!("assignment-shows-key");
                return Err(Failure::new(
                    Status::Input,
                    Diagnostic::new(problem).with_excerpt(Excerpt::whole_line(source, block.line)),
                ));
            }
            if block.shown == Shown::Problem && !is_worked_example(block, &manuscript) {
                let points = block.points.and_then(Points::new).unwrap_or(Points::ONE);
                questions.push(Question { number: questions.len() + 1, points, block: block.clone() });
            }
        }
        if questions.is_empty() {
            return Err(Failure::input(message!("assignment-no-questions", file))
                .with_help(message!("assignment-no-questions.help")));
        }
        Ok(Self { manuscript, seed, questions })
    }

    /// The warning for whoever is about to set it, if its seed is one that every student can read in the samples.
    pub fn public_seed(&self, file: &str) -> Option<Diagnostic> {
        let (_, sample) = samples::find("assignment.md").ok()?;
        let warning = Diagnostic::new(message!("assignment-public-seed", file)).into_warning();
        let is_public = sample.lines().any(|line| line.strip_prefix("seed: ") == Some(&self.seed));
        is_public.then(|| warning.with_help(message!("assignment-public-seed.help")))
    }

    fn exercise(&self, question: &Question, id: &str) -> Exercise {
        let personal = || format!("{}/{id}/{}", self.seed, question.number);
        question.block.exercise(&question.block.seed.clone().unwrap_or_else(personal))
    }

    /// One student's problem for each question.
    fn problems(&self, student: &Student) -> Outcome<Vec<Problem>> {
        self.questions.iter().map(|question| self.exercise(question, &student.id).problem()).collect()
    }

    fn points(&self) -> Points {
        self.questions.iter().map(|question| question.points).sum()
    }

    /// That of the front matter, or else the first heading.
    fn title(&self) -> Option<String> {
        let first_heading = || match self.manuscript.parts.first()? {
            Part::Prose(Passage::Markup(blocks)) => blocks.iter().find_map(|block| match block {
                Block::Heading(_, words) => Some(markup::plain(words)),
                _ => None,
            }),
            _ => None,
        };
        self.manuscript.title.clone().or_else(first_heading)
    }

    /// A word on every form, which changes when the problems do. It is too short to give the seed away.
    fn stamp(&self) -> String {
        let describe = |question| {
            let Exercise { kind, seed, level, generator } = self.exercise(question, "");
            format!("{kind} {generator} {} {seed}\n", level.name())
        };
        let problems: String = self.questions.iter().map(describe).collect();
        format!("{STAMP}{:04X}", crc32fast::hash(problems.as_bytes()) as u16)
    }
}

/// Whether the document itself shows the key of a problem.
fn is_worked_example(block: &ExerciseBlock, manuscript: &Manuscript) -> bool {
    let Some(seed) = &block.seed else { return false };
    let is_its_key = |other: &ExerciseBlock| {
        other.shown == Shown::Key && other.seed == block.seed && other.exercise(seed) == block.exercise(seed)
    };
    manuscript.exercises().any(is_its_key)
}

impl Question {
    /// "Question 1 (5 points)".
    fn heading(&self) -> Message {
        let (number, points) = (self.number, self.points.to_string());
        message!("question-heading", number, points, is_one = self.points == Points::ONE)
    }
}
