//! Where the linker finds a section of the runtime. All are ready assembled.
//!
//! The build script cannot call the compiler that it is building. So the library, which is Pascal, is compiled by the
//! test below, and its object programs are kept in `runtime/library.obj`.

use sicpas_assembler::object::{self, Section, Text};
use sicpas_base::Source;

use crate::runtime::{MODULES, Module};

/// A control section for each routine.
const LIBRARY: &str = include_str!("../../runtime/library.obj");

/// The section of that name, and where it keeps L if it starts by doing so. `seed` is what `randomize` will find.
pub(crate) fn section(name: &str, seed: u32) -> Option<(Section, Option<u32>)> {
    if let Some(&Module { object, kept_return, .. }) = MODULES.iter().find(|module| module.name == name) {
        let mut section = object();
        if name == "XSEED" {
            section.text.push(Text::new(section.length - 3, seed.to_be_bytes()[1..].to_vec()));
        }
        return Some((section, kept_return));
    }
    let records = &LIBRARY[LIBRARY.find(&format!("H{name:6}"))?..];
    let end = records.find("\nH").unwrap_or(records.len());
    let section = object::read(&Source::new(name, &records[..end])).ok()?.pop()?;
    let last_word = section.length - 3;
    Some((section, Some(last_word)))
}

#[cfg(test)]
mod tests {
    use sicpas_assembler::link::unresolved;

    use super::*;
    use crate::codegen::{self, Settings};
    use crate::executable::add_runtime;
    use crate::executable::link::assemble;
    use crate::optimise::{self, Level, Plan};
    use crate::runtime::has;
    use crate::{check, quad};

    /// One routine of the library as a control section, made under the verifier and the register checker.
    fn compiled(name: &str) -> Section {
        let (library, routine) = check::library(name).unwrap();
        // The other routines are not seen, so nothing may be assumed of the library's variables.
        let mut quadruples = quad::lower(library, false, true, |wanted| wanted == routine);
        quadruples.names.typed_constants.clear();
        optimise::optimise(&mut quadruples, &Plan { passes: Level::O3.passes(), keeps_stages: false, verify: true })
            .unwrap();
        let settings = Settings {
            lean: true,
            checks: false,
            static_storage: false,
            registers: None,
            section: Some(routine),
            verify: true,
        };
        let source = Source::new(name, check::library_source(name).unwrap());
        let assembly = codegen::generate(&quadruples, &source, &settings).unwrap();
        Section { entry: None, ..assemble(&assembly).unwrap().object.remove(0) }
    }

    #[test]
    fn the_library_is_what_the_compiler_makes_of_it() {
        let records = object::write(&check::library_names().map(compiled).collect::<Vec<_>>());
        if std::env::var_os("RENEW_LIBRARY").is_some() {
            return std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/runtime/library.obj"), records).unwrap();
        }
        assert!(
            records.lines().eq(LIBRARY.lines()),
            "run `RENEW_LIBRARY=1 cargo test -p sicpas-compiler --lib library_is`"
        );
    }

    #[test]
    fn the_whole_runtime_assembles_and_needs_nothing_else() {
        let written = MODULES.iter().map(|module| module.name.to_owned());
        let references: Vec<_> = written.chain(check::library_names().map(str::to_owned)).collect();
        assert!(references.iter().all(|name| has(name)));
        let mut objects = vec![Section { references, ..Section::default() }];
        add_runtime(&mut objects, 0);
        assert_eq!(unresolved(&objects), [""; 0]);
    }
}
