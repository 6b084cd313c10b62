//! A table that is filled in on the page, and the verdict on it. It is judged as the same table in a file would be.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use sicpas_base::text::Hint;
use sicpas_base::{Message, message};

use super::document::Upload;
use super::subject::Subject;
use crate::answers::{Answer, Practice};
use crate::engine;
use crate::failure::{Failure, Outcome, Status};
use crate::hints;
use crate::page::{Figure, Medium, Page};
use crate::render::{Document, Format};
use crate::table::{Cell, Column, Table};

/// A table whose cells are all text.
#[derive(Deserialize, Serialize)]
pub(super) struct Grid {
    keys: Vec<String>,
    labels: Vec<String>,
    rows: Vec<Vec<String>>,
}

/// Where a student's answer is.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Attempt {
    Grid(Grid),
    File(Upload),
}

impl Grid {
    pub(super) fn new(labels: Vec<String>, rows: Vec<Vec<String>>) -> Self {
        Self { keys: labels.clone(), labels, rows }
    }

    pub(super) fn of(table: &Table) -> Self {
        let rows = table.rows.iter().map(|row| row.iter().map(Cell::to_string).collect()).collect();
        Self { keys: table.keys().map(str::to_owned).collect(), labels: table.labels(), rows }
    }

    pub(super) fn to_table(&self) -> Table {
        let column = |(key, label): (&String, &String)| Column { key: key.clone(), label: Message::verbatim(label) };
        let table = Table::untitled(self.keys.iter().zip(&self.labels).map(column));
        let width = table.columns.len();
        table.with_rows(self.rows.iter().map(|row| row.iter().take(width).map(Cell::from).collect()))
    }

    pub(super) fn written(&self, format: Format) -> Outcome<Vec<u8>> {
        if format.is_picture() {
            return Err(Failure::usage(message!("no-picture")));
        }
        let mut bytes = Vec::new();
        Document::new(&mut bytes, format, None).write(&[Figure::Table(self.to_table())])?;
        Ok(bytes)
    }
}

/// The one table that comes of some practice.
fn table_of(subject: &Subject, practice: Practice) -> Outcome<Table> {
    let response = engine::respond(subject.request(Some(practice))?, Page::new(Medium::Data));
    match (response.outcome, response.figures.into_iter().next()) {
        (Err(failure), _) if failure.status != Status::Wrong => Err(failure),
        (_, Some(Figure::Table(table))) => Ok(table),
        _ => unreachable!("practice makes a table"),
    }
}

pub(super) fn blank(subject: &Subject) -> Outcome<Grid> {
    Ok(Grid::of(&table_of(subject, Practice::Blank)?))
}

/// The verdict's one row, by the keys of its columns, and the `heading` by which a reader knows its `column`.
pub(super) fn check(subject: &Subject, attempt: Attempt, hint: impl Fn(&Upload) -> Hint) -> Outcome<Value> {
    let answer = match attempt {
        Attempt::Grid(grid) => Answer::read("<table>", &grid.written(Format::Markdown)?, &Hint::default())?,
        Attempt::File(file) => Answer::read(&file.name, &file.bytes()?, &hint(&file))?,
    };
    let verdict = table_of(subject, Practice::Check(answer))?;
    let row = &verdict.rows[0];
    let mut reply = Value::Object(verdict.keys().zip(row).map(|(key, cell)| (key.to_owned(), json!(cell))).collect());
    reply["heading"] = hints::text(&verdict, row, "column").into();
    Ok(reply)
}
