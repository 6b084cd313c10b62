//! Cuts BNF into tokens. What a sign means is decided later, so each token remembers how it stood on its line.

use std::ops::Range;

use nom::branch::alt;
use nom::bytes::complete::{tag, take_till, take_until, take_while, take_while_m_n, take_while1};
use nom::character::complete::{anychar, char, one_of, satisfy};
use nom::combinator::{not, peek, recognize, verify};
use nom::multi::many0_count;
use nom::sequence::{delimited, preceded};
use nom::{IResult, Offset, Parser};
use rustc_hash::FxHashSet;
use sicpas_base::{Diagnostic, message};

use crate::errors;
use crate::read::c::literal;
use crate::read::draft::SIZE_LIMIT;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// `term`, `E'`, `stmt-list`
    Word,
    /// `<stmt-list>`
    Angled,
    /// `"+"`; the text is without the quotes.
    Quoted,
    /// `[a-z_]`; the text is without the brackets.
    Class,
    /// `%left`; the text is without the `%`.
    Directive,
    Sign,
}

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub kind: Kind,
    pub text: String,
    pub span: Range<usize>,
    /// Bytes since the start of the line.
    pub column: usize,
    pub starts_line: bool,
    /// Nothing stands between it and the token before.
    pub attached: bool,
}

impl Token {
    /// Whether it is one of these signs, unquoted.
    pub(super) fn is(&self, signs: &[&str]) -> bool {
        self.kind == Kind::Sign && signs.contains(&self.text.as_str())
    }

    pub(super) fn is_name(&self) -> bool {
        matches!(self.kind, Kind::Word | Kind::Angled)
    }

    /// Makes one token of it and the next.
    pub(super) fn join(&mut self, between: &str, next: &Token) {
        self.text = format!("{}{between}{}", self.text, next.text);
        self.span.end = next.span.end;
    }
}

/// The signs of several characters that the notation may use, longer ones before their prefixes.
const LONG_SIGNS: [&str; 16] =
    ["......", ". . .", "....", "···", "::=", "-->", "==>", "...", ":=", "->", "=>", "<-", "==", "||", "..", "::"];

const PRIMES: &str = "'`";

/// What stands among the rules and is no token.
#[derive(Default)]
pub(super) struct Aside {
    /// The body of each semantic routine, between `{:` and `:}`.
    pub routines: Vec<Range<usize>>,
    /// The comments that do not start their lines.
    pub comments: Vec<Range<usize>>,
}

pub(super) fn is_ellipsis(sign: &str) -> bool {
    matches!(sign, ".." | "...")
}

/// The names such as `<exp>'` that have rules. Anywhere else, a mark after `>` opens a quotation.
fn primed_names(text: &str) -> FxHashSet<&str> {
    let lefts =
        text.split(['\n', '\r']).filter_map(|line| ["::=", "->", "→"].iter().find_map(|it| line.split_once(it)));
    let names = lefts.filter_map(|(left, _)| Some(left[left.find('<')?..].trim_end()));
    names.filter(|name| name.ends_with('\'')).collect()
}

/// The tokens of the rules.
pub(super) fn scan(text: &str, aside: &mut Aside) -> Result<Vec<Token>, Diagnostic> {
    let mut tokens: Vec<Token> = Vec::new();
    let mut rest = text;
    let mut line = 0;
    let mut last_end = None;
    let mut size = 0;
    let last_closer = text.rfind("*)").unwrap_or(0);
    // Otherwise a `{:` opens a repetition that starts with a colon.
    let has_routines = text.contains(":}") || text.contains("$$");
    let primed = primed_names(text);
    loop {
        let token = rest.trim_start();
        let start = text.offset(token);
        line = rest[..rest.offset(token)].rfind(['\n', '\r']).map_or(line, |at| text.offset(rest) + at + 1);
        let (starts_line, attached) = (last_end.is_none_or(|end| end <= line), last_end == Some(start));
        if token.starts_with("{:") && has_routines {
            let Some(length) = token[2..].find(":}") else {
                return Err(errors::at(start..start + 2, message!("routine-unclosed")));
            };
            aside.routines.push(start + 2..start + 2 + length);
            rest = &token[length + 4..];
            continue;
        }
        let may_be_comment = !token.starts_with("(*") || start < last_closer;
        if may_be_comment && (!attached || token.starts_with("/* ")) {
            if let Ok((after, _)) = comment(token, starts_line || rest.offset(token) > 1) {
                aside.comments.extend((!starts_line).then(|| start..text.offset(after)));
                rest = after;
                continue;
            } else if token.starts_with("/*") {
                return Err(errors::at(start..start + 2, message!("unclosed-comment")));
            }
        }
        let Ok((mut after, (kind, spelling))) = self::token(token) else { return Ok(tokens) };
        let mut spelling = spelling.to_owned();
        while kind == Kind::Angled && after.starts_with('\'') && primed.contains(&token[..=token.offset(after)]) {
            spelling.push('\'');
            after = &after[1..];
        }
        let span = start..text.offset(after);
        errors::check_text(text, span.clone())?;
        size += 3 + span.len();
        if size > 20 * SIZE_LIMIT {
            return Err(errors::too_large());
        }
        (rest, last_end) = (after, Some(span.end));
        tokens.push(Token {
            kind,
            text: normalise(kind, &spelling),
            span,
            column: start - line,
            starts_line,
            attached,
        });
    }
}

/// A `#` may be a terminal, so it starts a comment only where it is `set_off` from the rule.
fn comment(text: &str, set_off: bool) -> IResult<&str, &str> {
    let to_line_end = || take_till(|it| it == '\n' || it == '\r');
    // `#x20` is a character in the notation of the W3C.
    let set_off =
        set_off && !text.strip_prefix("#x").is_some_and(|code| code.starts_with(|it: char| it.is_ascii_hexdigit()));
    // `(*|/)` is a group of operators.
    let pascal_start = (tag("(*"), not((take_while(|it| it == ' '), one_of("|)"))));
    alt((
        delimited(tag("/*"), take_until("*/"), tag("*/")),
        delimited(pascal_start, take_until("*)"), tag("*)")),
        preceded(alt((tag("//"), tag("```"), verify(tag("#"), |_: &str| set_off))), to_line_end()),
    ))
    .parse(text)
}

fn token(text: &str) -> IResult<&str, (Kind, &str)> {
    let of = |kind| move |spelling| (kind, spelling);
    let long_sign = LONG_SIGNS.iter().find(|sign| text.starts_with(**sign)).copied();
    let directives = ["token", "left", "right", "nonassoc", "precedence", "start", "empty"];
    alt((
        angled.map(of(Kind::Angled)),
        quoted.map(of(Kind::Quoted)),
        class.map(of(Kind::Class)),
        word.map(of(Kind::Word)),
        preceded(char('%'), verify(word, |word: &str| directives.contains(&word))).map(of(Kind::Directive)),
        verify(tag(long_sign.unwrap_or_default()), |sign: &str| !sign.is_empty()).map(of(Kind::Sign)),
        recognize(anychar).map(of(Kind::Sign)),
    ))
    .parse(text)
}

fn is_name_character(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

fn word(text: &str) -> IResult<&str, &str> {
    let part = || take_while1(is_name_character);
    let (_, first) = part()(text)?;
    if first.starts_with(|it: char| it.is_ascii_digit()) {
        return part()(text);
    }
    // In `E'+'T` the mark opens a quotation.
    let quoted_sign = (char('\''), satisfy(|it| it.is_ascii_punctuation() && it != '\''), char('\''));
    let primes = many0_count(preceded(not(quoted_sign), one_of(PRIMES)));
    recognize((part(), many0_count((one_of("-."), peek(satisfy(char::is_alphabetic)), part())), primes)).parse(text)
}

fn angled(text: &str) -> IResult<&str, &str> {
    let inside = take_while_m_n(1, 200, |it| is_name_character(it) || " -/.".contains(it) || PRIMES.contains(it));
    // In `a < b > c` the signs are operators, but `< exp >` is a name.
    let is_name = |name: &str| {
        let padded = name.starts_with(' ') || name.ends_with(' ');
        name.trim().starts_with(char::is_alphabetic) && !(padded && name.trim().len() < 3)
    };
    delimited(char('<'), verify(inside, is_name), char('>')).parse(text)
}

fn quoted(text: &str) -> IResult<&str, &str> {
    let between = |open, close: &'static str| {
        delimited(
            one_of(open),
            take_while_m_n(0, 200, |it| !close.contains(it) && it != '\n' && it != '\r'),
            one_of(close),
        )
    };
    // `'\''` has an escape, but `'\'` is a backslash.
    let with_escape = verify(literal, |it: &str| it.len() == 4 && it[1..].starts_with('\\') && !it.contains(' '));
    alt((
        with_escape.map(|it: &str| if it[2..].starts_with(char::is_alphabetic) { &it[1..3] } else { &it[2..3] }),
        delimited(tag("'"), tag("'"), tag("'")),
        between("'", "'"),
        between("\"", "\""),
        between("`", "`'"),
    ))
    .parse(text)
}

/// A class has no blanks and at least one range between characters of a kind, so `[E-T]` is one but `[a-E]` is not.
fn class(text: &str) -> IResult<&str, &str> {
    let is_range = |three: &[u8]| {
        let kinds = [u8::is_ascii_digit, u8::is_ascii_lowercase, u8::is_ascii_uppercase];
        three[1] == b'-' && three[0] < three[2] && kinds.iter().any(|is| is(&three[0]) && is(&three[2]))
    };
    // `[stmt-uses]` is an optional name: a range never starts in the middle of a word.
    let is_class = |inside: &str| {
        let first_range = inside.as_bytes().windows(3).position(is_range);
        first_range.is_some_and(|at| !inside[..at].ends_with(char::is_alphabetic))
    };
    let inside = take_while_m_n(3, 200, |it: char| it.is_ascii_graphic() && !"[]<\"'".contains(it));
    delimited((char('['), not(char('^'))), verify(inside, is_class), char(']')).parse(text)
}

/// One spelling for what word processors and keyboards write in several ways.
fn normalise(kind: Kind, spelling: &str) -> String {
    let primed = || spelling.replace(|it| PRIMES.contains(it), "'");
    match (kind, spelling) {
        (Kind::Word, _) => primed(),
        (Kind::Angled, _) => format!("<{}>", primed().split_whitespace().collect::<Vec<_>>().join(" ")),
        (Kind::Sign, "→" | "⇒" | "-->" | "==>") => "->".into(),
        (Kind::Sign, "......" | ". . ." | "...." | "···" | "⋯") => "...".into(),
        _ => spelling.into(),
    }
}
