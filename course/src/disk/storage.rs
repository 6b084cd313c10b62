//! Where a program's files are before it runs, and where they stay afterwards.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use sicpas_base::text::Encoding;

use crate::failure::Outcome;

/// How many bytes a program's files may hold together.
pub const MOST_BYTES: usize = 64 << 20;

/// Why a file cannot be used. The number is what `ioresult` gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Denial {
    /// It, or its folder, does not exist.
    NotFound = 2,
    /// The program has named too many.
    TooMany = 4,
    /// It is not the program's to read, or to change.
    Forbidden = 5,
    /// It would pass [`MOST_BYTES`], or cannot be saved.
    Full = 101,
    /// It has no name, and was never written.
    Nameless = 102,
}

/// The files that a program can reach.
pub trait Storage: Send + Sync {
    /// The one name by which the other methods know a file, however the program spells it. It need not exist.
    fn resolve(&self, name: &str) -> Result<String, Denial>;
    /// Its bytes, if it exists.
    fn load(&self, file: &str) -> Result<Option<Vec<u8>>, Denial>;
    /// Whether it may be written, made or erased.
    fn may_change(&self, file: &str) -> Result<(), Denial>;
    /// Replaces it, or with no contents erases it.
    fn save(&self, file: &str, contents: Option<&[u8]>) -> Outcome;
}

/// A relative path without `.` and `..`, unless it leads out of the folder that it starts in.
pub fn within_folder(path: &str) -> Result<String, Denial> {
    let mut parts = Vec::new();
    for part in path.split('/') {
        match part {
            "" | "." => {}
            ".." => _ = parts.pop().ok_or(Denial::Forbidden)?,
            _ => parts.push(part),
        }
    }
    if parts.is_empty() || path.starts_with('/') { Err(Denial::Forbidden) } else { Ok(parts.join("/")) }
}

/// Files that are only in memory. As on Windows, the letter case of a name does not matter.
#[derive(Default)]
pub struct MemoryFiles(Mutex<BTreeMap<String, Held>>);

struct Held {
    name: String,
    contents: Vec<u8>,
    is_written: bool,
}

impl MemoryFiles {
    /// Adds a file for a program to find.
    pub fn supply(&self, name: &str, contents: Vec<u8>) {
        let name = within_folder(name).unwrap_or_else(|_| name.to_owned());
        self.files().insert(name.to_lowercase(), Held { name, contents, is_written: false });
    }

    /// What a file holds now.
    pub fn contents(&self, name: &str) -> Option<Vec<u8>> {
        self.files().get(&name.to_lowercase()).map(|held| held.contents.clone())
    }

    /// The name and the contents of each file that a program has made or changed, in the order of their names.
    pub fn written(&self) -> Vec<(String, Vec<u8>)> {
        self.files()
            .values()
            .filter(|held| held.is_written)
            .map(|held| (held.name.clone(), held.contents.clone()))
            .collect()
    }

    fn files(&self) -> MutexGuard<'_, BTreeMap<String, Held>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Storage for MemoryFiles {
    fn resolve(&self, name: &str) -> Result<String, Denial> {
        within_folder(name).map(|name| name.to_lowercase())
    }

    fn load(&self, file: &str) -> Result<Option<Vec<u8>>, Denial> {
        Ok(self.contents(file))
    }

    fn may_change(&self, _: &str) -> Result<(), Denial> {
        Ok(())
    }

    fn save(&self, file: &str, contents: Option<&[u8]>) -> Outcome {
        let mut files = self.files();
        let name = files.remove(file).map_or_else(|| file.to_owned(), |held| held.name);
        if let Some(contents) = contents {
            files.insert(file.to_owned(), Held { name, contents: contents.to_vec(), is_written: true });
        }
        Ok(())
    }
}

/// All that a disk starts from.
#[derive(Clone)]
pub(crate) struct Volume {
    pub(crate) storage: Arc<dyn Storage>,
    /// What `--file` says: each name that stands for another.
    pub(crate) bindings: Vec<(String, String)>,
    /// That of the names, as the program spells them.
    pub(crate) encoding: Encoding,
}

impl Default for Volume {
    fn default() -> Self {
        Self { storage: Arc::new(MemoryFiles::default()), bindings: Vec::new(), encoding: Encoding::default() }
    }
}

impl Volume {
    /// The path that a program means by a name. DOS wrote `\` between folders.
    pub(super) fn path(&self, name: &[u8]) -> String {
        let name = str::from_utf8(name).map_or_else(|_| self.encoding.show(name), str::to_owned);
        match self.bindings.iter().rfind(|(bound, _)| bound.eq_ignore_ascii_case(&name)) {
            Some((_, path)) => path.clone(),
            None => name.replace('\\', "/"),
        }
    }
}
