//! An assignment that is answered on the page.
//!
//! A student's *paper* is two texts in Markdown: the form that `grade` reads, and the sheet of problems. Neither has
//! the assignment's seed, so a paper can be sent in a link. The page shows the form's tables among the problems, and
//! what is typed into them goes straight back into the form's text.

use serde::Deserialize;
use serde_json::{Value, json};
use sicpas_base::text::Hint;
use sicpas_base::{Source, message};

use super::document::Upload;
use super::draft::Draft;
use super::practice::Grid;
use super::{homework, output};
use crate::failure::{Failure, Outcome};
use crate::manuscript::Part;
use crate::marking::assignment::Assignment;
use crate::marking::roster::Roster;
use crate::markup::{Block, Inline, plain};
use crate::page::{Figure, Passage};
use crate::render::{Document, Format};

/// Whose papers are wanted.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Whom {
    /// By the id on the roster.
    Student(String),
    Roster(Upload),
}

fn markdown(figures: &[Figure]) -> Outcome<String> {
    let mut text = Vec::new();
    Document::new(&mut text, Format::Markdown, None).write(figures)?;
    Ok(String::from_utf8_lossy(&text).into_owned())
}

pub(super) fn papers(draft: &Draft, whom: &Whom, hint: impl Fn(&Upload) -> Hint) -> Outcome<Value> {
    let source = draft.document.source()?;
    let assignment = Assignment::new(homework::read(&source, Some(draft))?, &source)?;
    let roster = match whom {
        Whom::Student(id) => Roster::read("id", format!("id\n{id}\n").as_bytes(), &Hint::default())?,
        Whom::Roster(file) => Roster::read(&file.name, &file.bytes()?, &hint(file))?,
    };
    let paper = |student| {
        let (sheet, form) = assignment.paper(student)?;
        let sheet = sheet.iter().map(|stretch| markdown(stretch)).collect::<Outcome<Vec<_>>>()?;
        Ok(json!({ "id": student.id, "name": student.name, "form": markdown(&form)?, "sheet": sheet }))
    };
    roster.students().iter().map(paper).collect()
}

/// The blocks of a text that has no `sicpas` block.
fn blocks(text: &str) -> Outcome<Vec<Block>> {
    let parts = homework::read(&Source::new("<form>", text), None)?.parts;
    let of_part = |part| match part {
        Part::Prose(Passage::Markup(blocks)) => Ok(blocks.to_vec()),
        _ => Err(Failure::input(message!("form-with-blocks"))),
    };
    Ok(parts.into_iter().map(of_part).collect::<Outcome<Vec<_>>>()?.concat())
}

fn prose(blocks: &[Block]) -> Figure {
    Figure::Passage(Passage::Markup(blocks.into()))
}

/// The cells of a table, with its headings first.
type Cells = [Vec<Vec<Inline>>];

/// Each table with the prose before it, and then any prose that is left.
fn stretches(blocks: &[Block]) -> impl Iterator<Item = (&[Block], Option<&Cells>)> {
    blocks.split_inclusive(|block| matches!(block, Block::Table { .. })).map(|stretch| match stretch {
        [before @ .., Block::Table { rows, .. }] => (before, Some(rows.as_slice())),
        _ => (stretch, None),
    })
}

/// Each table of a form, after the stretch of the sheet that it answers or, with no sheet, the form's own words.
pub(super) fn sections(form: &str, sheet: &[String]) -> Outcome<Value> {
    let form = blocks(form)?;
    let mut stretches: Vec<_> = stretches(&form).collect();
    stretches.resize(stretches.len().max(sheet.len()), (&[], None));
    let section = |(index, (words, cells)): (usize, (&[Block], Option<&Cells>))| {
        let words = sheet.get(index).map_or_else(|| Ok(words.to_vec()), |text| blocks(text))?;
        let mut rows = cells.into_iter().flatten().map(|row| row.iter().map(|cell| plain(cell)).collect());
        let grid = rows.next().map(|labels| Grid::new(labels, rows.collect()));
        Ok(json!({ "html": output::html(&[prose(&words)])?, "grid": grid }))
    };
    stretches.into_iter().enumerate().map(section).collect()
}

/// A form with other tables in the place of its own.
pub(super) fn fill(form: &str, tables: Vec<Grid>) -> Outcome<String> {
    let (form, mut tables, mut figures) = (blocks(form)?, tables.iter(), Vec::new());
    for (words, cells) in stretches(&form) {
        figures.extend((!words.is_empty()).then(|| prose(words)));
        figures.extend(cells.and_then(|_| tables.next()).map(|grid| Figure::Table(grid.to_table())));
    }
    markdown(&figures)
}
