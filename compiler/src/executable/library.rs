//! Where the linker finds a section of the runtime: ready assembled, or compiled on the spot from the Pascal library.

use sicpas_assembler::object::{Section, Text};
use sicpas_base::{Diagnostic, Source};

use crate::check::typed::Program;
use crate::codegen::{self, Assembly, Settings};
use crate::ids::RoutineId;
use crate::optimise::{self, Pass, Plan};
use crate::runtime::{MODULES, Module};
use crate::{check, quad};

/// A section, as far as it has been translated.
pub(crate) enum Found {
    /// One that makes calls starts by keeping L in its word RETURN.
    Object {
        section: Section,
        kept_return: Option<u32>,
    },
    Compiled(Assembly),
}

/// The section of that name. `seed` is what `randomize` will find.
pub(crate) fn section(name: &str, seed: u32) -> Result<Option<Found>, Diagnostic> {
    if let Some(&Module { object, kept_return, .. }) = MODULES.iter().find(|module| module.name == name) {
        let mut section = object();
        if name == "XSEED" {
            section.text.push(Text::new(section.length - 3, seed.to_be_bytes()[1..].to_vec()));
        }
        return Ok(Some(Found::Object { section, kept_return }));
    }
    // Such a name comes with the section that defines it, and searching the library for it is slow.
    if MODULES.iter().any(|module| module.definitions.contains(&name)) {
        return Ok(None);
    }
    let Some((library, routine)) = check::library(name) else { return Ok(None) };
    let source = check::library_source(name).unwrap_or_default();
    compile_section(library, routine, &Source::new(name, source)).map(|assembly| Some(Found::Compiled(assembly)))
}

/// Compiles one routine of the library as a control section. That is done on every run that needs it, so it gets only
/// the passes that give most for their time.
fn compile_section(library: &Program, routine: RoutineId, source: &Source) -> Result<Assembly, Diagnostic> {
    let checks = false;
    let verify = cfg!(test);
    let mut quadruples = quad::lower(library, checks, false, |wanted| wanted == routine);
    let passes = vec![Pass::Copy, Pass::Rotate, Pass::Address, Pass::Cse, Pass::Dead];
    optimise::optimise(&mut quadruples, &Plan { passes, keeps_stages: false, verify })?;
    let settings = Settings {
        lean: true,
        global: true,
        checks,
        static_storage: false,
        registers: None,
        section: Some(routine),
        verify,
    };
    codegen::generate(&quadruples, source, &settings)
}

#[cfg(test)]
mod tests {
    use sicpas_assembler::link::unresolved;

    use super::*;
    use crate::executable::add_runtime;
    use crate::runtime::has;

    /// The library is compiled under the verifier and the register checker here.
    #[test]
    fn the_whole_runtime_assembles_and_needs_nothing_else() {
        let written = MODULES.iter().map(|module| module.name.to_owned());
        let references: Vec<_> = written.chain(check::library_names().map(str::to_owned)).collect();
        assert!(references.iter().all(|name| has(name)));
        let mut objects = vec![Section { references, ..Section::default() }];
        add_runtime(&mut objects, 0).unwrap();
        assert_eq!(unresolved(&objects), [""; 0]);
    }
}
