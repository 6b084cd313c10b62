//! What a diagnostic's code means, at more length than the diagnostic has room for.
//!
//! The mistakes that beginners make have a [`lesson`] each, in [`pascal`], [`assembly`] and [`grammar`], with its reason
//! in `messages/en/explain.ftl`. They are in the program and not in the engine, so the page does not download them. Any
//! other code is answered from the catalogue of the phase that gives it.

mod assembly;
mod grammar;
mod lesson;
mod pascal;

use sicpas_base::spelling::{guess_and_advise, nearest};
use sicpas_base::{Message, Phase, message};
use sicpas_course::codes;
use sicpas_course::editor::Syntax;
use sicpas_course::failure::{Failure, Outcome};

use self::lesson::Lesson;
use crate::diagnostics;

/// The lessons of each language, with the name that the catalogue has for it.
const COURSES: [(Syntax, &str, &[Lesson]); 3] = [
    (Syntax::Pascal, "pascal", pascal::LESSONS),
    (Syntax::Assembly, "assembly", assembly::LESSONS),
    (Syntax::Grammar, "grammar", grammar::LESSONS),
];

/// The phases whose names a student may take for a code, since a diagnostic has one in its brackets.
const PHASES: [Phase; 7] =
    [Phase::Lexical, Phase::Syntax, Phase::Semantic, Phase::Assembler, Phase::Linker, Phase::Grammar, Phase::RunTime];

/// The codes that have a lesson, by language.
pub(crate) fn list() -> String {
    let mut paragraphs = Vec::new();
    for (_, language, lessons) in COURSES {
        let codes: Vec<_> = lessons.iter().map(|lesson| lesson.code).collect();
        paragraphs.push(format!("{}\n{}", message!("explain-language", language), indented(&codes.join("\n"))));
    }
    paragraphs.push(message!("explain-list-note").to_string());
    paragraphs.join("\n\n") + "\n"
}

/// The lessons for a code, which two languages may share; or else its wording.
pub(crate) fn explanation(typed: &str) -> Outcome<String> {
    let code = typed.trim().to_ascii_lowercase().replace(['_', ' '], "-");
    let mut paragraphs = Vec::new();
    for (syntax, language, lessons) in COURSES {
        for lesson in lessons.iter().filter(|lesson| lesson.code == code) {
            paragraphs.extend(taught(lesson, syntax, language));
        }
    }
    if paragraphs.is_empty() {
        paragraphs = worded(&code).ok_or_else(|| unknown(&code))?;
    }
    Ok(paragraphs.join("\n\n") + "\n")
}

fn taught(lesson: &Lesson, syntax: Syntax, language: &str) -> Vec<String> {
    let title = message!("explain-title", code = lesson.code, language = message!("explain-language", language));
    let says = match lesson.input {
        Some(input) => message!("explain-input", input),
        None => message!("explain-says"),
    };
    let found = lesson.diagnostics(syntax, lesson.wrong);
    let drawn: Vec<_> = found.iter().map(diagnostics::plain).collect();
    vec![
        title.to_string(),
        reason(language, lesson).map(String::from).unwrap_or_default(),
        message!("explain-wrong").to_string(),
        indented(lesson.wrong),
        says.to_string(),
        indented(&drawn.join("\n")),
        message!("explain-right").to_string(),
        indented(lesson.right),
    ]
}

fn reason(language: &str, lesson: &Lesson) -> Option<Message> {
    crate::CATALOGUE.look_up(format!("about-{language}-{}", lesson.code))
}

/// What the catalogues have under a code, with `...` for whatever a program would fill in.
fn worded(code: &str) -> Option<Vec<String>> {
    let wordings = codes::wordings(code);
    if wordings.is_empty() {
        return None;
    }
    let mut paragraphs = vec![code.to_owned(), message!("explain-wording").to_string()];
    for (wording, advice) in wordings {
        let lines: Vec<_> = [wording].iter().chain(&advice).map(with_gaps).collect();
        paragraphs.push(indented(&lines.join("\n")));
    }
    paragraphs.push(message!("explain-no-lesson").to_string());
    if let Some(code) = nearest(code, taught_codes()) {
        paragraphs.push(message!("explain-related", code).to_string());
    }
    Some(paragraphs)
}

/// Fluent writes an argument that it was not given as `{$name}`.
fn with_gaps(wording: &Message) -> String {
    let text = wording.to_string();
    let mut pieces = text.split("{$");
    let mut gapped = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        gapped += "...";
        gapped += piece.split_once('}').map_or(piece, |(_, after)| after);
    }
    gapped
}

fn unknown(code: &str) -> Failure {
    let is_phase = PHASES.iter().any(|phase| code == phase.name() || code.ends_with(&format!("[{}]", phase.name())));
    let help = if is_phase {
        message!("unknown-code.phase", code)
    } else {
        guess_and_advise(code, taught_codes().chain(codes::all()), message!("unknown-code.help"))
    };
    Failure::usage(message!("unknown-code", code)).with_help(help)
}

fn taught_codes() -> impl Iterator<Item = &'static str> {
    COURSES.into_iter().flat_map(|(_, _, lessons)| lessons).map(|lesson| lesson.code)
}

fn indented(text: &str) -> String {
    let lines: Vec<_> = text.lines().map(|line| format!("    {line}").trim_end().to_owned()).collect();
    lines.join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_wrong_example_has_its_mistake_first_and_each_right_one_has_none() {
        let mut faults = Vec::new();
        for (syntax, _, lessons) in COURSES {
            for lesson in lessons {
                let wrong = lesson.diagnostics(syntax, lesson.wrong);
                let found: Vec<_> = wrong.iter().filter_map(codes::of).collect();
                let right = lesson.diagnostics(syntax, lesson.right);
                if found.first() != Some(&lesson.code) || !right.is_empty() {
                    faults.push(format!("{}: the wrong one gives {found:?}, and the right one {right:?}", lesson.code));
                }
            }
        }
        assert!(faults.is_empty(), "{}", faults.join("\n"));
    }

    #[test]
    fn lessons_and_reasons_pair_off() {
        for (_, language, lessons) in COURSES {
            assert!(lessons.iter().all(|lesson| reason(language, lesson).is_some()), "{language}");
            let reasons =
                include_str!("../../messages/en/explain.ftl").matches(&format!("\nabout-{language}-")).count();
            assert_eq!(reasons, lessons.len(), "{language}");
        }
    }

    #[test]
    fn every_code_is_answered() {
        for code in codes::all() {
            assert!(worded(code).is_some_and(|paragraphs| !paragraphs.concat().contains("{$")), "{code}");
        }
    }
}
