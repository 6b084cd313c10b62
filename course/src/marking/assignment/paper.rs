//! A student's paper: all the files that were handed in, cut into the answers to the questions.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;

use sicpas_base::{Diagnostic, Source, message};

use super::handouts::sheet_line;
use super::headings::{Certainty, Heading, heading, number_in_name};
use super::{Assignment, stamp_in};
use crate::answers::Answer;
use crate::failure::{Failure, Outcome};
use crate::marking::hand_ins::{File, Store};
use crate::marking::stem;
use crate::marking::submissions::{Submission, has_word};

/// The most headings in one file.
const MOST_HEADINGS: usize = 500;

/// What one student has written.
#[derive(Default)]
pub(super) struct Paper {
    /// Each stretch that is said to answer a question, with the question's number. It has some text.
    pub(super) answers: Vec<(usize, Answer)>,
    /// What stands above the first heading of each file: as a rule, whose form it is.
    pub(super) openings: Vec<Answer>,
    /// Why each of the other files, or parts of files, was not read. An answer that is missing may be in one.
    pub(super) unread: Vec<Diagnostic>,
    /// Of all the text.
    hasher: DefaultHasher,
}

impl Paper {
    pub(super) fn read(submission: &Submission, assignment: &Assignment, store: &Store) -> Self {
        let mut files = store.unpacked(&submission.files);
        if !files.iter().all(File::is_backup) {
            files.retain(|file| !file.is_backup());
        }
        let mut paper = Self::default();
        if files.is_empty() {
            paper.unread.push(Diagnostic::new(message!("hand-in-empty")));
        }
        for file in &files {
            match read(file, store) {
                Ok((text, title)) => paper.add(file, &text, title.as_deref(), &submission.student.id, assignment),
                Err(failure) => paper.unread.extend(failure.diagnostics.into_iter().take(1)),
            }
        }
        paper
    }

    /// `title` is the name of a workbook's first sheet, which stands as if on a line 0.
    fn add(&mut self, file: &File, text: &Answer, title: Option<&str>, id: &str, assignment: &Assignment) {
        let name = file.path.display();
        if is_sheet(text) {
            self.unread.push(Diagnostic::new(message!("hand-in-is-sheet", name)));
            return;
        }
        text.lines().map(|(_, line)| line.trim()).collect::<Vec<_>>().hash(&mut self.hasher);
        let named = named_question(file, id, assignment);
        let headings = headings_in(text, title, named);
        let end = text.lines().last().map_or(1, |(number, _)| number + 1);
        let Some(&(first, _)) = headings.first() else {
            match (named, trimmed(text, 1..end)) {
                (_, None) => {}
                (Some(number), Some(whole)) => self.answers.push((number, whole)),
                (None, Some(_)) => self.unread.push(Diagnostic::new(message!("hand-in-no-headings", name))),
            }
            return;
        };
        self.openings.extend(trimmed(text, 1..first));
        let ends = headings.iter().skip(1).map(|&(line, _)| line).chain([end]);
        for (index, ((line, heading), end)) in headings.iter().zip(ends).enumerate() {
            if index == MOST_HEADINGS {
                let problem = message!("hand-in-many-headings", most = MOST_HEADINGS);
                self.unread.extend(text.unreadable(*line, problem).diagnostics);
                break;
            }
            let Some(answer) = trimmed(text, line + 1..end).or_else(|| on_line(file, *line, &heading.rest)) else {
                continue;
            };
            if (1..=assignment.questions.len()).contains(&heading.number) {
                self.answers.push((heading.number, answer));
            } else {
                let problem = message!("no-such-question", number = heading.number);
                self.unread.extend(text.unreadable((*line).max(1), problem).diagnostics);
            }
        }
    }

    /// The same for two students only if their files have the same text.
    pub(super) fn fingerprint(&self) -> u64 {
        self.hasher.finish()
    }

    /// The stamps of the assignments whose forms it is written on.
    pub(super) fn stamps(&self) -> impl Iterator<Item = &str> {
        let lines = self.openings.iter().flat_map(Answer::lines);
        lines.filter_map(|(_, line)| stamp_in(line))
    }
}

/// The text of a file, and the name of its first sheet if it is a workbook.
fn read(file: &File, store: &Store) -> Outcome<(Answer, Option<String>)> {
    if let Some(fault) = file.fault() {
        return Err(Failure::input(fault));
    }
    let bytes = store.document(file)?;
    Ok((Answer::read(&file.path.display().to_string(), &bytes, store.hint)?, Answer::first_sheet_name(&bytes)))
}

/// The letters and digits of a text, which no format changes.
pub(super) fn letters(text: &str) -> String {
    text.to_lowercase().replace(|it: char| !it.is_alphanumeric(), "")
}

fn is_sheet(text: &Answer) -> bool {
    let all: String = text.lines().map(|(_, line)| letters(line)).collect();
    sheet_line().wordings().iter().any(|line| all.contains(&letters(line)))
}

/// The headings of a file, with their lines. `named` is the question that the file's name says that it answers.
fn headings_in(text: &Answer, title: Option<&str>, named: Option<usize>) -> Vec<(u32, Heading)> {
    let mut headings: Vec<(u32, Heading)> = text.lines().filter_map(|(at, line)| Some((at, heading(line)?))).collect();
    if let Some(sheet) =
        title.and_then(heading).filter(|sheet| headings.iter().all(|(_, it)| it.number != sheet.number))
    {
        headings.insert(0, (0, Heading { rest: String::new(), ..sheet }));
    }
    let surest = |headings: &[(u32, Heading)]| headings.iter().map(|(_, heading)| heading.certainty).min();
    // `Exercise 3` above `1.` and `2.` is the title of the whole.
    if let [(_, title), (_, first), (_, second), ..] = headings.as_slice()
        && named.is_none()
        && (first.number, second.number) == (1, 2)
        && surest(&headings[1..]) > Some(title.certainty)
    {
        headings.remove(0);
    }
    let Some(surest) = surest(&headings) else { return headings };
    if surest != Certainty::Word && named.is_some_and(|number| number != headings[0].1.number) {
        return Vec::new();
    }
    // A student who began with `Question 1` may go on with `Q2` or `2.`, unless that is one of an answer's own numbers.
    let sure: HashSet<usize> =
        headings.iter().filter(|(_, it)| it.certainty == surest).map(|(_, it)| it.number).collect();
    let (mut last, mut has_own_numbers) = (0, false);
    headings.retain(|(_, heading)| {
        let goes_on = named.is_none() && heading.number == last + 1 && !sure.contains(&heading.number);
        let is_kept = heading.certainty == surest
            || goes_on && (heading.certainty == Certainty::Abbreviation || last > 0 && !has_own_numbers);
        has_own_numbers = !is_kept;
        if is_kept {
            last = heading.number;
        }
        is_kept
    });
    headings
}

/// The question that a file without headings answers: the only one, or the one whose number or kind is in its name.
fn named_question(file: &File, id: &str, assignment: &Assignment) -> Option<usize> {
    let questions = &assignment.questions;
    let name = stem(&file.path).to_lowercase().replacen(&id.to_lowercase(), "_", 1);
    let of_kind: Vec<_> = questions.iter().filter(|question| has_word(&name, &question.block.kind)).collect();
    match (number_in_name(&name), of_kind.as_slice()) {
        _ if questions.len() == 1 => Some(1),
        (Some(number), _) => Some(number).filter(|number| (1..=questions.len()).contains(number)),
        (None, [question]) => Some(question.number),
        (None, _) => None,
    }
}

/// Some lines of a text, without the empty ones and the rules at their two ends, unless that leaves nothing.
fn trimmed(text: &Answer, lines: Range<u32>) -> Option<Answer> {
    let part = text.part(lines);
    let has_text = |line: &str| line.contains(|it: char| !it.is_whitespace() && !"-=_─━,;".contains(it));
    let mut written =
        part.lines().filter(|(_, line)| has_text(line) && !is_unnamed_sheet(line)).map(|(number, _)| number);
    let first = written.next()?;
    Some(text.part(first..written.last().unwrap_or(first) + 1))
}

/// Whether a line is only what a spreadsheet calls a new sheet.
fn is_unnamed_sheet(line: &str) -> bool {
    matches!(line.trim_end_matches(|it: char| it.is_ascii_digit()), "Sheet" | "工作表")
}

/// The answer that stands on the line of its heading.
fn on_line(file: &File, line: u32, rest: &str) -> Option<Answer> {
    if rest.is_empty() {
        return None;
    }
    let source = Source::new(file.path.display().to_string(), "\n".repeat(line as usize - 1) + rest);
    Some(Answer::of_source(source).ok()?.part(line..line + 1))
}
