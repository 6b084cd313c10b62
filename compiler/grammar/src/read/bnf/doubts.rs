//! Warnings about a grammar that can be read, but perhaps not as it was meant.
//!
//! Any word or sign can be a terminal, so nearly any slip makes another grammar and no error.

use std::ops::Range;

use rustc_hash::FxHashSet;
use sicpas_base::{Diagnostic, Message, message};

use super::layout::WrittenRule;
use super::scan::is_ellipsis;
use super::words::{WHOLE_WORDS, has_letter_names, is_letter_name};
use crate::errors;
use crate::read::draft::{Draft, Look, Name};

/// The first doubt of each kind. `comments` are those that follow a symbol on its line.
pub(super) fn of(text: &str, rules: &[WrittenRule], comments: &[Range<usize>], draft: &Draft) -> Vec<Diagnostic> {
    let doubts = Doubts {
        draft,
        has_letter_names: has_letter_names(rules),
        defined: draft.rules.iter().map(|rule| rule.left.text.as_str()).collect(),
        used: draft.rules.iter().flat_map(|rule| &rule.right).map(|name| name.text.as_str()).collect(),
    };
    let comment = comments.iter().find_map(|span| doubts.symbols_in_comment(&text[span.clone()], span));
    [doubts.empty_mark(), doubts.run_of_letters(), doubts.long_left_side(), doubts.unfilled_range(), comment]
        .into_iter()
        .flatten()
        .collect()
}

struct Doubts<'d> {
    draft: &'d Draft,
    has_letter_names: bool,
    /// The names on left sides, and those on right sides.
    defined: FxHashSet<&'d str>,
    used: FxHashSet<&'d str>,
}

impl Doubts<'_> {
    /// Each use of a terminal that is neither quoted nor declared, and the right side that has it.
    fn bare_terminals(&self) -> impl Iterator<Item = (&Name, &[Name])> {
        let names = self.draft.rules.iter().flat_map(|rule| rule.right.iter().map(|name| (name, &rule.right[..])));
        names.filter(|(name, _)| {
            name.look == Look::Plain
                && !self.defined.contains(name.text.as_str())
                && !self.draft.terminals.contains_key(&name.text)
        })
    }

    /// Without a key for ε, people type `#`, `^`, `@` or `e`. But beside a `d` or an `E`, an `e` is only a letter.
    fn empty_mark(&self) -> Option<Diagnostic> {
        let uses = |text: &'static str| self.bare_terminals().filter(move |(name, _)| name.text == text);
        // Elsewhere these are likely to be what they seem, but for an `e` that ends a recursion.
        let with_e = self.draft.rules.iter().find(|rule| matches!(&rule.right[..], [only] if only.text == "e"));
        let mut recursive =
            self.draft.rules.iter().filter(|rule| rule.right.last().is_some_and(|last| last.text == rule.left.text));
        let marks = match self.has_letter_names {
            true => &["#", "^", "@", "e"][..],
            false if with_e.is_some_and(|with_e| recursive.any(|rule| rule.left.text == with_e.left.text)) => &["e"],
            false => &[],
        };
        let is_doubtful = |&&mark: &&&'static str| {
            uses(mark).all(|(_, right)| right.len() == 1)
                && (mark != "e" || uses("d").chain(uses("E")).next().is_none())
        };
        let (name, _) = marks.iter().filter(is_doubtful).find_map(|&mark| uses(mark).next())?;
        Some(taken_as_terminal(name, message!("taken-as-terminal.help")))
    }

    /// The `aab` of `A -> aab | b`, where no word such as `aSb` has shown that blanks are left out.
    fn run_of_letters(&self) -> Option<Diagnostic> {
        let is_run = |word: &str| {
            let with_rules = word.split_inclusive(|_| true).filter(|letter| self.defined.contains(letter)).count();
            let is_known =
                |letter: char| "abc".contains(letter) || letter.is_ascii_uppercase() && 2 * with_rules > word.len();
            word.len() > 1 && word.chars().all(is_known) && !WHOLE_WORDS.contains(&word)
        };
        let (name, _) = self.bare_terminals().find(|(name, _)| self.has_letter_names && is_run(&name.text))?;
        Some(taken_as_terminal(name, message!("taken-as-terminal.letters", name = name.text)))
    }

    /// The `CB` of `CB -> BC`.
    fn long_left_side(&self) -> Option<Diagnostic> {
        let mut lefts = self.draft.rules.iter().map(|rule| &rule.left);
        lefts.next().filter(|start| is_letter_name(&start.text))?;
        let is_string = |word: &str| {
            (2..=3).contains(&word.len())
                && word.chars().all(|it| it.is_ascii_alphabetic())
                && word.contains(char::is_uppercase)
        };
        let left = lefts.find(|left| is_string(&left.text) && !self.used.contains(left.text.as_str()))?;
        let is_written = |letter| self.used.iter().any(|name| name.contains(letter));
        if !left.text.chars().all(is_written) {
            return None;
        }
        Some(
            errors::at(left.span.clone(), message!("long-left-side", name = left.text))
                .with_help(message!("long-left-side.help")),
        )
    }

    /// The dots of `0..9`, `1...|9` or `0 | 2 | ... | 8`.
    fn unfilled_range(&self) -> Option<Diagnostic> {
        let is_digit = |name: &Name| name.text.starts_with(|it: char| it.is_ascii_digit());
        let is_range = |right: &[Name]| right.iter().all(|name| is_ellipsis(&name.text) || is_digit(name));
        let (dots, _) = self.bare_terminals().find(|(name, right)| {
            is_ellipsis(&name.text) && is_range(right) && (right.len() > 1 || name.text == "...")
        })?;
        Some(taken_as_terminal(dots, message!("taken-as-terminal.range")))
    }

    /// The `// F | F` of `T -> T // F | F`.
    fn symbols_in_comment(&self, comment: &str, span: &Range<usize>) -> Option<Diagnostic> {
        let inside = comment.strip_prefix("//").or(comment.strip_prefix("(*").filter(|rest| !rest.starts_with(' ')))?;
        let first = inside.split([' ', ')', '|']).find(|word| !word.is_empty())?;
        let is_rest_of_rule = self.used.contains(first) && inside.contains('|');
        let help = message!("taken-as-comment.help", sign = &comment[..2]);
        is_rest_of_rule.then(|| errors::at(span.clone(), message!("taken-as-comment")).with_help(help))
    }
}

fn taken_as_terminal(name: &Name, help: Message) -> Diagnostic {
    errors::at(name.span.clone(), message!("taken-as-terminal", name = name.text)).with_help(help)
}
