//! Puts the files of a folder into a program, for a build script.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn out_dir() -> PathBuf {
    env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR").into()
}

/// Writes a slice with the name and the contents of each file in `folder`. `include` is the macro that reads one.
pub(crate) fn folder(folder: &str, include: &str, output: &str) -> io::Result<()> {
    let files = files(folder)?;
    let entries: String = files.iter().map(|(name, path)| format!("({name:?}, {include}!({path:?})),\n")).collect();
    write(output, &entries)
}

/// The name and the path of each file in `folder`, in order. The script runs again when one changes.
pub(crate) fn files(folder: &str) -> io::Result<Vec<(String, PathBuf)>> {
    println!("cargo::rerun-if-changed={folder}");
    let mut files = Vec::new();
    list(&env::current_dir()?.join(folder), "", &mut files)?;
    files.sort();
    Ok(files)
}

/// Writes a slice, for the crate to `include!`.
pub(crate) fn write(output: &str, entries: &str) -> io::Result<()> {
    fs::write(out_dir().join(output), format!("&[\n{entries}]"))
}

fn list(folder: &Path, prefix: &str, files: &mut Vec<(String, PathBuf)>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        match entry.path() {
            _ if name.starts_with('.') => {}
            path if path.is_dir() => list(&path, &format!("{prefix}{name}/"), files)?,
            path => files.push((format!("{prefix}{name}"), path)),
        }
    }
    Ok(())
}
