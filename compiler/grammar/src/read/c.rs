//! The little of C that it takes to skip the code in a YACC or LEX file: comments, literals and brackets.

use nom::branch::alt;
use nom::bytes::complete::{is_not, tag, take_till, take_until, take_while1};
use nom::character::complete::{anychar, char};
use nom::combinator::{recognize, rest};
use nom::multi::many0_count;
use nom::{IResult, Parser};

fn comment(text: &str) -> IResult<&str, &str> {
    let block = recognize((tag("/*"), take_until("*/"), tag("*/")));
    alt((block, recognize((tag("//"), take_till(|it| it == '\n' || it == '\r'))))).parse(text)
}

/// What follows the white space and comments that `text` starts with.
pub(crate) fn blanks(text: &str) -> &str {
    many0_count(alt((take_while1(char::is_whitespace), comment))).parse(text).map_or(text, |(rest, _)| rest)
}

/// A character or string on one line, with its quotes.
pub(crate) fn literal(text: &str) -> IResult<&str, &str> {
    let quoted = |quote, stops| {
        let piece = alt((is_not(stops), recognize((char('\\'), anychar))));
        recognize((char(quote), many0_count(piece), char(quote)))
    };
    alt((quoted('\'', "'\\\r\n"), quoted('"', "\"\\\r\n"))).parse(text)
}

/// Splits off the comment, literal, word or character that `code` starts with. An open comment runs to the end.
pub(crate) fn piece(code: &str) -> IResult<&str, &str> {
    let word = take_while1(|it: char| it.is_alphanumeric() || it == '_');
    let odd = alt((recognize((tag("/*"), rest)), recognize((char('\\'), anychar)), recognize(anychar)));
    alt((comment, literal, word, odd)).parse(code)
}

/// What stands between a `{` and its `}`. Braces in comments and literals do not count.
pub(crate) fn block(text: &str) -> IResult<&str, &str> {
    let (inside, _) = char('{')(text)?;
    let mut rest = inside;
    let mut depth = 0usize;
    loop {
        let (after, piece) = piece(rest)?;
        match piece {
            "}" if depth == 0 => return Ok((after, &inside[..inside.len() - rest.len()])),
            "}" => depth -= 1,
            "{" => depth += 1,
            _ => {}
        }
        rest = after;
    }
}

/// The character that a backslash and `letter` stand for.
pub(crate) fn escaped(letter: char) -> char {
    match letter {
        'n' => '\n',
        't' => '\t',
        'r' => '\r',
        'f' => '\x0C',
        'v' => '\x0B',
        '0' => '\0',
        other => other,
    }
}

/// The text of a literal with its escapes replaced.
pub(crate) fn unescape(text: &str) -> String {
    let mut characters = text.chars();
    let next = || characters.next().map(|it| if it == '\\' { characters.next().map_or(it, escaped) } else { it });
    std::iter::from_fn(next).collect()
}
