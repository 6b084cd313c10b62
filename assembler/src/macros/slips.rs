//! Macro statements that can be carried out, but not as they were meant.
//!
//! A blank ends an operand, and what follows is a comment. So `&N SET &N +1` is a correct `&N SET &N`, and `ELSE IF (…)` a
//! correct ELSE. Pass 2 finds such slips in instructions, but it never sees a statement that the macro processor has used up.

use sicpas_base::message;

use super::call::variable;
use super::definition::Macro;
use crate::mistake::{Mistake, shown};
use crate::source::lexeme::{self, before, folded, is_over, is_symbol_byte, items, skip_blanks, skip_piece};
use crate::source::{Control, Operation, Parts};

/// A comment up to any dot, in words.
fn words(comment: &[u8]) -> Vec<&[u8]> {
    let (doubtful, _) = lexeme::until_outside_brackets(comment, is_over);
    doubtful.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty()).collect()
}

/// Whether a comment is an operator and one term, as `+1` and `-  &N` are.
fn is_lost_term(comment: &[u8]) -> bool {
    matches!(comment, [b'+' | b'-' | b'*' | b'/', term @ ..]
        if matches!(words(term)[..], [[b'&' | b'%' | b'0'..=b'9', ..]]))
}

/// Whether a comment is `=` and one value.
fn is_lost_value(comment: &[u8]) -> bool {
    matches!(comment, [b'=', value @ ..] if matches!(words(value)[..], [[first, ..]] if !b"=>".contains(first)))
}

/// The operand should have gone on with the comment, after `joint`.
fn taken_as_comment<'a>(parts: Parts<'a>, joint: &str) -> Mistake<'a> {
    let meant = format!("{}{joint}{}", shown(parts.operand), shown(&words(parts.comment).concat()));
    Mistake::new(parts.comment, message!("operand-taken-as-comment"))
        .help(message!("operand-taken-as-comment.help", meant))
}

/// The slip in a line of a definition.
pub(super) fn in_definition<'a>(line: &'a [u8], parts: Parts<'a>, operation: Option<Operation>) -> Option<Mistake<'a>> {
    let comment = parts.comment;
    let lost = |help| Mistake::new(comment, message!("operand-taken-as-comment")).help(help);
    match (operation, &words(comment)[..]) {
        (Some(Operation::Macro), _) if is_lost_value(comment) => Some(taken_as_comment(parts, "")),
        (Some(Operation::Macro), [word]) if variable(word).is_ok() => Some(taken_as_comment(parts, ",")),
        (Some(Operation::Control(Control::Set)), _) if is_lost_term(comment) => Some(taken_as_comment(parts, "")),
        (Some(Operation::Control(Control::If | Control::While)), [[b'&', b'&', ..] | [b'|', b'|', ..], ..]) => {
            Some(lost(message!("operand-taken-as-comment.condition")))
        }
        (Some(Operation::Control(Control::Else)), _)
            if starts_condition(comment)
                && comment[0].is_ascii_uppercase() == parts.operation[0].is_ascii_uppercase() =>
        {
            Some(lost(message!("operand-taken-as-comment.else-if")))
        }
        _ if joins_with_dot(line, comment) => Some(lost(message!("operand-taken-as-comment.concatenation"))),
        _ => None,
    }
}

/// `IF (&A EQ 2)`, but not `if it is empty`.
fn starts_condition(comment: &[u8]) -> bool {
    lexeme::symbol(comment).is_ok_and(|(rest, word)| {
        folded(word) == "IF" && matches!(skip_blanks(rest), [b'(', b'&' | b'%' | b'\'', ..] | [b'(', b' ', b'&', ..])
    })
}

/// `BUF&ID.1`, as IBM's assembler joins a parameter to what follows.
fn joins_with_dot(line: &[u8], comment: &[u8]) -> bool {
    matches!(comment, [b'.', next, ..] if is_symbol_byte(*next)) && {
        let last_parameter = before(line, comment).rsplit(|&byte| !is_symbol_byte(byte)).next().unwrap_or_default();
        !last_parameter.is_empty() && before(line, last_parameter).ends_with(b"&")
    }
}

/// The slip in a call.
pub(super) fn in_call<'a>(parts: Parts<'a>, called: &Macro) -> Option<Mistake<'a>> {
    let is_keyword = |word: &[u8]| {
        let keyword = lexeme::symbol(word.strip_prefix(b"&").unwrap_or(word));
        matches!(keyword, Ok(([b'=', _, ..], keyword)) if called.parameters.contains_key(&*folded(keyword)))
    };
    if parts.operand.is_empty() {
        return None;
    }
    let is_near = || parts.comment.as_ptr().addr() == parts.operand.as_ptr_range().end.addr() + 1;
    let lacks_argument = || items(parts.operand).count() < called.parameters.len();
    match words(parts.comment)[..] {
        _ if is_lost_value(parts.comment) && called.parameters.contains_key(&*folded(items(parts.operand).last()?)) => {
            Some(taken_as_comment(parts, ""))
        }
        [word] if is_keyword(word) && lacks_argument() => Some(taken_as_comment(parts, ",")),
        [word]
            if is_near() && word.is_ascii() && is_symbol_byte(word[0]) && (lacks_argument() || folded(word) == "X") =>
        {
            Some(taken_as_comment(parts, ",").into_warning())
        }
        [[b'+' | b'-' | b'*' | b'/', next, ..], ..] if is_symbol_byte(*next) => {
            Some(taken_as_comment(parts, "").into_warning())
        }
        _ if is_lost_term(parts.comment) => Some(taken_as_comment(parts, "").into_warning()),
        _ => None,
    }
}

/// A `&NAME` that is left in a generated statement, as in `X&ID1` where the parameter is `&ID`.
pub(super) fn unknown_variable(parts: Parts<'_>) -> Option<Mistake<'_>> {
    let find = |mut field| loop {
        match variable(field) {
            Ok((rest, _)) => return Some(before(field, rest)),
            Err(_) if field.is_empty() => return None,
            Err(_) => field = skip_piece(field),
        }
    };
    let name = find(parts.label).or_else(|| find(parts.operand))?;
    Some(Mistake::new(name, message!("unset-variable", name = shown(name))).help(message!("unset-variable.help")))
}
