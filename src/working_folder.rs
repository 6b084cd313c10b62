//! The files that a running Pascal program can reach: ordinary files in or below the working folder, and those that
//! `--file` has given it. No link may lead out, and it cannot change a file that the command itself reads.

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use sicpas_course::disk::{Denial, MOST_BYTES, Storage, within_folder};
use sicpas_course::failure::Outcome;
use sicpas_course::settings::Settings;

use crate::files::{self, Files};

struct WorkingFolder {
    /// It knows which files the command has read.
    files: Files,
    /// The command's own, whose output must not land on what the program reads.
    of_command: Files,
    /// The paths that the user has named, which may lie anywhere.
    bound: Vec<String>,
}

/// The storage for a command that has by now opened all that it reads.
pub(crate) fn storage(files: &Files, settings: &Settings) -> Arc<dyn Storage> {
    Arc::new(WorkingFolder { files: files.copy(), of_command: files.clone(), bound: settings.bound_paths() })
}

fn denial(error: io::Error) -> Denial {
    if error.kind() == io::ErrorKind::NotFound { Denial::NotFound } else { Denial::Forbidden }
}

/// The absolute path of a file, without links. Only the file itself may be missing.
fn real_path(path: &Path) -> Result<PathBuf, Denial> {
    if path.symlink_metadata().is_ok() {
        return path.canonicalize().ok().filter(|real| real.is_file()).ok_or(Denial::Forbidden);
    }
    let (folder, name) = path.parent().zip(path.file_name()).ok_or(Denial::Forbidden)?;
    Ok(folder.canonicalize().map_err(denial)?.join(name))
}

impl Storage for WorkingFolder {
    fn resolve(&self, name: &str) -> Result<String, Denial> {
        let root = Path::new(".").canonicalize().map_err(denial)?;
        let real = if self.bound.iter().any(|path| path == name) {
            real_path(&root.join(name))?
        } else {
            let relative = Path::new(name).strip_prefix(&root).ok().and_then(Path::to_str).unwrap_or(name);
            let real = real_path(&root.join(within_folder(relative)?))?;
            Some(real).filter(|real| real.starts_with(&root)).ok_or(Denial::Forbidden)?
        };
        real.into_os_string().into_string().map_err(|_| Denial::Forbidden)
    }

    fn load(&self, file: &str) -> Result<Option<Vec<u8>>, Denial> {
        let mut contents = Vec::new();
        match fs::File::open(file).and_then(|file| file.take(MOST_BYTES as u64 + 1).read_to_end(&mut contents)) {
            Ok(_) => {
                self.of_command.protect(Path::new(file));
                Ok(Some(contents))
            }
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(error) => Err(denial(error)),
        }
    }

    fn may_change(&self, file: &str) -> Result<(), Denial> {
        let path = Path::new(file);
        let is_read_only = |path: &Path| path.metadata().is_ok_and(|metadata| metadata.permissions().readonly());
        let is_protected = self.files.guard(path).is_err() || is_read_only(path);
        if is_protected { Err(Denial::Forbidden) } else { Ok(()) }
    }

    fn save(&self, file: &str, contents: Option<&[u8]>) -> Outcome {
        let path = Path::new(file);
        match contents {
            Some(contents) => self.files.replace(path, |out| Ok(out.write_all(contents)?)),
            None if !path.exists() => Ok(()),
            None => fs::remove_file(path).map_err(|error| files::cannot_write(path, error)),
        }
    }
}
