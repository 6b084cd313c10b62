//! What the page offers. It is all read from the command line's own definitions, so the two cannot drift apart.

use clap::{Arg, ArgAction, CommandFactory, ValueEnum};
use serde_json::{Value, json};
use sicpas_compiler::optimise::Pass;

use super::document::Document;
use super::protocol::{LANGUAGES, Words};
use crate::options::{self, ASSEMBLING, COMPILING, Group, PARSING, STORAGE};
use crate::render::Format;
use crate::samples;
use crate::source::Language;
use crate::views::VIEWS;

/// The sample that a first visit opens.
const FIRST: &str = "stats.pas";

/// The options that shape the program itself. Any other belongs to the views that take it.
const SHARED: [Group; 5] = [PARSING, STORAGE, COMPILING, ASSEMBLING, &["set", "seed", "overflow"]];

pub(super) fn list(served: Option<&Document>) -> Value {
    let views = VIEWS.iter().map(
        |view| json!({ "name": view.name, "summary": view.summary, "reads": view.reads, "takes": view.takes.concat() }),
    );
    let formats =
        Format::value_variants().iter().map(|format| json!({ "name": name(format), "extension": format.extension() }));
    let languages = LANGUAGES.iter().map(|language| json!({ "name": language, "extension": language.extension() }));
    json!({
        "views": views.collect::<Value>(),
        "options": Words::command().get_arguments().filter_map(option).collect::<Value>(),
        "passes": Pass::all().map(Pass::name).collect::<Value>(),
        "formats": formats.collect::<Value>(),
        "languages": languages.collect::<Value>(),
        "samples": samples(),
        "served": served,
    })
}

fn name(value: &impl ValueEnum) -> Option<String> {
    value.to_possible_value().map(|value| value.get_name().to_owned())
}

fn option(option: &Arg) -> Option<Value> {
    let name = option.get_long().filter(|&name| name != "input")?;
    let takes_value = option.get_action().takes_values();
    let values = option.get_possible_values().into_iter().filter(|_| takes_value);
    let hint = option.get_value_names().and_then(|names| names.first()).filter(|_| takes_value);
    Some(json!({
        "name": name,
        "help": option.get_help().map(ToString::to_string),
        "hint": hint.map(|hint| hint.as_str()),
        "values": values.map(|value| value.get_name().to_owned()).collect::<Value>(),
        "repeats": matches!(option.get_action(), ArgAction::Append) && option.get_value_delimiter().is_none(),
        "languages": LANGUAGES.iter().filter(|&&language| options::applies(name, language)).collect::<Vec<_>>(),
        "shared": SHARED.iter().any(|group| group.contains(&name)),
    }))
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
