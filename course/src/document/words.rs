//! The words after a fence, read as the command line reads them: quotes hold a word together, and that is all.

use std::collections::VecDeque;

use sicpas_base::spelling::did_you_mean;
use sicpas_base::{Message, message};

use crate::choice::Choice;
use crate::failure::{Failure, Outcome};
use crate::settings::{Arity, Setting, Settings, values};

/// An option that a command takes: its name without the dashes, and how many values.
pub(super) type Known = (&'static str, Arity);

/// The options that have a letter too.
const LETTERS: [(char, &str); 5] =
    [('e', "text"), ('m', "method"), ('O', "optimise"), ('o', "output"), ('f', "format")];

/// The options of the command line that have no meaning in a document.
const NOT_IN_BLOCKS: [&str; 6] = ["output", "format", "answer", "device", "stats", "encoding"];

/// A command's words, sorted.
pub(super) struct Words {
    /// The words that belong to no option, and have not been taken yet.
    pub(super) operands: VecDeque<String>,
    /// Each option that was given, with its value. A flag's is empty.
    options: Vec<(&'static str, String)>,
}

/// Cuts a line into words.
pub(super) fn split(line: &str) -> Outcome<VecDeque<String>> {
    let words = shlex::split(&line.replace(['\u{A0}', '\u{3000}'], " "));
    Ok(words.ok_or_else(|| Failure::input(message!("block-open-quote")))?.into())
}

impl Words {
    pub(super) fn sort(mut words: VecDeque<String>, known: &[Known]) -> Outcome<Self> {
        let mut sorted = Self { operands: VecDeque::new(), options: Vec::new() };
        while let Some(word) = words.pop_front() {
            let Some((name, attached)) = option_in(&word) else {
                sorted.operands.push_back(word);
                continue;
            };
            let &(name, arity) =
                known.iter().find(|(known, _)| *known == name).ok_or_else(|| unknown(&word, name, known))?;
            let option = spelt(name);
            if arity == Arity::One && sorted.has(name) {
                return Err(Failure::input(message!("block-option-twice", option)));
            }
            let value = match (arity, attached) {
                (Arity::Flag, None) => String::new(),
                (Arity::Flag, Some(value)) => return Err(invalid(name, value, message!("expected-no-value"))),
                (_, Some(value)) => value.to_owned(),
                (_, None) => {
                    words.pop_front().ok_or_else(|| Failure::input(message!("setting-without-value", option)))?
                }
            };
            match arity {
                Arity::List => sorted.options.extend(value.split(',').map(|item| (name, item.to_owned()))),
                _ => sorted.options.push((name, value)),
            }
        }
        Ok(sorted)
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.value(name).is_some()
    }

    pub(super) fn value(&self, name: &str) -> Option<&str> {
        self.values(name).next()
    }

    pub(super) fn values(&self, name: &str) -> impl Iterator<Item = &str> {
        self.options.iter().filter(move |(given, _)| *given == name).map(|(_, value)| value.as_str())
    }

    /// What the values of an option mean. The error of `read` says what one should be.
    pub(super) fn read<T>(&self, name: &str, read: impl Fn(&str) -> Result<T, Message>) -> Outcome<Vec<T>> {
        self.values(name).map(|value| read(value).map_err(|reason| invalid(name, value, reason))).collect()
    }

    /// The value of an option that takes one of some words.
    pub(super) fn choice<T: Choice>(&self, name: &str) -> Outcome<Option<T>> {
        Ok(self.read(name, values::word)?.pop())
    }

    /// The options that are the engine's settings.
    pub(super) fn settings(&self) -> Outcome<Settings> {
        let mut settings = Settings::default();
        for (name, value) in &self.options {
            if let Some(setting) = Setting::named(name) {
                let texts = if setting.arity() == Arity::Flag { Vec::new() } else { vec![value.clone()] };
                settings.give(setting, texts).map_err(|reason| invalid(name, value, reason))?;
            }
        }
        Ok(settings)
    }

    /// Refuses a word that nothing has taken.
    pub(super) fn finish(&self) -> Outcome {
        match self.operands.front() {
            Some(word) => Err(Failure::input(message!("block-extra-word", word))),
            None => Ok(()),
        }
    }
}

/// The name of the option that a word gives, and the value in the same word, as in `--level=2` and `-O2`.
fn option_in(word: &str) -> Option<(&str, Option<&str>)> {
    if let Some(long) = word.strip_prefix("--") {
        return Some(long.split_once('=').map_or((long, None), |(name, value)| (name, Some(value))));
    }
    let short = word.strip_prefix('-').filter(|short| !short.is_empty())?;
    let named = LETTERS.iter().find_map(|&(letter, name)| Some((name, short.strip_prefix(letter)?)));
    let Some((name, rest)) = named else { return Some((word, None)) };
    Some((name, Some(rest.strip_prefix('=').unwrap_or(rest)).filter(|rest| !rest.is_empty())))
}

fn spelt(name: &str) -> String {
    Setting::named(name).map_or_else(|| format!("--{name}"), Setting::spelt)
}

fn invalid(name: &str, value: &str, reason: Message) -> Failure {
    Failure::input(message!("invalid-setting", value, option = spelt(name), reason))
}

fn unknown(word: &str, name: &str, known: &[Known]) -> Failure {
    if NOT_IN_BLOCKS.contains(&name) {
        return Failure::input(message!("block-option-refused", word));
    }
    let failure = Failure::input(message!("block-option-unknown", word));
    let spellings: Vec<String> = known.iter().map(|(name, _)| spelt(name)).collect();
    match did_you_mean(&format!("--{}", name.trim_start_matches('-')), spellings.iter().map(String::as_str)) {
        Some(guess) => failure.with_help(guess),
        None => failure,
    }
}
