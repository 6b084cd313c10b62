//! What the macro processor leaves: a program in which every call is followed by what it generated.

use crate::source::{Operation, Parts, Statement};

/// A program with its macros expanded.
#[derive(Clone, Debug)]
pub struct Expansion {
    /// What the statements refer to: the source, and after it each generated line.
    pub(crate) text: Vec<u8>,
    pub(crate) statements: Vec<Statement>,
}

/// A line of an [`Expansion`].
#[derive(Clone, Copy, Debug)]
pub struct ExpandedLine<'a> {
    /// Its line in the source. A generated line has that of the call.
    pub number: u32,
    /// The line of a macro's body from which it was generated.
    pub model_line: Option<u32>,
    /// Whether it is a macro call. What that generates comes next.
    pub is_call: bool,
    /// Its fields.
    pub parts: Parts<'a>,
}

impl Expansion {
    /// The lines that are neither blank nor part of a macro definition.
    pub fn lines(&self) -> impl Iterator<Item = ExpandedLine<'_>> {
        self.statements.iter().filter(|statement| !statement.is_definition).map(|statement| ExpandedLine {
            number: statement.line,
            model_line: statement.model_line.map(u32::from),
            is_call: matches!(statement.operation, Some(Operation::Call { .. })),
            parts: statement.parts(&self.text),
        })
    }

    /// A source file without macros that assembles to the same program. Each call stays in it as a comment.
    pub fn to_source(&self) -> String {
        let mut source = String::new();
        for ExpandedLine { is_call, parts, .. } in self.lines() {
            let [label, operation, operand, comment] =
                [parts.label, parts.operation, parts.operand, parts.comment].map(String::from_utf8_lossy);
            let label = if is_call { format!(".{label}") } else { label.into_owned() };
            // With a dot, a comment cannot be taken for an operand, wherever it comes to stand.
            let dot = if comment.is_empty() || comment.starts_with(['.', ';']) { "" } else { ". " };
            let line = if label.is_empty() && operation.is_empty() {
                format!("{dot}{comment}")
            } else {
                format!("{label:8} {operation:7} {operand:17} {dot}{comment}")
            };
            source += line.trim_end();
            source.push('\n');
        }
        source
    }
}
