//! Diagnostics as the page shows them, each with the edit that would mend it where its advice names just one.

use serde_json::{Value, json};
use sicpas_base::{Diagnostic, Phase};

use crate::fixes::fix;

/// A place is given as the text before it and in it, since the page does not count in bytes.
pub(super) fn of(diagnostics: &[Diagnostic]) -> Value {
    let message = |diagnostic: &Diagnostic| {
        let excerpt = diagnostic.excerpt.as_deref();
        let texts = excerpt.map(|it| (&it.text[..it.marked.start], &it.text[it.marked.clone()]));
        let place = excerpt.zip(texts).map(|(excerpt, (before, marked))| {
            json!({ "file": excerpt.file, "line": excerpt.line, "before": before, "marked": marked })
        });
        let fix = excerpt.and_then(|it| fix(diagnostic, &it.text, it.marked.clone()));
        json!({
            "severity": if diagnostic.is_error() { "error" } else { "warning" },
            "phase": diagnostic.phase.map(Phase::name),
            "text": diagnostic.message,
            "remarks": diagnostic.notes.iter().chain(&diagnostic.help).collect::<Vec<_>>(),
            "place": place,
            "fix": fix.map(|(title, replacement)| json!({ "title": title, "replacement": replacement })),
        })
    };
    diagnostics.iter().map(message).collect()
}
