//! What a checker says of an answer: how much of it is right, and what is first wrong with it.

use sicpas_base::{Message, message};

use crate::table::{Cell, Table, row};

/// Something wrong in an answer.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Mistake {
    /// Which row of the answer it is in, from 1 and not counting the headings. What is left out is in none.
    pub(crate) row: Option<usize>,
    /// The key of its column.
    pub(crate) column: Option<String>,
    /// Why it is wrong, without the right answer. Its entry in the catalogue names the kind of mistake.
    pub(crate) reason: Message,
}

impl Mistake {
    /// A mistake of the whole answer.
    pub(crate) fn new(reason: Message) -> Self {
        Self { row: None, column: None, reason }
    }

    /// A mistake of a whole row.
    pub(crate) fn in_row(row: usize, reason: Message) -> Self {
        Self { row: Some(row), column: None, reason }
    }

    /// A mistake in one cell.
    pub(crate) fn in_cell(row: usize, column: &str, reason: Message) -> Self {
        Self { row: Some(row), column: Some(column.to_owned()), reason }
    }
}

/// The judgement of an answer, part by part. A part is whatever earns credit: a cell, a quadruple, a state.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Verdict {
    right_parts: usize,
    wrong_parts: usize,
    /// The first that was found.
    mistake: Option<Mistake>,
    /// What the question's table calls the column of that mistake.
    heading: Cell,
}

impl Verdict {
    /// The verdict on an answer with no mistake. A checker may start from it, and add the parts as it judges them.
    pub(crate) fn right() -> Self {
        Self::default()
    }

    /// The verdict on an answer that has `right_parts` of its `parts` right, and a mistake.
    pub(crate) fn partly(right_parts: usize, parts: usize, mistake: Mistake) -> Self {
        let wrong_parts = parts.saturating_sub(right_parts).max(1);
        Self { right_parts, wrong_parts, mistake: Some(mistake), heading: Cell::Empty }
    }

    /// The verdict on a form that was left as it was given.
    pub(crate) fn untouched() -> Self {
        Self::partly(0, 1, Mistake::new(message!("nothing-filled-in")))
    }

    /// Counts a part that is right, or that follows rightly from an earlier mistake.
    pub(crate) fn credit(&mut self) {
        self.right_parts += 1;
    }

    /// Counts a part that is wrong.
    pub(crate) fn fault(&mut self, mistake: Mistake) {
        self.wrong_parts += 1;
        self.mistake.get_or_insert(mistake);
    }

    /// The same score, with a better account of the first mistake.
    pub(crate) fn explained(self, mistake: Mistake) -> Self {
        Self { mistake: Some(mistake), heading: Cell::Empty, ..self }
    }

    /// Looks up the heading of the mistake's column in a table, unless it is known or there is no such column.
    pub(super) fn find_heading(&mut self, table: &Table) {
        if let Some(Mistake { column: Some(column), .. }) = &self.mistake
            && self.heading == Cell::Empty
        {
            self.heading = table.naming_column(column);
        }
    }

    pub(crate) fn heading(&self) -> &Cell {
        &self.heading
    }

    #[cfg(test)]
    pub(crate) fn wrong_parts(&self) -> usize {
        self.wrong_parts
    }

    pub(crate) fn is_right(&self) -> bool {
        self.mistake.is_none()
    }

    pub(crate) fn mistake(&self) -> Option<&Mistake> {
        self.mistake.as_ref()
    }

    /// From 0 to 1, in hundredths. It is rounded down, so that only a right answer has 1.
    pub(crate) fn score(&self) -> f64 {
        if self.is_right() {
            return 1.0;
        }
        (100 * self.right_parts / (self.right_parts + self.wrong_parts)) as f64 / 100.0
    }

    pub(crate) fn to_table(&self) -> Table {
        let row = match &self.mistake {
            None => row![Cell::term("right"), self.score()],
            Some(Mistake { row, reason, .. }) => {
                row![Cell::term("wrong"), self.score(), *row, self.heading.clone(), reason]
            }
        };
        Table::new(message!("verdict-title"), ["verdict", "score", "row", "column", "reason"]).with_rows([row])
    }
}
