use std::collections::HashSet;

use super::{Exercise, Kind, Level, Problem, assembling, code, syntax};
use crate::answers::testing::{answer, key_is_right_and_blank_is_not, written};
use crate::choice::Choice;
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
