//! Why a step of a trace is wrong.

use sicpas_base::{Message, message};

use super::action::Verb;
use super::{Expected, Step, Trace};
use crate::answers::read::english::quoted;
use crate::answers::syntax::vocabulary::Word;
use crate::answers::verdict::Mistake;

/// A student's rule, to quote in a reason. Its number was read in English, and is translated again.
fn cited(rule: &str) -> Message {
    match rule.strip_suffix(')').and_then(|rest| rest.rsplit_once("  (rule ")) {
        Some((production, number)) => message!("numbered-rule", production, number),
        None => Message::verbatim(rule),
    }
}

impl Trace {
    /// Why an action is not the one that the parser takes.
    pub(super) fn explain(&self, step: &Step, expected: &Expected) -> Message {
        let next = expected.next_token.as_ref().map_or("$", |token| &token.text);
        let stack = self.vocabulary.words(self.cell(&expected.step, "stack"));
        let is_operator = |word: &&Word| word.terminal().is_some() && !["<", "="].contains(&word.text.as_str());
        let verb = step.verb.or(expected.production.and(expected.step.verb)).unwrap_or(Verb::Reduce);
        let has_relation = !self.cell(&expected.step, "relation").is_empty();
        match (verb, expected.step.verb.unwrap_or(Verb::Error)) {
            (Verb::Shift, Verb::Reduce) | (Verb::Reduce, Verb::Shift) if has_relation => {
                let top = stack.iter().rfind(is_operator).map_or("$", |word| &word.text);
                message!("trace-relation", top, next)
            }
            (Verb::Shift, Verb::Reduce) => message!("trace-shift-too-soon", next),
            (Verb::Reduce, Verb::Shift) => message!("trace-reduce-too-soon", next),
            (Verb::Reduce | Verb::Expand, Verb::Reduce | Verb::Expand) if step.object.is_empty() => {
                message!("trace-rule-missing")
            }
            (Verb::Reduce, Verb::Reduce) if has_relation => {
                message!("trace-handle")
            }
            (Verb::Reduce, Verb::Reduce) => message!("trace-wrong-rule", rule = cited(&step.object)),
            (Verb::Expand, Verb::Expand) => message!("trace-wrong-prediction", next, rule = cited(&step.object)),
            (Verb::Shift, Verb::Shift) | (Verb::Match, Verb::Match) => {
                message!("trace-wrong-token", token = step.object)
            }
            (Verb::Accept, _) => message!("trace-accept-too-soon"),
            _ => {
                message!("trace-wrong-action", next, action = quoted(self.cell(step, "action"), &self.table, "action"))
            }
        }
    }

    pub(super) fn wrong_cell(&self, column: &str, step: &Step) -> Mistake {
        let written = self.cell(step, column);
        let reason = match column {
            "input" => message!("trace-input", written),
            "relation" => message!("trace-relation-cell", written),
            "handle" => message!("trace-handle-cell", written),
            "states" => message!("trace-states", written),
            _ => message!("trace-stack", written),
        };
        Mistake::in_cell(step.row, column, reason)
    }
}
