//! Exercises on quadruples, code and storage.

mod optimisation;
mod pascal;
mod storage;
mod translation;

use super::{Kind, Problem, session};
use crate::answers::{self, Checker};
use crate::failure::Outcome;
use crate::settings::Setting;
use crate::source::Language;

pub(super) const KINDS: &[Kind] = &[
    Kind { name: "quads", chapter: 5, generators: &[translation::quads] },
    Kind { name: "postfix", chapter: 5, generators: &[translation::postfix] },
    Kind { name: "array", chapter: 5, generators: &[storage::array] },
    Kind { name: "basic-blocks", chapter: 5, generators: &[optimisation::basic_blocks] },
    Kind { name: "cse", chapter: 5, generators: &[optimisation::cse] },
    Kind { name: "invariants", chapter: 5, generators: &[optimisation::invariants] },
    Kind { name: "code", chapter: 5, generators: &[translation::code] },
    Kind { name: "activation", chapter: 5, generators: &[storage::activation] },
    Kind { name: "display", chapter: 5, generators: &[storage::display] },
];

/// The checker of a view of some Pascal.
fn checker(view: &str, text: &str, settings: &[(Setting, &str)]) -> Outcome<Box<dyn Checker>> {
    answers::of_view(view, &session(Language::Pascal, text, settings)?)
}
