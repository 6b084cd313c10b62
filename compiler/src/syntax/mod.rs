//! Lexical and syntactic analysis: from text to a tree (sections 5.1.1 to 5.1.3).
//!
//! ```text
//!  text -> scanner -> completion -> parser -> builder -> tree
//!                            \-> recovery -/
//! ```
//!
//! The scanner makes tokens. What a fragment leaves out is supplied, so that one grammar serves for all input. The
//! parser makes a parse tree of them, and the builder keeps what matters of that. If the parser stops, recovery mends
//! the tokens and the parser starts again.

pub(crate) mod book;
mod builder;
mod completion;
pub mod grammars;
mod habits;
mod kind;
mod lexemes;
mod parse_tree;
mod parser;
mod recovery;
pub(crate) mod rules;
mod scanner;
mod sentence;
mod tables;
mod trace;
pub mod tree;

use sicpas_base::{Diagnostic, Phase, Severity, Source, Span, message};

pub use book::FRAGMENT_STARTS;
use builder::{Builder, Built};
use completion::Completed;
pub use lexemes::{Class, Lexeme, is_reserved_word, lexemes, reserved_words};
pub use parser::{Event, Step};
pub use scanner::{Include, Scanned};
pub use sentence::{Reading, reading, start_symbols};
pub use trace::{Trace, trace};

use tree::{Dialect, SyntaxTree};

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

/// The book's three methods of parsing, and Pratt's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parser {
    /// Operator precedence.
    Precedence,
    /// Shift-reduce, on LALR(1) tables.
    ShiftReduce,
    /// Recursive descent.
    Descent,
    /// Top down, by the binding powers of operators.
    Pratt,
}

/// Reads a program or a fragment. There is always a tree, which the checker can read even if there are errors; for a
/// text past mending it is empty.
pub fn parse(scanned: &Scanned, options: &Options) -> (SyntaxTree, Vec<Diagnostic>) {
    if scanned.is_refused() {
        return (SyntaxTree::default(), scanned.remarks.iter().take(MAX_ERRORS).cloned().collect());
    }
    let source = &scanned.source;
    let tokens = scanned.tokens.clone();
    let mut diagnostics = scanned.mistakes.clone();
    if tokens.len() == 1 && diagnostics.is_empty() {
        let message = message!("no-program");
        return (SyntaxTree::default(), vec![Diagnostic::error(Phase::Syntax, Span::default(), message)]);
    }
    let in_book = (options.strict || options.parser.is_some()).then(|| book::moves(scanned, options));
    let misfit = match &in_book {
        Some(moves) => moves.as_ref().err().cloned(),
        None => sentence::check_start(scanned, options),
    };
    let completed = completion::complete(source.bytes(), tokens, options.dialect);
    let program = sicpas_base::stack::with_room(|| match in_book {
        Some(Ok(moves)) if diagnostics.is_empty() => parse_book(source, &moves, completed.dialect, &mut diagnostics),
        // The parser of the whole language can recover, and so explains a mistake better.
        _ => parse_pascal(source, completed, &mut diagnostics),
    });
    let mut program = program.unwrap_or_else(|limit| {
        diagnostics.push(*limit);
        SyntaxTree::default()
    });
    if !diagnostics.iter().any(is_error) {
        diagnostics.extend(misfit);
        diagnostics.extend(habits::warnings(scanned));
    }
    diagnostics.extend(scanned.remarks.iter().cloned());
    diagnostics.sort_by_key(Diagnostic::start);
    diagnostics.truncate(MAX_ERRORS);
    program.switches = scanned.switches.clone();
    (program, diagnostics)
}

fn parse_book(
    source: &Source,
    moves: &[book::Move],
    dialect: Dialect,
    diagnostics: &mut Vec<Diagnostic>,
) -> Built<SyntaxTree> {
    Builder::new(&book::parse_tree(moves), source, dialect, &[], diagnostics).book()
}

/// `diagnostics` holds the lexical errors on entry.
fn parse_pascal(source: &Source, completed: Completed, diagnostics: &mut Vec<Diagnostic>) -> Built<SyntaxTree> {
    let Completed { tokens, form, dialect } = completed;
    let mut parsed = parser::parse(&tokens, parser::has_labels(&tokens));
    // Text after the final period is ignored, whatever it holds.
    let end = match &parsed {
        Some(tree) => {
            let rules::pascal::Program(.., period) = tree.root();
            Some(period)
        }
        None => completion::final_period(&tokens).map(|at| tokens[at]),
    };
    if let Some(end) = end.filter(|end| end.is_written()) {
        diagnostics.retain(|diagnostic| diagnostic.start() < end.span.end);
    }
    if diagnostics.len() >= MAX_ERRORS {
        return Ok(SyntaxTree::default());
    }
    let mut mended = recovery::Mended::default();
    if parsed.is_none() || !diagnostics.is_empty() {
        let lexical: Vec<Span> = diagnostics.iter().filter_map(|diagnostic| diagnostic.span).collect();
        mended = recovery::mend(source, tokens, form, &lexical);
        diagnostics.append(&mut mended.diagnostics);
        parsed = mended.tokens.map(|tokens| parser::parse(&tokens, true).expect("recovery has parsed these tokens"));
    }
    let Some(tree) = parsed else { return Ok(SyntaxTree::default()) };
    let mut program = Builder::new(&tree, source, dialect, &mended.doubts, diagnostics).program(form)?;
    program.skipped.append(&mut mended.skipped);
    Ok(program)
}

fn is_error(diagnostic: &Diagnostic) -> bool {
    diagnostic.severity == Severity::Error
}

/// `<exp>` for `exp` or `<EXP>`.
fn bracketed(nonterminal: &str) -> String {
    format!("<{}>", nonterminal.trim_matches(['<', '>']).to_lowercase())
}

fn too_deep(span: Span) -> Diagnostic {
    let span = Span { end: span.end.min(span.start + 1), ..span };
    Diagnostic::error(Phase::Syntax, span, message!("nested-too-deeply", max_nesting = MAX_NESTING))
}

fn too_long(span: Span) -> Diagnostic {
    let message = message!("chain-too-long", max_height = MAX_HEIGHT);
    Diagnostic::error(Phase::Syntax, span, message).with_help(message!("chain-too-long.help"))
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
