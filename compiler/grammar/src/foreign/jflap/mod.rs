//! JFLAP's `.jff` files, which hold a finite automaton, a regular expression or a grammar as XML.
//!
//! ```text
//! <structure>
//!   <type>grammar</type>
//!   <production> <left>S</left> <right>aSb</right> </production>
//!   <production> <left>S</left> <right/> </production>
//! </structure>
//! ```
//!
//! In all three a symbol is one character. In a grammar the capitals are the nonterminals, and in an expression `+` is
//! choice and `!` the empty string.

mod read;
mod write;

pub use read::read_automaton;
pub(super) use read::read_grammar;
pub use write::{Renaming, write_automaton, write_dfa, write_grammar, write_nfa};

/// The ways to write the empty string in an expression.
const EMPTY: [char; 3] = ['!', 'λ', 'ε'];

/// And the empty set.
const NOTHING: [char; 2] = ['ø', '∅'];

/// Whether a text is XML. `<structure> ::= ...` is not.
pub fn is_xml(text: &str) -> bool {
    let text = text.trim_start();
    ["<?xml", "<!--", "<!DOCTYPE"].iter().any(|start| text.starts_with(start))
        || text.starts_with("<structure") && text.contains("</structure>")
}

/// Whether a `.jff` file has a grammar. This only glances at the text.
pub fn holds_grammar(text: &str) -> bool {
    text.split_once("<type>").is_some_and(|(_, kind)| kind.trim_start().starts_with("grammar"))
}
