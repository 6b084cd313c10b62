//! What new rules do to a precedence matrix: the matrix of a grammar, set against that of the one that it extends.

use std::collections::HashMap;

use indexmap::IndexSet;
use sicpas_base::message;
use sicpas_grammar::precedence::{Matrix, Relation};
use sicpas_grammar::{Grammar, Terminal};

use super::{Subject, summary};
use crate::failure::Outcome;
use crate::page::Page;
use crate::table::{Table, row};
use crate::views::parsing::{marked_matrix, sign};

/// A matrix that is read by the names of its terminals, since two grammars may number them differently.
struct NamedMatrix<'g> {
    matrix: Matrix<'g>,
    terminals: HashMap<&'g str, Terminal>,
}

impl<'g> NamedMatrix<'g> {
    fn new(grammar: &'g Grammar) -> Self {
        let terminals = grammar.terminals().map(|terminal| (grammar.name(terminal), terminal)).collect();
        Self { matrix: Matrix::new(grammar), terminals }
    }

    fn cell(&self, left: &str, right: &str) -> Vec<Relation> {
        match (self.terminals.get(left), self.terminals.get(right)) {
            (Some(&left), Some(&right)) => self.matrix.relations(left, right).collect(),
            _ => Vec::new(),
        }
    }
}

/// The matrix of `subject` with a mark on each cell that `original` has otherwise, and then a list of those cells.
pub(super) fn against(subject: &Subject, original: &Subject, page: &mut Page) -> Outcome {
    let grammar = &subject.grammar;
    let medium = page.medium();
    let before = NamedMatrix::new(&original.grammar);
    let after = NamedMatrix::new(grammar);
    let differs = |left, right| before.cell(left, right) != after.cell(left, right);
    let is_marked = |left, right| differs(grammar.name(left), grammar.name(right));
    page.table(marked_matrix(grammar, &subject.source.name, medium, is_marked))?;
    page.note(message!("note-marked-cells", grammar = original.source.name));
    if let Some(obstacle) = after.matrix.obstacles().next() {
        page.note(message!("not-operator-grammar-note", production = grammar.show(obstacle)));
    }

    let title = message!("title-changed-cells", grammar = original.source.name);
    page.table(Table::new(title, ["left", "token", "before", "after"]))?;
    let mut names = IndexSet::new();
    for grammar in [grammar, &original.grammar] {
        names.extend(grammar.terminals().map(|terminal| grammar.name(terminal)));
    }
    let signs = |cell: Vec<Relation>| cell.into_iter().map(|relation| sign(relation, medium)).collect::<String>();
    let mut count: usize = 0;
    for &left in &names {
        for &right in names.iter().filter(|right| differs(left, right)) {
            page.row(row![left, right, signs(before.cell(left, right)), signs(after.cell(left, right))])?;
            count += 1;
        }
    }
    page.note(message!("note-changed-cells", count));
    summary::helpers(grammar, page)
}
