//! The checkers of chapters 1 to 4: the machine, assemblers, loaders and macro processors.
//!
//! Nearly every number in these tables is worked out from one above it. So a cell that differs from the key is tried
//! twice more: against the student's own earlier cells, to see whether a mistake was only carried forward, and against
//! the usual slips, to say what went wrong.

mod counter;
pub(crate) mod decode;
pub(crate) mod expressions;
pub(crate) mod float;
mod instruction;
pub(crate) mod listing;
pub(crate) mod loader;
pub(crate) mod macros;
pub(crate) mod object;
mod records;
pub(crate) mod tables;
#[cfg(test)]
mod tests;
pub(crate) mod trace;

use super::{OfView, meaning};
use crate::failure::Outcome;
use crate::session::Session;
use crate::table::Table;
use crate::views;

/// The views that can be checked.
pub(super) const VIEWS: &[(&str, OfView)] = &[
    ("decode", decode::decode),
    ("trace", trace::trace),
    ("pass1", listing::first_pass),
    ("listing", listing::listing),
    ("encoding", listing::encoding),
    ("symbols", tables::symbols),
    ("literals", tables::literals),
    ("sections", tables::sections),
    ("object", object::object),
    ("load-map", loader::load_map),
    ("relocation", loader::relocation),
    ("memory", loader::memory),
    ("expansion", macros::expansion),
];

/// The first table of a view.
fn main_table(view: &str, session: &Session) -> Outcome<Table> {
    Ok(views::tables(view, session)?.swap_remove(0))
}

/// The value of a cell in hexadecimal, in a type that has room for sums and differences.
fn value(cell: &str) -> Option<i64> {
    meaning::hexadecimal(cell).filter(|&value| value < 1 << 48).map(|value| value as i64)
}

/// What a number comes to if its decimal digits are taken for hexadecimal ones: 16 for 10.
fn misread(number: i64) -> Option<i64> {
    i64::from_str_radix(&number.to_string(), 16).ok().filter(|&misread| misread != number)
}
