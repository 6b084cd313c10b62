//! Reads the book's BNF, with blanks between the symbols.

use super::draft::{Draft, DraftRule, Look, Name};
use crate::{Error, Grammar};

pub(super) fn read(text: &str) -> Result<Grammar, Error> {
    let mut draft = Draft::default();
    let name = |word: &str| {
        let start = nom::Offset::offset(text, word);
        let look = if word.len() > 2 && word.starts_with('<') { Look::Construct } else { Look::Plain };
        Name { text: word.into(), look, span: start..start + word.len() }
    };
    let mut head = None;
    for line in text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with("//")) {
        let words: Vec<_> = line.split_whitespace().collect();
        let right = match &words[..] {
            [directive, names @ ..] if directive.starts_with('%') => {
                draft.directive(&directive[1..], names.iter().copied().map(name).collect());
                continue;
            }
            [left, "::=" | "->", right @ ..] => (head = Some((None, name(left))), right).1,
            [number, left, "::=" | "->", right @ ..] => (head = Some((Some(number.to_string()), name(left))), right).1,
            ["|", right @ ..] if head.is_some() => right,
            _ => return Err(Error::at(name(line).span, "expected a rule")),
        };
        let Some((number, left)) = &head else { continue };
        for alternative in right.split(|word| *word == "|") {
            let right = alternative.iter().copied().filter(|word| *word != "ε").map(name).collect();
            draft.rules.push(DraftRule { number: number.clone(), ..DraftRule::new(left.clone(), right) });
        }
    }
    draft.finish("::=")
}
