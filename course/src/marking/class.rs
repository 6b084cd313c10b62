//! A whole class's marks, as a table.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use sicpas_base::{Message, message};

use super::Reader;
use super::judge::{Mark, Rules, Verdict, mark};
use super::submissions::Submission;
use super::suite::{Suite, Test};
use crate::failure::Outcome;
use crate::settings::Settings;
use crate::source::Language;
use crate::table::{Table, row};

/// Calls a function once with each number below a count, on as many threads as it likes.
pub type Workers<'a> = &'a dyn Fn(usize, &(dyn Fn(usize) + Sync));

/// What was handed in, and how to mark it.
pub struct Class<'a> {
    /// One for each student.
    pub submissions: &'a [Submission],
    /// The tests.
    pub suite: &'a Suite,
    /// The limits of a test.
    pub rules: Rules,
    /// Whether to give a row for each test of each student.
    pub details: bool,
    /// Reads a file of a submission.
    pub read: Reader<'a>,
    /// Marks the students side by side.
    pub workers: Workers<'a>,
}

pub(crate) fn mark_class(class: &Class, settings: &Settings) -> Outcome<Table> {
    let Class { submissions, suite, ref rules, read, .. } = *class;
    let parts = submissions.iter().flat_map(|it| it.program(&it.parts(rules.language)).unwrap_or_default());
    let languages: Vec<Language> = parts.map(|part| part.language).collect();
    if !languages.is_empty() {
        settings.suit(&languages)?;
    }
    let marks: Vec<OnceLock<Vec<Mark>>> = submissions.iter().map(|_| OnceLock::new()).collect();
    (class.workers)(submissions.len(), &|index| {
        marks[index].get_or_init(|| mark(&submissions[index], suite, rules, settings, read));
    });
    let marks: Vec<Vec<Mark>> = marks.into_iter().filter_map(OnceLock::into_inner).collect();
    let table = if class.details { by_test } else { by_student };
    Ok(table(submissions, &suite.tests, &marks).with_note(summary(&marks)))
}

/// The index of the first test that was failed, and its mark.
fn first_failure(marks: &[Mark]) -> Option<(usize, &Mark)> {
    marks.iter().enumerate().find(|(_, mark)| mark.verdict != Verdict::Passed)
}

fn verdict(marks: &[Mark]) -> Verdict {
    first_failure(marks).map_or(Verdict::Passed, |(_, mark)| mark.verdict)
}

fn by_student(submissions: &[Submission], tests: &[Test], marks: &[Vec<Mark>]) -> Table {
    let rows = submissions.iter().zip(marks).map(|(submission, marks)| {
        let score = marks.iter().filter(|mark| mark.verdict == Verdict::Passed).count();
        let first_remark = || marks.iter().enumerate().find(|(_, mark)| mark.detail.is_some());
        let (test, detail) = first_failure(marks)
            .or_else(first_remark)
            .map(|(index, mark)| (&tests[index].name, mark.detail.as_ref()))
            .unzip();
        let is_to_do_with_test = !matches!(verdict(marks), Verdict::CompileError | Verdict::Unrecognised);
        let test = test.filter(|_| is_to_do_with_test);
        row![&submission.student, score, tests.len(), verdict(marks).name(), test, detail.flatten()]
    });
    Table::new(message!("marks-title"), ["student", "score", "out of", "verdict", "test", "detail"]).with_rows(rows)
}

fn by_test(submissions: &[Submission], tests: &[Test], marks: &[Vec<Mark>]) -> Table {
    let rows = submissions.iter().zip(marks).flat_map(|(Submission { student, .. }, marks)| {
        let row = move |(test, mark): (&Test, &Mark)| {
            row![student, &test.name, mark.verdict.name(), mark.steps, mark.detail.as_ref()]
        };
        tests.iter().zip(marks).map(row)
    });
    Table::new(message!("marks-title"), ["student", "test", "verdict", "instructions", "detail"]).with_rows(rows)
}

/// How many students have each verdict.
fn summary(marks: &[Vec<Mark>]) -> Message {
    let mut counts = BTreeMap::new();
    for marks in marks {
        *counts.entry(verdict(marks)).or_insert(0) += 1;
    }
    let counts = counts.into_iter().map(|(verdict, count)| format!("{} {count}", verdict.name()));
    message!("verdicts-note", counts = Message::list(counts))
}
