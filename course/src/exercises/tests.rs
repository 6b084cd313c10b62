use std::collections::HashSet;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::dice::Dice;
use super::{Exercise, Kind, Level, Problem, assembling, code, syntax};
use crate::answers::testing::{FORMATS, answer, key_is_right_and_blank_is_not, written};
use crate::choice::Choice;
use crate::failure::Status;
use crate::render::{Document, Format};

const SEEDS: usize = 12;

fn problem(kind: &Kind, level: Level, seed: usize) -> Problem {
    let exercise = Exercise { kind: kind.name.to_owned(), seed: format!("s{seed}"), level, generator: 1 };
    exercise.problem().unwrap_or_else(|failure| panic!("{exercise:?}: {}", failure.diagnostics[0].message))
}

fn key(problem: &Problem) -> String {
    written(&[problem.checker.key()], Format::Csv)
}

/// Checks what holds of every kind, and gives a problem of each level with its key, as text.
fn examine(kinds: &[Kind]) -> String {
    let mut examples = Vec::new();
    for (kind, level) in kinds.iter().flat_map(|kind| Level::all().into_iter().map(move |level| (kind, level))) {
        let problems: Vec<Problem> = (0..SEEDS).map(|seed| problem(kind, level, seed)).collect();
        problems.iter().for_each(|problem| key_is_right_and_blank_is_not(problem.checker.as_ref()));
        let keys: HashSet<String> = problems.iter().map(key).collect();
        assert!(keys.len() >= SEEDS * 3 / 4, "{} at {level:?} has {} keys", kind.name, keys.len());
        let passes = |key: &&String| problems[0].checker.check(&answer(key)).is_ok_and(|verdict| verdict.is_right());
        assert!(keys.iter().filter(passes).count() <= 2, "{} at {level:?} takes other problems' keys", kind.name);

        examples.extend(format!("=== {} {}\n", kind.name, level.name()).bytes());
        Document::new(&mut examples, Format::Text, None).write(&problems[0].statement).unwrap();
        examples.extend(format!("\n{}\n", key(&problems[0])).bytes());
    }
    String::from_utf8(examples).unwrap()
}

// The wording in a snapshot may change. Its programs, grammars and numbers may not: sheets have been printed with them.

#[test]
fn chapters_1_to_4() {
    insta::assert_snapshot!(examine(assembling::KINDS));
}

#[test]
fn scanning_and_parsing() {
    insta::assert_snapshot!(examine(syntax::KINDS));
}

#[test]
fn code_and_storage() {
    insta::assert_snapshot!(examine(code::KINDS));
}

/// One seed that failed would keep a whole class from being set its assignment.
#[test]
fn every_seed_gives_a_problem() {
    for (kind, level) in super::kinds().flat_map(|kind| Level::all().into_iter().map(move |level| (kind, level))) {
        for seed in SEEDS..SEEDS + 30 {
            assert!(!problem(kind, level, seed).checker.key().rows.is_empty(), "{} at {level:?}, s{seed}", kind.name);
        }
    }
}

/// A text with a few pieces cut out, repeated or replaced by what a reader might stumble over.
fn garbled(text: &str, dice: &mut Dice) -> String {
    const JUNK: [&str; 22] = [
        "",
        "\n",
        ",",
        "|",
        "\t",
        "\"",
        "'",
        "(",
        ")",
        "[",
        "-",
        "0",
        "FFFFFFFFFFFFFFFF",
        "9223372036854775807",
        "-8388608",
        "王",
        "ε",
        "$",
        "  ",
        "\\",
        "^",
        "=",
    ];
    let mut characters: Vec<char> = text.chars().collect();
    for _ in 0..dice.within(1..=3) {
        let start = dice.below(characters.len() + 1);
        let end = characters.len().min(start + dice.pick(&[0, 1, 1, 2, 6, 30]));
        let elsewhere = characters.iter().skip(dice.below(characters.len() + 1)).take(dice.below(40)).collect();
        let new: String = if dice.one_in(3) { elsewhere } else { dice.pick(&JUNK).to_owned() };
        characters.splice(start..end, new.chars());
    }
    characters.into_iter().collect()
}

/// `GARBLED=1000` makes the search longer.
#[test]
fn a_garbled_key_gets_a_score_or_a_message() {
    let tries = std::env::var("GARBLED").map_or(10, |tries| tries.parse().unwrap());
    for (kind, level) in super::kinds().flat_map(|kind| Level::all().into_iter().map(move |level| (kind, level))) {
        let (checker, mut dice) = (problem(kind, level, tries).checker, Dice::new(kind.name));
        let keys = FORMATS.map(|format| written(&[checker.key()], format));
        for _ in 0..tries {
            let text = garbled(&dice.pick(&keys), &mut dice);
            let checked = catch_unwind(AssertUnwindSafe(|| checker.check(&answer(&text))));
            match checked.unwrap_or_else(|_| panic!("{} at {level:?}, s{tries}:\n{text}", kind.name)) {
                Ok(verdict) => assert_eq!(verdict.is_right(), verdict.score() == 1.0),
                Err(failure) => assert_eq!(failure.status, Status::Input),
            }
        }
    }
}
