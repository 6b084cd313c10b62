//! The codes of diagnostics. A mistake's code is the name of its entry in a catalogue, so it outlives any wording and is
//! the same in every language.

use sicpas_base::message::Argument;
use sicpas_base::{Diagnostic, Message};

/// The files of this crate's catalogue that word mistakes in a program.
const MISTAKES: &[&str] = &[include_str!("../messages/en/engine.ftl"), include_str!("../messages/en/grammars.ftl")];

/// What a diagnostic says, without the name of the file that is put before one that has no place.
pub fn message_of(diagnostic: &Diagnostic) -> &Message {
    match (diagnostic.code(), diagnostic.message.arguments()) {
        (Some("in-file"), [_, (_, Argument::Message(inner))]) => inner,
        _ => &diagnostic.message,
    }
}

/// The code that `sicpas explain` takes.
pub fn of(diagnostic: &Diagnostic) -> Option<&str> {
    message_of(diagnostic).entry()
}

/// Every code, among the names of a few phrases that the messages are made of.
pub fn all() -> impl Iterator<Item = &'static str> {
    let crates = [
        sicpas_compiler::MISTAKES,
        sicpas_assembler::MISTAKES,
        sicpas_grammar::MISTAKES,
        sicpas_simulator::MISTAKES,
        MISTAKES,
    ];
    let lines = crates.into_iter().flatten().flat_map(|file| file.lines());
    let starts_entry = |line: &&str| line.starts_with(|first: char| first.is_ascii_lowercase());
    // An entry with nothing after its `=` has only advice.
    lines.filter(starts_entry).filter_map(|line| Some(line.split_once(" = ")?.0))
}

/// What the mistakes with a code say, each with its advice if it has any. Two phases may use one code.
pub fn wordings(code: &str) -> Vec<(Message, Option<Message>)> {
    let catalogues: [fn(&str) -> Option<Message>; 5] = [
        sicpas_compiler::wording,
        sicpas_assembler::wording,
        sicpas_grammar::wording,
        sicpas_simulator::wording,
        |entry| crate::CATALOGUE.look_up(entry.to_owned()),
    ];
    let advice = format!("{code}.help");
    catalogues.into_iter().filter_map(|wording| Some((wording(code)?, wording(&advice)))).collect()
}
