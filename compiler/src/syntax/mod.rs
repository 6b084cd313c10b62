//! Lexical and syntactic analysis: from bytes to a tree (sections 5.1.1 to 5.1.3).
//!
//! ```text
//! bytes -> scanner -> implied -> parser -> builder -> tree
//!                         \-> recovery -/
//! ```
//!
//! The scanner makes tokens. What a fragment leaves out is supplied, so that one grammar serves for all input. The
//! parser makes a parse tree of them, and the builder keeps what matters of that. If the parser stops, recovery mends
//! the tokens and the parser starts again.

mod builder;
pub mod grammars;
mod implied;
mod kind;
mod parse_tree;
mod parser;
mod recovery;
mod scanner;
mod tables;
pub mod tree;

use crate::diagnostic::{Diagnostic, Phase, Span};
use implied::Completed;

use tree::{Dialect, Program};

/// The longest source, in bytes.
pub const MAX_SOURCE: usize = 8 << 20;
/// How deeply brackets, statements, types and routines may lie within one another.
const MAX_NESTING: usize = 1000;
/// The height of the tallest expression tree, which bounds the recursion of every later phase.
const MAX_HEIGHT: usize = 20_000;
/// With this many errors, analysis stops.
const MAX_ERRORS: usize = 100;

/// How to read a source.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// The style to read it in, instead of the one that it appears to have.
    pub dialect: Option<Dialect>,
    /// Parse by this method alone, with the book's grammar.
    pub parser: Option<Parser>,
    /// The nonterminal that the source must be, with or without its angle brackets.
    pub start: Option<String>,
    /// Accept only what the grammar of Fig. 5.2 derives.
    pub strict: bool,
}

/// The book's three methods of parsing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parser {
    /// Operator precedence.
    Precedence,
    /// Shift-reduce, on LALR(1) tables.
    ShiftReduce,
    /// Recursive descent.
    Descent,
}

/// Reads a program or a fragment. There is always a tree, which the checker can read even if there are errors; for a
/// text past mending it is empty.
pub fn parse(source: &[u8], options: &Options) -> (Program, Vec<Diagnostic>) {
    if source.len() > MAX_SOURCE {
        let message = format!("the source is larger than the limit of {} MiB", MAX_SOURCE >> 20);
        return (Program::default(), vec![Diagnostic::error(Phase::Lexical, Span::default(), message)]);
    }
    let (tokens, mut diagnostics) = scanner::scan(source);
    let program = if tokens.len() > 1 || !diagnostics.is_empty() {
        parse_tokens(source, implied::complete(tokens, options.dialect), &mut diagnostics)
    } else {
        let message = "expected a program, found no text outside comments";
        diagnostics.push(Diagnostic::error(Phase::Syntax, Span::default(), message));
        None
    };
    diagnostics.sort_by_key(|diagnostic| diagnostic.span.start);
    diagnostics.truncate(MAX_ERRORS);
    (program.unwrap_or_default(), diagnostics)
}

/// `diagnostics` holds the lexical errors on entry.
fn parse_tokens(source: &[u8], completed: Completed, diagnostics: &mut Vec<Diagnostic>) -> Option<Program> {
    let Completed { tokens, form, dialect } = completed;
    let mut parsed = parser::parse(&tokens);
    // Text after the final period is ignored, whatever it holds.
    let end = match &parsed {
        Some(tree) => Some(tree.root().child(3).token()),
        None => implied::final_period(&tokens).map(|at| tokens[at]),
    };
    if let Some(end) = end.filter(|end| end.is_written()) {
        diagnostics.retain(|diagnostic| diagnostic.span.start < end.span.end);
    }
    if diagnostics.len() >= MAX_ERRORS {
        return None;
    }
    let mut mended = recovery::Mended::default();
    if parsed.is_none() || !diagnostics.is_empty() {
        let lexical: Vec<Span> = diagnostics.iter().map(|diagnostic| diagnostic.span).collect();
        mended = recovery::mend(source, tokens, form, &lexical);
        diagnostics.append(&mut mended.diagnostics);
        parsed = parser::parse(&mended.tokens?);
        debug_assert!(parsed.is_some(), "the two parsers together accept what the shift-reduce parser alone does");
    }
    match builder::build(source, parsed?.root(), form, dialect, &mended.doubts) {
        Ok((mut program, mut found)) => {
            diagnostics.append(&mut found);
            program.skipped.append(&mut mended.skipped);
            Some(program)
        }
        Err(limit) => {
            diagnostics.push(*limit);
            None
        }
    }
}

fn too_deep(span: Span) -> Diagnostic {
    let span = Span { end: span.end.min(span.start + 1), ..span };
    Diagnostic::error(Phase::Syntax, span, format!("the nesting here is deeper than the limit of {MAX_NESTING} levels"))
}

fn too_long(span: Span) -> Diagnostic {
    let message = format!("this chain of operators is longer than the limit of {MAX_HEIGHT}");
    Diagnostic::error(Phase::Syntax, span, message).with_help("split the expression over several assignments")
}

/// A piece of the source, short enough for a message.
fn excerpt(text: &[u8]) -> String {
    const LONGEST: usize = 30;
    let text = String::from_utf8_lossy(text);
    let mut shown: String = text.chars().take(LONGEST).map(|it| if it.is_control() { ' ' } else { it }).collect();
    if text.chars().nth(LONGEST).is_some() {
        shown.push_str("...");
    }
    shown
}

/// `a, b or c`.
fn one_of(choices: impl IntoIterator<Item = String>) -> String {
    let choices: Vec<_> = choices.into_iter().collect();
    match &choices[..] {
        [most @ .., last] if !most.is_empty() => format!("{} or {last}", most.join(", ")),
        _ => choices.concat(),
    }
}
