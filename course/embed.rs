//! Puts the files of a folder into a program, for a build script.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn out_dir() -> PathBuf {
    env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR").into()
}

/// Writes a slice with the name and the contents of each file in `folder`. `include` is the macro that reads one.
pub(crate) fn folder(folder: &str, include: &str, output: &str) -> io::Result<()> {
    println!("cargo::rerun-if-changed={folder}");
    let mut files = Vec::new();
    list(&env::current_dir()?.join(folder), "", &mut files)?;
    files.sort();
    let entries: String = files.iter().map(|(name, path)| format!("({name:?}, {include}!({path:?})),\n")).collect();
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
