//! Finding each student's program among whatever was handed in.
//!
//! Links are never followed: one could point at any file of the teacher's, and an error message would quote it.

use std::fs::{DirEntry, File};
use std::io;
use std::path::{Path, PathBuf};

use super::{entries, extension, stem};
use crate::failure::{Failure, Outcome};
use crate::files;
use crate::source::{Language, Unit};

/// How many folders deep a student's program is looked for.
const MAX_DEPTH: usize = 8;

pub(crate) struct Submission {
    pub(crate) student: String,
    /// The files of the program, or why there is none.
    pub(crate) program: Result<Vec<Part>, String>,
}

#[derive(Clone)]
pub(crate) struct Part {
    pub(crate) path: PathBuf,
    /// Its path within the folder of submissions.
    name: String,
    pub(crate) language: Language,
}

impl Part {
    pub(super) fn read(&self) -> Outcome<Unit> {
        let file = File::open(&self.path).map_err(|error| files::cannot("read", self.name.as_ref(), &error))?;
        Ok(Unit::new(self.language, files::read_from(&self.name, file)?))
    }
}

/// A submission for each file or folder in `folder`. `plain` is the language of files that are named as plain text.
pub(crate) fn find(folder: &Path, plain: Option<Language>) -> Outcome<Vec<Submission>> {
    let entries = entries(folder).map_err(|error| files::cannot("read the folder", folder, &error))?;
    if entries.is_empty() {
        return Err(Failure::input(format!("there are no submissions in {}", folder.display())));
    }
    let full_name = |entry: &DirEntry| entry.file_name().to_string_lossy().into_owned();
    let short_name = |entry: &DirEntry| if entry.path().is_dir() { full_name(entry) } else { stem(&entry.path()) };
    let names: Vec<String> = entries.iter().map(short_name).collect();
    let submission = |(entry, name): (&DirEntry, &String)| {
        let is_shared = names.iter().filter(|&other| other == name).count() > 1;
        let files = files_in(entry, MAX_DEPTH).map_err(|error| format!("it cannot be read: {error}"));
        let program = files.and_then(|files| choose(folder, &files, plain));
        Submission { student: if is_shared { full_name(entry) } else { name.clone() }, program }
    };
    Ok(entries.iter().zip(&names).map(submission).collect())
}

fn files_in(entry: &DirEntry, depth: usize) -> io::Result<Vec<PathBuf>> {
    let kind = entry.file_type()?;
    if kind.is_dir() && depth > 0 {
        let inner = entries(&entry.path())?.into_iter().map(|entry| files_in(&entry, depth - 1));
        Ok(inner.collect::<io::Result<Vec<_>>>()?.concat())
    } else {
        Ok(kind.is_file().then(|| entry.path()).into_iter().collect())
    }
}

/// A Pascal source comes before all else, and an assembly source before its own object file, since those were
/// probably made from it.
fn choose(folder: &Path, files: &[PathBuf], plain: Option<Language>) -> Result<Vec<Part>, String> {
    let name = |path: &Path| path.strip_prefix(folder).unwrap_or(path).display().to_string();
    let is_plain = |path: &Path| matches!(extension(path).as_str(), "txt" | "");
    let parts_by = |language: &dyn Fn(&Path) -> Option<Language>| -> Vec<Part> {
        let part = |path: &PathBuf| Some(Part { path: path.clone(), name: name(path), language: language(path)? });
        files.iter().filter_map(part).collect()
    };
    let mut parts = parts_by(&Language::of);
    if parts.is_empty() {
        parts = parts_by(&|path| plain.filter(|_| is_plain(path)));
    }
    let of = |language| parts.iter().filter(move |part| part.language == language).cloned();
    for language in [Language::Pascal, Language::Quadruples] {
        match of(language).collect::<Vec<_>>().as_slice() {
            [] => {}
            [one] => return Ok(vec![one.clone()]),
            [first, second, ..] => return Err(format!("{} or {} could be the program", first.name, second.name)),
        }
    }
    let has_source = |object: &Part| of(Language::Assembly).any(|source| stem(&source.path) == stem(&object.path));
    let linked: Vec<Part> = of(Language::Assembly).chain(of(Language::Object).filter(|it| !has_source(it))).collect();
    match files.iter().find(|path| is_plain(path)).or(files.first()) {
        _ if !linked.is_empty() => Ok(linked),
        Some(path) if is_plain(path) => Err(format!("{} could be in any language; `--lang` says which", name(path))),
        Some(path) => Err(format!("{} is not Pascal or assembly", name(path))),
        None => Err("it has no ordinary file".to_owned()),
    }
}
