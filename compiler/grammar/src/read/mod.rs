//! From text to a [`Grammar`].

mod bnf;
pub(crate) mod c;
pub(crate) mod draft;
mod yacc;

use crate::{Error, Grammar};

impl Grammar {
    /// Reads a grammar in BNF or in YACC's notation.
    pub fn read(text: &str) -> Result<Grammar, Error> {
        if text.lines().any(|line| line.trim_start().starts_with("%%")) { yacc::read(text) } else { bnf::read(text) }
    }
}
