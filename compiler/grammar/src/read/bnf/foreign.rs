//! Notations that look like ours and mean something else. Read as BNF they would give another grammar, so they are refused
//! here. ABNF and ISO EBNF then get [readers of their own](crate::foreign).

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
            if let [open, first, second, ..] = after
                && open.is(&["{"])
                && first.is(&["$"])
                && second.is(&["$"])
            {
                let error = errors::at(open.span.start..second.span.end, message!("routine-without-colons"));
                return Err(error);
            }
            if may_be_abnf && is_abnf(before, after, has_quotes) {
                return Err(errors::at(token.span.clone(), message!("abnf")).with_help(message!("abnf.help")));
            }
            if has_quotes && rule.definer.is(&["="]) && is_iso(before, after)
                || is_pattern(&rule.definer, before, after, has_quotes)
            {
                let error = errors::at(token.span.clone(), message!("unknown-notation", sign = token.text));
                return Err(error.with_help(message!("unknown-notation.help", sign = token.text)));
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

/// Whether `tokens` start with ISO's `3 * x`, its `(:` for `{`, its `!` for `|`, the end of a comment within a comment,
/// or the `=` after a name of several words.
fn is_iso(before: &[Token], tokens: &[Token]) -> bool {
    let starts_factor = before.last().is_none_or(|last| last.is(&["|", ","]) || last.is(&OPENERS));
    match tokens {
        [count, sign, ..] if is_number(count) => starts_factor && sign.is(&["*"]),
        [open, sign, ..] if open.is(&["("]) => sign.attached && sign.is(&[":", "/"]),
        [star, close, ..] if star.is(&["*"]) => !star.attached && close.attached && close.is(&[")"]),
        [sign, ..] if sign.is(&["="]) => {
            let words = before.iter().rev().take_while(|token| token.kind == Kind::Word).count();
            words > 1 && before[..before.len() - words].last().is_some_and(|end| end.is(&[";", "."]))
        }
        [sign, ..] => sign.is(&["!"]),
        [] => false,
    }
}

/// Whether `tokens` start with what only a scanner or a parsing expression can mean: the W3C's `#x20` and `[^x]`, a
/// `/regex/`, a `%directive`, the lookaheads `!x` and `&x`, or a `~`.
fn is_pattern(definer: &Token, before: &[Token], tokens: &[Token], has_quotes: bool) -> bool {
    let [sign, next, rest @ ..] = tokens else { return false };
    let is_of_a_tool = definer.is(&["=", ":", "<-"]);
    let is_prefix = next.attached && (!sign.attached || before.last().is_none_or(|last| last.is(&OPENERS)));
    let is_code = next.text.strip_prefix('x').is_some_and(|code| u32::from_str_radix(code, 16).is_ok());
    let has_second_slash =
        || rest.iter().take(200).take_while(|token| !token.starts_line).any(|it| it.is(&["/"]) && it.attached);
    match sign.text.as_str() {
        _ if sign.kind != Kind::Sign => false,
        "#" => next.attached && is_code,
        "[" => next.attached && next.is(&["^"]) && rest.first().is_some_and(|first| first.attached),
        "/" => is_prefix && (is_of_a_tool || has_quotes) && has_second_slash(),
        "%" | "@" => is_prefix && sign.starts_line && next.kind == Kind::Word,
        "!" | "&" => is_of_a_tool && has_quotes && is_prefix && (next.kind != Kind::Sign || next.is(&["(", "[", "."])),
        "~" => is_of_a_tool && has_quotes,
        _ => false,
    }
}

fn is_number(token: &Token) -> bool {
    token.kind == Kind::Word && token.text.bytes().all(|byte| byte.is_ascii_digit())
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
        [count, next, ..] if is_number(count) => {
            has_quotes && next.attached && (next.kind == Kind::Quoted || next.is(&["(", "["]))
        }
        [word, ..] if word.kind == Kind::Word => {
            let name = word.text.trim_start_matches(|it: char| it.is_ascii_digit());
            name.len() < word.text.len()
                && name.len() > 2
                && (has_quotes || name.bytes().all(|byte| byte.is_ascii_uppercase()))
        }
        [sign, ..] => sign.is(&["/"]) && (has_quotes || before.is_empty() && sign.attached),
        [] => false,
    }
}
