//! The columns of a trace that show the parser's state: each says whether a cell can be the key's.

use std::collections::HashMap;

use crate::answers::syntax::matrix::relations;
use crate::answers::syntax::vocabulary::{Sense, Vocabulary, Word, agree};

/// What a relation is written with.
const SIGNS: &str = "<=>⋖≐⋗≺≻≖";
const DOTS: [&str; 4] = [".", "·", "•", "∙"];

/// The words of a cell, without the end marker.
fn symbols(vocabulary: &Vocabulary, text: &str) -> Vec<Word> {
    let mut words = vocabulary.words(text);
    words.retain(|word| word.sense != Sense::END && word.sense != Sense::Empty);
    words
}

pub(super) fn is_input(vocabulary: &Vocabulary, written: &str, expected: &str) -> bool {
    says_empty(vocabulary, written, expected) || agree(&symbols(vocabulary, written), &symbols(vocabulary, expected))
}

fn says_empty(vocabulary: &Vocabulary, written: &str, expected: &str) -> bool {
    ["-", "(empty)", "empty", "空"].contains(&written) && symbols(vocabulary, expected).is_empty()
}

/// A text with `id` for `id1`, `id2` and so on.
pub(super) fn without_subscripts(text: &str) -> String {
    let mut pieces = text.split("id");
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |text, piece| text + "id" + piece.trim_start_matches(char::is_numeric))
}

/// The stack of a top-down parser may have its top at either end.
pub(super) fn is_stack_of_goals(vocabulary: &Vocabulary, written: &str, expected: &str) -> bool {
    let (mut written, expected) = (symbols(vocabulary, written), symbols(vocabulary, expected));
    agree(&written, &expected) || {
        written.reverse();
        agree(&written, &expected)
    }
}

/// The stack of a shift-reduce parser may have its states between its symbols, or in their place.
pub(super) fn is_stack(vocabulary: &Vocabulary, written: &str, expected: &str) -> bool {
    let is_empty = says_empty(vocabulary, written, expected);
    let (written, expected) = (symbols(vocabulary, written), symbols(vocabulary, expected));
    let between: Vec<Word> = written.iter().skip(1).step_by(2).cloned().collect();
    let has_states = written.len() % 2 == 1 && written.iter().step_by(2).all(Word::is_numeral);
    let has_only_states = written.len() == expected.len() + 1 && written.iter().all(Word::is_numeral);
    is_empty || agree(&written, &expected) || has_states && agree(&between, &expected) || has_only_states
}

/// The symbols that an operator-precedence parser sees, to which all nonterminals are alike, and the relations.
fn operators(vocabulary: &Vocabulary, text: &str) -> (Vec<Word>, String) {
    let (mut words, mut signs) = (Vec::new(), String::new());
    for word in symbols(vocabulary, text) {
        if word.text.chars().count() == 1 && SIGNS.contains(&word.text) {
            signs.extend(relations(&word.text).into_iter().flatten().map(|relation| relation.sign()));
        } else if DOTS.contains(&word.text.as_str()) && !vocabulary.spellings.contains(&word.text) {
            continue;
        } else if word.terminal().is_some() || word.sense == Sense::Ellipsis {
            words.push(word);
        } else {
            let is_name = word.text.contains(char::is_alphabetic);
            words.push(if is_name {
                Word { sense: Sense::Unknown, text: "N".to_owned(), spelling: None }
            } else {
                word
            });
        }
    }
    (words, signs)
}

/// The relations may be left out of an operator-precedence parser's stack. The first may, and a last `>` may be added.
pub(super) fn is_stack_of_operators(vocabulary: &Vocabulary, written: &str, expected: &str) -> bool {
    let ends_with_sign = written.trim_end_matches(['.', '·', ' ']).ends_with(['>', '⋗', '≻']);
    let ((written, signs), (expected, own)) = (operators(vocabulary, written), operators(vocabulary, expected));
    let signs = signs.strip_suffix('>').filter(|_| ends_with_sign).unwrap_or(&signs);
    let are_tokens = signs.chars().all(|sign| vocabulary.spellings.contains(&sign.to_string()));
    let is_abridged = written.iter().chain(&expected).any(|word| word.sense == Sense::Ellipsis);
    agree(&written, &expected) && (are_tokens || is_abridged || signs == own || own.get(1..) == Some(signs))
}

pub(super) fn is_handle(vocabulary: &Vocabulary, written: &str, expected: &str) -> bool {
    written == "-" && expected.is_empty()
        || agree(&operators(vocabulary, written).0, &operators(vocabulary, expected).0)
}

/// A relation may stand between its two terminals, as in `+ < *`.
pub(super) fn is_relation(_: &Vocabulary, written: &str, expected: &str) -> bool {
    let sign = match written.split_whitespace().collect::<Vec<_>>()[..] {
        [_, sign, _] => sign,
        _ => written,
    };
    expected.is_empty() || relations(sign) == relations(expected)
}

/// States may have any numbers, so long as each keeps one and no two share one.
#[derive(Default)]
pub(super) struct Numbering {
    ours: HashMap<String, String>,
    theirs: HashMap<String, String>,
}

impl Numbering {
    pub(super) fn admits(&mut self, written: &str, expected: &str) -> bool {
        let states = |text: &str| -> Vec<String> {
            text.split([' ', ',', '\n', '$']).filter(|state| !state.is_empty()).map(str::to_owned).collect()
        };
        let (written, expected) = (states(written), states(expected));
        let is_abridged = expected.first().is_some_and(|first| first == "...");
        let mut pairs = written.iter().rev().zip(expected.iter().rev()).filter(|(_, ours)| *ours != "...");
        (is_abridged || written.len() == expected.len())
            && pairs.all(|(theirs, ours)| {
                self.ours.entry(theirs.clone()).or_insert(ours.clone()) == ours
                    && self.theirs.entry(ours.clone()).or_insert(theirs.clone()) == theirs
            })
    }
}
