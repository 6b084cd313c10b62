//! What a parser does in one step, in the words of the book, of other textbooks, or of a class taught in Chinese.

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
    (Verb::Shift, &["shift", "push", "sh", "s", "移入", "移進", "移进", "移位"]),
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
