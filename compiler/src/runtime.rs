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

/// Whether the runtime might have a section of that name, or one that defines it.
pub(crate) fn has(name: &str) -> bool {
    name.len() > 3 && name.starts_with('X')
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
