//! The grammars, as text that `sicpas-grammar` reads.

use sicpas_grammar::Grammar;

use super::kind::Kind;

/// The book's grammar, Fig. 5.2.
pub const BOOK: &str = include_str!("book.bnf");

/// Fig. 5.2 with IF, WHILE and REPEAT, for one-pass code. The productions of [`BOOK`] keep their numbers.
pub const BOOK_EXTENDED: &str = concat!(include_str!("book.bnf"), include_str!("book-extension.bnf"));

/// The book's grammar as recursive descent needs it, Fig. 5.15.
pub const BOOK_DESCENT: &str = include_str!("book-descent.bnf");

/// The whole language.
pub const PASCAL: &str = include_str!("pascal.bnf");

/// [`PASCAL`] as the operator-precedence parser needs it, from `<expression>` down. A sign binds tighter than the
/// operator that is spelt the same, and a precedence matrix has one row for each terminal, so signs get their own.
pub fn pascal_expressions() -> String {
    format!("%start <expression>\n{}", PASCAL.replace("| + ", "| unary+ ").replace("| - ", "| unary- "))
}

/// Reads one of these grammars, with every kind of token as a terminal of the same number.
///
/// # Panics
/// If the text is no grammar.
pub fn read(text: &str) -> Grammar {
    let tokens: Vec<_> = Kind::ALL[1..].iter().map(|kind| kind.terminal()).collect();
    Grammar::read(&format!("%token {}\n{text}", tokens.join(" "))).expect("the build script or a test has read it")
}
