//! Exercises on quadruples, code and storage.

mod pascal;
mod translation;

use super::{Kind, Problem, session};
use crate::answers::{self, Checker};
use crate::failure::Outcome;
use crate::settings::Setting;
use crate::source::Language;

pub(super) const KINDS: &[Kind] = &[Kind { name: "quads", chapter: 5, generators: &[translation::quads] }];

/// The checker of a view of some Pascal.
fn checker(view: &str, text: &str, settings: &[(Setting, &str)]) -> Outcome<Box<dyn Checker>> {
    answers::of_view(view, &session(Language::Pascal, text, settings)?)
}
