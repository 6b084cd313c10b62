//! Writing a file for each student, again and again, without losing anyone's work.
//!
//! A teacher may have added a remark to a student's feedback, or filled in a form where it lay. So a folder of handouts
//! has a record of the checksum of each file that was written there. Only a file that still has its checksum is
//! replaced, and all are looked at before any is touched.

use std::collections::{BTreeMap, HashSet};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use sicpas_base::message;
use sicpas_course::failure::{Failure, Outcome};
use sicpas_course::marking::Handout;

use crate::files::{cannot_read, cannot_write};

/// The name of the record, each of whose lines has a checksum and a name.
const RECORD: &str = ".sicpas-written";

/// Handouts that can be written with no loss.
pub(crate) struct Delivery<'a> {
    folder: &'a Path,
    /// Those that are not there already.
    changed: Vec<&'a Handout>,
    /// Earlier ones that these replace in another format.
    superseded: Vec<PathBuf>,
    record: BTreeMap<String, u32>,
}

impl<'a> Delivery<'a> {
    /// Fails if a handout would replace a file that is not one of ours, as we left it.
    pub(crate) fn plan(folder: &'a Path, handouts: &'a [Handout]) -> Outcome<Self> {
        let mut record = read_record(folder);
        let mut changed = Vec::new();
        for handout in handouts {
            let path = folder.join(&handout.name);
            let is_recorded = |bytes: &[u8]| record.get(&handout.name) == Some(&crc32fast::hash(bytes));
            match existing(&path)? {
                Some(bytes) if bytes == handout.bytes => {}
                Some(bytes) if !is_recorded(&bytes) => return Err(not_ours(&path)),
                _ => changed.push(handout),
            }
        }
        let names: HashSet<&String> = handouts.iter().map(|handout| &handout.name).collect();
        let stems: HashSet<PathBuf> = names.iter().map(|name| Path::new(name).with_extension("")).collect();
        let is_replaced = |name: &String| !names.contains(name) && stems.contains(&Path::new(name).with_extension(""));
        let mut superseded = Vec::new();
        for (name, checksum) in record.extract_if(.., |name, _| is_replaced(name)) {
            let path = folder.join(name);
            if existing(&path).is_ok_and(|bytes| bytes.is_some_and(|bytes| crc32fast::hash(&bytes) == checksum)) {
                superseded.push(path);
            }
        }
        record.extend(handouts.iter().map(|handout| (handout.name.clone(), crc32fast::hash(&handout.bytes))));
        Ok(Self { folder, changed, superseded, record })
    }

    pub(crate) fn write(self) -> Outcome {
        for handout in self.changed {
            replace(&self.folder.join(&handout.name), &handout.bytes)?;
        }
        for path in &self.superseded {
            fs::remove_file(path).map_err(|error| cannot_write(path, error))?;
        }
        let record: String = self.record.iter().map(|(name, checksum)| format!("{checksum:08x} {name}\n")).collect();
        replace(&self.folder.join(RECORD), record.as_bytes())
    }
}

/// A record that is missing or damaged vouches for nothing.
fn read_record(folder: &Path) -> BTreeMap<String, u32> {
    let entry = |line: &str| {
        let (checksum, name) = line.split_once(' ')?;
        Some((name.to_owned(), u32::from_str_radix(checksum, 16).ok()?))
    };
    fs::read_to_string(folder.join(RECORD)).unwrap_or_default().lines().filter_map(entry).collect()
}

/// The bytes of the file at a path, if there is one. Anything else there, such as a link, is not ours.
fn existing(path: &Path) -> Outcome<Option<Vec<u8>>> {
    match fs::symlink_metadata(path) {
        Ok(found) if found.is_file() => fs::read(path).map(Some).map_err(|error| cannot_read(path, error)),
        Ok(_) => Err(not_ours(path)),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(cannot_write(path, error)),
    }
}

fn not_ours(path: &Path) -> Failure {
    Failure::input(message!("handout-not-ours", file = path.display())).with_help(message!("handout-not-ours.help"))
}

/// Writes a file whole or not at all.
fn replace(path: &Path, bytes: &[u8]) -> Outcome {
    let write = || -> io::Result<()> {
        let folder = path.parent().unwrap_or(Path::new("."));
        fs::create_dir_all(folder)?;
        let mut draft = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
        draft.write_all(bytes)?;
        draft.persist(path)?;
        Ok(())
    };
    write().map_err(|error| cannot_write(path, error))
}
