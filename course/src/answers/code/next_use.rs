//! Next-use information: for each name of a quadruple, a row, `live` or `dead`, in any order.

use std::collections::BTreeMap;

use sicpas_base::message;

use super::formula::is_in_name;
use super::main_table;
use crate::answers::Checker;
use crate::answers::meaning::{Meaning, words};
use crate::answers::worksheet::Role::{Asked, Given};
use crate::answers::worksheet::{Finding, Worksheet};
use crate::failure::Outcome;
use crate::session::Session;

const LIVE: &str = "LIVE";
const DEAD: &str = "DEAD";

/// Reads `A: (2), B: live` or `A=2 B=L`.
fn uses(cell: &str) -> BTreeMap<String, String> {
    let pieces: Vec<String> = cell.split(|it| !is_in_name(it)).filter(|piece| !piece.is_empty()).map(words).collect();
    let next_use = |word: &str| match word {
        "L" | "ALIVE" | "活躍" | "活跃" => LIVE.to_owned(),
        "D" | "NONE" | "不活躍" | "不活跃" => DEAD.to_owned(),
        other => other.to_owned(),
    };
    pieces.chunks(2).map(|pair| (pair[0].clone(), pair.get(1).map(|word| next_use(word)).unwrap_or_default())).collect()
}

pub(super) fn next_use(session: &Session) -> Outcome<Box<dyn Checker>> {
    let meaning = Meaning::Spelt(|cell| uses(cell).iter().map(|(name, next)| format!("{name}:{next} ")).collect());
    let roles = [("block", Given), ("n", Given), ("quadruple", Given), ("next use", Asked(meaning))];
    Ok(Worksheet::new(main_table("next-use", session)?, &roles).examined_by(|attempt, row, column| {
        let (written, expected) = (uses(attempt.written(row, column)), uses(attempt.expected(row, column)));
        let differs = expected.iter().find(|&(name, next)| written.get(name) != Some(next));
        let Some((name, next)) = differs.filter(|_| !written.is_empty()) else { return Finding::Unexplained };
        Finding::Slip(match (written.get(name).map(String::as_str), next.as_str()) {
            (None, _) => message!("next-use-name-missing", name),
            (Some(LIVE), DEAD) => message!("next-use-is-dead", name),
            (Some(DEAD), LIVE) => message!("next-use-is-live", name),
            (Some(LIVE | DEAD), _) => message!("next-use-in-block", name),
            (Some(_), LIVE | DEAD) => message!("next-use-not-in-block", name),
            (Some(_), _) => message!("next-use-wrong-row", name),
        })
    }))
}
