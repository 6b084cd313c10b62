//! Whole source files in `tests/programs`, each beside its object program or the lines of its errors.

use std::fs;
use std::path::{Path, PathBuf};

use pretty_assertions::assert_eq;
use sicpas_assembler::{assemble, object};
use sicpas_base::Source;

/// Each source file in a folder, with its bytes.
pub(crate) fn sources(folder: &str) -> Vec<(PathBuf, Vec<u8>)> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs").join(folder)).unwrap();
    let paths = entries.map(|entry| entry.unwrap().path()).filter(|path| path.extension().unwrap() == "asm");
    let mut sources: Vec<_> = paths.map(|path| (path.clone(), fs::read(path).unwrap())).collect();
    sources.sort();
    assert!(!sources.is_empty());
    sources
}

fn expected(source: &Path, extension: &str) -> String {
    fs::read_to_string(source.with_extension(extension)).unwrap()
}

#[test]
fn sources_give_their_object_programs() {
    for (path, source) in [sources("object"), sources("typed")].concat() {
        let assembly = assemble(&Source::new("t", String::from_utf8_lossy(&source)), None)
            .unwrap_or_else(|errors| panic!("{path:?}: {errors:#?}"));
        assert_eq!(object::write(&assembly.object), expected(&path, "obj"), "{path:?}");
        let (_, warnings) =
            sicpas_assembler::assemble_anyway(&Source::new("t", String::from_utf8_lossy(&source)), Default::default());
        assert_eq!(warnings.len(), usize::from(path.ends_with("text_after_end.asm")), "{path:?}");
    }
}

#[test]
fn object_programs_read_back_as_assembled() {
    for (path, source) in sources("object") {
        let read = object::read(&Source::new("t", &*expected(&path, "obj")));
        assert_eq!(
            read,
            Ok(assemble(&Source::new("t", String::from_utf8_lossy(&source)), None).unwrap().object),
            "{path:?}"
        );
    }
}

#[test]
fn errors_are_found_on_their_lines_and_come_with_a_fix() {
    for (path, source) in sources("errors") {
        let errors = assemble(&Source::new("t", String::from_utf8_lossy(&source)), None).unwrap_err();
        let lines: String = errors.iter().map(|error| format!("{}\n", error.excerpt.as_ref().unwrap().line)).collect();
        assert_eq!(lines, expected(&path, "err"), "{path:?}");
        assert!(errors.iter().all(|error| error.help.is_some()), "{errors:#?}");
    }
}
