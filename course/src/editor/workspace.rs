//! The files around the one that is being edited. The engine opens none, so whoever asks brings them.

use std::path::{Path, PathBuf};

use sicpas_base::Source;

use crate::failure::Outcome;
use crate::settings::Settings;
use crate::source::{Language, has_extension};
use crate::workbench::kind::{Kind, Other};

/// The languages that an editor is helped with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    /// A program, a fragment, a unit or an included file.
    Pascal,
    /// SIC or SIC/XE assembly.
    Assembly,
    /// A grammar, in any notation.
    Grammar,
}

impl Syntax {
    /// The language that a file's extension names, or else that its text starts like.
    pub(super) fn of(file: &Source) -> Option<Self> {
        match Kind::of(&file.name, file.text()) {
            _ if is_included(file.name.as_ref()) => Some(Self::Pascal),
            Kind::Program(Language::Pascal) => Some(Self::Pascal),
            Kind::Program(Language::Assembly) => Some(Self::Assembly),
            Kind::Other(Other::Grammar) => Some(Self::Grammar),
            _ => None,
        }
    }
}

/// Whether a file is a piece of Pascal that means nothing until another includes it.
pub(super) fn is_included(path: &Path) -> bool {
    has_extension(path, &["inc"])
}

/// The user's files, as they are in the editor, saved or not.
pub trait Workspace {
    /// A file with its path as its name, or nothing if there is none.
    fn read(&self, path: &Path) -> Option<Outcome<Source>>;

    /// The files in the same folder as this one.
    fn beside(&self, path: &Path) -> Vec<PathBuf>;

    /// The language that the editor has chosen for a file, if it has.
    fn syntax(&self, path: &Path) -> Option<Syntax>;

    /// The options for assembly.
    fn settings(&self) -> Settings;
}

/// A workspace as it would be after some edits.
pub(super) struct Edited<'a> {
    pub(super) before: &'a dyn Workspace,
    pub(super) changed: Vec<Source>,
}

impl Workspace for Edited<'_> {
    fn read(&self, path: &Path) -> Option<Outcome<Source>> {
        let changed = |old: Source| self.changed.iter().find(|new| new.name == old.name).cloned().unwrap_or(old);
        Some(self.before.read(path)?.map(changed))
    }

    fn beside(&self, path: &Path) -> Vec<PathBuf> {
        self.before.beside(path)
    }

    fn syntax(&self, path: &Path) -> Option<Syntax> {
        self.before.syntax(path)
    }

    fn settings(&self) -> Settings {
        self.before.settings()
    }
}

/// The other files of a language in the folder of `file`.
pub(super) fn neighbours(workspace: &dyn Workspace, file: &Source, language: Language) -> Vec<Source> {
    let paths = workspace.beside(file.name.as_ref()).into_iter().filter(|path| Language::of(path) == Some(language));
    let files = paths.filter_map(|path| workspace.read(&path)?.ok());
    files.filter(|other| other.name != file.name).collect()
}

/// Whether a text has a word anywhere in it. That is far quicker to find out than what the text means.
pub(super) fn spells(file: &Source, word: &str) -> bool {
    file.written().to_ascii_lowercase().contains(&word.to_ascii_lowercase())
}

/// A file with another text.
pub(super) fn rewritten(file: &Source, text: String) -> Source {
    Source::new(&file.name, text).with_encoding(file.encoding.clone())
}
