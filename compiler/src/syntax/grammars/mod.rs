//! The grammars, as text that `sicpas-grammar` reads.

/// The book's grammar, Fig. 5.2.
pub const BOOK: &str = include_str!("book.bnf");

/// The book's grammar as recursive descent needs it, Fig. 5.15.
pub const BOOK_DESCENT: &str = include_str!("book-descent.bnf");

/// The whole language.
pub const PASCAL: &str = include_str!("pascal.bnf");

/// [`PASCAL`] as the operator-precedence parser needs it, from `<expression>` down. A sign binds tighter than the
/// operator that is spelt the same, and a precedence matrix has one row for each terminal, so signs get their own.
pub(crate) fn pascal_expressions() -> String {
    format!("%start <expression>\n{}", PASCAL.replace("| + ", "| unary+ ").replace("| - ", "| unary- "))
}
