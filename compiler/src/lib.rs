//! A Pascal compiler for SIC/XE whose every phase can be inspected.
//!
//! Read [`driver`] first: it is the pipeline. Then the phases, in order:
//!
//! | Module | Makes | Section of the book |
//! |---|---|---|
//! | [`syntax`] | tokens, and from them the tree | 5.1.2, 5.1.3 |
//! | [`check`] | the typed tree | 5.3.1, 5.3.4 |
//! | [`quad`] | quadruples in basic blocks | 5.2.1 |
//! | [`flow`], [`optimise`] | what holds on every path, and better quadruples | 5.3.2 |
//! | [`codegen`] | activation records, registers and assembly | 5.2.2, 5.3.3 |
//! | [`executable`] | the program linked with its runtime, and the way back from addresses to lines | |
//!
//! [`one_pass`] is the book's first code generator (5.1.4), and [`interpret`] runs a program without one (5.4.2, 5.4.3).
//! [`llvm`] is a second back end, for the computer that you sit at, and [`postfix`] another way to write the typed tree.
//! Nothing here does any I/O, and errors are data: see [`Diagnostic`] and [`fault`].

pub mod check;
pub mod codegen;
pub mod driver;
pub mod executable;
pub mod fault;
pub mod flow;
pub mod ids;
pub mod interpret;
pub mod llvm;
pub mod one_pass;
pub mod operator;
pub mod optimise;
pub mod postfix;
pub mod primitive;
pub mod quad;
mod quad_reader;
mod runtime;
pub mod syntax;
pub mod value;

use sicpas_base::{Diagnostic, Message, Phase, Span, message};

sicpas_base::catalogue!("check", "code", "optimiser", "quadruples", "run", "ssa", "symbolic", "syntax");

/// The files of the catalogue that word mistakes, for whoever wants a list of their codes.
pub const MISTAKES: &[&str] = &[
    include_str!("../messages/en/check.ftl"),
    include_str!("../messages/en/code.ftl"),
    include_str!("../messages/en/quadruples.ftl"),
    include_str!("../messages/en/run.ftl"),
    include_str!("../messages/en/symbolic.ftl"),
    include_str!("../messages/en/syntax.ftl"),
];

/// An entry of the catalogue, with the names of its arguments in their places.
pub fn wording(entry: &str) -> Option<Message> {
    CATALOGUE.look_up(entry.to_owned())
}

/// Names the variables that take most of the room, given the name and the size of each.
fn largest<'a>(variables: impl Iterator<Item = (&'a str, u32)>) -> Message {
    const MOST: usize = 5;
    let mut variables: Vec<_> = variables.collect();
    variables.sort_by_key(|&(_, size)| std::cmp::Reverse(size));
    let least = variables.first().map_or(0, |&(_, size)| size / 20);
    let named = variables.into_iter().take(MOST).filter(|&(_, size)| size >= least);
    let sizes = Message::all_of(named.map(|(name, size)| message!("variable-size", name, size)));
    message!("largest-variables", sizes)
}

/// The error for a fault that one of the compiler's self-checks has caught.
fn internal_error(span: Span, fault: &str) -> Diagnostic {
    Diagnostic::error(Phase::Semantic, span, message!("internal-error", fault))
}
