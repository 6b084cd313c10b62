//! A matrix that is written cell by cell, as the algorithms in textbooks fill it: `M[S, a] = S -> A a`, `ACTION[0, r] = s2`.

use sicpas_base::message;

use super::grid::{Axes, Grid};
use super::{Answer, tidy};
use crate::failure::Outcome;

/// What textbooks call the matrices of parsers, with the bracket that follows.
const MATRICES: [&str; 3] = ["M[", "ACTION[", "GOTO["];

impl Answer {
    /// The matrix of all such equations in an answer, if it has any.
    pub(super) fn subscripted_grid<C: Clone + PartialEq>(&self, axes: &Axes<C>) -> Option<Outcome<Grid<C>>> {
        let (mut cells, mut stray) = (Vec::new(), None);
        for (line, text) in self.lines() {
            let text = tidy(text);
            let equations = equations(&text);
            // What else looks like a cell must not be passed over.
            let is_set = ["FIRST", "FOLLOW", "SELECT"].iter().any(|set| text.to_ascii_uppercase().contains(set));
            if equations.is_empty()
                && !is_set
                && (text.replace("::=", "").contains('=') || !cells.is_empty() && text.contains(['>', '→']))
            {
                stray.get_or_insert((line, text.clone()));
            }
            for equation in equations {
                let Some((row, column, text)) = cell(equation, axes) else {
                    return Some(Err(self.unreadable(line, message!("matrix-cell-unknown", equation))));
                };
                cells.push((line, row.to_owned(), column, text.to_owned()));
            }
        }
        (!cells.is_empty()).then(|| match stray {
            Some((line, equation)) => Err(self.unreadable(line, message!("matrix-cell-unknown", equation))),
            None => Ok(Grid::of_cells(cells)),
        })
    }
}

/// Cuts a line before each name of a matrix. A comma or a semicolon between two equations belongs to neither.
fn equations(line: &str) -> Vec<&str> {
    let capitals = line.to_ascii_uppercase();
    let mut starts: Vec<usize> =
        MATRICES.iter().flat_map(|name| capitals.match_indices(name)).map(|(at, _)| at).collect();
    starts.sort_unstable();
    let before_next = |&[start, next]: &[usize; 2]| {
        let equation = line[start..next].trim_end();
        equation.strip_suffix([',', ';']).unwrap_or(equation)
    };
    starts.array_windows().map(before_next).chain(starts.last().map(|&last| &line[last..])).collect()
}

/// The row, the column and the text of a cell. The column may itself be `,`, `]` or `=`.
fn cell<'a, C>(equation: &'a str, axes: &Axes<C>) -> Option<(&'a str, C, &'a str)> {
    let (row, rest) = equation.split_once('[')?.1.split_once(',')?;
    let (column, text) = rest.match_indices(']').take(3).find_map(|(at, _)| {
        Some(((axes.column)(rest[..at].trim())?, rest[at + 1..].trim_start().strip_prefix('=')?.trim()))
    })?;
    (axes.is_row)(row.trim()).then_some((row.trim(), column, text))
}
