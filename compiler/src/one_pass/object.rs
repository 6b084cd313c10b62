//! The object program as it grows: LOCCTR, the statements so far, and the room kept for forward jumps.

use indexmap::IndexMap;
use sicpas_base::{Source, Span};

use super::Specifier;
use crate::codegen::{Labels, Site, Statement, trap_statement_size, write_trap_table};

/// The longest program in which PC-relative addressing reaches everything.
pub(super) const REACH: u32 = 2047;

/// The format of instructions that name a label.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Format {
    Three,
    Four,
}

pub(super) struct Object {
    pub statements: Vec<Statement>,
    pub addresses: Vec<u32>,
    pub labels: Labels,
    /// The constants that no instruction has room for, with their labels.
    pub constants: IndexMap<i64, String>,
    /// The phrase that code is being written for.
    pub span: Span,
    pub locctr: u32,
    format: Format,
    /// Whether overflow is a fault.
    checks: bool,
    /// The label of the next statement.
    pending: String,
}

impl Object {
    pub(super) fn new(format: Format, checks: bool) -> Self {
        Self {
            statements: Vec::new(),
            addresses: Vec::new(),
            labels: Labels::default(),
            constants: IndexMap::new(),
            span: Span::default(),
            locctr: 0,
            format,
            checks,
            pending: String::new(),
        }
    }

    /// Gives the next statement a label.
    pub(super) fn label(&mut self, label: &str) {
        label.clone_into(&mut self.pending);
    }

    /// The same, unless it has one already. Gives the label that it then has.
    pub(super) fn label_once(&mut self, label: &str) -> String {
        if self.pending.is_empty() {
            self.label(label);
        }
        self.pending.clone()
    }

    /// Writes a statement that takes up `size` bytes but is not executed.
    pub(super) fn directive(&mut self, operation: &str, operand: &str, size: u32) {
        self.statements.push(Statement::new(std::mem::take(&mut self.pending), operation, operand));
        self.addresses.push(self.locctr);
        self.locctr += size;
    }

    /// Writes END, and before it the table of the instructions that trap on overflow.
    pub(super) fn end(&mut self, source: &Source) {
        self.directive("END", "", 0);
        write_trap_table(&mut self.statements, &mut self.labels, |span| source.line(span));
        self.addresses.pop();
        for statement in &self.statements[self.addresses.len()..] {
            self.addresses.push(self.locctr);
            self.locctr += trap_statement_size(statement);
        }
    }

    pub(super) fn reserve_word(&mut self, label: &str) {
        self.label(label);
        self.directive("RESW", "1", 3);
    }

    /// Writes an instruction, and says which statement it is.
    pub(super) fn write(&mut self, operation: &str, operand: &str, format: Format) -> usize {
        match format {
            Format::Three => self.directive(operation, operand, 3),
            Format::Four => self.directive(&format!("+{operation}"), operand, 4),
        }
        let last = self.statements.len() - 1;
        let traps = self.checks && matches!(operation, "ADD" | "SUB" | "MUL" | "DIV");
        self.statements[last].site = Some(Site { traps, ..Site::in_main(self.span) });
        last
    }

    /// Writes an instruction whose operand is a label of this program.
    pub(super) fn refer(&mut self, operation: &str, label: &str) -> usize {
        self.write(operation, label, self.format)
    }

    /// Writes an instruction whose operand is a value that is not in register A.
    pub(super) fn operate(&mut self, operation: &str, operand: &Specifier) {
        match *operand {
            Specifier::Constant(..2048) => self.write(operation, &operand.to_string(), Format::Three),
            Specifier::Constant(..0x80000) => self.write(operation, &operand.to_string(), Format::Four),
            Specifier::Constant(value) => {
                let wanted = format!("C{}", self.constants.len() + 1);
                let label = self.constants.entry(value).or_insert_with(|| self.labels.claim(&wanted)).clone();
                self.refer(operation, &label)
            }
            _ => self.refer(operation, &operand.to_string()),
        };
    }

    /// Keeps room for a jump whose target is still to come.
    pub(super) fn keep_room(&mut self, operation: &str) -> usize {
        self.refer(operation, "")
    }

    pub(super) fn patch(&mut self, jump: usize, target: &str) {
        self.statements[jump].operand = target.into();
    }
}
