//! A text with its look-alike signs replaced by the signs that were meant.
//!
//! Grammars and state tables are copied from slides and typed on Chinese keyboards, so `|` arrives as `｜` or `∣`. Any
//! character can be a terminal, and a reader that did not know better would take such a sign for one. So the readers
//! work on the *plain* text, and only the places of their errors are taken back to the text that was typed.

use std::ops::{Range, RangeInclusive};

use sicpas_base::{Diagnostic, Span, lookalike};

/// Pascal has other spellings for these, but in a language of one's own they are signs in their own right.
const MATHEMATICAL_SIGNS: &str = "×÷≤≦≥≧≠←↑";

/// What a character was typed for, if it is a look-alike.
pub(crate) fn meant(character: char) -> Option<&'static str> {
    lookalike::meant(character).filter(|_| !MATHEMATICAL_SIGNS.contains(character))
}

pub(crate) struct PlainText {
    pub text: String,
    replacements: Vec<Replacement>,
}

/// The bytes of one look-alike, and of what stands for it.
struct Replacement {
    typed: Range<usize>,
    plain: Range<usize>,
}

impl PlainText {
    /// A look-alike in plain quotes is taken at its word.
    pub(crate) fn new(typed: &str) -> Self {
        Self::keeping(typed, |at| is_quoted(typed, at))
    }

    /// `is_kept` is given the place of each look-alike.
    pub(crate) fn keeping(typed: &str, is_kept: impl Fn(usize) -> bool) -> Self {
        let mut text = String::with_capacity(typed.len());
        let mut replacements = Vec::new();
        for (at, character) in typed.char_indices() {
            match meant(character).filter(|_| !is_kept(at)) {
                Some(replacement) => {
                    let plain = text.len()..text.len() + replacement.len();
                    replacements.push(Replacement { typed: at..at + character.len_utf8(), plain });
                    text.push_str(replacement);
                }
                None => text.push(character),
            }
        }
        Self { text, replacements }
    }

    /// Where some bytes of the plain text were typed.
    pub(crate) fn typed(&self, plain: Range<usize>) -> Range<usize> {
        let typed = |offset: usize| {
            let begun = self.replacements.partition_point(|replacement| replacement.plain.start <= offset);
            match self.replacements[..begun].last() {
                None => offset,
                Some(last) if offset < last.plain.end => last.typed.start,
                Some(last) => last.typed.end + (offset - last.plain.end),
            }
        };
        typed(plain.start)..typed(plain.end)
    }

    /// An error in the plain text, as one in the typed text.
    pub(crate) fn restore(&self, error: Diagnostic) -> Diagnostic {
        Diagnostic { span: error.span.map(|span| Span::new(self.typed(span.range()))), ..error }
    }
}

/// Whether the character at a place is one of a few outside ASCII that stand between two quotes. In `E'｜T'` the
/// marks are primes.
fn is_quoted(text: &str, at: usize) -> bool {
    const MOST: usize = 20;
    let mut before = text[..at].chars().rev().take(MOST).skip_while(|it| !it.is_ascii());
    let close = text[at..].chars().take(MOST).find(char::is_ascii);
    let opens = |outside: char| outside.is_whitespace() || "|,([{=".contains(outside);
    matches!(close, Some('"' | '\'')) && before.next() == close && before.next().is_none_or(opens)
}

/// The characters from the item before some dots to the `next`, if the dots can only mean all of those. `earlier` has the
/// items before the dots, the nearest first.
pub(crate) fn dotted<'a>(mut earlier: impl Iterator<Item = &'a str>, next: &str) -> Option<RangeInclusive<char>> {
    let single = |item: &str| item.trim().parse::<char>().ok();
    let kind = |it: char| [it.is_numeric(), it.is_lowercase(), it.is_uppercase()];
    let (first, last) = (single(earlier.next()?)?, single(next)?);
    // `0, 2, ..., 8` goes by twos, but in `0, ..., 4, 6, ..., 9` the 4 ends another range.
    let skips = |second: char| kind(second) == kind(first) && u32::from(second) + 1 < u32::from(first);
    let takes_steps = first.is_alphanumeric()
        && earlier.next().and_then(single).is_some_and(skips)
        && !earlier.next().is_some_and(|third| third.trim().starts_with(['.', '…', '⋯']));
    (kind(first) == kind(last) && first < last && !takes_steps).then_some(first..=last)
}
