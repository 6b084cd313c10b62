//! Listing what a class has handed in.
//!
//! Links are never followed: one could point at any file of the teacher's, and an error message would quote it.

use std::fs::{self, DirEntry};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use sicpas_base::text::Hint;
use sicpas_base::{Message, message};
use sicpas_course::failure::{Failure, Outcome};
use sicpas_course::marking::hand_ins::{Contents, File, HandIn, Store, decode_name, is_litter};
use sicpas_course::marking::order::natural;
use sicpas_course::marking::{archive, stem};

use crate::files::has_extension;

/// How many folders deep a student's files are looked for.
const MAX_DEPTH: usize = 8;

/// The first `most` bytes of a file.
pub(crate) fn load(path: &Path, most: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    fs::File::open(path)?.take(most as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The hand-ins in a folder or a zip file. `own` are the marker's files and folders, which may lie among them.
pub(crate) fn list(place: &Path, own: &[&Path], store: &Store) -> Outcome<Vec<HandIn>> {
    let hand_ins = if place.is_file() && has_extension(place, &["zip"]) {
        archive::open_class(place, store)?
    } else {
        let own: Vec<PathBuf> = own.iter().filter_map(|path| path.canonicalize().ok()).collect();
        let mut entries = entries(place).map_err(|error| unlisted(place, error))?;
        entries.retain(|entry| !entry.path().canonicalize().is_ok_and(|path| own.contains(&path)));
        entries.iter().map(|entry| hand_in(entry, store.hint)).collect()
    };
    if hand_ins.is_empty() {
        return Err(Failure::input(message!("no-submissions", folder = place.display())));
    }
    Ok(hand_ins)
}

/// What the folder of tests holds.
pub(crate) fn tests(folder: &Path) -> Outcome<Vec<PathBuf>> {
    Ok(entries(folder).map_err(|error| unlisted(folder, error))?.iter().map(DirEntry::path).collect())
}

fn hand_in(entry: &DirEntry, hint: &Hint) -> HandIn {
    let files = files_in(entry, Path::new(""), MAX_DEPTH, hint);
    HandIn { name: name(entry, hint), is_folder: entry.path().is_dir(), files }
}

fn name(entry: &DirEntry, hint: &Hint) -> String {
    decode_name(entry.file_name().as_encoded_bytes(), hint)
}

/// The ordinary files at or below an entry of the folder that is called `parent`.
fn files_in(entry: &DirEntry, parent: &Path, depth: usize, hint: &Hint) -> Vec<File> {
    let path = parent.join(name(entry, hint));
    let inner = match entry.file_type() {
        Ok(kind) if kind.is_file() => return vec![File { path, contents: Contents::OnDisk(entry.path()) }],
        Ok(kind) if kind.is_dir() && depth > 0 => entries(&entry.path()),
        other => other.map(|_| Vec::new()),
    };
    match inner {
        Ok(inner) => inner.iter().flat_map(|entry| files_in(entry, &path, depth - 1, hint)).collect(),
        Err(error) => vec![File { path, contents: Contents::Unreadable(Message::verbatim(error.to_string())) }],
    }
}

/// What a folder holds, less the litter, in the order that a person would list it.
fn entries(folder: &Path) -> io::Result<Vec<DirEntry>> {
    let mut entries = fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()?;
    entries.retain(|entry| !is_litter(&entry.file_name().to_string_lossy()));
    entries.sort_by_cached_key(|entry| (natural(&stem(&entry.path())), entry.file_name()));
    Ok(entries)
}

fn unlisted(folder: &Path, error: io::Error) -> Failure {
    Failure::input(message!("cannot-read-folder", error, folder = folder.display()))
}
