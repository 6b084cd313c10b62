//! Zip files, unpacked in memory.
//!
//! A few kilobytes may unpack to gigabytes, or to a copy of themselves, and the sizes in a zip file's directory may lie.
//! So every byte and every member is counted against an [`Allowance`] as it comes out. A member's name is only ever
//! shown and compared: no file is made from it.

use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};

use indexmap::IndexMap;
use sicpas_base::text::{self, Hint};
use sicpas_base::{Message, message};
use zip::ZipArchive;

use super::extension;
use super::hand_ins::{Contents, File, HandIn, Store, decode_name, is_litter, too_large};
use super::order::natural;
use crate::failure::{Failure, Outcome};
use crate::source;

/// The limits for all the zip files of one student.
const STUDENT: Limits = Limits { bytes: 64 << 20, members: 2_000 };

/// The limits for the zip file of a whole class.
const CLASS: Limits = Limits { bytes: 512 << 20, members: 50_000 };

/// How deep zip files may lie in one another.
const MOST_NESTED: usize = 3;

#[derive(Clone, Copy)]
struct Limits {
    /// Of a zip file, and again of all that is unpacked.
    bytes: usize,
    members: usize,
}

/// How much has been unpacked, and how much may be.
struct Allowance {
    limits: Limits,
    bytes: usize,
    members: usize,
}

/// One student's files, with each zip file replaced by its members. One that cannot be unpacked stays, and says why.
pub(super) fn unpack_all(files: &[File], store: &Store) -> Vec<File> {
    let mut allowance = Allowance::new(STUDENT);
    files.iter().flat_map(|file| allowance.unpack(file.clone(), store, MOST_NESTED)).collect()
}

/// The hand-ins in a zip file of the whole class, as a course's web site gives it.
pub fn open_class(path: &Path, store: &Store) -> Outcome<Vec<HandIn>> {
    let archive = File { path: PathBuf::new(), contents: Contents::OnDisk(path.to_owned()) };
    let mut files = Allowance::new(CLASS)
        .members(&archive, store)
        .map_err(|reason| Failure::input(message!("hand-in-unreadable", file = path.display(), reason)))?;
    // Zipping a folder puts that folder round all the rest.
    let outermost = |file: &File| file.path.iter().next().unwrap_or_default().to_string_lossy().into_owned();
    if let Some(folder) = files.first().map(outermost)
        && files.iter().all(|file| outermost(file) == folder && file.path.iter().count() > 1)
    {
        for file in &mut files {
            file.path = file.path.iter().skip(1).collect();
        }
    }
    let mut hand_ins = IndexMap::new();
    for file in files {
        let name = outermost(&file);
        let is_folder = file.path.iter().count() > 1;
        hand_ins.entry(name.clone()).or_insert(HandIn { name, is_folder, files: Vec::new() }).files.push(file);
    }
    Ok(hand_ins.into_values().collect())
}

impl Allowance {
    fn new(limits: Limits) -> Self {
        Self { limits, bytes: 0, members: 0 }
    }

    fn unpack(&mut self, file: File, store: &Store, depth: usize) -> Vec<File> {
        if extension(&file.path) != "zip" {
            return vec![file];
        }
        let members = match depth {
            0 => Err(message!("zip-too-deep", most = MOST_NESTED)),
            _ => self.members(&file, store),
        };
        match members {
            Ok(members) => members.into_iter().flat_map(|member| self.unpack(member, store, depth - 1)).collect(),
            Err(reason) => vec![File { contents: Contents::Unreadable(reason), ..file }],
        }
    }

    /// The ordinary files in one zip file, less the litter.
    fn members(&mut self, file: &File, store: &Store) -> Result<Vec<File>, Message> {
        let bytes = store.bytes(file, self.limits.bytes)?;
        let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        self.members += archive.len();
        if self.members > self.limits.members {
            return Err(message!("zip-too-many", most = self.limits.members));
        }
        // The names were all written on one computer, and together they say more of its encoding than each does alone.
        let legacy: Vec<&[u8]> = archive.file_names_raw().filter(|name| str::from_utf8(name).is_err()).collect();
        let guess = text::decode(&legacy.join(&b'\n'), store.hint).ok();
        let hint = guess.map_or_else(|| store.hint.clone(), |(_, encoding)| Hint::Named(encoding));

        let mut members = Vec::new();
        for index in 0..archive.len() {
            let entry = archive.by_index_data(index).map_err(damaged)?;
            // A backslash may be the second byte of a Chinese character, so the name is decoded before it is split.
            let name = decode_name(entry.name_raw(), &hint);
            let steps: Vec<&str> = name.split(['/', '\\']).filter(|step| !matches!(*step, "" | "." | "..")).collect();
            let is_folder = steps.is_empty() || name.ends_with(['/', '\\']);
            if is_folder || entry.is_symlink() || steps.iter().any(|step| is_litter(step)) {
                continue;
            }
            let path = file.path.join(steps.join("/"));
            let most = if extension(&path) == "zip" { STUDENT.bytes } else { source::MAX_BYTES };
            let contents = if entry.encrypted() {
                Contents::Unreadable(message!("zip-locked"))
            } else if entry.size() > most as u64 {
                Contents::Unreadable(too_large(most))
            } else {
                match archive.by_index(index) {
                    Ok(member) => self.read(member)?,
                    Err(error) => Contents::Unreadable(damaged(error)),
                }
            };
            members.push(File { path, contents });
        }
        members.sort_by_cached_key(|member| natural(&member.path.to_string_lossy()));
        Ok(members)
    }

    /// Unpacks one member. It fails only if that uses up the allowance.
    fn read(&mut self, member: impl Read) -> Result<Contents, Message> {
        let mut bytes = Vec::new();
        let room = self.limits.bytes.saturating_sub(self.bytes);
        let read = member.take(room as u64 + 1).read_to_end(&mut bytes);
        self.bytes += bytes.len();
        if self.bytes > self.limits.bytes {
            return Err(message!("zip-too-large", limit = self.limits.bytes >> 20));
        }
        Ok(read.map_or_else(|error| Contents::Unreadable(damaged(error)), |_| Contents::Unpacked(bytes.into())))
    }
}

fn damaged(error: impl ToString) -> Message {
    message!("zip-damaged", error = error.to_string())
}
