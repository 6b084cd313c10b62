//! The checkers of what a compiler makes: quadruples, blocks, code and storage.
//!
//! Quadruples and machine code are programs, and are judged by what they do. The other tables are facts about one.

mod blocks;
mod formula;
mod layout;
mod machine;
mod next_use;
mod polynomial;
mod postfix;
mod quads;
pub(super) mod storage;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

use super::OfView;
use crate::failure::Outcome;
use crate::session::Session;
use crate::table::Table;

/// The views that can be checked.
pub(super) const VIEWS: &[(&str, OfView)] = &[
    ("quads", quads::quads),
    ("triples", quads::triples),
    ("postfix", postfix::postfix),
    ("next-use", next_use::next_use),
    ("registers", machine::registers::registers),
    ("code", machine::code),
    ("blocks", blocks::blocks),
    ("scopes", storage::scopes),
    ("layout", layout::layout),
    ("frames", storage::frames),
    ("calls", storage::calls),
];

/// The first table of a view.
fn main_table(view: &str, session: &Session) -> Outcome<Table> {
    Ok(crate::views::tables(view, session)?.swap_remove(0))
}

/// How many items of one list can each be paired with an equal one of the other, in any order.
fn in_common(first: &[String], second: &[String]) -> usize {
    let mut counts = HashMap::<&str, [usize; 2]>::new();
    for (side, items) in [first, second].into_iter().enumerate() {
        for item in items {
            counts.entry(item).or_default()[side] += 1;
        }
    }
    counts.values().map(|&[a, b]| a.min(b)).sum()
}
