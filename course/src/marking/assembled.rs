//! Which of a student's files answers a test that expects an object program.
//!
//! A student who has written an assembler hands in an object file for each of the teacher's sources, under whatever
//! names. A file is matched to a test by its own name, or else by the name in its Header record. Where several match,
//! each must be right, so that no right file can cover for a wrong one.

use sicpas_assembler::object::Section;
use sicpas_base::{Message, message};

use super::judge::{Mark, Stage, Verdict};
use super::objects::{self, Comparison};
use super::stem;
use super::submissions::{Part, has_word};
use super::suite::{Suite, Test};
use crate::source::Language;

/// An object file, or a source that we have assembled.
pub(super) struct Module {
    pub(super) part: Part,
    pub(super) sections: Stage<Vec<Section>>,
}

impl Module {
    fn section(&self, name: &str) -> Option<&Section> {
        self.sections.iter().flatten().find(|section| section.name == name)
    }

    fn mentions(&self, name: &str) -> bool {
        has_word(&stem(&self.part.path), name)
    }
}

/// A right answer.
#[derive(Default)]
pub(super) struct Answer {
    /// The files that make it up.
    pub(super) parts: Vec<Part>,
    /// What is to be said of its layout.
    pub(super) remark: Option<Message>,
}

/// Judges the modules that answer a test.
pub(super) fn judge(test: &Test, expected: &[Section], modules: &[Module], suite: &Suite) -> Stage<Answer> {
    let of = |language| modules.iter().filter(|module| module.part.language == language).collect::<Vec<_>>();
    let mut answers = matching(test, expected, &of(Language::Object), suite);
    answers.extend(matching(test, expected, &of(Language::Assembly), suite));
    // A module that only supplies a later control section is judged with the one that has the first.
    let is_later_part = |module: &Module| {
        module.section(&expected[0].name).is_none() && expected.iter().any(|it| module.section(&it.name).is_some())
    };
    if !answers.iter().all(|module| is_later_part(module)) {
        answers.retain(|module| !is_later_part(module));
    }
    if answers.is_empty() {
        return Err(Verdict::WrongOutput.because(message!("no-object-for-test", test = test.name)));
    }
    let mut right = Answer::default();
    for answer in answers {
        let in_file = |message| match modules {
            [_] => message,
            _ => message!("in-file", file = answer.part.path.display(), message),
        };
        let (sections, parts) = completed(answer, expected, modules)?;
        right.parts = parts;
        match objects::compare(expected, &sections) {
            Comparison::Identical => {}
            Comparison::OtherLayout { record } => {
                right.remark = Some(in_file(message!("layout-differs", record)));
            }
            Comparison::Different { section, difference } => {
                let mut difference = difference.message();
                if let Some(section) = section {
                    difference = message!("difference-in-section", section, difference);
                }
                return Err(Verdict::WrongOutput.because(in_file(difference)));
            }
        }
    }
    Ok(right)
}

/// The modules that match a test by the best rule that any does.
fn matching<'m>(test: &Test, expected: &[Section], modules: &[&'m Module], suite: &Suite) -> Vec<&'m Module> {
    let others = || suite.object_tests().filter(|other| other.name != test.name);
    // `sum_xe.obj` mentions the test `sum`, but it belongs to `sum_xe`.
    let is_claimed = |module: &Module| {
        let is_closer = |other: &Test| !module.mentions(&test.name) || other.name.len() > test.name.len();
        others().any(|other| module.mentions(&other.name) && is_closer(other))
    };
    let fits_another = |module: &Module| {
        others().flat_map(|other| other.object.iter().flatten()).any(|it| module.section(&it.name).is_some())
    };
    let rules: [&dyn Fn(&Module) -> bool; 4] = [
        &|module| module.part.is_called(&test.name),
        &|module| module.mentions(&test.name) && !is_claimed(module),
        &|module| module.section(&expected[0].name).is_some() && !is_claimed(module),
        &|module| !is_claimed(module) && !fits_another(module),
    ];
    let by = |rule: &dyn Fn(&Module) -> bool| modules.iter().copied().filter(|module| rule(module)).collect::<Vec<_>>();
    rules.into_iter().map(by).find(|found| !found.is_empty()).unwrap_or_default()
}

/// The sections of a module, with those of the expected ones that the student has in other files; and the files.
fn completed(module: &Module, expected: &[Section], modules: &[Module]) -> Stage<(Vec<Section>, Vec<Part>)> {
    let mut sections = module.sections.as_ref().map_err(Mark::clone)?.clone();
    let mut parts = vec![module.part.clone()];
    if expected.iter().all(|section| module.section(&section.name).is_none()) {
        return Ok((sections, parts));
    }
    for (index, Section { name, .. }) in expected.iter().enumerate() {
        if module.section(name).is_none()
            && let Some((other, section)) = modules.iter().find_map(|other| Some((other, other.section(name)?)))
        {
            sections.insert(index.min(sections.len()), section.clone());
            if parts.iter().all(|part| part.path != other.part.path) {
                parts.push(other.part.clone());
            }
        }
    }
    Ok((sections, parts))
}
