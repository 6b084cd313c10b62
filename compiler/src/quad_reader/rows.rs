//! The rows of a file of quadruples, and the shapes of the words in them.

use nom::branch::alt;
use nom::bytes::complete::{is_not, tag, take, take_till, take_while1};
use nom::character::complete::{char, i32 as bound, i64 as number, one_of};
use nom::combinator::{all_consuming, map_res, opt, recognize, verify};
use nom::multi::many1;
use nom::sequence::{delimited, preceded};
use nom::{IResult, Parser};
use sicpas_base::Span;

#[derive(Clone, Copy)]
pub(super) struct Word<'a> {
    pub(super) text: &'a str,
    pub(super) span: Span,
}

pub(super) struct Row<'a> {
    pub(super) number: Option<i64>,
    /// The operation and its fields; none in a row that only marks the end.
    pub(super) words: Vec<Word<'a>>,
}

/// The lines that are quadruples. Rules, and the title and headings above the first row, are not.
pub(super) fn rows(source: &[u8]) -> Vec<Row<'_>> {
    let mut rows = Vec::new();
    for line in source.split(|byte| matches!(byte, b'\r' | b'\n')) {
        let start = line.as_ptr().addr() - source.as_ptr().addr();
        let mut words = words(line.utf8_chunks().next().map_or("", |chunk| chunk.valid()), start);
        let number = words.first().and_then(|word| row_number(word.text));
        words.drain(..usize::from(number.is_some()));
        open_tuple(&mut words);
        // After the operation, a dash can only be an empty field.
        let fields = words.split_off(words.len().min(1));
        words.extend(fields.into_iter().filter(|field| !matches!(field.text, "_" | "-")));
        if number.is_none() && words.iter().any(|word| word.text.eq_ignore_ascii_case("op1")) && !is_unnumbered(&words)
        {
            rows.retain(|row: &Row| row.number.is_some());
        } else if number.is_some() || words.iter().any(|word| word.text.contains(char::is_alphanumeric)) {
            rows.push(Row { number, words });
        }
    }
    rows
}

/// Takes the brackets off a row that is written `(+, A, B, T1)`.
fn open_tuple(words: &mut Vec<Word>) {
    let [first, .., last] = words.as_mut_slice() else { return };
    if let Some(inner) = first.text.strip_prefix('(').zip(last.text.strip_suffix(')')) {
        (first.text, last.text) = inner;
        words.retain(|word| !word.text.is_empty());
    }
}

fn is_unnumbered(words: &[Word]) -> bool {
    words.first().is_some_and(|word| matches!(word.text, "CHECK" | "INIT"))
}

fn words(line: &str, start: usize) -> Vec<Word<'_>> {
    let is_gap = |c: char| c.is_whitespace() || matches!(c, ',' | '|' | '│' | '"');
    let quoted = recognize(delimited(char('\''), take_till(|c| c == '\''), char('\'')));
    let bracketed = recognize(delimited(char('['), is_not("]"), char(']')));
    let mut word = recognize(many1(alt((
        quoted,
        bracketed,
        take_while1(|c| !is_gap(c) && !"{['".contains(c)),
        recognize(one_of("['")),
    ))));
    let mut words = Vec::new();
    let mut rest = line.trim_start_matches(is_gap);
    while let Ok::<_, nom::Err<()>>((after, text)) = word.parse(rest) {
        let end = (start + line.len() - after.len()) as u32;
        if text != "_" {
            words.push(Word { text, span: Span::new(end as usize - text.len()..end as usize) });
        }
        rest = after.trim_start_matches(is_gap);
    }
    words
}

/// `15`, `(15)` or `15.`
pub(super) fn row_number(text: &str) -> Option<i64> {
    whole(delimited(opt(char('(')), number, opt(one_of(").:"))), text).filter(|_| !text.starts_with(['+', '-']))
}

/// `#5`, `#(-3)`, or either without the `#`.
pub(super) fn constant(text: &str) -> Option<i64> {
    whole(preceded(opt(char('#')), alt((number, delimited(char('('), number, char(')'))))), text)
}

fn name(text: &str) -> IResult<&str, &str> {
    verify(take_while1(|c: char| c.is_alphanumeric() || c == '_'), |name: &str| !name.starts_with(char::is_numeric))
        .parse(text)
}

fn whole<'a, T>(
    parser: impl Parser<&'a str, Output = T, Error = nom::error::Error<&'a str>>,
    text: &'a str,
) -> Option<T> {
    all_consuming(parser).parse(text).ok().map(|parsed| parsed.1)
}

/// A typed minus sign or asterisk as the keyboard's, and a subscript digit as a digit, and none of Markdown's escapes.
pub(super) fn plain(text: &str) -> String {
    let plain = |c: char| match c {
        '−' | '–' => '-',
        '∗' | '×' => '*',
        '₀'..='₉' => char::from(b'0' + (c as u32 - '₀' as u32) as u8),
        _ => c,
    };
    text.chars().filter(|&c| !c.is_whitespace() && c != '\\').map(plain).collect()
}

/// `X'00FF'`.
pub(super) fn bytes(text: &str) -> Option<Vec<u8>> {
    let byte = map_res(take(2_usize), |digits| u8::from_str_radix(digits, 16));
    whole(delimited(tag("X'"), many1(byte), char('\'')), text)
}

/// `1..10`, with either bound left out.
pub(super) fn range(text: &str) -> Option<(Option<i32>, Option<i32>)> {
    whole((opt(bound), preceded(tag(".."), opt(bound))), text)
}

/// `A`, or `A[...]` and what is between the brackets.
pub(super) fn subscripted(text: &str) -> Option<(&str, Option<&str>)> {
    whole((name, opt(delimited(char('['), is_not("]"), char(']')))), text)
}

/// `i2` or `i2+3`.
pub(super) fn index(text: &str) -> Option<(&str, Option<i64>)> {
    whole((name, opt(number)), text)
}
