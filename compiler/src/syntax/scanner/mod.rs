//! The scanner cuts the source into tokens (section 5.1.2).
//!
//! Each kind of token has a small recogniser, built from `nom`'s combinators, and the longest spelling is tried first.
//! As in Fig. 5.9, a keyword is scanned as an identifier and then looked up in a table. Text that is no token goes to
//! [`mistakes`], which says what was probably meant, so that the parser can carry on as if that had been written.

pub(super) mod literal;
mod mistakes;

use std::sync::LazyLock;

use nom::branch::alt;
use nom::bytes::complete::{tag, take_till, take_while, take_while1};
use nom::character::complete::{char, digit1, hex_digit1, one_of, satisfy};
use nom::combinator::{not, opt, recognize, value};
use nom::multi::{many0_count, many1_count};
use nom::sequence::preceded;
use nom::{IResult, Parser};

use super::kind::Kind;
use crate::diagnostic::{Diagnostic, Phase, Span};

/// A word or symbol of the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Token {
    pub kind: Kind,
    /// Empty for a token that the compiler supplied.
    pub span: Span,
    /// Whether it is the first on its line.
    pub starts_line: bool,
}

impl Token {
    /// A token that is not in the source, but belongs at this offset.
    pub(super) fn supplied(kind: Kind, at: u32) -> Token {
        Token { kind, span: Span { start: at, end: at }, starts_line: false }
    }

    pub(crate) fn is_written(self) -> bool {
        self.span.start < self.span.end
    }

    pub(crate) fn text(self, source: &[u8]) -> std::borrow::Cow<'_, str> {
        String::from_utf8_lossy(&source[self.span.range()])
    }

    /// Whether it is spelt as `word`, in any letter case.
    pub(crate) fn is(self, source: &[u8], word: &str) -> bool {
        source[self.span.range()].eq_ignore_ascii_case(word.as_bytes())
    }
}

/// Call chains and tables repeat a name many times, so its length must be bounded.
const MAX_NAME: usize = 255;

type Scanned<'a, T> = IResult<&'a [u8], T, ()>;

/// The tokens of any text, ending with [`Kind::EndOfText`], and its lexical errors.
pub(crate) fn scan(source: &[u8]) -> (Vec<Token>, Vec<Diagnostic>) {
    let mut tokens: Vec<Token> = Vec::new();
    let mut mistakes = mistakes::Mistakes::default();
    let mut rest = source;
    let (mut starts_line, mut line_start) = (true, 0);
    while !rest.is_empty() {
        let start = (source.len() - rest.len()) as u32;
        if starts_line {
            line_start = start;
        }
        let (length, kind) = match lexeme(rest) {
            Ok((after, kind)) => (rest.len() - after.len(), kind),
            Err(_) => mistakes.read(rest, start, line_start, tokens.last().map(|token| token.kind)),
        };
        match kind {
            Some(kind) => {
                tokens.push(Token { kind, span: Span { start, end: start + length as u32 }, starts_line });
                starts_line = false;
            }
            None => starts_line |= rest[..length].iter().copied().any(is_line_end),
        }
        rest = &rest[length..];
    }
    tokens.push(Token::supplied(Kind::EndOfText, tokens.last().map_or(0, |last| last.span.end)));
    mark_directives(source, &mut tokens);
    let too_long = tokens.iter().filter(|token| token.kind == Kind::Identifier && token.span.range().len() > MAX_NAME);
    let message = format!("this name is longer than the limit of {MAX_NAME} characters");
    mistakes.found.extend(too_long.map(|token| Diagnostic::error(Phase::Lexical, token.span, &message)));
    (tokens, mistakes.found)
}

/// The comments between `tokens`.
pub(super) fn comments(source: &[u8], tokens: &[Token]) -> impl Iterator<Item = Span> {
    let starts = std::iter::once(0).chain(tokens.iter().filter(|token| token.is_written()).map(|token| token.span.end));
    starts.flat_map(move |start| {
        let mut rest = &source[start as usize..];
        std::iter::from_fn(move || {
            let (after, text) = preceded(many0_count(blanks), comment).parse(rest).ok()?;
            rest = after;
            let end = (source.len() - after.len()) as u32;
            Some(Span { start: end - text.len() as u32, end })
        })
    })
}

/// A token, or `None` for what merely separates tokens.
fn lexeme(input: &[u8]) -> Scanned<'_, Option<Kind>> {
    let token = alt((word, number, value(Kind::Text, string), symbol));
    alt((value(None, alt((blanks, comment))), token.map(Some))).parse(input)
}

fn is_line_end(byte: u8) -> bool {
    matches!(byte, b'\r' | b'\n')
}

/// White space, with the Ctrl-Z of DOS and the invisible characters that come with text copied from a slide.
fn blanks(input: &[u8]) -> Scanned<'_, &[u8]> {
    let ascii = take_while1(|byte| matches!(byte, b' ' | b'\t'..=b'\r' | 0x1A));
    alt((ascii, tag("\u{A0}"), tag("\u{200B}"), tag("\u{FEFF}"))).parse(input)
}

fn comment(input: &[u8]) -> Scanned<'_, &[u8]> {
    alt((recognize((tag("//"), take_till(is_line_end))), nested("{", "}"), nested("(*", "*)"))).parse(input)
}

/// A comment in which others of the same kind may nest, as in Free Pascal.
fn nested(open: &'static str, close: &'static str) -> impl Fn(&[u8]) -> Scanned<'_, &[u8]> {
    move |input| {
        let (mut rest, _) = tag(open)(input)?;
        let mut depth = 1;
        while depth > 0 {
            let step = if rest.starts_with(close.as_bytes()) {
                depth -= 1;
                close.len()
            } else if rest.starts_with(open.as_bytes()) && !rest.starts_with(b"(*)") {
                depth += 1;
                open.len()
            } else {
                1
            };
            rest = rest.get(step..).ok_or(nom::Err::Failure(()))?;
        }
        Ok((rest, &input[..input.len() - rest.len()]))
    }
}

fn is_word_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

/// `letter { letter | digit }`, where `_` counts as a letter.
fn word(input: &[u8]) -> Scanned<'_, Kind> {
    let letter = satisfy(|first| first.is_ascii_alphabetic() || first == '_');
    let (rest, word) = recognize((letter, take_while(is_word_byte))).parse(input)?;
    if mistakes::first_char(rest).is_some_and(|next| next.is_alphabetic()) {
        return Err(nom::Err::Failure(()));
    }
    let is_word = |kind: &Kind| kind.terminal().as_bytes().eq_ignore_ascii_case(word) && kind.is_reserved();
    Ok((rest, starting_with(word[0].to_ascii_uppercase()).find(is_word).unwrap_or(Kind::Identifier)))
}

/// `12`, `$FF`, `1.5`, `1.` or `15e-1`. The period of `1..5` or `(.1.)` is no decimal point.
fn number(input: &[u8]) -> Scanned<'_, Kind> {
    let fraction = (char('.'), not(one_of(".)")), opt(digit1));
    let exponent = (one_of("eE"), opt(one_of("+-")), digit1);
    let decimal = (digit1, opt(fraction), opt(exponent)).map(|parts| match parts {
        (_, None, None) => Kind::Integer,
        _ => Kind::Real,
    });
    alt((decimal, value(Kind::Integer, (char('$'), hex_digit1)))).parse(input)
}

/// Quoted pieces and character codes with nothing between them: `'it''s'#13#10`.
fn string(input: &[u8]) -> Scanned<'_, usize> {
    many1_count(alt((recognize(literal::quoted), recognize(literal::character_code)))).parse(input)
}

fn symbol(input: &[u8]) -> Scanned<'_, Kind> {
    const OTHER_SPELLINGS: [(&str, Kind); 4] =
        [("(.", Kind::LeftBracket), (".)", Kind::RightBracket), ("<<", Kind::Shl), (">>", Kind::Shr)];
    not(mistakes::foreign_symbol).parse(input)?;
    let first = *input.first().ok_or(nom::Err::Error(()))?;
    let spellings = starting_with(first).map(|kind| (kind.terminal(), kind)).chain(OTHER_SPELLINGS);
    let matches = spellings.filter(|(spelling, _)| input.starts_with(spelling.as_bytes()));
    let (spelling, kind) = matches.max_by_key(|(spelling, _)| spelling.len()).ok_or(nom::Err::Error(()))?;
    Ok((&input[spelling.len()..], kind))
}

/// The keywords or symbols that start with a character.
fn starting_with(first: u8) -> impl Iterator<Item = Kind> {
    // The names in lower case, such as `id`, are no spellings, and nor is the `$` that ends the text.
    static TABLE: LazyLock<Vec<Vec<Kind>>> = LazyLock::new(|| {
        let mut table = vec![Vec::new(); 256];
        for &kind in Kind::ALL[1..].iter().filter(|kind| !kind.terminal().starts_with(char::is_lowercase)) {
            table[usize::from(kind.terminal().as_bytes()[0])].push(kind);
        }
        table
    });
    TABLE[usize::from(first)].iter().copied()
}

/// FORWARD is a keyword only just after the heading of a routine. Elsewhere it is a name like any other.
fn mark_directives(source: &[u8], tokens: &mut [Token]) {
    let mut in_heading = false;
    let mut depth = 0;
    for at in 1..tokens.len() {
        match tokens[at - 1].kind {
            Kind::Procedure | Kind::Function => in_heading = true,
            Kind::LeftParen | Kind::Record if in_heading => depth += 1,
            Kind::RightParen | Kind::End if in_heading => depth -= 1,
            Kind::Begin => (in_heading, depth) = (false, 0),
            Kind::Semicolon if in_heading && depth <= 0 => {
                (in_heading, depth) = (false, 0);
                if tokens[at].is(source, "forward") {
                    tokens[at].kind = Kind::Forward;
                }
            }
            _ => {}
        }
    }
}
