//! The edit that would mend a mistake, where its advice names just one.

use std::ops::Range;

use sicpas_base::{Diagnostic, Message, message};

/// What to call the fix, and what is to stand in place of the `marked` bytes of a text.
pub(crate) fn fix(diagnostic: &Diagnostic, text: &str, marked: Range<usize>) -> Option<(Message, String)> {
    let (title, replacement) = advised(diagnostic, &text[marked.clone()])?;
    // A word in place of a sign must not run into its neighbours, as in `n%2`.
    let is_word = |character: char| character.is_ascii_alphanumeric() || character == '_';
    let blank_if = |is_needed| if is_needed && !text[marked.clone()].starts_with(is_word) { " " } else { "" };
    let before = blank_if(text[..marked.start].ends_with(is_word) && replacement.starts_with(is_word));
    let after = blank_if(text[marked.end..].starts_with(is_word) && replacement.ends_with(is_word));
    Some((title, format!("{before}{replacement}{after}")))
}

/// The fix is read from the advice's entry and arguments, and so never from its wording.
fn advised(diagnostic: &Diagnostic, marked: &str) -> Option<(Message, String)> {
    let help = diagnostic.help.as_ref()?;
    // What is marked is then the call of a macro, and the mistake is in its body.
    if diagnostic.notes.iter().any(|note| note.entry() == Some("generated-statement")) {
        return None;
    }
    let write = |text: String| Some((message!("fix-write", text), text));
    let add = |text: &str, replacement: String| Some((message!("fix-add", text), replacement));
    match help.entry()? {
        "did-you-mean" if marked.starts_with('+') => write(format!("+{}", argument(help, "name")?)),
        "did-you-mean.and-advice" if marked.starts_with('<') => {
            write(format!("<{}>", argument(help, "name")?.trim_matches(['<', '>'])))
        }
        "did-you-mean" | "did-you-mean.and-advice" => write(argument(help, "name")?),
        "look-alike.help" | "full-width-character.help" => write(argument(help, "text")?),
        "foreign-operator.help" | "name-meant" => write(argument(help, "meant")?),
        // One keyword in place of another may parse, and mean the opposite.
        "expected.replace" if marked.starts_with(char::is_alphabetic) => None,
        "c-comment.help" if !marked.contains(['{', '}']) => {
            let inside = marked.strip_prefix('#').or_else(|| marked.strip_prefix("/*")?.strip_suffix("*/"))?;
            write(format!("{{ {} }}", inside.trim()))
        }
        "double-quotes.help" => {
            let inside = marked.strip_prefix(['"', '“', '‘', '「'])?.strip_suffix(['"', '”', '’', '」'])?;
            write(format!("'{}'", inside.replace('\'', "''"))).filter(|_| !inside.contains('\\'))
        }
        "wrong-token.help" | "misspelt-keyword.help" | "expected.replace" => write(token(help)?),
        "wrong-token.equal" => write("=".to_owned()),
        "wrong-token.assign" => write(":=".to_owned()),
        "taken-as-terminal.help" => write("ε".to_owned()),
        "bare-sign.help" => write(format!("'{marked}'")),
        "wide-space.help" => Some((message!("fix-space"), " ".to_owned())),
        "missing-after.semicolon" => add(";", format!("{marked};")),
        "missing-after.period" => add(".", format!("{marked}.")),
        "missing-after.help" => token(help).and_then(|text| add(&text, format!("{marked} {text}"))),
        "missing-before.help" | "expected.insert" => {
            token(help).and_then(|text| add(&text, format!("{text} {marked}")))
        }
        "early-semicolon.help" | "early-semicolon.else" | "expected.remove" => {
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
