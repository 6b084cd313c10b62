//! What the page offers. It is all read from the definitions that the command line uses, so the two cannot drift apart.

use serde_json::{Value, json};
use sicpas_compiler::optimise::Pass;

use super::document::Document;
use super::protocol::LANGUAGES;
use crate::choice::Choice;
use crate::render::Format;
use crate::samples;
use crate::settings::{ASSEMBLING, Arity, COMPILING, Group, PARSING, STORAGE, Setting};
use crate::source::Language;
use crate::views::TOPICS;

/// The sample that a first visit opens.
const FIRST: &str = "stats.pas";

/// The options that shape the program itself. Any other belongs to the views that take it.
const SHARED: [Group; 5] = [PARSING, STORAGE, COMPILING, ASSEMBLING, &[Setting::Set, Setting::Seed, Setting::Overflow]];

/// The views, settings, formats and samples, and the document to start with.
pub fn catalogue(served: Option<&Document>) -> Value {
    let views = TOPICS.iter().flat_map(|topic| topic.views.iter().map(move |view| (topic, view))).map(|(topic, view)| {
        let takes: Value = view.takes.concat().into_iter().map(Setting::name).collect();
        json!({ "name": view.name, "summary": view.summary(), "topic": topic.heading(), "reads": view.reads, "takes": takes })
    });
    let formats = Format::all()
        .into_iter()
        .filter(|format| !format.is_binary())
        .map(|format| json!({ "name": format.name(), "extension": format.extension() }));
    let languages = LANGUAGES.iter().map(|language| json!({ "name": language, "extension": language.extension() }));
    json!({
        "views": views.collect::<Value>(),
        "options": Setting::all().into_iter().filter(|setting| ![Setting::Input, Setting::Library].contains(setting)).map(option).collect::<Value>(),
        "passes": Pass::all().map(Pass::name).collect::<Value>(),
        "formats": formats.collect::<Value>(),
        "languages": languages.collect::<Value>(),
        "samples": samples(),
        "served": served,
    })
}

fn option(setting: Setting) -> Value {
    json!({
        "name": setting.name(),
        "help": setting.about(),
        "hint": (setting.arity() != Arity::Flag).then(|| setting.placeholder()),
        "values": setting.words().into_iter().map(|(name, _)| name).collect::<Value>(),
        "repeats": matches!(setting.arity(), Arity::List | Arity::Repeated),
        "languages": LANGUAGES.iter().filter(|&&language| setting.applies_to(language)).collect::<Vec<_>>(),
        "shared": SHARED.iter().any(|group| group.contains(&setting)),
    })
}

fn samples() -> Value {
    let mut programs: Vec<_> = samples::programs().collect();
    programs.sort_by_key(|&(name, _)| name != FIRST);
    let sample = |(name, text): (&str, &str)| {
        let language = Language::of(name.as_ref()).filter(|language| LANGUAGES.contains(language))?;
        Some(json!({ "name": name, "language": language, "text": text, "input": samples::input(name) }))
    };
    programs.into_iter().filter_map(sample).collect()
}
