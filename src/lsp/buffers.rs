//! The files that are open in the editor. Their text, saved or not, stands in for what is on the disk.

use std::cell::OnceCell;
use std::fs;
use std::path::{Path, PathBuf};

use ls_types::{TextDocumentItem, Uri, VersionedTextDocumentIdentifier};
use sicpas_base::Source;
use sicpas_course::editor::{Analysis, Location, Syntax, Workspace};
use sicpas_course::failure::Outcome;
use sicpas_course::settings::Settings;

use super::positions::Text;
use crate::files::{self, Files};

pub(super) struct Buffer {
    /// As the editor spells it, which is the only spelling that it is sure to know again.
    pub(super) uri: Uri,
    pub(super) version: i32,
    /// The source's name is the path.
    pub(super) text: Text,
    syntax: Option<Syntax>,
    /// It is made when it is first needed, and dropped when any file changes.
    analysis: OnceCell<Option<Analysis>>,
}

pub(super) struct Buffers<'a> {
    files: &'a Files,
    settings: Settings,
    open: Vec<Buffer>,
}

impl Buffer {
    fn path(&self) -> &Path {
        self.text.source.name.as_ref()
    }

    fn set_text(&mut self, text: &str) {
        let bare = text.strip_prefix('\u{FEFF}');
        let old = &self.text.source;
        // DOS editors end a file with a Ctrl-Z.
        let source = Source::new(&old.name, bare.unwrap_or(text).trim_end_matches('\x1A'));
        self.text = Text { source: source.with_encoding(old.encoding.clone()), has_mark: bare.is_some() };
    }
}

impl<'a> Buffers<'a> {
    pub(super) fn new(files: &'a Files, settings: Settings) -> Self {
        Self { files, settings, open: Vec::new() }
    }

    pub(super) fn open(&mut self, TextDocumentItem { uri, language_id, version, text }: TextDocumentItem) {
        self.close(&uri);
        let path = uri.to_file_path().filter(|_| uri.scheme().as_str().eq_ignore_ascii_case("file"));
        // A buffer that has never been saved has no path, and so lies in no folder.
        let name = path.map_or_else(|| uri.as_str().to_owned(), |path| path.display().to_string());
        let syntax = match language_id.as_str() {
            "pascal" => Some(Syntax::Pascal),
            "sicxe" => Some(Syntax::Assembly),
            "bnf" => Some(Syntax::Grammar),
            _ => None,
        };
        let empty = Text { source: Source::new(name, ""), has_mark: false };
        let mut buffer = Buffer { uri, version, text: empty, syntax, analysis: OnceCell::new() };
        buffer.set_text(&text);
        self.open.push(buffer);
        self.notice_disk();
    }

    pub(super) fn change(&mut self, document: VersionedTextDocumentIdentifier, text: &str) {
        if let Some(buffer) = self.open.iter_mut().find(|buffer| buffer.uri == document.uri) {
            buffer.version = document.version;
            buffer.set_text(text);
        }
        self.forget_analyses();
    }

    pub(super) fn close(&mut self, uri: &Uri) {
        self.open.retain(|buffer| buffer.uri != *uri);
        self.forget_analyses();
    }

    /// An editor sends only characters. How many bytes `C'中'` takes depends on the encoding of the saved file.
    pub(super) fn notice_disk(&mut self) {
        for buffer in &mut self.open {
            if let Some(Ok(saved)) = read_saved(self.files, buffer.path()) {
                buffer.text.source.encoding = saved.encoding;
            }
        }
        self.forget_analyses();
    }

    fn forget_analyses(&mut self) {
        for buffer in &mut self.open {
            buffer.analysis.take();
        }
    }

    pub(super) fn all(&self) -> &[Buffer] {
        &self.open
    }

    pub(super) fn analysis<'b>(&self, buffer: &'b Buffer) -> Option<&'b Analysis> {
        buffer.analysis.get_or_init(|| Analysis::new(buffer.path(), self)).as_ref()
    }

    /// A buffer that is open, and in a language that is known.
    pub(super) fn analysed(&self, uri: &Uri) -> Option<(&Buffer, &Analysis)> {
        let buffer = self.open.iter().find(|buffer| buffer.uri == *uri)?;
        Some((buffer, self.analysis(buffer)?))
    }

    /// A place in any file, open or not.
    pub(super) fn location(&self, Location { file, bytes }: &Location) -> Option<ls_types::Location> {
        let (uri, text) = match self.open.iter().find(|buffer| buffer.text.source.name == file.name) {
            Some(buffer) => (buffer.uri.clone(), buffer.text.clone()),
            None => (Uri::from_file_path(&file.name)?, Text { source: file.clone(), has_mark: false }),
        };
        Some(ls_types::Location { uri, range: text.range(bytes) })
    }

    /// The buffer for a path, which may reach its file by another way, such as `../lib/tools.inc`.
    fn at(&self, path: &Path) -> Option<&Buffer> {
        let exact = self.open.iter().find(|buffer| buffer.path() == path);
        exact.or_else(|| self.open.iter().find(|buffer| files::are_same(buffer.path(), path)))
    }
}

impl Workspace for Buffers<'_> {
    fn read(&self, path: &Path) -> Option<Outcome<Source>> {
        match self.at(path) {
            Some(buffer) => Some(Ok(buffer.text.source.clone())),
            None => read_saved(self.files, &as_listed(path)),
        }
    }

    fn beside(&self, path: &Path) -> Vec<PathBuf> {
        let open = self.open.iter().map(Buffer::path).filter(|other| other.parent() == path.parent());
        let mut paths: Vec<PathBuf> = listing(path).chain(open.map(Path::to_owned)).collect();
        paths.sort();
        paths.dedup();
        paths
    }

    fn syntax(&self, path: &Path) -> Option<Syntax> {
        self.at(path)?.syntax
    }

    fn settings(&self) -> Settings {
        self.settings.clone()
    }
}

/// [`Files`] remembers all that it reads, so a server that runs for days reads through a copy.
fn read_saved(files: &Files, path: &Path) -> Option<Outcome<Source>> {
    (path.is_absolute() && path.is_file()).then(|| files.copy().read(path))
}

/// The saved files in the folder of a path.
fn listing(path: &Path) -> impl Iterator<Item = PathBuf> {
    let entries = path.parent().filter(|folder| folder.is_absolute()).and_then(|folder| fs::read_dir(folder).ok());
    entries.into_iter().flatten().flatten().map(|entry| entry.path())
}

/// On Windows and macOS `uses Tools` finds `tools.pas`, and one file must not go by two names.
fn as_listed(path: &Path) -> PathBuf {
    let is_spelt_alike = |other: &PathBuf| other.as_os_str().eq_ignore_ascii_case(path);
    listing(path).filter(is_spelt_alike).find(|other| files::are_same(other, path)).unwrap_or_else(|| path.to_owned())
}
