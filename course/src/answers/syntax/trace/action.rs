//! What a parser does in one step, in the words of the book, of other textbooks, or of a class taught in Chinese.

use sicpas_base::message;

use crate::answers::read::english::{GAPS, by_pattern, has_chinese};
use crate::answers::syntax::rules::sides;

/// The kinds of step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verb {
    Shift,
    Reduce,
    Expand,
    Match,
    Call,
    Return,
    Fail,
    Accept,
    Error,
    HandOver,
    HandBack,
}

/// Of two that start alike, the longer comes first.
const VERBS: &[(Verb, &[&str])] = &[
    (Verb::Shift, &["shift", "push", "sh", "s", "移入", "移進", "移进", "移位", "进", "進"]),
    (
        Verb::Reduce,
        &["reduce by", "reduce using", "reduce with", "reduce", "red", "r", "歸約", "归约", "規約", "规约", "化簡"],
    ),
    (Verb::Expand, &["expand", "output", "predict", "apply", "derive", "use", "展開", "展开", "推導", "推导"]),
    (Verb::Match, &["matched", "match", "pop", "匹配", "比對"]),
    (Verb::Call, &["call", "呼叫", "调用"]),
    (Verb::Fail, &["return failure from", "return failure"]),
    (Verb::Return, &["return success from", "return success", "return from", "return", "返回"]),
    (Verb::Accept, &["accepted", "accept", "acc", "success", "done", "接受", "成功"]),
    (Verb::Error, &["error", "reject", "錯誤", "错误"]),
    (Verb::HandOver, &["hand over", "take over"]),
    (Verb::HandBack, &["hand back"]),
];

/// An action in the words of one of our translations, as it is in English. Any other stays as it is.
pub(super) fn in_english(text: &str) -> String {
    if !has_chinese(text) {
        return text.to_owned();
    }
    if let Some((verb, rule)) = with_rule_first(text) {
        return format!("{verb} {rule}");
    }
    let [first, second, third] = GAPS;
    let numbered = message!("numbered-rule", production = first, number = second);
    let text = by_pattern(text, &numbered).unwrap_or_else(|| text.to_owned());
    // Of two that may fit one text, the more particular comes first.
    let steps = [
        message!("step-shift"),
        message!("step-reduce"),
        message!("step-accept"),
        message!("step-hand-over"),
        message!("step-take-over"),
        message!("step-hand-back"),
        message!("step-return-no-operator"),
        message!("step-return-too-loose", power = first, least = second, token = third),
        message!("step-infix", power = first, least = second, rule = third),
        message!("step-prefix", rule = first),
        message!("step-reduce-handle", handle = first, node = second),
        message!("step-reduce-rule", rule = first),
        message!("step-expand", rule = first),
        message!("step-match", terminal = first),
        message!("step-call", procedure = first),
        message!("step-fail", procedure = first),
        message!("step-return", procedure = first),
    ];
    steps.iter().find_map(|step| by_pattern(&text, step)).unwrap_or(text)
}

/// The verb and the rule in `按 E→T 归约` or `归，用 E→T`, as Chinese textbooks write a step.
fn with_rule_first(text: &str) -> Option<(&str, &str)> {
    let (before, rest) = text.split_once(['按', '用'])?;
    let rule = rest.trim_start_matches("产生式").trim_start_matches("產生式");
    if before.starts_with(['归', '歸']) {
        return Some(("reduce", rule.trim()));
    }
    let mut verbs = VERBS.iter().flat_map(|(_, words)| *words).filter(|word| has_chinese(word) && before.is_empty());
    verbs.find_map(|&verb| Some((verb, rule.strip_suffix(verb)?.trim_end_matches("进行").trim())))
}

/// The verb that a text starts with, and the rest.
pub(super) fn read(text: &str) -> Option<(Verb, &str)> {
    let after = |word: &str| {
        let rest = text.get(word.len()..).filter(|_| text[..word.len()].eq_ignore_ascii_case(word))?;
        // `S -> a` is a production, and `s5` a shift.
        let is_production = sides(rest).is_some_and(|(left, _)| left.trim_matches('\'').is_empty());
        let goes_on = word.is_ascii() && rest.starts_with(|it: char| it.is_ascii_alphabetic());
        (!goes_on && !is_production).then(|| rest.strip_prefix(": ").unwrap_or(rest).trim())
    };
    VERBS.iter().find_map(|&(verb, words)| Some((verb, words.iter().find_map(|word| after(word))?)))
}
