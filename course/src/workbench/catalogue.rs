//! What the page offers. It is all read from the definitions that the command line uses, so the two cannot drift apart.

use serde_json::{Value, json};
use sicpas_base::{Message, message};
use sicpas_compiler::optimise::Pass;

use super::document::Document;
use super::kind::{Kind, LANGUAGES, Other};
use crate::answers;
use crate::answers::syntax::{CHECKED_OF_AUTOMATON, CHECKED_OF_GRAMMAR};
use crate::choice::Choice;
use crate::render::Format;
use crate::samples;
use crate::settings::{ASSEMBLING, Arity, COMPILING, Group, LINKING, PARSING, SCREENS, STORAGE, Setting};
use crate::views::grammar::Method;
use crate::views::{TOPICS, automaton, grammar};

/// The samples that each mode starts with.
const FIRST: [&str; 4] = ["stats.pas", "expression.bnf", "identifier.fsa", "homework.md"];

/// The options that shape the program itself. Any other belongs to the views that take it.
const SHARED: [Group; 7] = [
    PARSING,
    STORAGE,
    COMPILING,
    ASSEMBLING,
    LINKING,
    SCREENS,
    &[Setting::File, Setting::Set, Setting::Seed, Setting::Overflow],
];

/// The views, settings, formats and samples, and the document to start with.
pub(super) fn catalogue(served: Option<&Document>) -> Value {
    let format = |format: Format| {
        let (is_binary, is_picture) = (format.is_binary(), format.is_picture());
        json!({ "name": format.name(), "extension": format.extension(), "binary": is_binary, "picture": is_picture })
    };
    let kind = |kind: Kind| json!({ "name": kind, "title": kind.title(), "extension": kind.extension() });
    let settings = Setting::all().into_iter().filter(|&setting| setting != Setting::Input).map(setting);
    json!({
        "views": views(),
        "options": settings.chain(other_options()).collect::<Value>(),
        "passes": Pass::all().map(Pass::name).collect::<Value>(),
        "formats": Format::all().into_iter().map(format).collect::<Value>(),
        "kinds": Kind::editable().map(kind).collect::<Value>(),
        "samples": samples(),
        "served": served,
    })
}

fn views() -> Vec<Value> {
    let entry = |name: &str, summary: Message, topic: Message, reads: Value, takes: Vec<&str>, is_checked: bool| json!({ "name": name, "summary": summary, "topic": topic, "reads": reads, "takes": takes, "checked": is_checked });
    let mut views = Vec::new();
    for topic in TOPICS {
        for view in topic.views {
            let takes = view.takes.concat().into_iter().map(Setting::name).collect();
            views.push(entry(
                view.name,
                view.summary(),
                topic.heading(),
                json!(view.reads),
                takes,
                answers::is_checked(view.name),
            ));
        }
    }
    let (of_grammar, of_automaton) = (Kind::Other(Other::Grammar), Kind::Other(Other::Automaton));
    for view in grammar::View::all() {
        views.push(entry(
            view.name(),
            view.about(),
            of_grammar.title(),
            json!([of_grammar]),
            view.options(),
            CHECKED_OF_GRAMMAR.contains(&view),
        ));
    }
    for view in automaton::View::all() {
        views.push(entry(
            view.name(),
            view.about(),
            of_automaton.title(),
            json!([of_automaton]),
            view.options(),
            CHECKED_OF_AUTOMATON.contains(&view),
        ));
    }
    views
}

fn setting(setting: Setting) -> Value {
    let is_library = setting == Setting::Library;
    json!({
        "name": setting.name(),
        "help": if is_library { message!("option-of-page-library") } else { setting.about() },
        "hint": (setting.arity() != Arity::Flag).then(|| if is_library { "TAB ...".into() } else { setting.placeholder() }),
        "values": setting.words().into_iter().map(|(name, _)| name).collect::<Value>(),
        "repeats": matches!(setting.arity(), Arity::List | Arity::Repeated),
        "kinds": LANGUAGES.iter().filter(|&&language| setting.applies_to(language)).collect::<Vec<_>>(),
        "shared": SHARED.iter().any(|group| group.contains(&setting)),
    })
}

/// The options of grammars and automata.
fn other_options() -> impl Iterator<Item = Value> {
    use Other::{Automaton, Grammar};
    let options = [
        (Grammar, "sentence", "id + id * id", message!("option-of-page-sentence")),
        (Grammar, "method", "METHOD", message!("option-of-page-method")),
        (Grammar, "start", "NONTERMINAL", message!("option-of-page-start")),
        (Grammar, "lex", "TAB", message!("option-of-page-lex")),
        (Grammar, "against", "book", message!("option-of-page-other-grammar")),
        (Grammar, "state", "0 1 2", message!("option-of-page-state")),
        (Automaton, "on", "abb aab \"\"", message!("option-of-page-on")),
        (Automaton, "against", "(a|b)*", message!("option-of-page-other-automaton")),
        (Automaton, "state", "A B", message!("option-of-page-state")),
    ];
    options.into_iter().map(|(kind, name, hint, help)| {
        let values = if name == "method" { Method::names() } else { Vec::new() };
        let repeats = matches!(name, "state" | "on");
        json!({
            "name": name, "help": help, "hint": hint, "values": values, "repeats": repeats, "kinds": [kind],
            "shared": false,
        })
    })
}

fn samples() -> Value {
    let built_in = ["book", "book-descent", "book-extended"].into_iter().filter_map(grammar::built_in);
    let built_in: Vec<_> = built_in.map(|source| (format!("{}.bnf", source.name), source)).collect();
    let mut all: Vec<(&str, &str)> = samples::programs().collect();
    all.extend(built_in.iter().map(|(name, source)| (name.as_str(), source.text())));
    all.sort_by_key(|(name, _)| !FIRST.contains(name));
    let sample = |(name, text): (&str, &str)| {
        let (kind, input, about) = (Kind::of(name, text), samples::input(name), samples::summary(name));
        json!({ "name": name, "kind": kind, "text": text, "input": input, "about": about })
    };
    all.into_iter().map(sample).collect()
}
