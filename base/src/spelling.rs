//! "Did you mean": the known name that an unknown one is most likely a slip for.
//!
//! A slip is one letter added, dropped, changed, or swapped with its neighbour, and the fewest slips that turn one word
//! into another are their *edit distance*. The longer a word, the more slips it may have and still be recognised.

use crate::{Message, message};

/// Longer names are not compared, since the time grows with the product of their lengths.
const LONGEST: usize = 64;

/// The edit distance between two words, whatever their letter case.
pub fn slips(typed: &str, known: &str) -> usize {
    strsim::osa_distance(&typed.to_lowercase(), &known.to_lowercase())
}

/// The name among `known` that a few slips turn into `typed`, or that it abbreviates. Of equals, the first.
pub fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = typed.to_lowercase();
    let length = typed.chars().count();
    if length > LONGEST {
        return None;
    }
    let allowed = length.div_ceil(3).min(length.saturating_sub(2));
    let mut best: Option<(usize, &str)> = None;
    for name in known.into_iter().filter(|name| name.chars().count() <= LONGEST) {
        let mut distance = slips(&typed, name);
        if length >= 3 && name.to_lowercase().starts_with(&typed) {
            distance = distance.min(allowed);
        }
        if distance <= allowed && best.is_none_or(|(least, _)| distance < least) {
            best = Some((distance, name));
        }
    }
    best.map(|(_, name)| name)
}

/// The question to ask about an unknown name, if there is a likely guess.
pub fn did_you_mean<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<Message> {
    nearest(typed, known).map(suggest)
}

/// Some advice about an unknown name, after that question if there is one.
pub fn guess_and_advise<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>, advice: Message) -> Message {
    match nearest(typed, known) {
        Some(name) => message!("did-you-mean.and-advice", name, advice),
        None => advice,
    }
}

/// The question that offers a guess.
pub fn suggest(name: &str) -> Message {
    message!("did-you-mean", name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_guess_is_near_or_there_is_none() {
        let known = ["total", "count", "quads", "LDA", "x"];
        let guesses = ["totl", "COUTN", "qua", "lad", "y", "banana"].map(|typed| nearest(typed, known));
        assert_eq!(guesses, [Some("total"), Some("count"), Some("quads"), Some("LDA"), None, None]);
    }
}
