//! Exercises: a new problem for every seed.
//!
//! A generator throws [`Dice`] to make an input, such as a program or a grammar, and words a question about it. The
//! key and the verdict come from the checker of the view that answers that question, so no generator works out an
//! answer of its own.
//!
//! A sheet may be marked long after it was printed, by a later release. So a generator that has been released is never
//! changed: a better one is added after it, and is asked for by its number.

mod assembling;
mod code;
mod dice;
pub mod practise;
mod syntax;
#[cfg(test)]
mod tests;

use sicpas_base::spelling::guess_and_advise;
use sicpas_base::{Locale, Message, Source, message};

use self::dice::Dice;
use crate::answers::{Checker, InEnglish};
use crate::choice::{self, Choice, choice};
use crate::failure::{Failure, Outcome};
use crate::page::{Figure, Page, Passage};
use crate::session::Session;
use crate::settings::{Setting, Settings};
use crate::source::{Language, Unit};
use crate::table::{Table, row};

/// How hard a problem is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    /// The idea by itself.
    #[default]
    One,
    /// As in the book's own examples.
    Two,
    /// As in an examination, with the cases that are easily overlooked.
    Three,
}

choice!(Level { One => "1", Two => "2", Three => "3" });

impl Level {
    /// One of three things, the easiest first.
    fn choose<T>(self, [one, two, three]: [T; 3]) -> T {
        match self {
            Self::One => one,
            Self::Two => two,
            Self::Three => three,
        }
    }
}

/// Makes a problem. Its draws depend on nothing that a later release might do differently.
type Generator = fn(&mut Dice, Level) -> Outcome<Problem>;

/// A kind of exercise.
struct Kind {
    /// The catalogue's entry `about-exercise-NAME` says what it asks.
    name: &'static str,
    chapter: u32,
    /// Every generator that it has had, the oldest first.
    generators: &'static [Generator],
}

fn kinds() -> impl Iterator<Item = &'static Kind> {
    [assembling::KINDS, syntax::KINDS, code::KINDS].into_iter().flatten()
}

/// The names of the kinds, in the order of the book.
pub fn names() -> impl Iterator<Item = &'static str> {
    kinds().map(|kind| kind.name)
}

fn find(name: &str) -> Outcome<&'static Kind> {
    kinds().find(|kind| kind.name.eq_ignore_ascii_case(name)).ok_or_else(|| {
        let help = guess_and_advise(name, names(), message!("unknown-exercise.help"));
        Failure::usage(message!("unknown-exercise", name)).with_help(help)
    })
}

/// The table of the kinds.
pub(crate) fn list() -> Table {
    let rows = kinds().map(|kind| row![kind.name, kind.chapter, choice::about("exercise", kind.name)]);
    Table::new(message!("exercises-title"), ["kind/exercise", "chapter", "about"]).with_rows(rows)
}

/// All that decides which problem is set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    /// The name of its kind.
    pub kind: String,
    /// Any text, such as a student's number.
    pub seed: String,
    /// How hard it is.
    pub level: Level,
    /// Which of the kind's generators makes it, from 1.
    pub generator: usize,
}

impl Exercise {
    pub(crate) fn problem(&self) -> Outcome<Problem> {
        let kind = find(&self.kind)?;
        let Some(generate) = self.generator.checked_sub(1).and_then(|index| kind.generators.get(index)) else {
            let (name, number, last) = (kind.name, self.generator, kind.generators.len());
            return Err(Failure::usage(message!("unknown-generator", name, number, last)));
        };
        let seed = format!("{} {} {} {}", kind.name, self.generator, self.level.name(), self.seed);
        let Problem { statement, checker } = Locale::English.during(|| generate(&mut Dice::new(&seed), self.level))?;
        Ok(Problem { statement, checker: Box::new(InEnglish(checker)) })
    }
}

/// A question as it is put to a student, and its checker.
pub(crate) struct Problem {
    /// The wording and what is given, in the order in which they are read.
    pub(crate) statement: Vec<Figure>,
    pub(crate) checker: Box<dyn Checker>,
}

impl Problem {
    /// A problem that starts with this wording.
    fn new(wording: Message, checker: Box<dyn Checker>) -> Self {
        Self { statement: vec![Figure::Passage(Passage::Prose(wording))], checker }
    }

    /// The same, followed by a paragraph.
    fn with_prose(self, text: Message) -> Self {
        self.with(Figure::Passage(Passage::Prose(text)))
    }

    /// The same, followed by a program, a grammar or the like.
    fn with_code(self, text: &str) -> Self {
        self.with(Figure::Passage(Passage::Code(text.trim_end().to_owned())))
    }

    /// The same, followed by a table.
    fn with_table(self, table: Table) -> Self {
        self.with(Figure::Table(table))
    }

    fn with(mut self, figure: Figure) -> Self {
        self.statement.push(figure);
        self
    }

    pub(crate) fn show(&self, page: &mut Page) -> Outcome {
        self.statement.iter().try_for_each(|figure| page.figure(figure))
    }
}

/// A session on a generated text, with settings such as `(Setting::Pass, "cse")`. A flag has an empty value.
fn session(language: Language, text: &str, given: &[(Setting, &str)]) -> Outcome<Session> {
    let mut settings = Settings::default();
    for &(setting, value) in given {
        let values = if value.is_empty() { Vec::new() } else { vec![value.to_owned()] };
        settings.give(setting, values).map_err(Failure::usage)?;
    }
    Ok(Session::new(vec![Unit::new(language, Source::new("<exercise>", text))], settings))
}
