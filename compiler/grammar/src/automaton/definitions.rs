//! Regular definitions: expressions with names, each of which may use those before it.

use indexmap::IndexSet;
use sicpas_base::{Diagnostic, message};

use super::regex::{Context, Regex, RegexKind, split_name};
use super::span_of;
use crate::errors;

/// Reads lines such as `digit -> [0-9]`. Each may use the names before it, and the last is the result.
pub(super) fn read<'a>(text: &'a str, lines: &[&'a str]) -> Result<Regex, Diagnostic> {
    let mut context = Context { text, ..Context::default() };
    let mut last = RegexKind::Sequence(Vec::new()).into();
    for line in lines {
        let (name, expression) = definition(line).unzip();
        let mut words = expression.unwrap_or_default().split(|it: char| !it.is_alphanumeric() && it != '_');
        if let Some(itself) = words.find(|&word| Some(word) == name && !line.contains(['[', '"'])) {
            let error = errors::at(span_of(text, itself), message!("recursive-definition", itself));
            return Err(error.with_help(message!("recursive-definition.help")));
        }
        last = context.read(expression.unwrap_or(line))?.0;
        context.definitions.extend(name.map(|name| (name, last.clone())));
    }
    Ok(last)
}

/// The name and the expression of a line, if it is a definition.
pub(super) fn definition(line: &str) -> Option<(&str, &str)> {
    let (name, rest) = split_name(line.trim_start());
    let expression =
        ["->", "→", "::=", ":=", "= "].iter().find_map(|definer| rest.trim_start().strip_prefix(definer))?;
    // Nearer than this, or first, `//` is a part of the expression.
    let expression = expression.trim_start();
    let comment = ["  //", "\t//"].iter().filter_map(|start| expression.find(start)).min().filter(|&at| {
        let before = ["\\\"", "\\(", "\\|", "[^\"]"]
            .iter()
            .fold(expression[..at].trim_end().to_owned(), |text, literal| text.replace(literal, "x"));
        !before.ends_with(['|', '(']) && before.matches('"').count() % 2 == 0
    });
    name.starts_with(char::is_alphabetic).then_some((name, &expression[..comment.unwrap_or(expression.len())]))
}

/// The first name that is defined, but not used in a later line. It has no part in the automaton.
pub(super) fn unused<'a>(lines: &[&'a str]) -> Option<&'a str> {
    let mut unused = IndexSet::new();
    let (last, earlier) = lines.split_last()?;
    for (line, is_last) in earlier.iter().map(|line| (line, false)).chain([(last, true)]) {
        let (name, expression) = definition(line).unzip();
        for word in expression.unwrap_or(line).split(|it: char| !it.is_alphanumeric() && it != '_') {
            unused.swap_remove(word);
        }
        unused.extend(name.filter(|_| !is_last));
    }
    unused.into_iter().min_by_key(|name| name.as_ptr())
}
