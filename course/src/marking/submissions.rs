//! Finding each student's program among whatever was handed in.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use sicpas_base::{Message, message};

use super::hand_ins::{File, as_meant};
use super::roster::Student;
use super::{Reader, extension, stem};
use crate::source::Language;

/// The languages in which students write assemblers of their own, besides Pascal.
const OTHER_PROGRAMS: &str = "c cc cpp cxx cs go hs jar java js kt ml php pl py ipynb rb rs swift ts vb";

/// What one student handed in.
#[derive(Clone)]
pub struct Submission {
    /// Whose it is.
    pub student: Student,
    /// All of it.
    pub files: Vec<File>,
    /// Whether there was anything at all, if only an empty folder.
    pub(super) is_handed_in: bool,
}

/// A file that is, or may be, part of the program.
#[derive(Clone)]
pub(super) struct Part {
    /// Where it is, within the folder of submissions.
    pub(super) path: PathBuf,
    pub(super) language: Language,
}

impl Part {
    /// Whether its name, less the extension, is this one in any letter case.
    pub(super) fn is_called(&self, name: &str) -> bool {
        stem(&as_meant(&self.path)).to_lowercase() == name.to_lowercase()
    }

    pub(super) fn is_plain(&self) -> bool {
        is_plain(&self.path)
    }
}

fn is_plain(path: &Path) -> bool {
    matches!(extension(path).as_str(), "txt" | "")
}

impl File {
    /// Whether it could be taken for a program. `asked` is the language of `--lang`.
    pub fn may_be_program(&self, asked: Option<Language>) -> bool {
        Language::of(&as_meant(&self.path)).is_some() || asked.is_some() && is_plain(&self.path)
    }
}

impl Submission {
    /// The files in a language that we read. `asked` is the language of `--lang`, and so of plain text files. `names`
    /// are those of `--program`.
    pub(super) fn parts(&self, asked: Option<Language>, names: &[String]) -> Vec<Part> {
        let mut files: Vec<&File> = self.files.iter().collect();
        if !names.is_empty() {
            files = names.iter().flat_map(|name| self.files_called(name)).collect();
        }
        // What lies loose comes before what is in a zip file, and both before a backup.
        let rank = |file: &File| (file.is_backup(), file.is_zipped());
        files.sort_by_key(|file| rank(file));
        let ranks = || files.chunk_by(|first, second| rank(first) == rank(second));
        let first_with = |find: &dyn Fn(&[&File]) -> Vec<Part>| ranks().map(find).find(|parts| !parts.is_empty());

        let mut parts = first_with(&|files| named_parts(files, asked)).unwrap_or_default();
        let lacks_objects =
            asked == Some(Language::Object) && parts.iter().all(|part| part.language != Language::Object);
        if let Some(language) = asked.filter(|_| parts.is_empty() || lacks_objects) {
            parts.extend(first_with(&|files| plain_parts(files, language)).unwrap_or_default());
        }
        parts
    }

    /// The files that `--program` means by a name. A web site may have put more before it, as in `007_hw1.pas`, and a
    /// file that was handed in by itself has its student's name instead.
    fn files_called(&self, name: &str) -> Vec<&File> {
        let name = PathBuf::from(name.to_lowercase());
        let language = Language::of(&name);
        let is_of_kind = |file: &&File| language.is_none() || Language::of(&as_meant(&file.path)) == language;
        let title = |file: &File| stem(&as_meant(&file.path)).to_lowercase();
        let rules: [&dyn Fn(&File) -> bool; 4] = [
            &|file| Path::new(&as_meant(&file.path).to_string_lossy().to_lowercase()).ends_with(&name),
            &|file| title(file) == stem(&name),
            &|file| has_word(&title(file), &stem(&name)),
            &|file| self.files.len() == 1 && file.path.iter().count() == 1,
        ];
        let by = |rule: &dyn Fn(&File) -> bool| self.files.iter().filter(is_of_kind).filter(|it| rule(it)).collect();
        rules.into_iter().map(by).find(|found: &Vec<&File>| !found.is_empty()).unwrap_or_default()
    }

    /// The student's file of this name, in any letter case as on Windows.
    pub(super) fn own_file(&self, name: &Path) -> Option<&File> {
        let steps = |path: &Path| path.iter().map(OsStr::to_ascii_lowercase).collect::<Vec<_>>();
        let exactly = self.files.iter().find(|file| file.path == name);
        exactly.or_else(|| self.files.iter().find(|file| steps(&file.path) == steps(name)))
    }

    /// The file that a program asks for by a name. A web site may have put more before that, as in `lee_4711_u.pas`.
    pub(super) fn file_asked_for(&self, name: &Path) -> Option<&File> {
        let ending = format!("_{}", name.file_name()?.to_string_lossy().to_lowercase());
        let is_renamed = |file: &&File| {
            file.path.parent() == name.parent() && file.path.to_string_lossy().to_lowercase().ends_with(&ending)
        };
        self.own_file(name)
            .or_else(|| self.files.iter().filter(is_renamed).min_by_key(|file| file.path.as_os_str().len()))
    }

    /// Whether there is a program that may be the student's own assembler.
    pub(super) fn has_high_level_program(&self) -> bool {
        self.files.iter().any(|File { path, .. }| {
            Language::of(path) == Some(Language::Pascal) || OTHER_PROGRAMS.split(' ').any(|it| it == extension(path))
        })
    }

    /// Why none of the files is a program. `names` are those of `--program`.
    pub(super) fn lack(&self, names: &[String]) -> Message {
        if let Some(fault) = self.files.iter().find_map(File::fault) {
            return fault;
        }
        let paths = || self.files.iter().map(|file| &file.path);
        if !names.is_empty() && !self.files.is_empty() && names.iter().all(|it| self.files_called(it).is_empty()) {
            let names = Message::one_of(names);
            return match paths().find(|path| Language::of(&as_meant(path)).is_some()) {
                Some(path) => message!("program-has-other-name", names, file = path.display()),
                None => message!("program-not-there", names),
            };
        }
        let assembly = paths().find(|path| Language::of(path) == Some(Language::Assembly));
        match (assembly, paths().find(|path| is_plain(path)), paths().next()) {
            (Some(path), ..) => message!("only-assembler-input", file = path.display()),
            (_, Some(path), _) => message!("submission-language-unclear", file = path.display()),
            (.., Some(path)) => message!("submission-in-other-language", file = path.display()),
            (.., None) => message!("empty-submission"),
        }
    }
}

/// Whether a name stands in a longer one, as `sum` does in `B1042_sum`. `fig2` does not in `fig21`.
pub(super) fn has_word(longer: &str, name: &str) -> bool {
    let words = |name: &str| format!(" {} ", name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), " "));
    words(longer).contains(&words(name))
}

/// The files whose names say their language, or else would but for Notepad.
fn named_parts(files: &[&File], asked: Option<Language>) -> Vec<Part> {
    let by = |name: fn(&Path) -> PathBuf| {
        let part = |file: &&File| Some(Part { path: file.path.clone(), language: Language::of(&name(&file.path))? });
        // Where object programs are asked for, assembly is only what they were made from.
        let is_wanted = |part: &Part| asked != Some(Language::Object) || part.language != Language::Assembly;
        files.iter().filter_map(part).filter(is_wanted).collect::<Vec<_>>()
    };
    let parts = by(Path::to_owned);
    // A program of several files takes all the plain ones, whatever their names suggest.
    let takes_all_plain = matches!(asked, Some(Language::Assembly | Language::Object));
    if parts.is_empty() && !takes_all_plain { by(as_meant) } else { parts }
}

fn plain_parts(files: &[&File], language: Language) -> Vec<Part> {
    files.iter().filter(|file| is_plain(&file.path)).map(|file| Part { path: file.path.clone(), language }).collect()
}

/// The parts to run, which may be none. A Pascal source comes before all else, and an assembly source before its own
/// object file, since those were probably made from it.
pub(super) fn program(parts: &[Part], read: Reader) -> Result<Vec<Part>, Message> {
    let of = |language| parts.iter().filter(move |part| part.language == language).cloned();
    for language in [Language::Pascal, Language::Quadruples] {
        match likeliest(of(language).collect(), read).as_slice() {
            [] => {}
            [one] => return Ok(vec![one.clone()]),
            [first, second, ..] => {
                let (first, second) = (first.path.display(), second.path.display());
                return Err(message!("ambiguous-submission", first, second));
            }
        }
    }
    let has_source = |object: &Part| of(Language::Assembly).any(|source| source.is_called(&stem(&object.path)));
    Ok(of(Language::Assembly).chain(of(Language::Object).filter(|object| !has_source(object))).collect())
}

/// Of several sources, those that may be the program. A unit is not, and a project file only where there is no other.
fn likeliest(mut parts: Vec<Part>, read: Reader) -> Vec<Part> {
    let is_unit = |part: &Part| read(&part.path).is_ok_and(|source| starts_with_unit(source.text()));
    let is_project = |part: &Part| matches!(extension(&part.path).as_str(), "lpr" | "dpr");
    for is_unlikely in [&is_unit as &dyn Fn(&Part) -> bool, &is_project] {
        if parts.len() > 1 && !parts.iter().all(is_unlikely) {
            parts.retain(|part| !is_unlikely(part));
        }
    }
    // A web site numbers the copies of a file that was handed in twice.
    let original = |part: &Part| {
        let name = stem(&part.path);
        name.split_once('(').map_or(name.as_str(), |(original, _)| original).trim_end().to_owned()
    };
    let text = |part: &Part| read(&part.path).ok().map(|source| source.text().to_owned());
    if let [first, others @ ..] = parts.as_slice()
        && others.iter().all(|other| original(other) == original(first) && text(other) == text(first))
    {
        parts.truncate(1);
    }
    parts
}

fn starts_with_unit(text: &str) -> bool {
    let mut first_words = text.lines().filter_map(|line| line.split_whitespace().next()).map(str::to_lowercase);
    first_words.find(|word| matches!(word.as_str(), "unit" | "program" | "begin")).is_some_and(|word| word == "unit")
}
