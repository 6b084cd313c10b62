//! Notations that look like ours and mean something else. Read as BNF they would give another grammar, so they are refused.

use sicpas_base::{Diagnostic, message};

use super::layout::WrittenRule;
use super::scan::{Kind, Token};
use super::style::OPENERS;
use crate::errors;

pub(super) fn refuse(rules: &[WrittenRule]) -> Result<(), Diagnostic> {
    let tokens = || rules.iter().flat_map(|rule| &rule.body);
    let has_quotes = tokens().any(|token| token.kind == Kind::Quoted);
    let has_bars = tokens().any(|token| token.is(&["|"]));
    for rule in rules {
        let may_be_abnf = rule.definer.is(&["=", "<-"]) && !has_bars;
        for (at, token) in rule.body.iter().enumerate() {
            let (before, after) = rule.body.split_at(at);
            if may_be_abnf && is_abnf(before, after, has_quotes) {
                return Err(errors::at(token.span.clone(), message!("abnf")).with_help(message!("abnf.help")));
            }
            if (has_quotes || rule.definer.is(&["="]))
                && let Some(closer) = special_sequence(before, after)
            {
                return Err(errors::at(token.span.start..closer.span.end, message!("special-sequence"))
                    .with_help(message!("special-sequence.help")));
            }
        }
    }
    Ok(())
}

/// The second `?`, if `tokens` start with ISO's `? any text ?`. A `?` that touches the symbol before it is a postfix.
fn special_sequence<'t>(before: &[Token], tokens: &'t [Token]) -> Option<&'t Token> {
    let [opener, inside @ ..] = tokens else { return None };
    let starts_factor = before.last().is_none_or(|last| last.is(&["|", ","]) || last.is(&OPENERS));
    if !opener.is(&["?"]) || opener.attached && !starts_factor {
        return None;
    }
    let is_text = |token: &&Token| starts_factor && !token.is(&["|"]) || token.kind == Kind::Word || token.is(&["?"]);
    inside.iter().take_while(is_text).find(|token| token.is(&["?"]))
}

/// Whether `tokens` start with `%x41`, `1*DIGIT`, `2DIGIT`, `*name`, a `/` for a choice, or a `;` before a comment.
fn is_abnf(before: &[Token], tokens: &[Token], has_quotes: bool) -> bool {
    let is_number = |token: &Token| token.kind == Kind::Word && token.text.bytes().all(|byte| byte.is_ascii_digit());
    let is_value = |token: &Token| {
        token.text.strip_prefix(['x', 'd', 'b']).is_some_and(|code| code.starts_with(|it: char| it.is_ascii_digit()))
    };
    match tokens {
        [sign, next, ..] if sign.is(&["%"]) => next.attached && is_value(next),
        [sign, next, ..] if sign.is(&["*"]) => {
            let follows_count = before.last().is_some_and(|last| is_number(last) || last.is(&OPENERS));
            next.attached && (next.kind != Kind::Sign || next.is(&OPENERS)) && (follows_count || !sign.attached)
        }
        [sign, next, ..] if sign.is(&[";"]) => has_quotes && next.kind == Kind::Word && !next.starts_line,
        [word, ..] if word.kind == Kind::Word => {
            let name = word.text.trim_start_matches(|it: char| it.is_ascii_digit());
            name.len() < word.text.len() && name.len() > 2 && name.bytes().all(|byte| byte.is_ascii_uppercase())
        }
        [sign, ..] => sign.is(&["/"]) && (has_quotes || before.is_empty() && sign.attached),
        [] => false,
    }
}
