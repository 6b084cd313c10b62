//! What marking a class is like, whether it has written programs or answered questions.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::OnceLock;

use indexmap::IndexMap;
use sicpas_base::{Message, message};

use super::assignment::{self, Assignment};
use super::hand_ins::Store;
use super::judge::Rules;
use super::matching::Collected;
use super::programs;
use super::roster::Student;
use super::submissions::Submission;
use super::suite::Suite;
use crate::failure::Outcome;
use crate::page::{Figure, Page};
use crate::render::{Document, Format};
use crate::settings::Settings;
use crate::table::Table;

/// Calls a function once with each number below a count, on as many threads as it likes.
pub type Workers<'a> = &'a dyn Fn(usize, &(dyn Fn(usize) + Sync));

/// What was handed in, and how to mark it.
pub struct Class<'a> {
    /// Each student's files.
    pub collected: &'a Collected,
    /// What was set.
    pub homework: Homework<'a>,
    /// Whether to give a row for each test or question of each student.
    pub details: bool,
    /// Whether to write to each student.
    pub feedback: bool,
    /// Reads the files.
    pub store: Store<'a>,
    /// Marks the students side by side.
    pub workers: Workers<'a>,
}

/// What a class was set.
pub enum Homework<'a> {
    /// A program, which is to pass some tests.
    Program(&'a Suite, Rules),
    /// Questions, with other problems for each student.
    Assignment(&'a Assignment),
}

/// A file for one student.
#[derive(Clone, Debug)]
pub struct Handout {
    /// Its path within the folder of all of them, with `/` between the steps.
    pub name: String,
    /// All of it.
    pub bytes: Vec<u8>,
}

/// What marking makes besides tables.
pub struct Marked {
    /// What the marker should look into. The table of marks has the same as notes.
    pub notices: Vec<Message>,
    /// A letter to each student, if that was asked for.
    pub feedback: Vec<Handout>,
}

/// What is made of the marks of either kind of homework.
pub(super) struct Results {
    pub(super) marks: Table,
    /// Any tables that follow.
    pub(super) others: Vec<Table>,
    pub(super) notices: Vec<Message>,
    /// For each student, if feedback was asked for.
    pub(super) letters: Vec<Vec<Figure>>,
}

pub(crate) fn mark_class(class: &Class, settings: &Settings, page: &mut Page) -> Outcome<Marked> {
    let Results { mut marks, others, notices, letters } = match &class.homework {
        Homework::Program(suite, rules) => programs::mark(class, suite, rules, settings)?,
        Homework::Assignment(assignment) => assignment::mark(class, assignment),
    };
    let notices = [class.collected.strays.clone(), notices].concat();
    marks.notes.extend(notices.iter().cloned());
    if class.students().all(|student| student.name.is_empty()) {
        marks = marks.without("name");
    }
    page.table(marks)?;
    for table in others {
        page.table(table)?;
    }
    let feedback = class.students().zip(&letters).map(|(student, figures)| letter(student, figures));
    Ok(Marked { notices, feedback: feedback.collect::<Outcome<_>>()? })
}

impl Class<'_> {
    pub(super) fn students(&self) -> impl Iterator<Item = &Student> {
        self.collected.submissions.iter().map(|submission| &submission.student)
    }

    /// What `mark` makes of each submission. Even a fault in sicpas itself costs only the one student's row, which
    /// `failed` then makes.
    pub(super) fn mark_each<T: Send + Sync>(
        &self,
        mark: impl Fn(&Submission) -> T + Sync,
        failed: impl Fn(&Submission, Message) -> T + Sync,
    ) -> Vec<T> {
        side_by_side(self.workers, &self.collected.submissions, |submission| {
            catch_unwind(AssertUnwindSafe(|| mark(submission)))
                .unwrap_or_else(|_| failed(submission, message!("marking-failed")))
        })
    }

    /// A notice of each group of students whose work has the same fingerprint.
    pub(super) fn identical(&self, fingerprints: impl Iterator<Item = Option<u64>>) -> Vec<Message> {
        let mut groups: IndexMap<u64, Vec<&String>> = IndexMap::new();
        for (student, fingerprint) in self.students().zip(fingerprints) {
            if let Some(fingerprint) = fingerprint {
                groups.entry(fingerprint).or_default().push(&student.id);
            }
        }
        let notice = |students| message!("identical-submissions", students = Message::all_of(students));
        groups.into_values().filter(|group| group.len() > 1).map(notice).collect()
    }
}

/// What `work` makes of each item, in order.
pub(super) fn side_by_side<I: Sync, T: Send + Sync>(
    workers: Workers,
    items: &[I],
    work: impl Fn(&I) -> T + Sync,
) -> Vec<T> {
    let results: Vec<OnceLock<T>> = items.iter().map(|_| OnceLock::new()).collect();
    workers(items.len(), &|index| {
        results[index].get_or_init(|| work(&items[index]));
    });
    results.into_iter().filter_map(OnceLock::into_inner).collect()
}

/// Plain text, which opens anywhere and can be pasted into a message.
fn letter(student: &Student, figures: &[Figure]) -> Outcome<Handout> {
    let mut bytes = Vec::new();
    let title = message!("feedback-title", student = student.in_full());
    Document::new(&mut bytes, Format::Text, None).titled(title).write(figures)?;
    // Without a roster the id is a name that the student chose, perhaps on another system.
    let name = student.id.replace(|it: char| it.is_control() || r#"/\:*?"<>|"#.contains(it), "_");
    Ok(Handout { name: format!("{name:.60}.txt"), bytes })
}
