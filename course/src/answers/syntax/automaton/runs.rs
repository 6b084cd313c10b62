//! An automaton's runs on some strings: the states that it passes through, and whether it accepts.

use indexmap::IndexSet;
use sicpas_base::{Message, message};

use crate::answers::meaning::{Meaning, words};
use crate::answers::verdict::Verdict;
use crate::answers::worksheet::{Attempt, Finding, Role, Worksheet};
use crate::answers::{Answer, Checker};
use crate::failure::Outcome;
use crate::table::Table;

/// What students write where the automaton halts.
const HALTS: [&str; 8] = ["", "∅", "Ø", "{}", "DEAD", "ERROR", "STUCK", "HALT"];

pub(crate) struct Runs(Worksheet);

impl Runs {
    /// Only a state table names its states. Those of an expression are not asked for, and may have any names.
    pub(crate) fn new(table: Table, are_states_named: bool) -> Self {
        if table.keys().any(|key| key == "token") {
            let asked = Role::Asked(Meaning::Words);
            return Self(Worksheet::new(
                table,
                &[("text", Role::Asked(Meaning::Spelt(str::to_owned))), ("token", asked)],
            ));
        }
        let states = if are_states_named {
            Role::Asked(Meaning::Spelt(|text| states(text).join(" ")))
        } else {
            Role::Optional(Meaning::Spelt(in_order_of_visit))
        };
        let roles = [("string", Role::Given), ("states", states), ("accepted", Role::Asked(Meaning::Spelt(yes_or_no)))];
        Self(Worksheet::new(table, &roles).in_any_order(&["string"]))
    }

    fn examine(&self, attempt: &Attempt, row: usize, column: &str) -> Option<Message> {
        let string = self.0.expected(row, "string");
        let (written, expected) = (states(attempt.written(row, "states")), states(self.0.expected(row, "states")));
        let same = written.iter().zip(&expected).take_while(|(one, other)| one == other).count();
        Some(match column {
            _ if attempt.written(row, column).is_empty() => return None,
            "accepted" => message!("run-verdict", string),
            "states" if same == 0 => message!("run-start"),
            "states" if same == written.len() => message!("run-too-short", string, same),
            "states" => message!("run-wrong-move", string, same, state = written[same - 1]),
            _ => return None,
        })
    }
}

/// The states of a run. Each is a name, or a set of names in braces.
fn states(text: &str) -> Vec<String> {
    let names = |text: &str| -> Vec<String> {
        let names = text.split(|it: char| it.is_whitespace() || ",;->→⇒".contains(it)).map(words);
        names.filter(|name| !HALTS.contains(&name.as_str())).collect()
    };
    let mut states = Vec::new();
    for piece in text.split_inclusive('}') {
        let (before, inside) = piece.split_once('{').unwrap_or((piece, ""));
        states.extend(names(before));
        let mut members = names(inside.trim_end_matches('}'));
        members.sort();
        if !members.is_empty() {
            states.push(members.join(","));
        }
    }
    states
}

/// A run with its states numbered as they are first met.
fn in_order_of_visit(text: &str) -> String {
    let mut met = IndexSet::new();
    states(text).into_iter().map(|state| format!("{} ", met.insert_full(state).0)).collect()
}

fn yes_or_no(text: &str) -> String {
    match words(text).as_str() {
        "Y" | "TRUE" | "ACCEPT" | "ACCEPTED" | "✓" | "是" | "接受" => "YES".to_owned(),
        "N" | "FALSE" | "REJECT" | "REJECTED" | "NOTACCEPTED" | "✗" | "×" | "否" | "拒絕" | "拒绝" => {
            "NO".to_owned()
        }
        other => other.to_owned(),
    }
}

impl Checker for Runs {
    fn key(&self) -> Table {
        self.0.key()
    }

    fn blank(&self) -> Table {
        self.0.blank()
    }

    fn check(&self, answer: &Answer) -> Outcome<Verdict> {
        let attempt = self.0.read(answer)?;
        Ok(attempt.judge(|row, column| self.examine(&attempt, row, column).map_or(Finding::Unexplained, Finding::Slip)))
    }
}
