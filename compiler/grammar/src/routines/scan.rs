//! Cuts a routine into tokens.

use std::ops::Range;

use nom::branch::alt;
use nom::bytes::complete::{tag, take_till, take_while};
use nom::character::complete::{char, digit1, one_of, satisfy};
use nom::combinator::recognize;
use nom::{IResult, Offset, Parser};
use sicpas_base::{Diagnostic, message};

use crate::{errors, plain};

/// The most tokens in one routine, which bounds the height of its expressions.
const TOKEN_LIMIT: usize = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Name,
    Number,
    /// With its quotes.
    Text,
    /// `$$` or `$1`
    Symbol,
    Sign,
    /// The `:}` after the routine.
    End,
}

#[derive(Clone, Debug)]
pub(super) struct Token<'t> {
    pub kind: Kind,
    pub text: &'t str,
    pub span: Range<usize>,
}

/// The tokens in the `body` of a routine, which is a piece of `text`. The last is [`Kind::End`].
pub(super) fn scan(text: &str, body: Range<usize>) -> Result<Vec<Token<'_>>, Diagnostic> {
    let mut tokens = Vec::new();
    let mut rest = text[body.clone()].trim_start();
    while let Some(first) = rest.chars().next() {
        let start = text.offset(rest);
        if rest.starts_with("//") {
            rest = rest.trim_start_matches(|it| it != '\n' && it != '\r').trim_start();
            continue;
        }
        let Ok((after, (kind, spelling))) = token(rest) else {
            return Err(illegal(start..start + first.len_utf8(), first));
        };
        let span = start..start + spelling.len();
        if tokens.len() == TOKEN_LIMIT {
            return Err(errors::at(span, message!("routine-too-long", limit = TOKEN_LIMIT)));
        }
        tokens.push(Token { kind, text: spelling, span });
        rest = after.trim_start();
    }
    let closer: usize = text[body.end..].chars().take(2).map(char::len_utf8).sum();
    tokens.push(Token { kind: Kind::End, text: ":}", span: body.end..body.end + closer });
    Ok(tokens)
}

fn token(text: &str) -> IResult<&str, (Kind, &str)> {
    let of = |kind| move |spelling| (kind, spelling);
    let quoted = |quote| recognize((char(quote), take_till(move |it| it == quote || it == '\n'), char(quote)));
    let name = recognize((satisfy(char::is_alphabetic), take_while(|it: char| it.is_alphanumeric() || it == '_')));
    let long_sign = alt((tag(":="), tag("<="), tag(">="), tag("<>"), tag("**")));
    alt((
        name.map(of(Kind::Name)),
        digit1.map(of(Kind::Number)),
        alt((quoted('"'), quoted('\''))).map(of(Kind::Text)),
        recognize((char('$'), alt((tag("$"), digit1)))).map(of(Kind::Symbol)),
        alt((long_sign, recognize(one_of("+-*/&=<>(),;.")))).map(of(Kind::Sign)),
    ))
    .parse(text)
}

fn illegal(span: Range<usize>, sign: char) -> Diagnostic {
    if let Some(meant) = plain::meant(sign) {
        return errors::look_alike(span, sign, meant);
    }
    let message = match sign {
        '"' | '\'' => message!("routine-text-unclosed"),
        '{' => message!("routine-in-routine"),
        '$' => message!("routine-bare-dollar"),
        _ => message!("routine-illegal-sign", sign = sign.escape_debug().to_string()),
    };
    errors::at(span, message)
}
