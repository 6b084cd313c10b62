//! Which of a student's rows is which of the key's.
//!
//! Rows that have names are found by them. Others must keep their order, and are aligned as `diff` aligns the lines of
//! two files, so that a row left out costs once and not in every row below it.

use std::collections::{BTreeSet, HashMap};

use super::{Role, Worksheet};
use crate::answers::read::{Entry, Filled};

/// Rows are aligned only if there are at most this many ways to pair one with another. Otherwise they go by position.
const MOST_PAIRS: usize = 4_000_000;

impl Worksheet {
    /// For each row of the key, the index of the student's.
    pub(super) fn pair(&self, filled: &Filled) -> Vec<Option<usize>> {
        let is_present = |column: &usize| filled.has(&self.table.columns[*column].key);
        if self.names.iter().any(is_present) {
            return self.pair_by_name(&self.names, &filled.rows);
        }
        // What was given is as good as a name, if the student has copied all of it.
        let given: Vec<usize> = self.given_columns().filter(is_present).collect();
        let sorted = |rows: &mut dyn Iterator<Item = &Vec<String>>| {
            rows.map(|cells| self.name(&given, cells)).collect::<BTreeSet<_>>()
        };
        let (names, written) = (sorted(&mut self.cells.iter()), sorted(&mut filled.rows.iter().map(|row| &row.cells)));
        if !given.is_empty() && names.len() == self.len() && names == written {
            return self.pair_by_name(&given, &filled.rows);
        }
        self.pair_in_order(&filled.rows)
    }

    /// The spelling of some columns of a row.
    fn name(&self, columns: &[usize], cells: &[String]) -> Vec<String> {
        columns.iter().map(|&column| self.meaning(column).spell(&cells[column])).collect()
    }

    /// The spelling of each cell that has a role. An empty cell has none.
    fn spelt(&self, cells: &[String]) -> Vec<Option<String>> {
        let spell = |(column, cell): (usize, &String)| {
            (self.roles[column].is_some() && !cell.is_empty()).then(|| self.meaning(column).spell(cell))
        };
        cells.iter().enumerate().map(spell).collect()
    }

    /// How sure it is that two rows are one. What was given counts for more than what the student has worked out.
    fn likeness(&self, key: &[Option<String>], written: &[Option<String>]) -> u32 {
        let alike = (0..key.len()).filter(|&column| key[column].is_some() && key[column] == written[column]);
        alike.map(|column| if matches!(self.roles[column], Some(Role::Given)) { 3 } else { 2 }).sum()
    }

    /// Of several rows with one name, the likest is taken.
    fn pair_by_name(&self, columns: &[usize], rows: &[Entry]) -> Vec<Option<usize>> {
        let written: Vec<_> = rows.iter().map(|row| self.spelt(&row.cells)).collect();
        let mut unpaired = HashMap::<_, Vec<usize>>::new();
        for (index, row) in rows.iter().enumerate().rev() {
            unpaired.entry(self.name(columns, &row.cells)).or_default().push(index);
        }
        let pair = |cells: &Vec<String>| {
            let (key, namesakes) = (self.spelt(cells), unpaired.get_mut(&self.name(columns, cells))?);
            let likest = (0..namesakes.len()).max_by_key(|&place| self.likeness(&key, &written[namesakes[place]]))?;
            Some(namesakes.remove(likest))
        };
        self.cells.iter().map(pair).collect()
    }

    /// The pairing that keeps the order and has the most likeness, found as the longest common subsequence is.
    fn pair_in_order(&self, rows: &[Entry]) -> Vec<Option<usize>> {
        let (keys, writtens) = (self.len(), rows.len());
        if keys * writtens > MOST_PAIRS {
            return (0..keys).map(|row| (row < writtens).then_some(row)).collect();
        }
        let key: Vec<_> = self.cells.iter().map(|cells| self.spelt(cells)).collect();
        let written: Vec<_> = rows.iter().map(|row| self.spelt(&row.cells)).collect();
        // Two rows that have nothing in common are still better paired than both left over, if there is work in them.
        let gain = |k: usize, w: usize| self.likeness(&key[k], &written[w]) + u32::from(self.has_work(&self.cells[k]));
        let mut best = vec![vec![0; writtens + 1]; keys + 1];
        for k in (0..keys).rev() {
            for w in (0..writtens).rev() {
                best[k][w] = (gain(k, w) + best[k + 1][w + 1]).max(best[k + 1][w]).max(best[k][w + 1]);
            }
        }
        let mut pairs = vec![None; keys];
        let (mut k, mut w) = (0, 0);
        while k < keys && w < writtens {
            // Of two rows with one address, as START and the line after it have, the first may be left out.
            let suits_next = k + 1 < keys
                && (1..=self.likeness(&key[k + 1], &written[w])).contains(&self.likeness(&key[k], &written[w]));
            if suits_next && best[k][w] == best[k + 1][w] {
                k += 1;
            } else if best[k][w] == gain(k, w) + best[k + 1][w + 1] {
                pairs[k] = Some(w);
                (k, w) = (k + 1, w + 1);
            } else if best[k][w] == best[k + 1][w] {
                k += 1;
            } else {
                w += 1;
            }
        }
        pairs
    }
}
