//! The scanner cuts the source into tokens (section 5.1.2).
//!
//! Each kind of token has a small recogniser, built from `nom`'s combinators, and the longest spelling is tried first.
//! As in Fig. 5.9, a keyword is scanned as an identifier and then looked up in a table. Text that is no token goes to
//! [`mistakes`], which says what was probably meant, so that the parser can carry on as if that had been written.

mod carets;
mod directives;
mod headings;
pub(super) mod literal;
mod mistakes;
mod units;

use std::cmp::Reverse;
use std::sync::LazyLock;

use nom::branch::alt;
use nom::bytes::complete::{tag, take, take_till, take_until, take_while, take_while1};
use nom::character::complete::{char, digit1, hex_digit1, one_of, satisfy};
use nom::combinator::{not, opt, recognize, value};
use nom::multi::many1_count;
use nom::{IResult, Parser};
use rustc_hash::FxHashSet;
use sicpas_base::{Diagnostic, Message, Phase, Source, Span, lookalike, message};

use self::directives::Directives;
use self::mistakes::Mistakes;
use super::MAX_SOURCE;
use super::kind::Kind;
use super::tree::SwitchesAt;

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
        Token { kind, span: Span::new(at as usize..at as usize), starts_line: false }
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

/// How deeply files may include one another.
const MAX_INCLUDE_DEPTH: usize = 16;
/// How many times a program may include a file.
const MAX_INCLUSIONS: usize = 1000;

type Recognised<'a, T> = IResult<&'a [u8], T, ()>;

/// Reads the file that a directive names. It is given the source with the directive, and the name.
pub type Include<'a> = &'a dyn Fn(&Source, &str) -> Result<Source, Message>;

/// All that the scanner makes of a source. Every later phase and view starts from this.
#[derive(Clone, Debug)]
pub struct Scanned {
    /// The text that was scanned, with the files that it includes.
    pub source: Source,
    /// They end with [`Kind::EndOfText`].
    pub(super) tokens: Vec<Token>,
    /// The comments, and the text that a directive leaves out.
    pub(super) comments: Vec<Span>,
    pub(super) switches: SwitchesAt,
    /// The text that is no token.
    pub(super) mistakes: Vec<Diagnostic>,
    /// What is wrong with the directives, or with the size of the source.
    pub(super) remarks: Vec<Diagnostic>,
}

impl Scanned {
    /// Scans any text.
    pub fn new(source: Source, include: Include) -> Self {
        let mut scanner = Scanner {
            include,
            tokens: Vec::new(),
            comments: Vec::new(),
            mistakes: Mistakes::default(),
            directives: Directives::new(),
            offset: 0,
            line_start: None,
            size: source.text().len(),
            inclusions: 0,
            units: FxHashSet::default(),
            is_in_unit: false,
        };
        let source = if scanner.is_within_limit(Span::default()) { scanner.file(source, 0) } else { source };
        let Scanner { mut tokens, comments, mut mistakes, mut directives, .. } = scanner;
        directives.finish();
        tokens.push(Token::supplied(Kind::EndOfText, tokens.last().map_or(0, |last| last.span.end)));
        headings::mark_words(source.bytes(), &mut tokens);
        carets::join_control_characters(source.bytes(), &mut tokens);
        for token in tokens.iter().filter(|it| it.kind == Kind::Identifier && it.span.range().len() > MAX_NAME) {
            let message = message!("name-too-long", max_name = MAX_NAME);
            mistakes.found.push(Diagnostic::error(Phase::Lexical, token.span, message));
        }
        let Directives { switches, diagnostics: remarks, .. } = directives;
        Self { source, tokens, comments, switches, mistakes: mistakes.found, remarks }
    }

    /// Scans a text that stands in no folder, and so can include nothing.
    pub fn alone(source: Source) -> Self {
        Self::new(source, &|_, file| Err(message!("include-without-files", file)))
    }

    /// The same, for a text that has no name.
    pub fn of(text: &str) -> Self {
        Self::alone(Source::new("<text>", text))
    }

    /// Whether there is doubt about which text the program is, so that parsing it would only add false errors.
    pub(super) fn is_refused(&self) -> bool {
        self.remarks.iter().any(Diagnostic::is_error)
    }
}

struct Scanner<'a> {
    include: Include<'a>,
    tokens: Vec<Token>,
    comments: Vec<Span>,
    mistakes: Mistakes,
    directives: Directives,
    /// How much has been read, of all files together.
    offset: u32,
    /// The offset of this line's first token, if it has had one.
    line_start: Option<u32>,
    /// The size of all files so far.
    size: usize,
    inclusions: usize,
    /// The units that have been looked for, in lower case.
    units: FxHashSet<String>,
    is_in_unit: bool,
}

impl Scanner<'_> {
    /// Scans one file, and gives it back with the files that it includes.
    fn file(&mut self, source: Source, depth: usize) -> Source {
        let text = source.written();
        let mut included = Vec::new();
        let mut done = 0;
        while done < text.len() {
            let rest = &text.as_bytes()[done..];
            // Nearly every other piece is a space.
            if rest[0] == b' ' && self.directives.is_reading() {
                (done, self.offset) = (done + 1, self.offset + 1);
                continue;
            }
            let (length, piece) = self.piece(rest);
            let span = Span::new(self.offset as usize..self.offset as usize + length);
            self.offset = span.end;
            done += length;
            if let Piece::Token(kind) = piece {
                self.tokens.push(Token { kind, span, starts_line: self.line_start.is_none() });
                self.line_start.get_or_insert(span.start);
            } else if rest[..length].iter().copied().any(is_line_end) {
                self.line_start = None;
            }
            for (name, span) in
                if piece == Piece::Token(Kind::Semicolon) { self.units_named(&text[..done]) } else { Vec::new() }
            {
                included.extend(self.unit(&source, &name, span).map(|unit| (done as u32, unit)));
            }
            if piece == Piece::Comment {
                self.comments.push(span);
                if let Some(name) = self.directives.obey(&text[done - length..done], span)
                    && let Some(inner) = self.open(&source, name, span, depth)
                {
                    included.push((done as u32, self.file(inner, depth + 1)));
                }
            }
        }
        source.including(included)
    }

    /// The length of what starts `input`, and what it is.
    fn piece(&mut self, input: &[u8]) -> (usize, Piece) {
        if !self.directives.comments_nest()
            && let Ok((_, comment)) = flat_comment(input)
        {
            return (comment.len(), Piece::Comment);
        }
        if !self.directives.is_reading() {
            return (left_out(input), Piece::Comment);
        }
        if let Ok((rest, piece)) = lexeme(input) {
            let length = input.len() - rest.len();
            return match piece {
                Piece::Token(kind) if self.ends_unit(kind) => (input.len(), Piece::Blank),
                Piece::Token(kind) => (length, Piece::Token(self.in_context(kind, &input[..length]))),
                _ => (length, piece),
            };
        }
        let previous = self.tokens.last().map(|token| token.kind);
        let (length, meant) = self.mistakes.read(input, self.offset, self.line_start.unwrap_or(self.offset), previous);
        (length, meant.map_or(Piece::Blank, Piece::Token))
    }

    /// Reads the file that the directive at `span` names.
    fn open(&mut self, outer: &Source, name: &str, span: Span, depth: usize) -> Option<Source> {
        self.inclusions += 1;
        let read = if depth == MAX_INCLUDE_DEPTH {
            Err(message!("include-too-deep", limit = MAX_INCLUDE_DEPTH))
        } else if self.inclusions > MAX_INCLUSIONS {
            Err(message!("include-too-many", limit = MAX_INCLUSIONS))
        } else if self.size > MAX_SOURCE {
            return None;
        } else {
            (self.include)(outer, name)
        };
        let inner = read.map_err(|reason| self.directives.error(span, reason)).ok()?;
        self.size += inner.written().len();
        self.is_within_limit(span).then_some(inner)
    }

    fn is_within_limit(&mut self, span: Span) -> bool {
        if self.size > MAX_SOURCE {
            self.directives.error(span, message!("source-too-large", limit = MAX_SOURCE >> 20));
        }
        self.size <= MAX_SOURCE
    }
}

/// A stretch of the source.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Piece {
    Token(Kind),
    Comment,
    Blank,
}

fn lexeme(input: &[u8]) -> Recognised<'_, Piece> {
    // The first character settles which kind of piece it can be.
    match input.first() {
        Some(b'A'..=b'Z' | b'a'..=b'z' | b'_') => word.map(Piece::Token).parse(input),
        Some(b'0'..=b'9' | b'$') => number.map(Piece::Token).parse(input),
        Some(b'\'' | b'#') => value(Piece::Token(Kind::Text), string).parse(input),
        Some(b'{' | b'(' | b'/') => alt((value(Piece::Comment, comment), symbol.map(Piece::Token))).parse(input),
        Some(b'!'..=b'~') => symbol.map(Piece::Token).parse(input),
        _ => value(Piece::Blank, blanks).parse(input),
    }
}

/// The length of the next stretch of text that a directive leaves out. Such text need not be Pascal, but a directive in
/// one of its comments or strings does not count.
fn left_out(input: &[u8]) -> usize {
    let plain = recognize((take(1_usize), take_till(|byte| b"{(/'".contains(&byte))));
    let quoted = recognize((char('\''), take_till(|byte| byte == b'\'' || is_line_end(byte)), opt(char('\''))));
    alt((comment, quoted, plain)).parse(input).map_or(input.len(), |(_, text)| text.len())
}

fn is_line_end(byte: u8) -> bool {
    matches!(byte, b'\r' | b'\n')
}

/// White space, with the Ctrl-Z of DOS and the invisible characters that come with text copied from a slide.
fn blanks(input: &[u8]) -> Recognised<'_, &[u8]> {
    let ascii = take_while1(|byte| matches!(byte, b' ' | b'\t'..=b'\r' | 0x1A));
    alt((ascii, tag("\u{A0}"), invisible)).parse(input)
}

fn invisible(input: &[u8]) -> Recognised<'_, &[u8]> {
    let first = input.first().filter(|byte| !byte.is_ascii()).and_then(|_| mistakes::first_char(input));
    let first = first.filter(|&first| lookalike::meant(first) == Some(""));
    take(first.ok_or(nom::Err::Error(()))?.len_utf8()).parse(input)
}

fn comment(input: &[u8]) -> Recognised<'_, &[u8]> {
    alt((recognize((tag("//"), rest_of_line)), nested("{", "}"), nested("(*", "*)"))).parse(input)
}

/// A word processor's soft line break ends a line too, or a comment would swallow what looks like the next.
fn rest_of_line(input: &[u8]) -> Recognised<'_, &[u8]> {
    let ends = |&at: &usize| {
        is_line_end(input[at]) || matches!(input[at..], [0x0B, ..] | [0xE2, 0x80, 0xA8 | 0xA9, b' '..=0xFF | b'\t', ..])
    };
    take((0..input.len()).find(ends).unwrap_or(input.len())).parse(input)
}

/// A comment that ends at the first closing mark, as in Turbo Pascal.
fn flat_comment(input: &[u8]) -> Recognised<'_, &[u8]> {
    let between = |open, close| recognize((tag(open), take_until(close), tag(close)));
    alt((between("{", "}"), between("(*", "*)"))).parse(input)
}

/// A comment in which others of the same kind may nest, as in Free Pascal.
fn nested(open: &'static str, close: &'static str) -> impl Fn(&[u8]) -> Recognised<'_, &[u8]> {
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
fn word(input: &[u8]) -> Recognised<'_, Kind> {
    let letter = satisfy(|first| first.is_ascii_alphabetic() || first == '_');
    let (rest, word) = recognize((letter, take_while(is_word_byte))).parse(input)?;
    if mistakes::first_char(rest).is_some_and(|next| next.is_alphabetic() || next == mistakes::SOFT_HYPHEN) {
        return Err(nom::Err::Failure(()));
    }
    let is_word =
        |(spelling, kind): &&(&str, Kind)| spelling.as_bytes().eq_ignore_ascii_case(word) && kind.is_reserved();
    let keyword = starting_with(word[0].to_ascii_uppercase()).iter().find(is_word);
    Ok((rest, keyword.map_or(Kind::Identifier, |&(_, kind)| kind)))
}

/// `12`, `$FF`, `1.5`, `1.` or `15e-1`. The period of `1..5` or `(.1.)` is no decimal point.
fn number(input: &[u8]) -> Recognised<'_, Kind> {
    let fraction = (char('.'), not(one_of(".)")), opt(digit1));
    let exponent = (one_of("eE"), opt(one_of("+-")), digit1);
    let decimal = (digit1, opt(fraction), opt(exponent)).map(|parts| match parts {
        (_, None, None) => Kind::Integer,
        _ => Kind::Real,
    });
    alt((decimal, value(Kind::Integer, (char('$'), hex_digit1)))).parse(input)
}

/// Quoted pieces and character codes with nothing between them: `'it''s'#13#10`.
fn string(input: &[u8]) -> Recognised<'_, usize> {
    many1_count(alt((recognize(literal::quoted), recognize(literal::character_code)))).parse(input)
}

fn symbol(input: &[u8]) -> Recognised<'_, Kind> {
    not(mistakes::foreign_symbol).parse(input)?;
    let first = *input.first().ok_or(nom::Err::Error(()))?;
    let is_next = |(spelling, _): &&(&str, Kind)| spelling.len() == 1 || input.starts_with(spelling.as_bytes());
    let &(spelling, kind) = starting_with(first).iter().find(is_next).ok_or(nom::Err::Error(()))?;
    Ok((&input[spelling.len()..], kind))
}

/// The keywords or symbols that start with a character, the longest first.
fn starting_with(first: u8) -> &'static [(&'static str, Kind)] {
    const OTHER_SPELLINGS: [(&str, Kind); 4] =
        [("(.", Kind::LeftBracket), (".)", Kind::RightBracket), ("<<", Kind::Shl), (">>", Kind::Shr)];
    static TABLE: LazyLock<Vec<Vec<(&str, Kind)>>> = LazyLock::new(|| {
        let mut table = vec![Vec::new(); 256];
        // The names in lower case, such as `id`, are no spellings, and nor is the `$` that ends the text.
        let names = Kind::ALL[1..].iter().map(|&kind| (kind.terminal(), kind));
        for (spelling, kind) in names.filter(|(name, _)| !name.starts_with(char::is_lowercase)).chain(OTHER_SPELLINGS) {
            table[usize::from(spelling.as_bytes()[0])].push((spelling, kind));
        }
        table.iter_mut().for_each(|spellings| spellings.sort_by_key(|(spelling, _)| Reverse(spelling.len())));
        table
    });
    &TABLE[usize::from(first)]
}
