//! The scanner, the parsers and recovery.

mod errors;
mod random;
mod trace;
mod trees;

use sicpas_base::{Diagnostic, Severity};
use sicpas_compiler::syntax::tree::SyntaxTree;
use sicpas_compiler::syntax::{self, Options, Scanned};

/// The tree of a text that must have no errors.
#[track_caller]
fn tree(source: &str, options: &Options) -> SyntaxTree {
    let (tree, diagnostics) = syntax::parse(&Scanned::of(source), options);
    assert_eq!(errors(source, &diagnostics), [""; 0], "in {source}");
    tree
}

/// Each error as `LINE: MESSAGE`.
fn errors(source: &str, diagnostics: &[Diagnostic]) -> Vec<String> {
    let lines = sicpas_base::Source::new("", source);
    let errors = diagnostics.iter().filter(|it| it.severity == Severity::Error);
    errors.map(|error| format!("{}: {}", lines.line_at(error.start()), error.message)).collect()
}
