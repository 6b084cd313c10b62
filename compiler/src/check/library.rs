//! The library: strings, sets, files, large integers, reals as text and mathematics, written in Pascal.
//!
//! A file is parsed and checked the first time that one of its routines is needed. It may call the primitives by their
//! names, and the other routines of the same file.

use std::rc::Rc;
use std::sync::OnceLock;

use super::routines::{Formal, Signature};
use super::typed::Program;
use super::types::Types;
use super::{Checker, Options};
use crate::ids::RoutineId;
use crate::primitive::Primitive;
use crate::syntax::tree::{Name, Passing};

const SOURCES: [&str; 11] = [
    include_str!("../../runtime/text.pas"),
    include_str!("../../runtime/strings.pas"),
    include_str!("../../runtime/sets.pas"),
    include_str!("../../runtime/maths.pas"),
    include_str!("../../runtime/numerals.pas"),
    include_str!("../../runtime/files.pas"),
    include_str!("../../runtime/wide.pas"),
    include_str!("../../runtime/bytes.pas"),
    include_str!("../../runtime/unit_math.pas"),
    include_str!("../../runtime/unit_sysutils.pas"),
    include_str!("../../runtime/unit_sicscreen.pas"),
];

static CHECKED: [OnceLock<Option<Program>>; SOURCES.len()] = [const { OnceLock::new() }; SOURCES.len()];

/// The library's routine of this name, and the checked file that holds it.
pub(crate) fn library(name: &str) -> Option<(&'static Program, RoutineId)> {
    let file = file_of(name)?;
    let program = CHECKED[file].get_or_init(|| check_file(SOURCES[file]).0).as_ref()?;
    Some((program, program.routines.position(|routine| routine.name == name)?))
}

/// The text of the file that holds the library's routine of this name.
pub(crate) fn library_source(name: &str) -> Option<&'static str> {
    file_of(name).map(|file| SOURCES[file])
}

/// The name of every routine of the library.
#[cfg(test)]
pub(crate) fn library_names() -> impl Iterator<Item = &'static str> {
    SOURCES.into_iter().flat_map(routine_names)
}

fn file_of(name: &str) -> Option<usize> {
    SOURCES.iter().position(|source| routine_names(source).any(|declared| declared == name))
}

fn routine_names(source: &str) -> impl Iterator<Item = &str> {
    let headings = source.lines().filter_map(|line| line.strip_prefix("procedure ").or(line.strip_prefix("function ")));
    headings.filter_map(|heading| heading.split(['(', ':', ';']).next())
}

fn check_file(source: &'static str) -> (Option<Program>, Vec<sicpas_base::Diagnostic>) {
    let (tree, mut diagnostics) = crate::syntax::parse(&crate::syntax::Scanned::of(source), &Default::default());
    let checked = Checker::after_walk(&tree, Options::default(), Some(source), &|| None).into_checked();
    diagnostics.extend(checked.diagnostics);
    (checked.is_correct.then_some(checked.program), diagnostics)
}

impl Checker {
    /// The name by which a routine is called, if it is the library's.
    pub(super) fn library_name(&self, routine: RoutineId) -> Option<&'static str> {
        self.library?.get(self.program.routines[routine].span.range())
    }

    pub(super) fn primitive_named(&self, name: &str) -> Option<Primitive> {
        self.library?;
        let needed = [
            Primitive::Peek,
            Primitive::Get,
            Primitive::WriteText,
            Primitive::Seed,
            Primitive::Fault,
            Primitive::Disk,
            Primitive::WriteError,
            Primitive::Paint,
            Primitive::Look,
            Primitive::Move,
        ];
        needed.into_iter().find(|primitive| primitive.name() == name)
    }
}

/// How the library calls one of the primitives that it needs.
pub(super) fn signature_of(primitive: Primitive) -> Rc<Signature> {
    let word = (Passing::Value, Types::INTEGER);
    let address = (Passing::Const, Types::UNKNOWN);
    let (parameters, returns) = match primitive {
        Primitive::Get => (vec![], Some(Types::CHAR)),
        Primitive::WriteText => (vec![address, word, word], None),
        Primitive::Move => (vec![address, address, word], None),
        Primitive::Disk => (vec![word, address, word], Some(Types::INTEGER)),
        Primitive::WriteError => (vec![word], None),
        Primitive::Paint => (vec![word, word, word], None),
        Primitive::Look => (vec![word], Some(Types::INTEGER)),
        Primitive::Fault => (vec![word, (Passing::Value, Types::REAL)], None),
        _ => (vec![], Some(Types::INTEGER)),
    };
    let parameters = parameters.into_iter().map(|(passing, ty)| (Name::default(), Formal::Data(passing, ty))).collect();
    Rc::new(Signature { parameters, returns })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_file_is_free_of_errors_and_warnings() {
        for source in SOURCES {
            assert_eq!(check_file(source).1, []);
            for name in routine_names(source) {
                assert!(name.len() <= 6 && library(name).is_some(), "{name}");
                assert_eq!(library_source(name), Some(source), "{name} is declared twice");
            }
        }
    }
}
