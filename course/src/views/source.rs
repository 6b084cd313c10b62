//! The program as it was typed, for the head of a report.

use sicpas_base::message;

use super::{Session, View};
use crate::failure::Outcome;
use crate::page::Page;
use crate::source::Language::*;
use crate::table::{Table, row};

pub(super) const SOURCE: View =
    View { name: "source", reads: &[Pascal, Quadruples, Assembly, Object], takes: &[], show: source };

fn source(session: &Session, page: &mut Page) -> Outcome {
    let source = session.source()?;
    let rows = (1..=source.last_line()).map(|line| row![line, source.line_text(line)]);
    page.table(Table::new(message!("source-title"), ["line", "source"]).with_rows(rows))
}
