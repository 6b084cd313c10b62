//! The checkers of what a compiler makes: quadruples, blocks, code and storage.

mod formula;
mod polynomial;
mod quads;

use super::OfView;
use crate::failure::Outcome;
use crate::session::Session;
use crate::table::Table;

/// The views that can be checked.
pub(super) const VIEWS: &[(&str, OfView)] = &[("quads", quads::quads), ("triples", quads::triples)];

/// The first table of a view.
fn main_table(view: &str, session: &Session) -> Outcome<Table> {
    Ok(crate::views::tables(view, session)?.swap_remove(0))
}
