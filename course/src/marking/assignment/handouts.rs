//! Each student's three files: a sheet with the problems, a form for the answers, and a key.
//!
//! A key is the form as a good student would fill it in, so it can be handed in like any other.

use sicpas_base::{Message, message};

use super::Assignment;
use crate::choice::Choice;
use crate::exercises::Problem;
use crate::failure::{Failure, Outcome};
use crate::manuscript::Part;
use crate::marking::class::{Handout, Workers, side_by_side};
use crate::marking::roster::{Roster, Student};
use crate::markup::{Block, Inline};
use crate::page::{Figure, Passage};
use crate::render::{Document, Fonts, Format};
use crate::table::{Column, Table};

/// A request for the files of a whole class.
pub struct Handouts<'a> {
    /// What is set.
    pub assignment: &'a Assignment,
    /// To whom.
    pub roster: &'a Roster,
    /// In what.
    pub formats: Formats,
    /// For the pictures of a format that has to draw them.
    pub fonts: Fonts,
    /// Makes the files side by side.
    pub workers: Workers<'a>,
}

/// The format of the sheets, and that of the forms and keys.
#[derive(Clone, Copy)]
pub struct Formats {
    sheets: Format,
    forms: Format,
}

impl Formats {
    /// A format that is asked for goes to whichever files it suits. A sheet has to print, and a form to be typed in.
    pub fn new(asked: Option<Format>) -> Outcome<Self> {
        let usual = Self { sheets: Format::Html, forms: Format::Markdown };
        match asked {
            None => Ok(usual),
            Some(both @ (Format::Text | Format::Markdown | Format::Docx)) => Ok(Self { sheets: both, forms: both }),
            Some(sheets @ (Format::Html | Format::Latex)) => Ok(Self { sheets, ..usual }),
            Some(forms @ (Format::Xlsx | Format::Csv)) => Ok(Self { forms, ..usual }),
            Some(other) => Err(Failure::usage(message!("format-not-for-class", format = other.name()))
                .with_help(message!("format-not-for-class.help"))),
        }
    }
}

/// The first line of a student's form, and of the key. They tell whose a file is when it comes back.
pub(super) fn form_line(student: &Student) -> Message {
    message!("form-of-student", student = student.in_full())
}

pub(super) fn key_line(student: &Student) -> Message {
    message!("key-of-student", student = student.in_full())
}

/// A sentence that only a sheet has.
pub(super) fn sheet_line() -> Message {
    message!("sheet-instruction")
}

impl Handouts<'_> {
    pub(crate) fn make(&self) -> Outcome<Vec<Handout>> {
        let Self { assignment, formats, ref fonts, .. } = *self;
        let files_of = |student: &Student| {
            let file = |folder: &str, format: Format, title: &str, figures: &[Figure]| {
                let mut bytes = Vec::new();
                Document::new(&mut bytes, format, None).with_fonts(fonts.clone()).titled(title).write(figures)?;
                Ok(Handout { name: format!("{folder}/{}.{}", student.id, format.extension()), bytes })
            };
            let problems = assignment.problems(student)?;
            let title = assignment.manuscript.title.as_deref().unwrap_or_default();
            let keys = problems.iter().map(|problem| problem.checker.key());
            let form = assignment.blank_form(student, &problems, formats.forms);
            let whose = message!("sheet-of-student", student = student.in_full(), instruction = sheet_line());
            let key = assignment.form(key_line(student), None, keys, formats.forms);
            [
                file("sheets", formats.sheets, title, &assignment.sheet(&whose, &problems)?.concat()),
                file("forms", formats.forms, "", &form),
                file("keys", formats.forms, "", &key),
            ]
            .into_iter()
            .collect::<Outcome<Vec<Handout>>>()
        };
        let files = side_by_side(self.workers, &self.roster.students, files_of);
        Ok(files.into_iter().collect::<Outcome<Vec<_>>>()?.into_iter().flatten().collect())
    }
}

impl Assignment {
    /// A student's sheet for the workbench, and the form in Markdown whose tables will stand in that sheet.
    pub(crate) fn paper(&self, student: &Student) -> Outcome<(Vec<Vec<Figure>>, Vec<Figure>)> {
        let problems = self.problems(student)?;
        let mut sheet = self.sheet(&Message::verbatim(student.in_full()), &problems)?;
        sheet[0].splice(0..0, self.manuscript.title.iter().map(|title| heading(1, &Message::verbatim(title))));
        Ok((sheet, self.blank_form(student, &problems, Format::Markdown)))
    }

    fn blank_form(&self, student: &Student, problems: &[Problem], format: Format) -> Vec<Figure> {
        let blanks = problems.iter().map(|problem| problem.checker.blank().into_form());
        self.form(form_line(student), Some(message!("form-instruction", id = student.id)), blanks, format)
    }

    /// The document with a student's problems in it, cut after each question.
    fn sheet(&self, whose: &Message, problems: &[Problem]) -> Outcome<Vec<Vec<Figure>>> {
        let (mut stretches, mut latest) = (Vec::new(), Vec::new());
        for part in &self.manuscript.parts {
            match part {
                Part::Prose(passage) => latest.push(Figure::Passage(passage.clone())),
                Part::Figures(shown) => latest.extend_from_slice(shown),
                Part::Exercise(block) => {
                    match self.questions.iter().zip(problems).find(|(question, _)| question.block.line == block.line) {
                        Some((question, problem)) => {
                            latest.push(heading(2, &question.heading()));
                            latest.extend_from_slice(&problem.statement);
                            stretches.push(std::mem::take(&mut latest));
                        }
                        None => {
                            latest.extend(block.figures(block.seed.as_deref().expect("an example has its own seed"))?)
                        }
                    }
                }
            }
        }
        stretches.push(latest);
        let figures = &mut stretches[0];
        let whose = Block::Paragraph(vec![Inline::Text(whose.to_string())]);
        // It stands below the author's own title.
        let starts_with_prose = matches!(self.manuscript.parts.first(), Some(Part::Prose(_)));
        match figures.first_mut().filter(|_| starts_with_prose) {
            Some(Figure::Passage(Passage::Markup(blocks))) if matches!(blocks.first(), Some(Block::Heading(..))) => {
                *blocks = [&blocks[..1], &[whose], &blocks[1..]].concat().into();
            }
            _ => figures.insert(0, Figure::Passage(Passage::Markup([whose].into()))),
        }
        Ok(stretches)
    }

    /// A table for each question, below its heading.
    fn form(
        &self,
        whose: Message,
        instruction: Option<Message>,
        tables: impl Iterator<Item = Table>,
        format: Format,
    ) -> Vec<Figure> {
        let line = |text: &Message, otherwise: Figure| match format {
            // CSV has only tables, so there a line is one that has a heading and no rows.
            Format::Csv => Figure::Table(Table::untitled([Column::verbatim(text.to_string())])),
            Format::Xlsx => Figure::Passage(Passage::Prose(text.clone())),
            _ => otherwise,
        };
        let stamp = match self.title() {
            Some(title) => message!("form-stamp-titled", title, stamp = self.stamp()),
            None => message!("form-stamp", stamp = self.stamp()),
        };
        let mut figures = vec![line(&whose, heading(1, &whose))];
        for text in [stamp].into_iter().chain(instruction) {
            figures.push(line(&text, Figure::Passage(Passage::Prose(text.clone()))));
        }
        for (question, table) in self.questions.iter().zip(tables) {
            figures.push(line(&question.heading(), heading(2, &question.heading())));
            // A workbook names each of its sheets after the table there.
            let title = match format {
                Format::Xlsx => message!("question-number", number = question.number),
                _ => Message::verbatim(""),
            };
            figures.push(Figure::Table(Table { title, ..table }));
        }
        figures
    }
}

fn heading(level: u8, text: &Message) -> Figure {
    Figure::Passage(Passage::Markup([Block::Heading(level, vec![Inline::Text(text.to_string())])].into()))
}
