//! The runtime: control sections that are linked into a program only if it names them.
//!
//! Those that need the machine are assembly, a file each in `runtime/`. The rest is the library, in Pascal, each routine
//! of which is compiled when it is wanted.

use std::borrow::Cow;
use std::fmt::Write;

use crate::codegen::Assembly;
use crate::diagnostic::Diagnostic;
use crate::fault::FaultKind;
use crate::{check, driver};

macro_rules! sections {
    ($($file:literal)*) => {
        [$(($file, include_str!(concat!("../runtime/", $file, ".asm")))),*]
    };
}

const SECTIONS: [(&str, &str); 23] = sections! {
    "xread" "xpeek" "xget" "xrdint" "xrdln"
    "xwrite" "xput" "xwrchr" "xwrint" "xwrtxt" "xwrln"
    "xnew" "xfree" "xlimit" "xstack" "xargs" "xmove"
    "xpower" "xshl" "xshr"
    "xhalt" "xfault" "xcheck"
};

/// The section that must come last in memory.
pub(crate) const STACK: &str = "XSTACK";

/// The source of a section.
pub(crate) enum Source {
    Assembly(Cow<'static, str>),
    Compiled(Assembly),
}

/// Whether the runtime has a section or an external symbol of that name.
pub(crate) fn has(name: &str) -> bool {
    let mut words = SECTIONS.iter().flat_map(|section| section.1.split([' ', ',', '\n']));
    name.starts_with('X')
        && (name == "XSEED" || words.any(|word| word == name) || check::library_source(name).is_some())
}

/// The section of that name. `seed` is what `randomize` will find.
pub(crate) fn section(name: &str, seed: u32) -> Result<Option<Source>, Diagnostic> {
    let written = |text: Cow<'static, str>| Ok(Some(Source::Assembly(text)));
    if let Some(&(_, text)) = SECTIONS.iter().find(|section| section.0.eq_ignore_ascii_case(name)) {
        return written(text.into());
    }
    match name {
        "XSEED" => written(format!("XSEED START 0\n LDA SEED\n RSUB\nSEED WORD {}\n END\n", seed % (1 << 24)).into()),
        "XWHY" => written(descriptions().into()),
        _ => {
            let Some((library, routine)) = check::library(name) else { return Ok(None) };
            let source = check::library_source(name).unwrap_or_default();
            driver::compile_section(library, routine, source.as_bytes())
                .map(|assembly| Some(Source::Compiled(assembly)))
        }
    }
}

/// The address of each fault's description, and of the end of the last.
fn descriptions() -> String {
    let mut text = String::from("XWHY START 0\n");
    (0..=FaultKind::ALL.len()).for_each(|code| _ = writeln!(text, " WORD WHY{code}"));
    for (code, kind) in FaultKind::ALL.into_iter().enumerate() {
        _ = writeln!(text, "WHY{code} BYTE C'{}'", kind.description());
    }
    text + &format!("WHY{} EQU *\n END\n", FaultKind::ALL.len())
}

#[cfg(test)]
mod tests {
    use sicpas_assembler::link::unresolved;
    use sicpas_assembler::object::Section;

    use super::*;
    use crate::executable::add_runtime;

    /// The library is compiled under the verifier and the register checker here.
    #[test]
    fn the_whole_runtime_assembles_and_needs_nothing_else() {
        let written = SECTIONS.iter().map(|section| section.0.to_ascii_uppercase());
        let references: Vec<_> = written.chain(check::library_names().map(str::to_owned)).collect();
        assert!(references.iter().all(|name| has(name)));
        let mut objects = vec![Section { references, ..Section::default() }];
        add_runtime(&mut objects, 0).unwrap();
        assert_eq!(unresolved(&objects), [""; 0]);
    }
}
