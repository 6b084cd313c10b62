//! Diagnostics as the page shows them, each with the edit that would mend it where its advice names just one.

use serde_json::{Value, json};
use sicpas_base::{Diagnostic, Message, Phase, message};

/// A place is given as the text before it and in it, since the page does not count in bytes.
pub(super) fn of(diagnostics: &[Diagnostic]) -> Value {
    let message = |diagnostic: &Diagnostic| {
        let excerpt = diagnostic.excerpt.as_deref();
        let texts = excerpt.map(|it| (&it.text[..it.marked.start], &it.text[it.marked.clone()]));
        let place = excerpt.zip(texts).map(|(excerpt, (before, marked))| {
            json!({ "file": excerpt.file, "line": excerpt.line, "before": before, "marked": marked })
        });
        let fix = texts.and_then(|(_, marked)| fix(diagnostic, marked));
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

/// What to call the fix, and what is to stand in place of the marked text. It is read from the advice's entry and
/// arguments, and so never from its wording.
fn fix(diagnostic: &Diagnostic, marked: &str) -> Option<(Message, String)> {
    let help = diagnostic.help.as_ref()?;
    let write = |text: String| Some((message!("fix-write", text), text));
    let add = |text: &str, replacement: String| Some((message!("fix-add", text), replacement));
    match help.entry()? {
        "did-you-mean" | "did-you-mean.and-advice" => write(argument(help, "name")?),
        "look-alike.help" | "full-width-character.help" => write(argument(help, "text")?),
        "foreign-operator.help" | "name-meant" => write(argument(help, "meant")?),
        "wrong-token.help" | "misspelt-keyword.help" | "expected.replace" => write(token(help)?),
        "wrong-token.equal" => write("=".to_owned()),
        "wrong-token.assign" => write(":=".to_owned()),
        "wide-space.help" => Some((message!("fix-space"), " ".to_owned())),
        "missing-after.semicolon" => add(";", format!("{marked};")),
        "missing-after.period" => add(".", format!("{marked}.")),
        "missing-after.help" => token(help).and_then(|text| add(&text, format!("{marked} {text}"))),
        "missing-before.help" | "expected.insert" => {
            token(help).and_then(|text| add(&text, format!("{text} {marked}")))
        }
        "early-semicolon.help" | "early-semicolon.else" | "stray-character.help" | "expected.remove" => {
            Some((message!("fix-remove", text = marked), String::new()))
        }
        _ => None,
    }
}

fn argument(message: &Message, name: &str) -> Option<String> {
    message.arguments().iter().find(|(known, _)| *known == name).map(|(_, value)| value.to_string())
}

/// The token that was meant, unless there is a choice of them, or it is one such as "a name".
fn token(help: &Message) -> Option<String> {
    let meant = argument(help, "meant")?;
    Some(meant.strip_prefix('`')?.strip_suffix('`')?).filter(|token| !token.contains('`')).map(str::to_owned)
}
