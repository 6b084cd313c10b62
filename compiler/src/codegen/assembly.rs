//! An assembly program as the code generator leaves it: the statements, and what each was made for.

use compact_str::CompactString;
use sicpas_base::Span;

use super::debug_info::DebugInfo;
use super::descriptors::SnapshotId;
use crate::ids::{MAIN, RoutineId, VariableId};
use crate::quad::{BlockId, InlineId};

/// A label column wider than this would push every other line aside for the sake of one.
const WIDEST_LABEL: usize = 16;
/// Enough to reach the last column from the first.
const BLANKS: &str = "                                                ";

/// A compiled program in SIC/XE assembly. It names the runtime's sections with EXTREF.
#[derive(Debug)]
pub struct Assembly {
    /// One for each line of the text.
    pub statements: Vec<Statement>,
    /// The name of each routine.
    pub(crate) routines: Vec<String>,
    /// Absent from one-pass code, whose variables are simply its labels.
    pub(crate) debug_info: Option<Box<DebugInfo>>,
    /// Each variable of one-pass code, with its name and its label.
    pub(crate) words: Vec<(VariableId, String, String)>,
}

/// A line of assembly. One with no operation is a comment.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Statement {
    /// Empty if it has none.
    pub label: CompactString,
    /// With the `+` of format 4.
    pub operation: CompactString,
    /// As the assembler reads it.
    pub operand: CompactString,
    /// Without its dot.
    pub comment: CompactString,
    /// What it was made for, if it is code.
    pub site: Option<Site>,
}

/// Which part of a routine an instruction belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// It sets up the activation record.
    Prologue,
    /// It was made for a quadruple.
    Body,
    /// It gives up the activation record and returns.
    Epilogue,
    /// It reports a failed check.
    Fault,
}

/// The place of an instruction in the Pascal program.
#[derive(Clone, Copy, Debug)]
pub struct Site {
    /// The routine whose code it is.
    pub routine: RoutineId,
    /// The source that it came from.
    pub span: Span,
    /// The row of its quadruple; 0 in one-pass code.
    pub row: u32,
    /// What it is for.
    pub part: Part,
    pub(crate) inlined: Option<InlineId>,
    /// Whether B points at the routine's record, if it has one.
    pub(crate) framed: bool,
    pub(crate) return_in_l: bool,
    /// Whether overflow here is the program's fault.
    pub(crate) traps: bool,
    /// The check that has failed if control arrives here.
    pub(crate) failed: Option<super::instruction::FailedCheck>,
    pub(crate) progress: Progress,
}

/// How far a block has come.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Progress {
    pub(crate) block: BlockId,
    /// The first step that is not yet done.
    pub(crate) step: u32,
    /// The latest descriptors that were noted.
    pub(crate) snapshot: SnapshotId,
    /// Whether no instruction has run since.
    pub(crate) is_between_steps: bool,
    /// Whether some way has nothing to do in the instructions just before, and jumps here instead.
    pub(crate) is_entrance: bool,
}

impl Site {
    /// Whether control may come to its line here, past the line's first instructions.
    pub fn is_entrance(&self) -> bool {
        self.progress.is_entrance
    }

    /// The site of an instruction of a program that has no routines.
    pub(crate) fn in_main(span: Span) -> Self {
        let progress = Progress {
            block: crate::quad::ENTRY,
            step: 0,
            snapshot: SnapshotId::new(0),
            is_between_steps: true,
            is_entrance: false,
        };
        let (inlined, failed) = (None, None);
        let (framed, return_in_l, traps) = (true, false, false);
        Self { routine: MAIN, span, row: 0, part: Part::Body, inlined, framed, return_in_l, traps, failed, progress }
    }
}

impl Statement {
    pub(crate) fn new(
        label: impl Into<CompactString>,
        operation: impl Into<CompactString>,
        operand: impl Into<CompactString>,
    ) -> Self {
        Self { label: label.into(), operation: operation.into(), operand: operand.into(), ..Self::default() }
    }

    /// A comment line. Nothing in the text can end the line or the file.
    pub(crate) fn remark(text: &str) -> Self {
        Self::default().noting(text)
    }

    pub(crate) fn noting(self, text: &str) -> Self {
        let shown = text[..text.floor_char_boundary(110)].trim_end();
        // Unlike `all`, this tests many bytes at once.
        let is_plain = shown.bytes().fold(true, |is_plain, byte| is_plain & matches!(byte, b' '..=b'~'));
        let has_controls = !is_plain && shown.contains(char::is_control);
        Self { comment: if has_controls { shown.replace(char::is_control, " ").into() } else { shown.into() }, ..self }
    }
}

impl Assembly {
    /// The program of that name, which has no routines.
    pub(crate) fn of_statements(
        name: String,
        statements: Vec<Statement>,
        words: Vec<(VariableId, String, String)>,
    ) -> Self {
        Self { statements, routines: vec![name], debug_info: None, words }
    }

    /// The text that the assembler reads.
    pub fn text(&self) -> String {
        let widest = self.statements.iter().map(|statement| statement.label.len()).max().unwrap_or(0);
        let width = widest.clamp(8, WIDEST_LABEL);
        let mut text = String::with_capacity((width + 32) * self.statements.len());
        for Statement { label, operation, operand, comment, .. } in &self.statements {
            let start = text.len();
            if !label.is_empty() {
                text.push_str(label);
            }
            for (field, column) in [(operation, width + 1), (operand, width + 9)] {
                if !field.is_empty() {
                    pad(&mut text, start, column);
                    text.push_str(field);
                }
            }
            if operation.is_empty() || !comment.is_empty() {
                pad(&mut text, start, if operation.is_empty() { 0 } else { width + 25 });
                text.push_str(if comment.is_empty() { "." } else { ". " });
                text.push_str(comment);
            }
            text.push('\n');
        }
        text
    }
}

/// Adds blanks up to a column of the line that has this start, and at least one after a field.
#[inline]
fn pad(text: &mut String, start: usize, column: usize) {
    let end = (start + column).max(text.len() + usize::from(text.len() > start));
    // A copy of a fixed length takes no call.
    text.push_str(BLANKS);
    text.truncate(end);
}
