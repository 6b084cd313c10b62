//! What ties one row to another: a PARAM to its CALL, and a jump to its target.

use std::collections::HashMap;

use sicpas_base::{Message, message};

use super::notation::Statement;
use super::rows::Row;
use crate::answers::code::formula::Formula;
use crate::answers::verdict::Mistake;

/// The PARAM rows of each call. They follow it, as in the book, unless one of them cannot.
pub(super) fn arguments_of_calls(rows: &[Row]) -> Result<HashMap<usize, Vec<&Formula>>, Mistake> {
    let is_call = |at: usize| matches!(rows[at].statement, Statement::Call { .. });
    let is_parameter = |at: usize| matches!(rows[at].statement, Statement::Parameter(_));
    let stray = (0..rows.len()).find(|&at| is_parameter(at) && (at == 0 || !is_call(at - 1) && !is_parameter(at - 1)));
    let mut arguments: HashMap<usize, Vec<&Formula>> = HashMap::new();
    let (mut latest_call, mut waiting) = (0, Vec::new());
    for (at, row) in rows.iter().enumerate() {
        match &row.statement {
            Statement::Parameter(argument) if stray.is_some() => waiting.push(argument),
            Statement::Parameter(argument) => arguments.entry(latest_call).or_default().push(argument),
            Statement::Call { .. } => {
                latest_call = at;
                arguments.insert(at, std::mem::take(&mut waiting));
            }
            // An argument may wait for its call while the next is worked out.
            Statement::Assign { to, .. } if !waiting.contains(&to) => {}
            _ if waiting.is_empty() => {}
            _ => break,
        }
    }
    match stray.filter(|_| !waiting.is_empty()) {
        Some(at) => Err(Mistake::in_row(rows[at].position, message!("quads-stray-parameter"))),
        None => Ok(arguments),
    }
}

/// The rows that have each label. The number after the last stands for the end.
pub(super) fn places(rows: &[Row]) -> HashMap<String, Vec<usize>> {
    let mut places: HashMap<String, Vec<usize>> = HashMap::new();
    for (at, row) in rows.iter().enumerate() {
        for label in &row.labels {
            places.entry(label.clone()).or_default().push(at);
        }
    }
    let last = rows.iter().rev().flat_map(|row| &row.labels).find_map(|label| label.parse::<u64>().ok());
    for end in last.map(|last| last.saturating_add(1).to_string()).into_iter().chain(["END", "EXIT"].map(String::from))
    {
        places.entry(end).or_insert(vec![rows.len()]);
    }
    places
}

pub(super) fn destination(places: &HashMap<String, Vec<usize>>, label: &str, rows: &[Row]) -> Result<usize, Message> {
    let is_parameter = |at: usize| rows.get(at).is_some_and(|row| matches!(row.statement, Statement::Parameter(_)));
    let is_call = |at: usize| matches!(rows[at].statement, Statement::Call { .. });
    let follow_calls =
        || (0..rows.len()).all(|at| !is_parameter(at) || at > 0 && (is_call(at - 1) || is_parameter(at - 1)));
    match *places.get(label).map_or(&[][..], Vec::as_slice) {
        [] => Err(message!("quads-no-such-row", label)),
        [at] if is_parameter(at) && (at > 0 && is_parameter(at - 1) || follow_calls()) => {
            Err(message!("quads-jump-into-call"))
        }
        [at] => Ok(at),
        _ => Err(message!("quads-label-twice", label)),
    }
}
