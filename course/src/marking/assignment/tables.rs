//! A class's marks for an assignment, what is left to the marker, and the commonest mistakes.

use std::cmp::Reverse;
use std::collections::HashMap;

use indexmap::IndexMap;
use sicpas_base::{Diagnostic, Message, message};

use super::handouts::{form_line, key_line};
use super::judge::{Mark, judge};
use super::paper::{Paper, letters};
use super::{Assignment, Question};
use crate::answers::Answer;
use crate::answers::verdict::Mistake;
use crate::marking::class::{Class, Results};
use crate::marking::hand_ins::Store;
use crate::marking::points::Points;
use crate::marking::roster::Student;
use crate::marking::submissions::Submission;
use crate::page::{Figure, Passage};
use crate::table::{Cell, Column, Row, Table, row};

/// How many kinds of mistake are listed.
const COMMONEST: usize = 20;

/// One student's marked paper.
struct Script {
    student: Student,
    is_handed_in: bool,
    /// One for each question.
    marks: Vec<Mark>,
    fingerprint: Option<u64>,
    /// The id of another student whose form or key it is written on.
    on_form_of: Option<String>,
    /// Whether its form was made for other problems than the assignment now has.
    is_stale: bool,
}

/// Marks one paper after another.
struct Marker<'a> {
    assignment: &'a Assignment,
    store: &'a Store<'a>,
    stamp: String,
    /// The id of each student, by the [`letters`] of the first line of their form and of their key.
    owners: HashMap<String, &'a String>,
}

pub(in crate::marking) fn mark(class: &Class, assignment: &Assignment) -> Results {
    let mut owners = HashMap::new();
    for student in class.students() {
        for line in [form_line(student), key_line(student)].iter().flat_map(Message::wordings) {
            owners.insert(letters(&line), &student.id);
        }
    }
    let marker = Marker { assignment, store: &class.store, stamp: assignment.stamp(), owners };
    let scripts = class.mark_each(
        |submission| marker.mark(submission),
        |submission, reason| marker.all(submission, Mark::Unread(Diagnostic::new(reason))),
    );
    let questions = &assignment.questions;
    let unread = left_to_marker(&scripts, questions);

    let mut notices = stale_forms(&scripts);
    for Script { student, on_form_of, .. } in &scripts {
        if let Some(owner) = on_form_of {
            notices.push(message!("form-of-another", owner, student = student.id));
        }
    }
    notices.extend(class.identical(scripts.iter().map(|script| script.fingerprint)));
    if !unread.rows.is_empty() {
        notices.push(message!("answers-left-to-marker", count = unread.rows.len()));
    }
    Results {
        marks: if class.details { by_question(&scripts, questions) } else { by_student(&scripts, assignment) },
        others: [commonest_mistakes(&scripts, questions), unread]
            .into_iter()
            .filter(|it| !it.rows.is_empty())
            .collect(),
        notices,
        letters: scripts.iter().filter(|_| class.feedback).map(|script| letter(script, assignment)).collect(),
    }
}

impl Marker<'_> {
    fn mark(&self, submission: &Submission) -> Script {
        let unanswered = self.all(submission, Mark::Unanswered);
        if !submission.is_handed_in {
            return unanswered;
        }
        let problems = match self.assignment.problems(&submission.student) {
            Ok(problems) => problems,
            Err(failure) => return self.all(submission, failure.into()),
        };
        let paper = Paper::read(submission, self.assignment, self.store);
        let marks = judge(&paper, &problems);
        let opening_lines = paper.openings.iter().flat_map(Answer::lines);
        let mut owners = opening_lines.filter_map(|(_, line)| self.owners.get(&letters(line)).copied());
        Script {
            fingerprint: marks.iter().any(|mark| matches!(mark, Mark::Judged(_))).then(|| paper.fingerprint()),
            on_form_of: owners.find(|&owner| *owner != submission.student.id).cloned(),
            is_stale: paper.stamps().any(|stamp| stamp != self.stamp),
            marks,
            ..unanswered
        }
    }

    /// The same mark for every question.
    fn all(&self, submission: &Submission, mark: Mark) -> Script {
        Script {
            student: submission.student.clone(),
            is_handed_in: submission.is_handed_in,
            marks: vec![mark; self.assignment.questions.len()],
            fingerprint: None,
            on_form_of: None,
            is_stale: false,
        }
    }
}

impl Mark {
    /// Its points, unless those are for the marker to give.
    fn earned(&self, question: &Question) -> Option<Points> {
        match self {
            Self::Judged(verdict) => Some(question.points.share(verdict.score())),
            Self::Unanswered => Some(Points::default()),
            Self::Unread(_) => None,
        }
    }

    fn score(&self, question: &Question) -> Cell {
        self.earned(question).map_or("?".into(), Cell::from)
    }

    fn mistake(&self) -> Option<&Mistake> {
        match self {
            Self::Judged(verdict) => verdict.mistake(),
            Self::Unanswered | Self::Unread(_) => None,
        }
    }

    fn verdict(&self) -> &'static str {
        match self {
            Self::Judged(verdict) if verdict.is_right() => "right",
            Self::Judged(_) => "wrong",
            Self::Unanswered => "unanswered",
            Self::Unread(_) => "unread",
        }
    }

    /// The cells `row`, `column` and `reason`.
    fn explanation(&self) -> Row {
        match (self, self.mistake()) {
            (Self::Unread(why), _) => row![Cell::Empty, Cell::Empty, why.to_string()],
            (Self::Judged(verdict), Some(Mistake { row, reason, .. })) => row![*row, verdict.heading().clone(), reason],
            _ => Row::new(),
        }
    }
}

impl Script {
    fn with_questions<'a>(&'a self, questions: &'a [Question]) -> impl Iterator<Item = (&'a Question, &'a Mark)> {
        questions.iter().zip(&self.marks)
    }

    fn total(&self, questions: &[Question]) -> Points {
        self.with_questions(questions).filter_map(|(question, mark)| mark.earned(question)).sum()
    }

    fn unread<'a>(&'a self, questions: &'a [Question]) -> impl Iterator<Item = (usize, &'a Diagnostic)> {
        self.with_questions(questions).filter_map(|(question, mark)| match mark {
            Mark::Unread(why) => Some((question.number, why)),
            Mark::Judged(_) | Mark::Unanswered => None,
        })
    }

    /// The cells `verdict` and `detail`.
    fn summary(&self, questions: &[Question]) -> Row {
        let unanswered = self.with_questions(questions).filter(|(_, mark)| matches!(mark, Mark::Unanswered));
        let numbers: Vec<usize> = unanswered.map(|(question, _)| question.number).collect();
        match self.unread(questions).next() {
            _ if !self.is_handed_in => row![Cell::term("not handed in")],
            Some((number, why)) => row![Cell::term("unread"), message!("in-question", number, why = why.to_string())],
            None if numbers.len() == questions.len() => row![Cell::term("marked"), message!("nothing-answered")],
            None if numbers.is_empty() => row![Cell::term("marked")],
            None => row![
                Cell::term("marked"),
                message!("questions-unanswered", count = numbers.len(), numbers = Message::all_of(numbers))
            ],
        }
    }
}

fn by_student(scripts: &[Script], assignment: &Assignment) -> Table {
    let questions = &assignment.questions;
    let column = |&Question { number, .. }: &Question| Column {
        key: format!("Q{number}"),
        label: message!("question-column", number),
    };
    let columns = ["student", "name/person", "score", "out of"].map(Column::from).into_iter();
    let columns = columns.chain(questions.iter().map(column)).chain(["verdict", "detail"].map(Column::from));
    let row = |script: &Script| {
        // With nothing earned so far, a total of 0 would be taken for the mark.
        let total = script.total(questions);
        let total = Some(total).filter(|&total| total > Points::default() || script.unread(questions).next().is_none());
        let mut row = row![&script.student.id, &script.student.name, total, assignment.points()];
        for (question, mark) in script.with_questions(questions) {
            row.push(if script.is_handed_in { mark.score(question) } else { Cell::Empty });
        }
        [row, script.summary(questions)].concat()
    };
    Table::new(message!("marks-title"), columns).with_rows(scripts.iter().map(row))
}

fn by_question(scripts: &[Script], questions: &[Question]) -> Table {
    let columns = ["student", "name/person", "question", "score", "out of", "verdict", "row", "column", "reason"];
    let mut table = Table::new(message!("marks-title"), columns);
    for script in scripts {
        let Student { id, name } = &script.student;
        for (question, mark) in script.with_questions(questions) {
            let verdict = if script.is_handed_in { mark.verdict() } else { "not handed in" };
            let row = row![id, name, question.number, mark.score(question), question.points, Cell::term(verdict)];
            table.push([row, mark.explanation()].concat());
        }
    }
    table
}

/// Each student's first mistake in each question, counted by its kind.
fn commonest_mistakes(scripts: &[Script], questions: &[Question]) -> Table {
    let mut kinds: IndexMap<_, Vec<(&Student, &Mistake)>> = IndexMap::new();
    for script in scripts {
        for (question, mark) in script.with_questions(questions) {
            if let Some(mistake) = mark.mistake() {
                kinds.entry((question.number, mistake.reason.entry())).or_default().push((&script.student, mistake));
            }
        }
    }
    kinds.sort_by_cached_key(|&(number, _), made| (Reverse(made.len()), number));
    let rows = kinds.iter().take(COMMONEST).map(|(&(number, _), made)| {
        let (student, mistake) = made[0];
        row![made.len(), number, &questions[number - 1].block.kind, &student.id, &mistake.reason]
    });
    let title = message!("commonest-mistakes-title");
    Table::new(title, ["students", "question", "kind/exercise", "example", "reason"]).with_rows(rows)
}

fn left_to_marker(scripts: &[Script], questions: &[Question]) -> Table {
    let mut table = Table::new(message!("unread-answers-title"), ["student", "question", "reason", "text"]);
    for script in scripts {
        for (number, why) in script.unread(questions) {
            let line = why.excerpt.as_ref().map(|excerpt| format!("{:.60}", excerpt.text.trim()));
            table.push(row![&script.student.id, number, why.to_string(), line]);
        }
    }
    table
}

/// A notice of the forms that were made before the problems were changed, if there are any.
fn stale_forms(scripts: &[Script]) -> Vec<Message> {
    let stale: Vec<&String> = scripts.iter().filter(|it| it.is_stale).map(|script| &script.student.id).collect();
    let Some(first) = stale.first() else { return Vec::new() };
    vec![message!("forms-are-stale", first, count = stale.len())]
}

/// It names the first mistake in each question, and gives no answer away.
fn letter(script: &Script, assignment: &Assignment) -> Vec<Figure> {
    let prose = |text: Message| Figure::Passage(Passage::Prose(text));
    let questions = &assignment.questions;
    let (score, most) = (script.total(questions).to_string(), assignment.points().to_string());
    let mut figures: Vec<Figure> = assignment.title().map(Message::verbatim).map(prose).into_iter().collect();
    if !script.is_handed_in {
        figures.push(prose(message!("feedback-nothing")));
        return figures;
    }
    figures.push(prose(match script.unread(questions).next() {
        Some(_) => message!("feedback-total-so-far", score, most),
        None => message!("feedback-total", score, most),
    }));
    for (question, mark) in script.with_questions(questions) {
        let (number, most) = (question.number, question.points.to_string());
        let score = mark.score(question).to_string();
        figures.push(prose(match (mark, mark.mistake()) {
            (Mark::Unread(why), _) => message!("feedback-unread", number, why = why.to_string()),
            (Mark::Unanswered, _) => message!("feedback-unanswered", number, most),
            (_, None) => message!("feedback-right", number, score, most),
            (_, Some(Mistake { row: Some(row), reason, .. })) => {
                message!("feedback-wrong-in-row", number, score, most, row, reason)
            }
            (_, Some(Mistake { reason, .. })) => message!("feedback-wrong", number, score, most, reason),
        }));
    }
    figures
}
