//! What is shown or answered: a view of a program, a grammar or an automaton, or else an exercise.

use serde::Deserialize;
use sicpas_base::{Message, Source, message};

use super::document::Document;
use super::draft::Draft;
use super::kind::{Kind, Other};
use crate::answers::Practice;
use crate::choice::Choice;
use crate::engine::{Question, Request};
use crate::exercises::Exercise;
use crate::failure::{Failure, Outcome};
use crate::settings::values;
use crate::views::automaton::{self, Definition};
use crate::views::grammar;

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Subject {
    View { name: String, draft: Draft },
    Exercise { kind: String, seed: String, level: String },
}

impl Subject {
    /// The request to show it, or to do `practice` with it.
    pub(super) fn request(&self, practice: Option<Practice>) -> Outcome<Request<'static>> {
        let question = match self {
            Self::View { name, draft } => match draft.document.kind {
                Kind::Other(Other::Grammar) => Question::Grammar(Box::new(of_grammar(name, draft)?)),
                Kind::Other(Other::Automaton) => Question::Automaton(Box::new(of_automaton(name, draft)?)),
                _ => return draft.request(Question::Show(name.clone()).task(practice)),
            },
            Self::Exercise { kind, seed, level } => Question::Exercise(Exercise {
                kind: kind.clone(),
                seed: seed.clone(),
                level: word(level)?,
                generator: 1,
            }),
        };
        Ok(Request::new(question.task(practice)))
    }
}

fn word<T: Choice>(text: &str) -> Outcome<T> {
    values::word(text).map_err(Failure::usage)
}

fn values_of<'a>(draft: &'a Draft, option: &str) -> impl Iterator<Item = &'a str> + use<'a> {
    draft.settings.get(option).into_iter().flatten().map(String::as_str)
}

/// The states that are asked for, which commas may part as well as blanks.
fn states(draft: &Draft) -> impl Iterator<Item = &str> {
    values_of(draft, "state").flat_map(|states| states.split(',')).filter(|state| !state.is_empty())
}

fn of_grammar(view: &str, draft: &Draft) -> Outcome<grammar::Question> {
    let (view, value) = (word(view)?, |option| values_of(draft, option).next());
    let sentence = value("sentence").map(|text| (Source::new("<text>", text), "-e"));
    if sentence.is_none() && matches!(view, grammar::View::Parse | grammar::View::Run) {
        return Err(Failure::usage(message!("type-a-sentence")));
    }
    let other = |name| match grammar::built_in(name) {
        Some(built_in) => Ok(built_in),
        None => draft.tab(name)?.source(),
    };
    let state = |text| {
        let invalid = |reason: Message| message!("invalid-setting", value = text, option = "--state", reason);
        values::number(text, 0..=u32::MAX.into()).map_err(invalid).map_err(Failure::usage)
    };
    let source = draft.document.source()?;
    Ok(grammar::Question {
        view,
        imports: grammar::imports(&source, |name| draft.find(name.as_ref()).map(Document::source).transpose())?,
        grammar: source,
        method: value("method").map(word).transpose()?,
        start: value("start").map(str::to_owned),
        sentence,
        lex: value("lex").map(|name| draft.tab(name)?.source()).transpose()?,
        against: value("against").map(other).transpose()?,
        states: states(draft).map(state).collect::<Outcome<_>>()?,
    })
}

fn of_automaton(view: &str, draft: &Draft) -> Outcome<automaton::Question> {
    let view = word(view)?;
    let strings: Vec<String> = values_of(draft, "on").map(str::to_owned).collect();
    let other = |text: &str| match draft.beside.iter().find(|other| other.name == text) {
        Some(other) => definition(other),
        None if Definition::is_file_name(text) => definition(draft.tab(text)?),
        None => Ok(Definition::Expression(text.to_owned())),
    };
    let against = values_of(draft, "against").next().map(other).transpose()?;
    match view {
        automaton::View::Run if strings.is_empty() => return Err(Failure::usage(message!("type-some-strings"))),
        automaton::View::Equal if against.is_none() => return Err(Failure::usage(message!("type-another-automaton"))),
        _ => {}
    }
    let states = states(draft).map(str::to_owned).collect();
    Ok(automaton::Question { view, automaton: definition(&draft.document)?, strings, against, states })
}

fn definition(document: &Document) -> Outcome<Definition> {
    let source = document.source()?;
    Ok(Definition::of_line(source.text()).unwrap_or_else(|| Definition::of_file(document.name.as_ref(), source)))
}
