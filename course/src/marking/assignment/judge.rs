//! One student's mark for each question.
//!
//! A zero says that an answer is wrong, or that there is none. Whenever the student may have written something that was
//! not understood, the question is left to the marker instead, with the place to look at.

use std::collections::HashSet;

use sicpas_base::{Diagnostic, Locale, Message, message};

use super::paper::{Paper, letters};
use crate::answers::read::{PICTURE, tidy};
use crate::answers::verdict::Verdict;
use crate::answers::{self, Answer, Checker};
use crate::exercises::Problem;
use crate::failure::Failure;
use crate::table::Table;

/// The most answers to one question that are tried.
const MOST_ANSWERS: usize = 8;

/// The most lines above the first heading that are only a title, a name and the like.
const OPENING_LINES: usize = 5;

/// What has come of one question.
#[derive(Clone, Debug)]
pub(super) enum Mark {
    Judged(Verdict),
    Unanswered,
    /// It is for the marker to judge, for this reason.
    Unread(Diagnostic),
}

impl From<Failure> for Mark {
    fn from(failure: Failure) -> Self {
        let first = failure.diagnostics.into_iter().find(Diagnostic::is_error);
        Self::Unread(first.unwrap_or_else(|| Diagnostic::new(message!("marking-failed"))))
    }
}

impl Mark {
    fn is_right(&self) -> bool {
        matches!(self, Self::Judged(verdict) if verdict.is_right())
    }
}

/// A mark for each of a student's problems.
pub(super) fn judge(paper: &Paper, problems: &[Problem]) -> Vec<Mark> {
    let mark = |(number, problem): (usize, &Problem)| {
        let answers = paper.answers.iter().filter(|(answered, _)| *answered == number).map(|(_, answer)| answer);
        match settle(&answers.collect::<Vec<_>>(), problem.checker.as_ref()) {
            Mark::Unanswered => elsewhere(paper, number, problems),
            mark => mark,
        }
    };
    (1..).zip(problems).map(mark).collect()
}

/// The mark of all that is said to answer one question. Of two answers that earn differently, neither is chosen.
fn settle(answers: &[&Answer], checker: &dyn Checker) -> Mark {
    let twice = |answer: &Answer| Mark::from(at_start(answer, message!("answered-twice")));
    if let Some(answer) = answers.get(MOST_ANSWERS) {
        return twice(answer);
    }
    let mut settled = Mark::Unanswered;
    for answer in answers {
        settled = match (settled, check(answer, checker)) {
            (mark, Mark::Unanswered) | (Mark::Unanswered, mark) => mark,
            (Mark::Judged(first), Mark::Judged(second)) if first.score() == second.score() => Mark::Judged(first),
            (Mark::Judged(_), Mark::Judged(_)) => return twice(answer),
            (right, _) | (_, right) if right.is_right() => right,
            (unread @ Mark::Unread(_), _) | (_, unread) => unread,
        };
    }
    settled
}

fn check(answer: &Answer, checker: &dyn Checker) -> Mark {
    let checked = answers::judge(checker, answer);
    if checked.as_ref().is_ok_and(Verdict::is_right) {
        return Mark::Judged(Verdict::right());
    }
    if let Some((line, _)) = answer.lines().find(|(_, text)| text.contains(PICTURE) || is_image(text)) {
        return answer.unreadable(line, message!("answer-has-picture")).into();
    }
    match checked {
        Ok(verdict) if verdict == Verdict::untouched() => match first_addition(answer, &checker.blank()) {
            Some(line) => answer.unreadable(line, message!("answer-beside-table")).into(),
            None => Mark::Unanswered,
        },
        Ok(verdict) => Mark::Judged(verdict),
        Err(failure) => failure.into(),
    }
}

/// Whether a line has an image in Markdown.
fn is_image(line: &str) -> bool {
    line.split_once("![").is_some_and(|(_, rest)| rest.contains("](")) || line.contains("<img ")
}

/// The first line with a word that the blank form does not have.
fn first_addition(answer: &Answer, blank: &Table) -> Option<u32> {
    let texts = Locale::ALL.into_iter().flat_map(|locale| locale.during(|| texts_of(blank)));
    // The last are how Markdown spells some signs.
    let given: HashSet<String> = texts.chain(["lt gt amp nbsp br".to_owned()]).flat_map(|text| words(&text)).collect();
    answer.lines().find(|(_, text)| words(text).iter().any(|word| !given.contains(word))).map(|(line, _)| line)
}

fn texts_of(table: &Table) -> Vec<String> {
    let cells = table.rows.iter().flatten().map(ToString::to_string);
    table.labels().into_iter().chain(cells).chain(table.notes.iter().map(ToString::to_string)).collect()
}

/// Without the zeros in front that a spreadsheet drops.
fn words(text: &str) -> Vec<String> {
    let words = text.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(|word| word.trim_start_matches('0').to_lowercase()).collect()
}

/// The mark of a question that has no answer below its heading, but may have one somewhere else.
fn elsewhere(paper: &Paper, number: usize, problems: &[Problem]) -> Mark {
    let has_heading = |number: usize| paper.answers.iter().any(|(answered, _)| *answered == number);
    if !has_heading(number) {
        // The first question's answer needs no heading.
        for opening in paper.openings.iter().take(MOST_ANSWERS) {
            match check(opening, problems[number - 1].checker.as_ref()) {
                Mark::Judged(verdict) if verdict.is_right() || number == 1 && verdict.score() > 0.0 => {
                    return Mark::Judged(verdict);
                }
                _ if (1..number).all(has_heading)
                    && opening.lines().filter(|(_, text)| !text.trim().is_empty()).count() > OPENING_LINES =>
                {
                    return at_start(opening, message!("answer-above-headings")).into();
                }
                _ => {}
            }
        }
        // A heading that was deleted leaves a table too many below another.
        let headings = |problem: &Problem| {
            let blank = problem.checker.blank();
            Locale::ALL.map(|locale| letters(&locale.during(|| blank.labels()).concat()))
        };
        let own = headings(&problems[number - 1]);
        for (answered, answer) in &paper.answers {
            let expected = usize::from(headings(&problems[answered - 1])[0] == own[0]);
            if let Some((line, _)) = answer.lines().filter(|(_, text)| own.contains(&letters(text))).nth(expected) {
                return answer.unreadable(line, message!("answer-without-heading", number)).into();
            }
        }
        for (_, answer) in &paper.answers {
            if let Some(line) = start_of_further_answer(answer, number, problems[number - 1].checker.as_ref()) {
                return answer.unreadable(line, message!("answer-without-heading", number)).into();
            }
        }
    }
    paper.unread.first().cloned().map_or(Mark::Unanswered, Mark::Unread)
}

/// The line within another question's answer at which this one's seems to start, below a heading that was not known.
fn start_of_further_answer(answer: &Answer, number: usize, checker: &dyn Checker) -> Option<u32> {
    let (lines, number): (Vec<(u32, &str)>, String) = (answer.lines().collect(), number.to_string());
    let end = lines.last()?.0 + 1;
    let earns = |start: u32| answers::judge(checker, &answer.part(start..end)).is_ok_and(|it| it.score() > 0.0);
    let mut starts = Vec::new();
    for &[(_, above), (line, text)] in lines.array_windows() {
        let text = tidy(text);
        let follows_gap = above.trim().is_empty() && !text.is_empty();
        let after_number = text.trim_start_matches(['(', 'Q', 'q']).strip_prefix(&number);
        if follows_gap && after_number.is_some_and(|rest| rest.starts_with(['.', ')', ':', '、'])) {
            return Some(line);
        }
        let may_be_heading = matches!(words(&text).as_slice(), [_, last] if *last == number);
        starts.extend(follows_gap.then_some((line, line)));
        starts.extend((follows_gap || may_be_heading).then_some((line, line + 1)));
    }
    starts.into_iter().take(MOST_ANSWERS).find(|&(_, start)| earns(start)).map(|(line, _)| line)
}

fn at_start(answer: &Answer, problem: Message) -> Failure {
    answer.unreadable(answer.lines().next().map_or(1, |(line, _)| line), problem)
}
