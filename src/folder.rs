//! The folder of a document on disk, which no link may lead out of.

use std::fs;
use std::path::{Path, PathBuf};

use sicpas_base::text::Hint;
use sicpas_base::{Source, message};
use sicpas_course::document::Folder;
use sicpas_course::failure::{Failure, Outcome};
use sicpas_course::manuscript::Manuscript;
use sicpas_course::marking::assignment::Assignment;

use crate::diagnostics;
use crate::files::{self, Files};

/// Whether a file is a document in Markdown, by its name.
pub(crate) fn is_document(path: &Path) -> bool {
    // Notepad adds `.txt` to any name.
    let path = if files::has_extension(path, &["txt"]) { path.with_extension("") } else { path.to_owned() };
    files::has_extension(&path, &["md", "markdown"])
}

/// Reads a document with the files that it names, and prints its warnings. `output_folder` is where it will be written.
pub(crate) fn read_document(files: &Files, path: &Path, output_folder: &Path) -> Outcome<Manuscript> {
    expand(files, &files.read(path)?, path, output_folder)
}

/// The same, for a document that is to be set to a class.
pub(crate) fn read_assignment(files: &Files, path: &Path, output_folder: &Path) -> Outcome<Assignment> {
    let source = files.read(path)?;
    Assignment::new(expand(files, &source, path, output_folder)?, &source)
}

fn expand(files: &Files, source: &Source, path: &Path, output_folder: &Path) -> Outcome<Manuscript> {
    let root = resolved(path.parent().unwrap_or(Path::new("")));
    let manuscript = Manuscript::read(source, &OnDisk { files, root, output: resolved(output_folder) })?;
    diagnostics::print(&manuscript.warnings);
    Ok(manuscript)
}

/// The absolute path of a folder, without links as far as it exists.
fn resolved(folder: &Path) -> PathBuf {
    let folder = Path::new(".").join(folder);
    let resolve = |above: &Path| Some(above.canonicalize().ok()?.join(folder.strip_prefix(above).ok()?));
    folder.ancestors().find_map(resolve).unwrap_or(folder)
}

struct OnDisk<'a> {
    files: &'a Files,
    root: PathBuf,
    output: PathBuf,
}

impl Folder for OnDisk<'_> {
    fn read(&self, path: &Path) -> Option<Outcome<Vec<u8>>> {
        let real = self.root.join(path).canonicalize().ok()?;
        if !real.starts_with(&self.root) {
            let problem = message!("link-out-of-folder", file = path.display());
            return Some(Err(Failure::input(problem)));
        }
        // A pipe or a device is no file.
        real.is_file().then(|| self.files.bytes(&path.to_string_lossy(), &real))
    }

    fn list(&self, path: &Path) -> Option<Vec<PathBuf>> {
        let real = self.root.join(path).canonicalize().ok().filter(|real| real.starts_with(&self.root))?;
        let entries = fs::read_dir(real).ok()?.flatten().filter(|entry| entry.path().is_file());
        Some(entries.map(|entry| path.join(entry.file_name())).collect())
    }

    fn seen_from_output(&self, path: &Path) -> Option<PathBuf> {
        let file = self.root.join(path);
        let mut way_up = PathBuf::new();
        for above in self.output.ancestors() {
            if let Ok(way_down) = file.strip_prefix(above) {
                return Some(way_up.join(way_down));
            }
            way_up.push("..");
        }
        Some(file)
    }

    fn hint(&self) -> &Hint {
        &self.files.hint
    }
}
