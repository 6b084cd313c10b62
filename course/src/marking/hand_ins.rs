//! What students hand in: files with names that people can read, wherever their bytes are.
//!
//! The caller lists the files on disk, and a [`Store`] reads them. A zip file is unpacked only when its student's turn
//! comes, so that a large class takes no more memory than a small one.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use sicpas_base::text::{self, Hint};
use sicpas_base::{Message, Source, message};

use super::{extension, stem};
use crate::failure::{Failure, Outcome};
use crate::source::{self, Language};

/// The folders in which Lazarus and Delphi keep earlier versions.
const BACKUP_FOLDERS: [&str; 3] = ["backup", "__history", "__recovery"];

/// One entry in the folder of submissions: a file, or a folder.
#[derive(Clone)]
pub struct HandIn {
    /// With any extension.
    pub name: String,
    /// Whether it is a folder.
    pub is_folder: bool,
    /// The ordinary files at or below it.
    pub files: Vec<File>,
}

/// One file that was handed in.
#[derive(Clone)]
pub struct File {
    /// What messages call it: its place in the folder of submissions. A zip file counts as a folder.
    pub path: PathBuf,
    /// Where its bytes are.
    pub contents: Contents,
}

/// Where the bytes of a file are.
#[derive(Clone)]
pub enum Contents {
    /// In this file.
    OnDisk(PathBuf),
    /// Here, out of a zip file.
    Unpacked(Arc<[u8]>),
    /// They cannot be had, for this reason.
    Unreadable(Message),
}

/// Gives the bytes of a file on disk, but no more than so many.
pub type Loader<'a> = &'a (dyn Fn(&Path, usize) -> io::Result<Vec<u8>> + Sync);

/// Reads the files that were handed in.
#[derive(Clone, Copy)]
pub struct Store<'a> {
    /// Reads those on disk.
    pub load: Loader<'a>,
    /// What is known of their encodings, and of those of their names.
    pub hint: &'a Hint,
}

impl HandIn {
    /// Its name without the extension, and without both in `hw.pas.txt`.
    pub(super) fn short_name(&self) -> String {
        if self.is_folder { self.name.clone() } else { stem(&as_meant(Path::new(&self.name))) }
    }
}

impl File {
    /// Whether it is an earlier version that an editor has kept.
    pub(super) fn is_backup(&self) -> bool {
        let mut folders = self.path.parent().into_iter().flatten().skip(1);
        folders.any(|folder| BACKUP_FOLDERS.iter().any(|backup| folder.eq_ignore_ascii_case(backup)))
    }

    /// Whether it has come out of a zip file.
    pub(super) fn is_zipped(&self) -> bool {
        self.path.ancestors().skip(1).any(|outer| extension(outer) == "zip")
    }

    /// Why it cannot be read, if that is known without trying.
    pub(super) fn fault(&self) -> Option<Message> {
        let file = self.path.display();
        match &self.contents {
            Contents::Unreadable(reason) => Some(message!("hand-in-unreadable", file, reason)),
            _ if matches!(extension(&self.path).as_str(), "rar" | "7z" | "tar" | "gz" | "tgz") => {
                Some(message!("archive-not-zip", file))
            }
            _ => None,
        }
    }
}

impl Store<'_> {
    /// The bytes of a file, unless it has more than `most`.
    pub(super) fn bytes(&self, file: &File, most: usize) -> Result<Arc<[u8]>, Message> {
        let bytes: Arc<[u8]> = match &file.contents {
            Contents::OnDisk(path) => {
                (self.load)(path, most + 1).map_err(|it| Message::verbatim(it.to_string()))?.into()
            }
            Contents::Unpacked(bytes) => bytes.clone(),
            Contents::Unreadable(reason) => return Err(reason.clone()),
        };
        if bytes.len() > most { Err(too_large(most)) } else { Ok(bytes) }
    }

    /// The bytes of a source or an answer.
    pub(super) fn document(&self, file: &File) -> Outcome<Arc<[u8]>> {
        let unreadable = |reason| Failure::input(message!("hand-in-unreadable", file = file.path.display(), reason));
        self.bytes(file, source::MAX_BYTES).map_err(unreadable)
    }

    pub(super) fn text(&self, file: &File) -> Outcome<Source> {
        source::decode(&file.path.display().to_string(), &self.document(file)?, self.hint)
    }

    /// One student's files, with each zip file replaced by what it holds.
    pub(super) fn unpacked(&self, files: &[File]) -> Vec<File> {
        #[cfg(feature = "office")]
        return super::archive::unpack_all(files, self);
        #[cfg(not(feature = "office"))]
        files.to_vec()
    }
}

pub(super) fn too_large(most: usize) -> Message {
    message!("hand-in-too-large", limit = most >> 20)
}

/// The name that a student gave a program. Notepad saves `hw.pas` as `hw.pas.txt`, and Windows hides what it has added.
pub(super) fn as_meant(path: &Path) -> PathBuf {
    let shortened = path.with_extension("");
    if extension(path) == "txt" && Language::of(&shortened).is_some() { shortened } else { path.to_owned() }
}

/// A file's name as text. One that was made on Windows in Chinese is in GBK or Big5.
pub fn decode_name(bytes: &[u8], hint: &Hint) -> String {
    match (str::from_utf8(bytes), text::decode(bytes, hint)) {
        (Err(_), Ok((name, _))) => name,
        _ => String::from_utf8_lossy(bytes).into_owned(),
    }
}

/// Whether a file or folder is one that a system, an archiver or an open document leaves behind.
pub fn is_litter(name: &str) -> bool {
    let name = name.to_lowercase();
    name.starts_with('.')
        || name.starts_with("~$")
        || name.starts_with('~') && name.ends_with(".tmp")
        || name.ends_with(":zone.identifier")
        || ["__macosx", "thumbs.db", "desktop.ini", "icon\r"].contains(&name.as_str())
}
