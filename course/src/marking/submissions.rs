//! Finding each student's program among whatever was handed in.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use sicpas_base::{Message, message};

use super::{extension, stem};
use crate::source::Language;

/// The languages in which students write assemblers of their own, besides Pascal.
const OTHER_PROGRAMS: &str = "c cc cpp cxx cs go hs jar java js kt ml php pl py ipynb rb rs swift ts vb";

/// What one student handed in.
pub struct Submission {
    /// The student's name, from that of the file or the folder.
    pub student: String,
    /// The files, by their paths within the folder of submissions, or why they cannot be listed.
    pub files: Result<Vec<PathBuf>, Message>,
}

/// A file that is, or may be, part of the program.
#[derive(Clone)]
pub struct Part {
    /// Where it is, within the folder of submissions.
    pub path: PathBuf,
    pub(crate) language: Language,
}

impl Part {
    /// Whether its name, less the extension, is this one in any letter case.
    pub(super) fn is_called(&self, name: &str) -> bool {
        stem(&self.path).to_lowercase() == name.to_lowercase()
    }

    pub(super) fn is_plain(&self) -> bool {
        is_plain(&self.path)
    }
}

fn is_plain(path: &Path) -> bool {
    matches!(extension(path).as_str(), "txt" | "")
}

impl Submission {
    /// The files in a language that we read. `asked` is the language of `--lang`, and so of plain text files.
    pub fn parts(&self, asked: Option<Language>) -> Vec<Part> {
        let files = || self.files.iter().flatten();
        let named = |path: &PathBuf| Some(Part { path: path.clone(), language: Language::of(path)? });
        let mut parts: Vec<Part> = files().filter_map(named).collect();
        // Where object programs are asked for, assembly is only what they were made from.
        let wants_objects = asked == Some(Language::Object);
        parts.retain(|part| !wants_objects || part.language != Language::Assembly);
        let lacks_objects = wants_objects && parts.iter().all(|part| part.language != Language::Object);
        if let Some(language) = asked.filter(|_| parts.is_empty() || lacks_objects) {
            parts.extend(files().filter(|path| is_plain(path)).map(|path| Part { path: path.clone(), language }));
        }
        parts
    }

    /// The student's file of this name, in any letter case as on Windows.
    pub(super) fn own_file(&self, name: &Path) -> Option<&Path> {
        let is_named = |path: &&PathBuf| {
            let parts = |path: &Path| path.iter().map(OsStr::to_ascii_lowercase).collect::<Vec<_>>();
            parts(path) == parts(name)
        };
        self.files.iter().flatten().find(is_named).map(PathBuf::as_path)
    }

    /// Whether there is a program that may be the student's own assembler.
    pub(super) fn has_high_level_program(&self) -> bool {
        self.files.iter().flatten().any(|path| {
            Language::of(path) == Some(Language::Pascal) || OTHER_PROGRAMS.split(' ').any(|it| it == extension(path))
        })
    }

    /// The parts to run. A Pascal source comes before all else, and an assembly source before its own object file,
    /// since those were probably made from it.
    pub(crate) fn program(&self, parts: &[Part]) -> Result<Vec<Part>, Message> {
        let files = self.files.as_ref().map_err(Message::clone)?;
        let of = |language| parts.iter().filter(move |part| part.language == language).cloned();
        for language in [Language::Pascal, Language::Quadruples] {
            match of(language).collect::<Vec<_>>().as_slice() {
                [] => {}
                [one] => return Ok(vec![one.clone()]),
                [first, second, ..] => {
                    let (first, second) = (first.path.display(), second.path.display());
                    return Err(message!("ambiguous-submission", first, second));
                }
            }
        }
        let has_source = |object: &Part| of(Language::Assembly).any(|source| source.is_called(&stem(&object.path)));
        let objects = of(Language::Object).filter(|object| !has_source(object));
        let linked: Vec<Part> = of(Language::Assembly).chain(objects).collect();
        if !linked.is_empty() {
            return Ok(linked);
        }
        let assembly = files.iter().find(|path| Language::of(path) == Some(Language::Assembly));
        Err(match (assembly, files.iter().find(|path| is_plain(path)), files.first()) {
            (Some(path), ..) => message!("only-assembler-input", file = path.display()),
            (_, Some(path), _) => message!("submission-language-unclear", file = path.display()),
            (.., Some(path)) => message!("submission-in-other-language", file = path.display()),
            (.., None) => message!("empty-submission"),
        })
    }
}
